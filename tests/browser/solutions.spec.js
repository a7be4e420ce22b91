// The solutions found so far, as buttons and as text.
import { expect, queensAt, test } from "./support/fixtures.js";

test("a solution is listed only once the search has reached it", async ({ app }) => {
  await app.goto("step=29");
  await expect(app.solutions).toHaveCount(0);
  await app.click("Step");
  await expect(app.solutions).toHaveCount(1);
  await app.click("Back");
  await expect(app.solutions).toHaveCount(0);
});

test("a listed solution leads to its moment", async ({ app }) => {
  await app.goto("step=end");
  await app.click("Solution 1: (2, 4, 1, 3)");
  await app.expectState({ step: 30, queens: queensAt(2, 4, 1, 3) });
});

// Course programs space their grids in many ways, so only the marks and their order are fixed here.
const FORMS = {
  numbered: /1.*\*Q\*\*\*\*\*QQ\*\*\*\*\*Q\*.*2.*\*\*Q\*Q\*\*\*\*\*\*Q\*Q\*\*/,
  dots: /\.Q\.\.\.\.\.QQ\.\.\.\.\.Q\..*\.\.Q\.Q\.\.\.\.\.\.Q\.Q\.\./,
  matrix: /0100000110000010.*0010100000010100/,
  tuples: /^\(2,4,1,3\)\(3,1,4,2\)$/,
};

for (const [form, marks] of Object.entries(FORMS)) {
  test(`the ${form} form holds both solutions of N=4`, async ({ app }) => {
    await app.goto("step=end");
    expect((await app.solutionsAsText(form)).replace(/\s/g, "")).toMatch(marks);
  });
}

test("numbered grids end in their total", async ({ app }) => {
  await app.goto("step=end");
  expect(await app.solutionsAsText("numbered")).toMatch(/Total solutions=2\s*$/);
});

test("the matrix form says when there is no solution", async ({ app }) => {
  await app.goto("n=3&step=end");
  expect((await app.solutionsAsText("matrix")).trim()).toBe("No solution!");
});
