// Subset sum, colouring and Hamiltonian cycles in the page. Their steps are compared with the oracle natively too.
import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";

const oracle = (link) =>
  execFileSync("python3", ["tests/oracle/problems.py", link], { encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));

for (const link of [
  "problem=subset&numbers=7,3,6,5&target=15",
  "problem=colouring&graph=1-2,2-3,3-1,10&colours=3&goal=first",
  "problem=hamilton&graph=1-2,2-3,3-4,1-4",
]) {
  test(`scripts step through ${link}, forward and back`, async ({ app }) => {
    const states = oracle(link);
    await app.goto(link);
    for (const state of [...states.slice(1), ...states.toReversed().slice(1)]) {
      await app.click(state.step > (await app.call("state")).step ? "Step" : "Back");
      await app.expectState({ ...state, done: state.step === states.length - 1 });
    }
  });
}

test("a question's numbers are typed as it gives them, and a slip loses nothing", async ({ app, page }) => {
  await app.goto();
  await app.explore("Other problems");
  await app.click("Change the numbers");
  const box = page.getByRole("textbox", { name: "Numbers" });
  await box.fill("S = {18, 5, 10, 12, 13, 15}, M = 30");
  await box.fill("S = {18, 5, 1O}");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“1o” is not a whole number");
  await app.click("Done", "End");
  await app.expectState({ problem: "subset", tries: 40, solutions: 3 });
  await app.click("Change the numbers");
  await expect(box).toHaveValue("S = {18, 5, 1O}");
});

test("a graph is built by tapping", async ({ app, page }) => {
  await app.goto("problem=hamilton&graph=a-b");
  await app.click("Change the graph", "Add a vertex", "Vertex a", "Vertex c", "Vertex c", "Vertex b");
  await expect(page.getByRole("textbox", { name: "Edges" })).toHaveValue("a-b, a-c, b-c");
  await app.click("Done", "End");
  await app.expectState({ solutions: 2 });
});

test("a search past the limit offers its first solution", async ({ app }) => {
  await app.goto("problem=colouring&graph=a,b,c,d,e,f,g,h,i,j,k,l");
  await app.click("Stop at the first solution", "End");
  await app.expectState({ step: 12, solutions: 1 });
});

test("each Python listing runs in Debug, and gets its tree of calls", async ({ app, page }) => {
  await app.goto();
  for (const [problem, printed] of [["subset", "[3, 5, 7]"], ["colouring", "{'a': 1, 'b': 2"], ["hamilton", "a b f e c d a"]]) {
    await app.call("open", `problem=${problem}&code=1&language=python`);
    await app.click("Edit and run");
    await page.getByRole("button", { name: /^Run( again)?$/ }).first().click();
    await expect(page.locator(".run-output pre")).toContainText(printed);
    const source = await page.getByRole("textbox", { name: "Boards to check" }).inputValue();
    expect(await app.call("examine", source)).toMatchObject({ kind: "program", verdict: "unknown", error: null });
  }
});
