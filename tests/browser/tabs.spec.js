// Two real tabs over one storage.
import { expect, queensAt, test } from "./support/fixtures.js";
import { Queenwalk } from "./support/queenwalk.js";

const DRAWING = "view=try&task=draw&test=1&rejected=0";

async function secondTab(app, context, link) {
  const other = new Queenwalk(await context.newPage(), app.url);
  await other.goto(link);
  return other;
}

const pick = async (app, row, column) => app.page.mouse.click(...(await app.middleOf(4, row, column)));

test("an older tab takes up a newer one's board", async ({ app, context }) => {
  await app.goto("view=try");
  await pick(app, 1, 2);
  const other = await secondTab(app, context, "");
  await other.explore("By hand");
  await pick(other, 2, 4);
  await app.expectState({ queens: queensAt(2, 4) });
});

test("a click in a tab that has heard nothing destroys no finished drawing", async ({ app, page, context }) => {
  await page.addInitScript(() => {
    for (const kind of ["storage", "visibilitychange"]) addEventListener(kind, (event) => event.stopImmediatePropagation(), true);
  });
  await app.goto(DRAWING);
  await pick(app, 1, 1);
  const other = await secondTab(app, context, DRAWING);
  await other.click("Finish", "Yes, finish");
  await expect(other.page.locator(".score")).toBeVisible();

  await pick(app, 2, 3);
  await expect(app.notices).toContainText("Another tab has changed your drawing");
  await expect(page.locator(".score")).toBeVisible();
  await app.click("Earlier version");
  await expect(page.locator(".playable")).toHaveAccessibleName(/\(2, 3\)/);
});

test("five quick presses of Undo take back five moves", async ({ app, page }) => {
  await app.goto(DRAWING);
  for (const [row, column] of [[1, 1], [2, 3], [3, 1], [4, 2]]) await pick(app, row, column);
  await app.click("Backtrack");
  await app.button("Undo").click({ clickCount: 5 });
  await expect(page.locator(".playable")).not.toHaveAccessibleName(/\(1, 1\)/);
});
