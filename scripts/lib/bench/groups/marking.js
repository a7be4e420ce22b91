// Marking a class's hand-ins: ten whole drawings, each many times. A repeated link is marked anew.
import { handIns } from "../../../../tests/browser/support/data.js";
import { longTasks, median, ms, repeat, watchTasks } from "../support.js";

const LIMIT = 1000;

/** Runs in the page: the time from the paste to the painted table, with all of its rows. */
async function timeMarking(count) {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const start = performance.now();
  document.querySelector("textarea").dispatchEvent(new InputEvent("input", { bubbles: true }));
  while (document.querySelector(".marks")?.getElementsByTagName("a").length !== count) {
    if (performance.now() - start > 30_000) throw new Error("The table never had every score.");
    await frame();
  }
  await frame();
  return performance.now() - start;
}

function mark(visit, count) {
  const text = Array.from({ length: count }, (_, index) => handIns[index % handIns.length]).join("\n");
  return repeat(3, () =>
    visit(async (app, page) => {
      await app.goto("view=try&task=homework");
      // What the browser needs to lay the text out is the same in any text area.
      await page.locator("textarea").evaluate((box, text) => (box.value = text) && box.scrollHeight, text);
      await app.painted();
      const stop = await watchTasks(page);
      return { time: await page.evaluate(timeMarking, count), longest: Math.max(0, ...(await stop())) };
    }),
  );
}

export default async function* marking(visit) {
  const time = median((await mark(visit, 500)).map((run) => run.time));
  yield { what: "marking 500 hand-ins", target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
  yield longTasks("tasks over 50 ms: marking 2,000 hand-ins", median((await mark(visit, 2000)).map((run) => run.longest)));
}
