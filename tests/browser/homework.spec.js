// Homework, from the teacher's link to the table of marks.
import { handIns } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const STUDENT = "<b>=Zoë</b>";

test("a student's attempt reaches the teacher's table, and can be replayed", async ({ app, page }) => {
  await app.goto("view=try&task=homework");
  await page.getByLabel("Number").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Link for the class")).toHaveValue(/homework=3/);
  await page.goto(await page.getByLabel("Link for the class").inputValue());

  await page.getByLabel("Your identifier").fill(STUDENT);
  await app.click("Begin");
  await expect(page.locator(".homework-title")).toContainText(STUDENT);
  await expect.poll(() => app.address()).toMatchObject({ task: "draw", test: "1" });
  await app.reload();
  // Its own variant may have a pin or a block anywhere, so every square of a column is tried.
  for (let row = 6; row > 0; row--) await page.mouse.click(...(await app.middleOf(6, row, 1)));
  await app.click("Keep", "Finish", "Yes, finish");
  const handIn = await page.getByLabel("Link to hand in").inputValue();

  await app.call("open", "view=try&task=homework");
  await page.getByLabel("Hand-ins").fill([handIn, ...handIns, handIns[0].slice(0, -20)].join("\n"));
  await app.reload();
  await expect(page.getByRole("status").filter({ hasText: "12 hand-ins" })).toContainText("1 flagged");
  await expect(page.getByRole("row", { name: STUDENT })).toContainText(/\d of \d+/);
  await page.getByRole("row", { name: "s2078" }).getByRole("link").click();
  await expect(page.locator(".homework-title")).toContainText("s2078");
  await expect(page.getByRole("img", { name: /^The drawing/ })).toContainText("✓");
});
