// All of N = 8 in our Python listing, from Run to the painted tree, with Python loaded.
import { longTasks, median, ms } from "../support.js";

const LIMIT = 1500;

/** Runs in the page. */
async function measure() {
  const frame = () => new Promise(requestAnimationFrame);
  const button = (name) => [...document.querySelectorAll(".run-row button")].find((each) => each.textContent.startsWith(name));
  let longest = 0;
  new PerformanceObserver((list) => (longest = Math.max(longest, ...list.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  const start = performance.now();
  button("Run").click();
  await frame();
  while (!button("Run") || !document.querySelector("svg.tree path")) await frame();
  await frame();
  return { time: performance.now() - start, longest };
}

export default async function* program(visit) {
  for (const form of ["recursive", "grid"]) {
    const runs = await visit(async (app, page) => {
      await app.goto(`n=8&code=1&language=python&form=${form}`);
      await app.click("Edit and run");
      await app.button("Run").waitFor();
      await page.getByText("This is a Python program").waitFor();
      await page.evaluate(measure);
      const runs = [await page.evaluate(measure), await page.evaluate(measure), await page.evaluate(measure)];
      await page.getByText("finds 92 solutions").waitFor();
      return runs;
    });
    const time = median(runs.map((run) => run.time));
    yield { what: `running the ${form} Python listing for N = 8`, target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
    yield longTasks("long tasks meanwhile", median(runs.map((run) => run.longest)));
  }
}
