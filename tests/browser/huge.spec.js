// One solution for a huge N: the script call, the picture and the download.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const link = (n, seed = 1) => `view=count&topic=huge&huge=${n}&seed=${seed}`;
const solve = (page, options) => page.evaluate(async (options) => [...(await window.queenwalk.solve(options))], options);
const grouped = (number) => number.toLocaleString("en-US");
const result = (page) => page.locator(".huge-status");
const caption = (page) => page.locator(".huge-caption");
const marked = (app) => app.board.locator('.queen[color="var(--piece-now)"]');

test("solve gives a solution that depends only on its seed", async ({ app, page }) => {
  await app.goto();
  for (const n of [1, 4, 6, 20_000]) {
    const columns = await solve(page, { n });
    expect(columns.every((column) => column >= 1 && column <= n)).toBe(true);
    for (const slope of [0, 1, -1]) expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(n);
  }
  expect(await solve(page, { n: 8 })).toEqual([4, 1, 5, 8, 2, 7, 3, 6]);
  expect(await solve(page, { n: 12, seed: 2n ** 64n - 2n })).toEqual([9, 3, 12, 4, 1, 8, 6, 11, 2, 7, 5, 10]);
  expect(await solve(page, { n: 50, seed: 2 })).not.toEqual(await solve(page, { n: 50, seed: 1 }));
});

test("ten million columns come as a Uint32Array, and their worker is let go", async ({ app, page }) => {
  await app.goto();
  const kind = await page.evaluate(async () => {
    const columns = await window.queenwalk.solve({ n: 1e7 });
    return [columns.constructor.name, columns.length];
  });
  expect(kind).toEqual(["Uint32Array", 1e7]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("solve says why it has no answer", async ({ app }) => {
  await app.goto();
  const refusals = [
    ...[2, 3].map((n) => [{ n }, "no solution"]),
    ...[0, -4, 1e7 + 1, 2 ** 32 + 8].map((n) => [{ n }, "from 1 to 10,000,000"]),
    ...[undefined, null, 8, {}, { n: "8" }, { n: 8.5 }, { n: NaN }].map((options) => [options, "solve takes"]),
    ...[-1, 0.5, "1", 2 ** 53, -1n, 2n ** 64n].map((seed) => [{ n: 8, seed }, "The seed must"]),
  ];
  for (const [options, cause] of refusals) await expect(app.call("solve", options)).rejects.toThrow(cause);
});

test("the page solves on opening, and says when there is no solution", async ({ app, page }) => {
  await app.goto(link(3));
  await expect(result(page)).toContainText("no solution for N = 3");
  await page.getByRole("textbox", { name: "Queens" }).fill("8");
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText(/8 queens placed.*The check passed/);
  await expect(app.board.locator(".queen")).toHaveCount(8);
});

test("the wheel leads from a sample of the whole board to a queen", async ({ app, page }) => {
  await app.goto(link(1e6));
  await expect(caption(page)).toContainText("The whole board: a sample");
  await app.board.hover();
  for (let turn = 0; turn < 16; turn++) await page.mouse.wheel(0, -300);
  await expect(marked(app)).toBeInViewport();
  await expect(caption(page)).not.toContainText("sample");
  await app.click("Fit");
  await expect(caption(page)).toContainText("The whole board");
});

test("the Row field and the keys go from queen to queen", async ({ app, page }) => {
  await app.goto(link(5000, 4));
  const columns = await solve(page, { n: 5000, seed: 4 });
  const row = page.getByRole("textbox", { name: "Row" });
  await row.fill("4999");
  await row.press("Enter");
  await expect(page.getByText(`column ${grouped(columns[4998])}`, { exact: true })).toBeVisible();
  await page.getByRole("application").focus();
  for (const key of "nn") await page.keyboard.press(key);
  await expect(row).toHaveValue("5,000");
  await expect(page.getByText(`column ${grouped(columns[4999])}`, { exact: true })).toBeVisible();
  await expect(marked(app)).toBeInViewport();
  await page.keyboard.press("0");
  await expect(caption(page)).toContainText("The whole board");
});

test("the download is the same solution, and Debug reads it", async ({ app, page }) => {
  await app.goto(link(70_000, 3));
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download")]);
  expect(download.suggestedFilename()).toBe("queens-70000-seed-3.txt");
  const path = await download.path();
  expect(readFileSync(path, "utf8")).toBe(`(${(await solve(page, { n: 70_000, seed: 3 })).join(", ")})\n`);
  await app.call("open", "view=try&task=check");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.locator(".check-headline")).toContainText("solution");
});

test("Cancel stops the search, and Solve starts it again", async ({ app, page, context }) => {
  // The worker is held back, so that the search cannot end first.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/worker-start\.js/, (route) => released.then(() => route.continue()));
  await app.goto(link(1000));
  await app.click("Cancel");
  release();
  await solve(page, { n: 1000 });
  await expect(result(page)).toContainText("cancelled");
  await app.click("Solve");
  await expect(result(page)).toContainText("The check passed");
});
