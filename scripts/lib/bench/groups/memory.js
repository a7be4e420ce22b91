// The page's wasm memory and JavaScript heap, early and late in one run.
import { grouped, lastStep } from "../support.js";

// The heap also holds compiled code and its feedback, which go on arriving for a while.
const HEAP_SLACK = 256 * 1024;

function captureMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

async function runPast(step) {
  const deadline = performance.now() + 60_000;
  while ((await window.queenwalk.state()).step < step) {
    if (performance.now() > deadline) throw new Error(`The run never reached step ${step}.`);
    await new Promise(requestAnimationFrame);
  }
  // A click by Playwright would come many frames, and so millions of steps, later.
  document.querySelector(".transport-buttons .primary").click();
}

export default async function* memory(visit) {
  const [early, late] = await visit(async (app, page) => {
    await page.addInitScript(captureMemory);
    await app.goto();
    const session = await page.context().newCDPSession(page);
    const sampleAt = async (step) => {
      await Promise.all([page.evaluate(runPast, step), app.click("Run")]);
      await app.expectState({ running: false });
      await session.send("HeapProfiler.collectGarbage");
      return {
        heap: (await session.send("Runtime.getHeapUsage")).usedSize,
        wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
        step: (await app.state()).step,
      };
    };
    // Counted first, so that the index is in both samples.
    await app.call("open", "n=14&step=end&speed=max");
    // Memory never shrinks, and a picture needs more as its tree fills the pane. So the largest are drawn first too.
    await page.evaluate(async (stride) => {
      for (let seek = 0; seek < 200; seek++) await window.queenwalk.step(-stride).then(() => new Promise(requestAnimationFrame));
    }, Math.floor(lastStep(14) / 201));
    await app.click("Start");
    return [await sampleAt(1e6), await sampleAt(1e8)];
  });
  const millions = ({ step }) => (step / 1e6).toFixed(1);
  for (const [kind, name, slack] of [
    ["wasm", "wasm memory", 0],
    ["heap", "JavaScript heap", HEAP_SLACK],
  ]) {
    const size = (sample) => `${grouped(sample[kind] / 1024)} KiB at ${millions(sample)} million`;
    yield {
      what: `${name} after 1 and 100 million steps, N = 14`,
      target: slack > 0 ? `no growth, within ${slack / 1024} KiB` : "no growth",
      measured: `${size(early)}, ${size(late)}`,
      met: late[kind] <= early[kind] + slack,
    };
  }
}
