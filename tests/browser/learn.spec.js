// A lesson on a phone: questions, keys, links and the history.
import { expect, test } from "./support/fixtures.js";

test("a student goes through a lesson on a phone", async ({ app, page }) => {
  const card = page.getByRole("region", { name: "Lesson" });
  await page.setViewportSize({ width: 360, height: 640 });
  await app.goto();
  await page.getByRole("link", { name: /Learn to draw the tree/ }).click();
  await expect(card).toContainText("The puzzle");
  for (let turn = 0; turn < 3; turn++) await app.click("Continue");
  await page.keyboard.press("PageDown");

  await app.click("Row 2, column 2");
  await expect(card).toContainText("Not that one.");
  await app.button("Row 2, column 3").press("Enter");
  await expect(card).toContainText("On paper:");
  for (const part of [card, page.locator("svg.board"), app.tree]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page).toHaveURL(/#view=learn&lesson=tree&screen=5$/);

  await page.goBack();
  await expect(card).toBeHidden();
  await expect(app.button("Run")).toBeVisible();
});

test("a click in the tree answers, and does not move the search", async ({ app, page }) => {
  const card = page.getByRole("region", { name: "Lesson" });
  await app.goto("view=learn&lesson=words&screen=7");
  const box = await app.restingBox(app.tree.getByText("8", { exact: true }));
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await expect(card).toContainText("Yes. It is node 8.");
  await app.expectState({ square: [3, 2] });
});
