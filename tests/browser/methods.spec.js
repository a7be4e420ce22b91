import { readFileSync } from "node:fs";
import { test, expect, queensAt } from "./support/fixtures.js";

test("each method has its own sentence, picture and totals", async ({ app, page }) => {
  await app.goto();
  for (const [link, words, tries] of [
    ["method=bounded&step=2", "attacks it along a diagonal", 5508],
    ["method=brute&step=4", "the full board is tested: Q1 attacks Q2", 19173960],
    ["method=permutation&step=2", "not tested until the board is full", 109600],
    ["method=forward&step=2", "it would leave row 3 no free square", 1724],
    ["method=mrv&step=1", "no row had fewer options", 1360],
    ["method=breadth&step=2", "joins the queue", 5508],
  ]) {
    await app.call("open", link);
    await expect(app.sentence).toContainText(words);
    expect(await app.call("open", `${link}&n=8&step=end`)).toMatchObject({ tries, solutions: 92, done: true });
  }
  await app.call("open", "method=breadth&step=5");
  await expect(page.getByText("Queue: 3")).toBeVisible();
  await app.call("open", "n=5&mirror=1&step=end");
  await expect(page.getByText("10 with reflections")).toBeVisible();
});

test("the menu changes the method, and N yields to its limit", async ({ app, page }) => {
  await app.goto("n=12");
  await page.getByLabel("Method: Backtracking").click();
  await page.getByRole("button", { name: /^Brute force/ }).click();
  await app.expectState({ method: "brute", n: 8 });
  await expect(app.notices).toContainText("up to N = 8");
});

test("seeds give the pinned runs in wasm too", async ({ app, page }) => {
  const vectors = JSON.parse(readFileSync(new URL("../data/seeds.json", import.meta.url), "utf8"));
  await app.goto();
  for (const [link, { first, steps, last }] of Object.entries(vectors)) {
    expect((await app.call("open", link)).queens).toEqual(queensAt(...first));
    await app.click("End");
    await app.expectState({ step: steps, queens: queensAt(...last), solutions: 1 });
  }
  await expect(page.getByRole("img", { name: /^Attacking pairs over time: 0/ })).toBeVisible();
});

test("a race runs both methods on one transport", async ({ app, page }) => {
  await app.goto("view=compare&n=8&goal=first");
  await expect(app.tree).toHaveCount(2);
  await app.click("Next solution");
  await expect(page.getByText("Finished in 88 tries")).toBeVisible();
  await app.expectState({ tries: 88, done: false });
  await app.select("Speed").selectOption("max");
  await app.click("Run");
  await expect(page.getByText("Finished in 876 tries")).toBeVisible();
});
