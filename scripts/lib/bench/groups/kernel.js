// The SIMD kernel against a plain bitmask, inside one of the page's own workers.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { published } from "../../../../tests/browser/support/data.js";
import { grouped, median, repeat } from "../support.js";

const N = 14;

async function rate(worker, n, simd) {
  const { nodes, time } = await worker.evaluate(
    ([n, simd]) => {
      /* global wasm_bindgen */
      const start = performance.now();
      const nodes = wasm_bindgen.count_nodes(n, simd);
      return { nodes, time: performance.now() - start };
    },
    [n, simd],
  );
  assert.equal(nodes, published("A319283", n));
  return nodes / time / 1000;
}

export default async function* kernel(visit) {
  const pairs = await visit(async (app, page) => {
    await app.goto();
    await app.call("open", "n=13&step=end");
    const [worker] = page.workers();
    assert(worker, "counting N = 13 starts a worker");
    const pair = async (n) => ({ simd: await rate(worker, n, true), plain: await rate(worker, n, false) });
    // The worker may still be loading. This also lets the optimising compiler reach both kernels.
    await expect(() => pair(12)).toPass({ timeout: 3000 });
    return repeat(5, () => pair(N));
  });
  const ratio = median(pairs.map(({ simd, plain }) => simd / plain));
  const [simd, plain] = ["simd", "plain"].map((kind) => grouped(median(pairs.map((pair) => pair[kind]))));
  yield {
    what: `counting N = ${N}, SIMD against a scalar bitmask`,
    target: "at least 5×",
    measured: `${ratio.toFixed(1)}× (${simd} against ${plain} million nodes a second)`,
    met: ratio >= 5,
  };
}
