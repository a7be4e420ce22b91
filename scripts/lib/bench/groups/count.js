// Counting all solutions through `queenwalk.count`, against plain JavaScript and a native peer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { published } from "../../../../tests/browser/support/data.js";
import { longest, median, ms, repeat, watchTasks } from "../support.js";

const PAIRS = 5;

async function timeCount(page, n, workers) {
  const { time, total } = await page.evaluate(async (options) => {
    const start = performance.now();
    return { ...(await window.queenwalk.count(options)), time: performance.now() - start };
  }, { n, workers });
  assert.equal(total, `${published("A000170", n)}`);
  return time;
}

/** Runs in the page, for an even N. */
function plainCount(n) {
  const board = (1 << n) - 1;
  const below = (straight, rising, falling, allowed) => {
    if (straight === board) return 1;
    let total = 0;
    for (let free = allowed & ~(straight | rising | falling); free !== 0; free &= free - 1) {
      const queen = free & -free;
      total += below(straight | queen, (rising | queen) >> 1, ((falling | queen) << 1) & board, board);
    }
    return total;
  };
  const start = performance.now();
  return { total: 2 * below(0, 0, 0, board >> (n / 2)), time: performance.now() - start };
}

async function timePlain(page, n) {
  const { total, time } = await page.evaluate(plainCount, n);
  assert.equal(total, published("A000170", n));
  return time;
}

function timePeer(path, n) {
  const start = performance.now();
  const output = execFileSync(path, ["1"], { encoding: "utf8" });
  const time = performance.now() - start;
  assert(output.replace(/[,' ]/g, "").includes(published("A000170", n)), `${path} counts N = ${n}`);
  return time;
}

async function ratio(what, least, slow, fast) {
  const pairs = await repeat(PAIRS, async () => [await slow(), await fast()]);
  const found = median(pairs.map(([slow, fast]) => slow / fast));
  const [slower, faster] = [0, 1].map((side) => ms(median(pairs.map((pair) => pair[side]))));
  const measured = `${found.toFixed(found < 10 ? 2 : 0)}× (${faster} against ${slower})`;
  return { what, target: `at least ${least}× faster`, measured, met: found >= least };
}

async function speeds(page, peers) {
  const one = (n) => () => timeCount(page, n, 1);
  // Starts both workers, and lets the optimising compiler reach the kernel.
  await timeCount(page, 17, 2);
  const rows = [await ratio("N = 16, one worker, against plain JavaScript", 60, () => timePlain(page, 16), one(16))];
  for (const n of [17, 18]) {
    const what = `N = ${n}, one worker, against the native peer`;
    const path = peers.find((peer) => peer.startsWith(`${n}=`))?.replace(/^\d+=/, "");
    const absent = { what, target: "at least 5× faster", measured: `needs \`--peer ${n}=PATH\`` };
    rows.push(path ? await ratio(what, 5, () => timePeer(path, n), one(n)) : absent);
  }
  return [...rows, await ratio("N = 18, two workers against one", 1.8, one(18), () => timeCount(page, 18, 2))];
}

/** Large workers are let go when a count ends, so their memory is read while it runs. */
async function countAndWeigh(page, n) {
  let [bytes, isCounting] = [0, true];
  const counting = timeCount(page, n).finally(() => (isCounting = false));
  /* global wasm_bindgen */
  const weigh = (worker) => worker.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength).catch(() => 0);
  do {
    await page.waitForTimeout(250);
    bytes = Math.max(bytes, ...(await Promise.all(page.workers().map(weigh))));
  } while (isCounting);
  assert(bytes > 0, "a worker was weighed");
  return { time: await counting, megabytes: bytes / 1e6 };
}

async function responsiveness(app, page) {
  await app.goto("view=count&count=21");
  await app.button("Start counting").waitFor();
  const longTasks = await watchTasks(page);
  await app.click("Start counting");
  await page.getByText(/N = 19: [1-9]/).waitFor();
  const stopped = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  const time = await app.button("Cancel").evaluate(async (button) => {
    const start = performance.now();
    button.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
  await stopped;
  const tasks = await longTasks();
  return {
    what: "the page while it counts N = 18 and 19",
    target: "no task over 50 ms; Cancel within 100 ms",
    measured: `${longest(tasks)}; Cancel in ${ms(time)}`,
    met: tasks.length === 0 && time <= 100,
  };
}

export default async function* count(visit, { peer }) {
  const onPage = (measure) => visit((app, page) => app.goto().then(() => measure(page)));
  yield* await onPage((page) => speeds(page, peer));
  for (const [n, limit] of [[18, 32], [19, 160], [20, 160]]) {
    const { time, megabytes } = await onPage((page) => countAndWeigh(page, n));
    yield {
      what: `N = ${n}, a worker's memory`,
      target: `under ${limit} MB`,
      measured: `${megabytes.toFixed(1)} MB; counted in ${ms(time)} on all cores`,
      met: megabytes < limit,
    };
  }
  yield await visit(responsiveness);
}
