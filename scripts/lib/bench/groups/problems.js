// The largest trees of the other problems: from opening a link to the painted tree.
import { longTasks, median, ms, repeat } from "../support.js";

const LIMIT = 1000;
const LINKS = {
  "subset sum": "problem=subset&numbers=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20&target=71",
  colouring: "problem=colouring&graph=1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-9,9-10,10-1&colours=4",
};

/** Runs in the page. @param {string} link */
async function measure(link) {
  const frame = () => new Promise(requestAnimationFrame);
  let longest = 0;
  new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  await frame();
  const start = performance.now();
  await window.queenwalk.open(`${link}&step=end`);
  await frame();
  await frame();
  const time = performance.now() - start;
  await frame();
  return { time, longest, tries: (await window.queenwalk.state()).tries };
}

export default async function* problems(visit) {
  for (const [name, link] of Object.entries(LINKS)) {
    const runs = await repeat(3, () => visit(async (app, page) => (await app.goto(), page.evaluate(measure, link))));
    const [time, { tries }] = [median(runs.map((run) => run.time)), runs[0]];
    if (tries === 0) throw new Error(`${link} is past the limit`);
    yield { what: `opening ${name} with ${tries.toLocaleString("en-US")} tries`, target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
    yield longTasks("long tasks meanwhile", median(runs.map((run) => run.longest)));
  }
}
