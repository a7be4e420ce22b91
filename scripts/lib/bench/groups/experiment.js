// A thousand runs of hill climbing at N = 8, without and with sideways moves.
import assert from "node:assert/strict";
import { median, ms, repeat } from "../support.js";

const LIMIT = 1000;
/** The sideways moves allowed, and the percentage of successes in Russell and Norvig. */
const CASES = [
  [0, 14],
  [100, 94],
];

/** Runs in the page: the time from the press to the painted histogram, with the start of the workers. */
async function measure() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Run 1,000 times").click();
  while (!document.querySelector(".histogram")) await frame();
  await frame();
  return { time: performance.now() - start, rate: parseFloat(document.querySelector(".rate").textContent) };
}

export default async function* experiment(visit) {
  for (const [sideways, published] of CASES) {
    const runs = await repeat(3, () =>
      visit(async (app, page) => {
        await app.goto(`n=8&method=hill&sideways=${sideways}`);
        return page.evaluate(measure);
      }),
    );
    for (const { rate } of runs) assert.ok(Math.abs(rate - published) < 2, `${rate}% for ${published}%`);
    const time = median(runs.map((run) => run.time));
    yield {
      what: `1,000 runs of hill climbing at N = 8, with ${sideways} sideways moves`,
      target: `under ${ms(LIMIT)}`,
      measured: ms(time),
      met: time < LIMIT,
    };
  }
}
