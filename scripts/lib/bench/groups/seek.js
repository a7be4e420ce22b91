// Jumps across a counted tree, with the page's update and layout but not its painting.
import assert from "node:assert/strict";
import { lastStep, median, ms, percentile } from "../support.js";

const FRAME = 1000 / 60;
// Its multiples spread evenly, and never repeat a branch.
const GOLDEN = (Math.sqrt(5) - 1) / 2;

async function seekEach(steps) {
  const seeks = [];
  let { step: now } = await window.queenwalk.state();
  for (const step of steps) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    now = (await window.queenwalk.step(step - now)).step;
    // The components are drawn in microtasks.
    for (let turn = 0; turn < 10; turn++) await null;
    document.body.getBoundingClientRect();
    seeks.push({ step: now, time: performance.now() - start });
  }
  return seeks;
}

export default async function* seek(visit) {
  for (const n of [8, 12, 16]) {
    const steps = Array.from({ length: 40 }, (_, k) => Math.floor((((k + 1) * GOLDEN) % 1) * lastStep(n)));
    const seeks = await visit(async (app, page) => {
      await app.goto();
      assert.equal((await app.call("open", `n=${n}&step=end`)).step, lastStep(n));
      return page.evaluate(seekEach, steps);
    });
    assert.deepEqual(seeks.map(({ step }) => step), steps);
    const times = seeks.map(({ time }) => time);
    yield {
      what: `a seek once indexed, N = ${n}`,
      target: `within one frame, ${ms(FRAME)}`,
      measured: `${ms(median(times))} (95% within ${ms(percentile(times, 0.95))})`,
      met: median(times) <= FRAME,
    };
  }
}
