import { test, expect } from "./support/fixtures.js";

test("a thousand runs give the textbook's rate, and each opens where it ended", async ({ app, page }) => {
  await app.goto("n=8&method=hill");
  await app.click("Run 1,000 times");
  await expect(page.locator(".rate")).toContainText("14.1% ± 2.2");
  await page.getByRole("button", { name: /^5 steps:/ }).click();
  await page.locator(".chosen-runs a").first().click();
  await expect(page.locator(".sentence")).toContainText("A solution after 5 steps");
  await app.click("One run");
  await expect(page.getByRole("img", { name: "Attacking pairs over time: 0 at step 5" })).toBeVisible();
});

test("a board goes to By hand and comes back as the start", async ({ app, page }) => {
  await app.goto("n=8&method=anneal");
  const { queens } = await app.state();
  await app.click("Edit board", "Local search from here", "Next seed");
  await expect(page.locator(".sentence")).toContainText("The given board");
  expect(await app.state()).toMatchObject({ method: "anneal", queens });
});
