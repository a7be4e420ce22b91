// From a press of Step to the painted frame, on a slow machine.
import assert from "node:assert/strict";
import { median, ms, percentile, repeat } from "../support.js";

const SLOWDOWN = 6;
const STEPS = 30;
const TARGET = 50;
const WINDOWS = [
  { width: 390, height: 844 },
  { width: 1366, height: 768 },
];

/**
 * Runs in the page. A message posted from an animation frame arrives once that frame is painted.
 * Without `isStep` it only rewrites one digit, which shows what the browser needs for any frame.
 */
async function timeFrame(isStep) {
  const [step, counter] = [".transport-buttons .step", ".counters dd"].map((part) => document.querySelector(part));
  await new Promise((resolve) => setTimeout(resolve, 700));
  const start = performance.now();
  if (isStep) step.click();
  else counter.firstChild.data = (parseInt(counter.textContent) + 1) % 10;
  await new Promise(requestAnimationFrame);
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  return performance.now() - start;
}

export default async function* step(visit) {
  for (const size of WINDOWS) {
    const [times, floors] = await visit(async (app, page) => {
      await page.setViewportSize(size);
      await app.goto("n=8&step=9000");
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const times = await repeat(STEPS, () => page.evaluate(timeFrame, true));
      assert.equal((await app.state()).step, 9000 + STEPS);
      return [times, await repeat(9, () => page.evaluate(timeFrame, false))];
    });
    yield {
      what: `a step at N = 8, ${size.width}×${size.height}, with the processor slowed ${SLOWDOWN} times`,
      target: `painted within ${ms(TARGET)}`,
      measured: `${ms(median(times))} (95% within ${ms(percentile(times, 0.95))}; one digit alone takes ${ms(median(floors))})`,
      met: median(times) <= TARGET,
    };
  }
}
