// The page fits its screen.
import { expect, test } from "./support/fixtures.js";

const MOMENTS = ["n=4", "n=4&step=end", "n=8&step=end", "n=32&step=500"];

function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}

async function show(app, link) {
  await app.call("open", link);
  await app.painted();
}

for (const [width, height] of [
  [1366, 768],
  [1280, 720],
]) {
  test(`nothing scrolls at ${width}x${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.goto();
    for (const link of MOMENTS) {
      await show(app, link);
      expect(await overflow(page), link).toEqual({ x: 0, y: 0 });
      for (const part of [app.board, app.tree, app.sentence, app.button("Run")]) {
        await expect(part, link).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

test("nothing spills sideways at 320 px, and Run stays in reach", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.goto();
  for (const link of MOMENTS) {
    await show(app, link);
    expect((await overflow(page)).x, link).toBe(0);
    await expect(app.button("Run"), link).toBeInViewport({ ratio: 0.99 });
  }
});

test("a phone shows board and tree, folds the rare settings, and has both boards of a race", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.goto("n=8&step=981");
  await expect(app.tree).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByLabel("Skip mirror images")).toBeHidden();
  await page.getByTitle("More settings").click();
  await expect(page.getByLabel("Skip mirror images")).toBeVisible();
  await app.click("Compare");
  for (const side of [0, 1]) await expect(app.board.nth(side)).toBeInViewport({ ratio: 0.99 });
});

test("the theme follows the system's", async ({ app, page }) => {
  const ink = () => app.sentence.evaluate((element) => getComputedStyle(element).color);
  await page.emulateMedia({ colorScheme: "light" });
  await app.goto();
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(ink).not.toBe(light);
});
