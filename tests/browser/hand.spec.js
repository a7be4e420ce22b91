import { test, expect, queensAt } from "./support/fixtures.js";

test("four queens can be solved by pointer and keys, with a hint on the way", async ({ app, page }) => {
  await app.goto("view=try");
  const pick = async (row, column) => page.mouse.click(...(await app.middleOf(4, row, column)));
  await pick(1, 1);
  await expect(page.getByText(/No conflict, but a dead end/)).toBeVisible();
  await pick(2, 2);
  await expect(app.sentence).toContainText("(1, 1) and (2, 2) attack each other");
  await page.keyboard.press("Control+z");
  await page.mouse.move(...(await app.middleOf(4, 1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await app.middleOf(4, 1, 2)), { steps: 3 });
  await page.mouse.up();
  await app.expectState({ queens: queensAt(2) });
  await app.click("Hint");
  await expect(app.sentence).toContainText("a queen on (2, 4)");
  await pick(2, 4);
  await pick(3, 1);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(app.sentence).toContainText("Solved! (2, 4, 1, 3)");
  await expect(app.tree).toContainText("✓ (2, 4, 1, 3)");
});

test("Nauck's queens are pinned for a search, and clashing ones are refused", async ({ app, page }) => {
  await app.goto("view=try&n=8&queens=5-2,4-4");
  await expect(page.locator(".outlook")).toContainText("2");
  await app.click("Search from here", "End");
  await app.expectState({ solutions: 2, done: true });
  expect(await app.call("link")).toContain("#n=8&queens=5-2,4-4&step=");
  await app.call("open", "n=8&queens=1-1,3-3");
  await expect(app.notices).toContainText("attack each other");
  await expect(app.button("Run")).toHaveCount(0);
});

test("practice says why a guess is wrong, keeps score and hides spoilers", async ({ app, page }) => {
  await app.goto("view=try&task=practise&step=1&ahead=1");
  await expect(app.tree).not.toContainText("✓");
  await expect(page.getByRole("slider")).toHaveCount(0);
  await page.mouse.click(...(await app.middleOf(4, 2, 2)));
  await expect(app.sentence).toContainText("attacks (2, 2) along a diagonal");
  await page.mouse.click(...(await app.middleOf(4, 2, 3)));
  await app.click("Backtrack");
  await expect(page.locator(".score")).toContainText("1 of 2");
  await app.click("Try again");
  await app.expectState({ step: 1 });
});
