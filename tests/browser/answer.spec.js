// The model answer, and the static page that holds one.
import { need, pagesOf } from "./support/consumers.js";
import { test, expect } from "./support/fixtures.js";

test("a search that is too long is offered a model answer that fits, which prints alone", async ({ app, page }) => {
  need("pdftotext");
  await app.goto("n=8&goal=first");
  await app.click("Model answer", "Take 7 queens, to the first solution");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("x = (1, 3, 5, 7, 2, 4, 6)");
  await app.expectState({ n: 8 });
  // Whether a PDF's text keeps its spaces depends on the fonts of the machine.
  const printed = pagesOf(await page.pdf({ preferCSSPageSize: true })).join("").replaceAll(/\s/g, "");
  expect(printed).toMatch(/^Modelanswer:7queens[^]*Thesteps[^]*Thecost/);
  expect(printed).not.toContain("Export");

  await page.keyboard.press("Escape");
  await expect(page.locator("html")).not.toHaveAttribute("data-sheets");
});

test("learn.html fits a phone, and its figures open the live lesson", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.goto();
  await expect(page.locator("#about")).toBeHidden();
  await page.goto(await page.locator("#about a").evaluate((link) => link.href));
  await expect(page.getByRole("heading", { name: "Model answer: 4 queens" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.locator("section", { hasText: "3. The root" }).getByRole("link").first().click();
  await app.ready();
  await expect(page.getByText("Each board in the drawing is called a node").first()).toBeVisible();
});
