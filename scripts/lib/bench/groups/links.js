// Opening a link with an empty cache, timed from the start of the navigation.
import assert from "node:assert/strict";
import { lastStep, median, ms, repeat } from "../support.js";

const FIRST_FRAMES = 3;
const PATH = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20];

/** Runs in the page: counts the frames from the program's start until one has drawn the moment. */
function watchArrival(wanted) {
  const frame = () => new Promise(requestAnimationFrame);
  const isDrawn = (label) => document.querySelector(`svg[aria-label^="${label}"] path`) !== null;
  window.arrival = (async () => {
    while (!window.queenwalk) await frame();
    for (let frames = 1; ; frames++) {
      const state = await window.queenwalk.state();
      const isThere = wanted.step ? state.step === wanted.step : state.queens.length === wanted.queens;
      if (isThere && isDrawn("Board") && isDrawn("State-space tree")) {
        // A task queued in a frame runs once that frame is painted.
        await new Promise((resolve) => setTimeout(resolve));
        return { time: performance.now(), frames, state };
      }
      if (performance.now() > 30_000) throw new Error("The link never opened.");
      await frame();
    }
  })();
}

function open(visit, link, wanted) {
  return visit(async (app, page) => {
    await page.addInitScript(watchArrival, wanted);
    // A new browser profile is busy with itself for a moment, which is no part of opening a link.
    await page.waitForTimeout(600);
    await page.goto(`${app.url}#${link}`, { waitUntil: "commit" });
    return page.evaluate(() => window.arrival);
  });
}

export default async function* links(visit) {
  for (const [n, limit] of [
    [12, 300],
    [16, 3000],
  ]) {
    const step = Math.floor(lastStep(n) * 0.7);
    const runs = await repeat(5, () => open(visit, `n=${n}&step=${step}`, { step }));
    const time = median(runs.map((run) => run.time));
    const what = `opening a far \`step=\` link, cold, N = ${n}`;
    yield { what, target: `under ${ms(limit)}`, measured: ms(time), met: time < limit };
  }

  const runs = await repeat(3, () => open(visit, `n=32&at=${PATH.join("-")}`, { queens: PATH.length }));
  for (const { state } of runs) assert.deepEqual(state.queens.map(([, column]) => column), PATH);
  const frames = median(runs.map((run) => run.frames));
  yield {
    what: "opening an `at=` link, cold, N = 32",
    target: `board and tree in the program's first ${FIRST_FRAMES} frames`,
    measured: `frame ${frames}, ${ms(median(runs.map((run) => run.time)))} after navigation`,
    met: frames <= FIRST_FRAMES,
  };
}
