import { test, expect, queensAt } from "./support/fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const text = (app, words) => app.tree.getByText(words, { exact: true }).first();

async function middleOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("End shows the finished figure of four queens", async ({ app }) => {
  await app.goto("step=29");
  await expect(app.tree).not.toContainText("✓");
  await app.click("End");
  await expect(app.tree).toContainText("✓ (2, 4, 1, 3)");
  await expect(app.tree).toContainText("✓ (3, 1, 4, 2)");
  await expect(app.tree.getByText(/^\d$/)).toHaveCount(44);
  await app.call("open", "step=end&rejected=0");
  await expect(app.tree.getByText(/^\d$/)).toHaveCount(0);
});

test("a node previews its board, and a click goes to its moment", async ({ app, page }) => {
  await app.goto("step=end");
  await app.painted();
  const { x, y } = await middleOf(text(app, "✓ (2, 4, 1, 3)"));
  await page.mouse.move(x, y - 35);
  await expect(page.locator(".preview")).toContainText("Solution (2, 4, 1, 3)");
  await page.mouse.click(x, y - 35);
  await app.expectState({ step: 30, queens: queensAt(2, 4, 1, 3) });
});

test("dragging pans, the wheel zooms, and Fit brings the tree back", async ({ app, page }) => {
  await app.goto("step=end");
  await app.painted();
  const tuple = text(app, "✓ (2, 4, 1, 3)");
  const before = await middleOf(tuple);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x + 60, before.y - 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await middleOf(tuple)).x - before.x)).toBe(60);
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "false");
  const { width } = await tuple.boundingBox();
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await tuple.boundingBox()).width).toBeLessThan(width);
  await app.click("Fit");
  await expect.poll(() => middleOf(tuple)).toEqual(before);
  await app.expectState({ step: 76 });
});

test("two fingers zoom", async ({ app, page, context }) => {
  await app.goto("step=end");
  await app.painted();
  const tuple = text(app, "✓ (2, 4, 1, 3)");
  const { x, y } = await middleOf(tuple);
  const { width } = await tuple.boundingBox();
  const touch = await context.newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((dx, id) => ({ id, x: x + dx, y }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(90) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await tuple.boundingBox()).width).toBeLessThan(width);
});

test("arrow keys walk the tree, and Enter goes to the node", async ({ app, page }) => {
  await app.goto("step=end");
  await app.tree.focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".preview")).toContainText("Q1 on (1, 2)");
  await app.expectState({ step: 76 });
  await page.keyboard.press("Enter");
  await app.expectState({ event: "place", queens: [[1, 2]] });
});

test("a folded branch shows its size and opens on a click, reached or not", async ({ app, page }) => {
  await app.goto("n=10&step=1");
  await expect(app.tree).not.toContainText("3,566");
  await app.call("open", "n=10&step=1&ahead=1");
  await app.painted();
  const { x, y } = await middleOf(app.tree.getByText("3,566", { exact: true }).nth(1));
  await expect(text(app, "596")).toHaveCount(0);
  await page.mouse.click(x, y - 20);
  await expect(text(app, "596")).toBeVisible();
  await app.expectState({ step: 1 });
});

test("the level profile counts the nodes of each row", async ({ app }) => {
  await app.goto("n=8&tree=whole&ahead=1&profile=1");
  for (const nodes of ["42", "568", "92"]) await expect(text(app, nodes)).toBeVisible();
});

test("labels can be 0-based or as in chess", async ({ app }) => {
  await app.goto("step=4&labels=0");
  await expect(app.sentence).toContainText("Q2 goes on (1, 2)");
  await app.call("open", "step=4&labels=chess");
  await expect(app.sentence).toContainText("Q2 goes on c3");
});
