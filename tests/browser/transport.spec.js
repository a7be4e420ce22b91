// The buttons and keys that move through a search.
import { drawLate } from "./support/drawing.js";
import { expect, test } from "./support/fixtures.js";

// Step 4 places the queen on (2, 3), and step 9 lifts it.
const MOVES = [
  { button: "Start", key: "Home", step: 0 },
  { button: "Back", key: "ArrowLeft", step: 3 },
  { button: "Step", key: "ArrowRight", step: 5 },
  { button: "Skip branch", key: "s", step: 9, menu: "More moves" },
  { button: "Next solution", key: "n", step: 30 },
  { button: "End", key: "End", step: 76 },
];

test("each button and its key make the same move from step 4", async ({ app, page }) => {
  await app.goto();
  for (const { button, key, step, menu } of MOVES) {
    await test.step(button, async () => {
      await app.call("open", "step=4");
      await page.keyboard.press(key);
      await app.expectState({ step, running: false });
      await app.call("open", "step=4");
      if (menu) await page.getByTitle(menu).click();
      await app.click(button);
      await app.expectState({ step, running: false });
      if (menu) await page.keyboard.press("Escape");
    });
  }
});

test("Space runs and pauses", async ({ app, page }) => {
  await app.goto("n=12");
  await page.keyboard.press("Space");
  await app.expectState({ running: true });
  await page.keyboard.press("Space");
  await app.expectState({ running: false });
});

test("Space pauses once when the Run button has the focus", async ({ app, page }) => {
  await app.goto("n=12");
  await app.click("Run");
  await app.expectState({ running: true });
  await page.keyboard.press("Space");
  await app.painted();
  await app.expectState({ running: false });
});

test("keys typed in the Queens field do not move the search", async ({ app }) => {
  await app.goto("step=4");
  for (const key of ["ArrowRight", "Home", "End"]) await app.size.press(key);
  await app.painted();
  await app.expectState({ step: 4 });
});

test("the ? key and Help both list the keys", async ({ app, page }) => {
  await app.goto();
  const dialog = page.getByRole("dialog");
  await page.keyboard.press("?");
  await expect(dialog).toContainText("Space");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await app.click("Help");
  await expect(dialog).toContainText("Space");
});

test("presses that come before the page is drawn again all count", async ({ app, page }) => {
  await app.goto("speed=1");
  const pressTwice = (name) =>
    app.button(name).evaluate((button) => {
      button.click();
      button.click();
    });
  await page.evaluate(drawLate);
  await pressTwice("Larger");
  await app.expectState({ n: 6 });
  await pressTwice("Run");
  await app.expectState({ running: false });
});
