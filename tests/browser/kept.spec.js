// Work outlasts a reload and a visit elsewhere. The model's own tests have the finer cases.
import { expect, queensAt, test } from "./support/fixtures.js";

const box = (page) => page.getByRole("textbox", { name: "Boards to check" });

/** Leaves the site, and comes back by a link that says nothing of the work. */
async function visitAgain(app, link) {
  await app.page.goto("about:blank");
  await app.goto(link);
}

test("the board by hand comes back with its undo history", async ({ app, page }) => {
  await app.goto("view=try&n=5");
  await page.mouse.click(...(await app.middleOf(5, 1, 2)));
  await page.mouse.click(...(await app.middleOf(5, 2, 4)));
  await visitAgain(app, "n=7");
  await app.explore("By hand");
  await app.expectState({ n: 5, queens: queensAt(2, 4) });
  await app.click("Undo");
  await app.expectState({ n: 5, queens: queensAt(2) });
});

test("the checker's text comes back, also after Clear", async ({ app, page }) => {
  await app.goto("view=try&task=check");
  await box(page).fill("2 4 1 3");
  await expect(page.locator(".check-headline")).toContainText("solution");
  await app.reload();
  await expect(box(page)).toHaveValue("2 4 1 3");
  await app.click("Clear");
  await expect(box(page)).toHaveValue("");
  await app.click("Undo");
  await expect(box(page)).toHaveValue("2 4 1 3");
});

test("practice starts afresh after a search, forgives a double click and keeps its score", async ({ app, page }) => {
  await app.goto("step=end");
  await app.click("Practise", "On the board");
  await app.expectState({ step: 0 });
  await page.mouse.dblclick(...(await app.middleOf(4, 1, 1)));
  await page.mouse.click(...(await app.middleOf(4, 2, 3)));
  await expect(page.locator(".score")).toContainText("2 of 2");
  await app.reload();
  await expect(page.locator(".score")).toContainText("2 of 2");
});

test("a browser that stores nothing is named as the cause", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.goto("view=try");
  await page.mouse.click(...(await app.middleOf(4, 1, 2)));
  await expect(app.notices).toContainText("will not store your work");
  await app.expectState({ queens: queensAt(2) });
});
