// The Solutions view.
import { published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const tiles = (page) => page.getByRole("listbox").getByRole("option");

test("eight queens fall into twelve classes, and a solution leads to its moment", async ({ app, page }) => {
  await app.goto("view=solutions&n=3");
  await expect(page.getByText("There is no solution for 3 queens.")).toBeVisible();
  await app.goto("view=solutions&n=17");
  await expect(page.getByText("The gallery goes up to 16 queens.")).toBeVisible();

  await app.goto("view=solutions&n=8&method=forward&order=columns");
  await expect(heading(page, "92 solutions")).toBeVisible();
  const topRow = page.getByRole("table", { name: "Heat map" }).getByRole("row").first();
  await expect(topRow.getByRole("cell")).toHaveText(["4", "8", "16", "18", "18", "16", "8", "4"]);
  await app.click("Flip");
  await expect(heading(page, "Solution 92, in class 1")).toBeVisible();
  await expect.poll(() => app.address()).toMatchObject({ solution: "92" });
  await app.reload();
  await expect(heading(page, "Solution 92, in class 1")).toBeVisible();

  await page.getByLabel("Group by symmetry").check();
  await expect(tiles(page)).toHaveCount(published("A002562", 8));
  await tiles(page).filter({ hasText: "×4" }).click();
  await expect(page.getByRole("group", { name: "Images" }).getByRole("button", { name: /^=/ })).toHaveCount(4);
  await app.click("Turn");
  await app.click("Turn");
  await app.click("Show in the search");
  await app.expectState({ event: "place", queens: queensAt(3, 5, 2, 8, 1, 7, 4, 6) });
});

test("a solution past the last is named in a notice, and keys work without the focus", async ({ app, page }) => {
  await app.goto("view=solutions&n=8&solution=200");
  await expect(app.notices).toContainText("“solution=200”, but solution must be from 1 to 92");
  await expect(heading(page, "Solution 92, in class 1")).toBeVisible();
  await page.keyboard.press("p");
  await expect.poll(() => app.address()).toMatchObject({ solution: "91" });
});

test("a list taller than any element is reached by keys, number and wheel", async ({ app, page }) => {
  const total = published("A000170", 14).toLocaleString("en");
  const tile = (number) => page.getByRole("option", { name: `Solution ${number}:` });
  await app.goto("view=solutions&n=14");
  await page.getByRole("listbox").press("End");
  await expect(tile(total)).toBeInViewport();

  const field = page.getByRole("textbox", { name: "Solution" });
  await field.fill("200000");
  await field.press("Enter");
  await expect(tile("200,000")).toBeInViewport();
  expect(await tiles(page).count()).toBeLessThan(120);

  await tile("200,000").hover();
  const { y } = await app.restingBox(tile("200,000"));
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await tile("200,000").boundingBox()).y).toBeCloseTo(y + 100, 0);
});
