// The wasm build against the reference data: its `usize` is narrower than the native tests' is.
import { oracleRuns, published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

for (const { link, states } of oracleRuns("backtrack")) {
  test(`every step of ${link} equals the oracle's`, async ({ app, page }) => {
    await app.goto(link);
    const seen = await page.evaluate(async (length) => {
      const seen = [await window.queenwalk.state()];
      while (seen.length < length) seen.push(await window.queenwalk.step(1));
      return seen;
    }, states.length);
    const last = states.length - 1;
    expect(seen).toMatchObject(states.map((state) => ({ ...state, done: state.step === last })));
  });
}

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
