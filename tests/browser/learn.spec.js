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
  await expect(card).toContainText("Not yet.");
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
  await expect(card).toContainText("Right. Nodes 2 and 8");
  await app.expectState({ square: [3, 2] });
});

test("an exam question is marked at once, and shows its model answer", async ({ app, page }) => {
  const card = page.getByRole("region", { name: "Lesson" });
  await app.goto("view=learn&lesson=exam&screen=3");
  for (const [typed, reply] of [["many", "Type a whole number."], ["26", "Not yet."], [" 27 ", "Right."]]) {
    await page.getByLabel("Your answer").fill(typed);
    await app.click("Check");
    await expect(card).toContainText(reply);
  }
  await expect(app.tree).toContainText("✓ (2, 4, 1, 3)");
});

test("a term explains itself, and Help leads to the manual", async ({ app, page, context }) => {
  await app.goto("view=learn&lesson=tree&screen=3");
  await page.locator(".term", { hasText: "root" }).click();
  await expect(page.getByRole("tooltip")).toContainText("The first node");
  await app.click("Help");
  const [manual] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Embedding" }).click()]);
  await expect(manual.getByRole("heading", { name: "Embedding", exact: true })).toBeInViewport();
});
