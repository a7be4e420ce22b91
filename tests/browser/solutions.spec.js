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

test("each form holds both solutions of N=4", async ({ app }) => {
  await app.goto("step=end");
  for (const [form, marks] of Object.entries(FORMS)) {
    const field = await app.solutionsAsText(form);
    await expect.poll(async () => (await field.inputValue()).replace(/\s/g, ""), form).toMatch(marks);
    await app.click("Close");
  }
  await expect(await app.solutionsAsText("numbered")).toHaveValue(/Total solutions=2\s*$/);
});

test("the matrix form says when there is no solution", async ({ app }) => {
  await app.goto("n=3&step=end");
  await expect(await app.solutionsAsText("matrix")).toHaveValue(/^\s*No solution!\s*$/);
});
