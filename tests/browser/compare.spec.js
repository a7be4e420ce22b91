import { expect, test } from "./support/fixtures.js";

test("the table and the chart give each method's work, or its limit", async ({ app, page }) => {
  await app.goto("view=compare&part=work&n=8");
  const rows = page.locator(".totals tbody tr");
  const figures = () => rows.evaluateAll((all) => all.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent).join(" ")));
  await expect.poll(async () => (await figures()).sort(), { timeout: 30_000 }).toEqual([
    "1,360 1,068 1,068 92",
    "1,724 1,164 1,164 92",
    "109,600 109,600 109,600 92",
    "15,720 2,056 2,056 92",
    "19,173,960 19,173,960 19,173,960 92",
    "5,508 2,056 0 92",
    "5,508 2,056 2,056 92",
  ]);
  await expect(page.locator(".claim")).toContainText("At N = 13, N² is 169 and backtracking makes 59,815,314 tries.");
  await expect(page.getByRole("img", { name: /^Chart/ })).toContainText("N!");

  await app.select("Find").selectOption("first");
  await expect.poll(figures).toContain("876 113 105 1");
  await app.select("Find").selectOption("all");
  await app.setSize(17);
  await expect.poll(figures).toEqual(expect.arrayContaining(["searches up to N = 8", "counted up to N = 16"]));
});

test("probes are seeded, and their mean stands beside the true size", async ({ app, page }) => {
  await app.goto("view=compare&part=estimate&n=8&seed=3");
  const [mean, guess] = [page.locator(".mean"), page.locator(".guess")];
  await expect(mean).toContainText("The whole tree has 2,057 nodes");
  await app.click("One probe");
  await expect(mean).toContainText("After 1 probe,");
  const [, nodes] = (await guess.textContent()).match(/([\d,]+) nodes/);
  await expect(mean).toContainText(`the mean is ${nodes}.`);

  await app.click("Run");
  await expect(mean).toContainText("After 2 probes");
  await app.click("Pause", "Reset");
  await expect(mean).toContainText("No probe has been made yet.");
  await app.click("One probe");
  await expect(mean).toContainText(`After 1 probe, the mean is ${nodes}.`);

  await app.setSize(20);
  await expect(mean).toContainText("No probe has been made yet.");
  await expect(mean).toContainText("The true size is unknown");
});
