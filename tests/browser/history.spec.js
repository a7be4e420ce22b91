// Back, Forward and reload.
import { expect, test } from "./support/fixtures.js";

const entries = (page) => page.evaluate(() => history.length);

test("Back and Forward undo a size and a view, each at its moment", async ({ app, page }) => {
  await app.goto();
  const before = await entries(page);
  await app.click("Step", "Step", "Larger", "Step");
  await app.explore("Compare");
  expect(await entries(page)).toBe(before + 2);
  await page.goBack();
  await app.expectState({ n: 5, step: 1 });
  await page.goBack();
  await app.expectState({ n: 4, step: 2 });
  await page.goForward();
  await app.expectState({ n: 5, step: 1 });
});

test("a reload just after ten quick steps loses none", async ({ app, page }) => {
  await app.goto("n=8");
  for (let step = 0; step < 10; step++) await page.keyboard.press("ArrowRight");
  await app.reload();
  await app.expectState({ step: 10 });
});

test("a run writes the address only when it stops", async ({ app }) => {
  await app.goto("n=8&speed=30");
  await app.click("Run");
  await expect.poll(async () => (await app.state()).step).toBeGreaterThan(30);
  expect(app.address().step).toBeUndefined();
  await app.click("Pause");
  const { step } = await app.state();
  await expect.poll(() => app.address().step).toBe(String(step));
});
