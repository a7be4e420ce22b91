import { expect, test } from "./support/fixtures.js";

test("the table and the chart give each method's work, or its limit", async ({ app, page }) => {
  await app.goto("view=compare&part=work&n=8");
  const rows = page.locator(".totals tbody tr");
  const figures = () => rows.evaluateAll((all) => all.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent).join(" ")));
  await expect.poll(async () => (await figures()).sort(), { timeout: 30_000 }).toEqual([
    "1,360 12,066 1,068 1,068 92",
    "1,724 13,024 1,164 1,164 92",
    "109,600 not defined 109,600 109,600 92",
    "13,762 41,128 1,947 1,947 92",
    "14,032 41,862 1,960 1,960 92",
    "15,720 46,752 2,056 2,056 92",
    "19,173,960 not defined 19,173,960 19,173,960 92",
    "5,508 19,368 2,056 0 92",
    "5,508 19,368 2,056 2,056 92",
    "768 34,299 582 582 92",
  ]);
  await expect(page.locator(".claim")).toContainText("At N = 13, N² is 169 and backtracking makes 59,815,314 tries.", { timeout: 30_000 });
  await expect(page.getByRole("img", { name: /^Chart/ })).toContainText("N!");

  await app.select("Find").selectOption("first");
  await expect.poll(figures).toContain("876 2,438 113 105 1");
  await app.select("Find").selectOption("all");
  await app.setSize(17);
  await expect.poll(figures).toEqual(expect.arrayContaining(["searches up to N = 8", "counted up to N = 16"]));
});

test("the menu's switches are separate, and show on its button", async ({ app, page }) => {
  await app.goto("n=8&method=mrv");
  await page.getByLabel("Method: Forward checking, fewest values").click();
  await app.click("Arc consistency", "Middle out");
  await expect(page.getByLabel("Method: Arc consistency, fewest values, middle out")).toContainText("middle out");
  expect(await app.call("link")).toContain("method=arc&pick=fewest&values=middle");

  await app.click("None", "Next", "Rising");
  await expect(page.getByLabel("Method: Backtracking", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: /^Local search/ }).click();
  await page.getByRole("button", { name: /^Hill climbing/ }).click();
  await app.expectState({ method: "hill" });
});

test("probes are seeded, and their mean stands beside the true size", async ({ app, page }) => {
  await app.goto("view=compare&part=estimate&n=8&seed=3");
  const [mean, guess] = [page.locator(".mean"), page.locator(".guess")];
  await expect(mean).toContainText("The whole tree has 2,057 placed nodes");
  await app.click("One probe");
  await expect(mean).toContainText("After 1 probe,");
  const [, nodes] = (await guess.textContent()).match(/([\d,]+) placed nodes/);
  await expect(mean).toContainText(`the mean is ${nodes}.`);

  await app.click("Run");
  await expect(mean).toContainText(/After [\d,]+ probes/);
  await app.click("Pause", "Reset");
  await expect(mean).toContainText("No probe has been made yet.");
  await app.click("One probe");
  await expect(mean).toContainText(`After 1 probe, the mean is ${nodes}.`);

  await app.setSize(20);
  await expect(mean).toContainText("No probe has been made yet.");
  await expect(mean).toContainText("The true size is unknown");
});
