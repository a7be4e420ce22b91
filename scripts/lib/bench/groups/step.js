// From a press of Step to the painted frame, on a slow machine.
import assert from "node:assert/strict";
import { median, ms, percentile } from "../support.js";

const SLOWDOWN = 6;
const STEPS = 30;
const TARGET = 100;

/** Runs in the page. A message posted from an animation frame arrives once that frame is painted. */
async function timeStep() {
  const step = [...document.querySelectorAll(".transport-buttons button")].find(
    (button) => button.textContent.trim() === "Step",
  );
  await new Promise((resolve) => setTimeout(resolve, 700));
  const start = performance.now();
  step.click();
  await new Promise(requestAnimationFrame);
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  return performance.now() - start;
}

export default async function* step(visit) {
  const times = await visit(async (app, page) => {
    await app.goto("n=8&step=9000");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const times = [];
    while (times.length < STEPS) times.push(await page.evaluate(timeStep));
    assert.equal((await app.state()).step, 9000 + STEPS);
    return times;
  });
  yield {
    what: `a step at N = 8, with the processor slowed ${SLOWDOWN} times`,
    target: `painted within ${ms(TARGET)}`,
    measured: `${ms(median(times))} (95% within ${ms(percentile(times, 0.95))})`,
    met: median(times) <= TARGET,
  };
}
