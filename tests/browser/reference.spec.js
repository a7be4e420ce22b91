// The wasm build against the reference data: its `usize` is narrower than the native tests' is.
import { oracleRuns, published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

test("every step of backtracking equals the oracle's", async ({ app, page }) => {
  test.slow();
  await app.goto();
  for (const { link, states } of oracleRuns("backtrack")) {
    const seen = await page.evaluate(
      async ([link, length]) => {
        const seen = [await window.queenwalk.open(link)];
        while (seen.length < length) seen.push(await window.queenwalk.step(1));
        // One string leaves the page far faster than many objects do.
        return JSON.stringify(seen);
      },
      [link, states.length],
    );
    const last = states.length - 1;
    const expected = states.map((state) => ({ ...state, done: state.step === last }));
    expect(JSON.parse(seen), link).toMatchObject(expected);
  }
});

test("totals equal the published ones up to N=10", async ({ app }) => {
  await app.goto();
  for (let n = 1; n <= 10; n++) {
    expect(await app.call("open", `n=${n}&step=end`)).toMatchObject({
      n,
      solutions: published("A000170", n),
      // The published tree includes its root, where nothing is placed.
      placements: published("A319283", n) - 1,
    });
  }
});

test("first solutions equal the published ones up to N=10", async ({ app }) => {
  await app.goto();
  for (let n = 1; n <= 10; n++) {
    expect(await app.call("open", `n=${n}&goal=first&step=end`)).toMatchObject({
      n,
      tries: published("A140450", n),
      queens: queensAt(...(published("A141843", n) ?? [])),
    });
  }
});
