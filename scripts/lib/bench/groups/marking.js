// Marking a class's hand-ins: ten whole drawings, each fifty times. A repeated link is marked anew.
import assert from "node:assert/strict";
import { handIns } from "../../../../tests/browser/support/data.js";
import { median, ms, repeat } from "../support.js";

const COUNT = 500;
const LIMIT = 1000;

/** Runs in the page: the time from the paste to the painted table. */
async function measure(text) {
  const frame = () => new Promise(requestAnimationFrame);
  const box = document.querySelector("textarea");
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  while (!document.querySelector(".marks")) await frame();
  await frame();
  return { time: performance.now() - start, scores: document.querySelectorAll(".marks a").length };
}

export default async function* marking(visit) {
  const text = Array.from({ length: COUNT }, (_, index) => handIns[index % handIns.length]).join("\n");
  const runs = await repeat(3, () =>
    visit(async (app, page) => {
      await app.goto("view=try&task=homework");
      return page.evaluate(measure, text);
    }),
  );
  for (const { scores } of runs) assert.equal(scores, COUNT);
  const time = median(runs.map((run) => run.time));
  yield { what: `marking ${COUNT} hand-ins`, target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
}
