import { readFile } from "node:fs/promises";
import { test, expect } from "./support/fixtures.js";

test("a drawing is guided on a phone, kept over a reload, and marked as a test", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.goto("view=try&task=draw");
  const pick = async (row, column) => page.mouse.click(...(await app.middleOf(4, row, column)));
  for (const part of [page.locator(".playable"), app.tree, page.locator(".outlook"), app.button("Undo")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await pick(1, 1);
  await app.click("Keep");
  await pick(2, 1);
  await page.keyboard.press("k");
  await expect(app.sentence).toContainText("attacks (2, 1) along a column");
  await app.click("Cross out");
  await expect(app.sentence).toContainText("Right. (2, 1) is crossed out.");
  await page.reload();
  await expect(page.locator(".outlook")).toContainText("Keep (2, 2), or cross it out?");

  await page.getByRole("checkbox", { name: "Test" }).check();
  await pick(1, 2);
  await app.click("Keep", "Finish", "Yes, finish");
  await expect(page.getByRole("list", { name: "Mistakes" })).toContainText("Under the root: (1, 1) is missing.");
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download SVG")]);
  expect(await readFile(await download.path(), "utf8")).toContain("A drawing of the state-space tree");
});

test("the tree itself can be tapped", async ({ app, page }) => {
  await app.goto();
  await app.click("Practise");
  for (const sign of "✓××✓××××") await page.locator(".verdicts").getByText(sign).click();
  await expect(page.locator(".outlook")).toContainText("What comes next in row 3?");
  await app.tree.focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".outlook")).toContainText("Keep (2, 4), or cross it out?");
});
