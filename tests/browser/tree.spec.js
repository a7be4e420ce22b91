import { test, expect, queensAt } from "./support/fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const text = (app, words) => app.tree.getByText(words, { exact: true }).first();

const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
const middleOf = async (locator) => middle(await locator.boundingBox());
const restingMiddle = async (app, locator) => middle(await app.restingBox(locator));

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
  const { x, y } = await restingMiddle(app, text(app, "✓ (2, 4, 1, 3)"));
  await page.mouse.move(x, y - 35);
  await expect(page.locator(".preview")).toContainText("Solution (2, 4, 1, 3)");
  await page.mouse.click(x, y - 35);
  await app.expectState({ step: 30, queens: queensAt(2, 4, 1, 3) });
});

test("dragging pans, the wheel zooms, and Fit brings the tree back", async ({ app, page }) => {
  await app.goto("step=end");
  const tuple = text(app, "✓ (2, 4, 1, 3)");
  const before = await restingMiddle(app, tuple);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x + 60, before.y - 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await middleOf(tuple)).x - before.x)).toBe(60);
  await expect(app.button("Follow")).toHaveAttribute("aria-pressed", "false");
  const { width } = await app.restingBox(tuple);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await tuple.boundingBox()).width).toBeLessThan(width);
  await app.click("Fit");
  await expect.poll(() => middleOf(tuple)).toEqual(before);
  await app.expectState({ step: 76 });
});

test("two fingers zoom", async ({ app, page, context }) => {
  await app.goto("step=end");
  const tuple = text(app, "✓ (2, 4, 1, 3)");
  const { x, y } = await restingMiddle(app, tuple);
  const { width } = await app.restingBox(tuple);
  const touch = await context.newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((dx, id) => ({ id, x: x + dx, y }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(90) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await tuple.boundingBox()).width).toBeLessThan(width);
});

test("arrow keys walk the tree, and Enter goes to the node", async ({ app, page }) => {
  await app.goto("step=end");
  await app.restingBox(text(app, "✓ (2, 4, 1, 3)"));
  await app.tree.focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".preview")).toContainText("Q1 on (1, 2)");
  await app.expectState({ step: 76 });
  await page.keyboard.press("Enter");
  await app.expectState({ event: "place", queens: [[1, 2]] });
});

test("a folded branch shows its size and opens on a click, reached or not", async ({ app, page }) => {
  await app.goto("n=10&tree=folded&step=1");
  await expect(app.tree).not.toContainText("3,566");
  await app.call("open", "n=10&tree=folded&step=1&ahead=1");
  // The second from the left of the branches with that size.
  const sizes = await app.tree.getByText("3,566", { exact: true }).all();
  const middles = await Promise.all(sizes.map((size) => restingMiddle(app, size)));
  const [, { x, y }] = middles.toSorted((one, other) => one.x - other.x);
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

test("the finished tree of six queens is labelled throughout, and a node leads to its moment", async ({ app }) => {
  await app.goto("n=6&step=end");
  await expect(app.tree.getByText(/^[1-6]$/)).toHaveCount(152);
  await app.restingBox(text(app, "5"));
  const leaves = await app.tree.getByText("5", { exact: true }).all();
  const places = await Promise.all(leaves.map(middleOf));
  const lowest = places.reduce((a, b) => (b.y > a.y ? b : a));
  await app.page.mouse.click(lowest.x, lowest.y);
  await app.expectState({ event: "place", queens: queensAt(2, 4, 6, 1, 3, 5) });
});

test("a click brings a miniature into focus, and there is a way back", async ({ app, page }) => {
  await app.goto();
  await app.call("open", "n=9&step=end");
  const { x, y } = await restingMiddle(app, app.tree.getByText(/^[\d,]+ placed$/).nth(2));
  await expect(app.button("Whole tree")).toHaveCount(0);
  const before = await app.tree.innerHTML();
  await page.mouse.click(x, y - 32);
  await expect(app.button("Whole tree")).toBeVisible();
  expect(await app.tree.innerHTML()).not.toBe(before);
  await app.expectState({ done: true });
  await app.click("Whole tree");
  await expect.poll(() => app.tree.innerHTML()).toBe(before);
});

test("Compare draws what pruning saves as one tree", async ({ app, page }) => {
  await app.goto("view=compare&part=pruning&n=6");
  await expect(page.getByRole("heading", { name: /^Backtracking places 152 queens/ })).toBeVisible();
  await expect(app.tree.getByText(/^[1-6]$/)).toHaveCount(152);
  await expect(app.tree.locator('path[stroke="var(--pruned)"]')).not.toHaveCount(0);
  await app.call("open", "view=compare&part=pruning&n=6&versus=mrv");
  await expect(page.getByRole("main")).toContainText("neither tree lies inside the other");
});
