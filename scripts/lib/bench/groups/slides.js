// The 30 steps to the first solution of four queens, as an animated GIF.
import { median, ms, repeat } from "../support.js";

const LIMIT = 5000;
const MOST_BYTES = 1_000_000;

/** Runs in the page. The time includes starting a worker. */
async function measure() {
  const start = performance.now();
  const { length } = await window.queenwalk.export("steps-gif");
  return { time: performance.now() - start, length };
}

export default async function* slides(visit) {
  const runs = await repeat(3, () =>
    visit(async (app, page) => {
      await app.goto("to=30");
      return page.evaluate(measure);
    }),
  );
  const [time, { length }] = [median(runs.map((run) => run.time)), runs[0]];
  const measured = `${Math.round(length / 1000)} kB`;
  yield { what: "a GIF of 30 steps, time", target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
  yield { what: "a GIF of 30 steps, size", target: "under 1 MB", measured, met: length < MOST_BYTES };
}
