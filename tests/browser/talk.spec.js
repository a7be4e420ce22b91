// A talk is collected, kept, and given with a remote.
import { expect, test } from "./support/fixtures.js";

test("a talk outlasts a reload, and a remote plays it", async ({ app, page }) => {
  const caption = page.getByRole("region", { name: "Talk" });
  await app.goto("step=2");
  await page.keyboard.press("t");
  await page.getByLabel("Caption").pressSequentially("<b>Two</b> steps");
  await page.getByLabel("Play", { exact: true }).selectOption("steps");
  await app.reload();
  await app.click("Share");
  await app.click("Add to talk");
  await page.getByLabel("Heading").last().fill("The end");
  await app.click("Present the talk");
  await expect(caption).toContainText("<b>Two</b> steps");
  await expect(caption).toContainText("Words by the talk’s author");
  for (const key of ["PageDown", "F5", "Escape", "PageDown", "PageDown"]) await page.keyboard.press(key);
  await expect(caption).toContainText("The end");
  for (const key of ["PageUp", "PageUp"]) await page.keyboard.press(key);
  await app.expectState({ step: 1 });
});

test("a remote loses no QR code, and the corner keeps no key", async ({ app, page }) => {
  const code = page.getByRole("img", { name: "QR code" });
  await app.goto("present=1");
  await app.click("Share");
  for (const key of ["Escape", "F5", "Escape", "."]) await page.keyboard.press(key);
  await expect(code).toBeHidden();
  await page.keyboard.press(".");
  await expect(code).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(code).toBeHidden();
  await page.getByRole("spinbutton", { name: "Queens" }).press(".");
  await expect(page.locator(".blank")).toBeVisible();
});
