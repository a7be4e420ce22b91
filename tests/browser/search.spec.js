// The results that a textbook prints, reached with the page's own controls.
import { expect, queensAt, test } from "./support/fixtures.js";

test("a first visit shows N=4 before its first step", async ({ app }) => {
  await app.goto();
  await app.expectState({ n: 4, method: "backtrack", goal: "all", order: "rows", step: 0 });
  await app.expectState({ running: false, done: false });
  await expect(app.board).toBeVisible();
  await expect(app.tree).toBeVisible();
  await expect(app.notices).toHaveCount(0);
});

test("N=4 has two solutions in 76 steps", async ({ app }) => {
  await app.goto();
  await app.click("End");
  await app.expectState({ step: 76, tries: 60, placements: 16, solutions: 2, done: true });
  await expect(app.button("Solution 1: (2, 4, 1, 3)")).toBeVisible();
  await expect(app.button("Solution 2: (3, 1, 4, 2)")).toBeVisible();
});

test("N=4 by columns finds the textbook's matrix first", async ({ app }) => {
  await app.goto();
  await app.setOption("Fill", "columns");
  await app.select("Find").selectOption("first");
  await app.click("End");
  await app.expectState({ step: 30, done: true });
  await expect(await app.solutionsAsText("matrix")).toHaveValue(/^\s*0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\s*$/);
});

test("N=8 has its first solution at step 981", async ({ app }) => {
  await app.goto();
  await app.setSize(8);
  await app.click("Next solution");
  await app.expectState({ step: 981, queens: queensAt(1, 5, 8, 6, 3, 7, 2, 4), solutions: 1 });
});

test("N=8 has 92 distinct solutions in 17,776 steps", async ({ app }) => {
  await app.goto("n=8");
  await app.click("End");
  await app.expectState({ step: 17_776, solutions: 92, done: true });
  const field = await app.solutionsAsText("tuples");
  const tuples = async () => (await field.inputValue()).match(/\(\d(, \d){7}\)/g) ?? [];
  await expect.poll(tuples).toHaveLength(92);
  expect(new Set(await tuples()).size).toBe(92);
});

test("N=1 has one solution", async ({ app }) => {
  await app.goto("n=1");
  await app.click("End");
  await app.expectState({ solutions: 1, done: true });
  await expect(app.button("Solution 1: (1)")).toBeVisible();
});

for (const n of [2, 3]) {
  test(`N=${n} ends in "no solution"`, async ({ app }) => {
    await app.goto(`n=${n}`);
    await app.click("End");
    await expect(app.sentence).toContainText(/no solution/i);
    await app.expectState({ solutions: 0, done: true });
  });
}

test("the board, the tree and the sentence follow a step", async ({ app }) => {
  await app.goto("step=3");
  const parts = [app.board, app.tree, app.sentence];
  const before = await Promise.all(parts.map((part) => part.innerHTML()));
  await app.click("Step");
  for (const [index, part] of parts.entries()) {
    await expect.poll(() => part.innerHTML()).not.toBe(before[index]);
  }
});
