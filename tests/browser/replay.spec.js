// `queenwalk.replay` and `queenwalk.examine`. The readers themselves are tested natively.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

test("replay gives the placements and the first fault, or an error", async ({ app }) => {
  await app.goto("n=4");
  const replay = (text) => app.call("replay", text);
  expect(await replay("n = 4\n[1]\n[1, 3]\n[1, 3, 2]\n[1, 4]")).toEqual({
    n: 4,
    order: "rows",
    placements: [[1, 1], [2, 3], [3, 2], [2, 4]],
    fault: { kind: "attacked", square: [3, 2] },
  });
  expect((await replay("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2")).fault).toBeNull();
  expect(await replay("2 4 1 3")).toEqual({ error: expect.stringContaining("No search was found") });
});

test("the text box and examine conclude the same from every output", async ({ app, page }) => {
  await app.goto("view=try&task=check");
  const folder = new URL("../data/outputs/", import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), "utf8");
  const summary = page.locator(".check-summary");
  for (const [name, { may_be_unclear: mayBeUnclear, ...expected }] of Object.entries(JSON.parse(read("expected.json")))) {
    delete expected.note;
    const examined = await app.call("examine", read(name));
    if (!mayBeUnclear || examined.kind !== "unclear") expect(examined, name).toMatchObject(expected);
    await app.click("Clear");
    await page.getByRole("textbox").fill(read(name));
    await expect(summary.locator("[role=status], [role=alert]"), name).toBeVisible();
    const isAccused = (await summary.locator(".check-headline .attack").count()) > 0;
    expect(isAccused, name).toBe(examined.verdict === "wrong");
  }
});

test("a text with two meanings gets a question, and the answer is kept", async ({ app, page }) => {
  await app.goto("view=try&task=check");
  await page.getByRole("textbox").fill("[2, 4, 1, 3, 0, 0]");
  await page.getByRole("button", { name: /with 0 for no queen/ }).click();
  await expect(page.getByText("Not yet a solution: 4 queens of 6")).toBeVisible();
  await app.reload();
  await expect(page.getByText("Not yet a solution: 4 queens of 6")).toBeVisible();
});
