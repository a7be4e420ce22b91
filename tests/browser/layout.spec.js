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

/** Checks that the parts are wholly in view, and that neither the page nor its panes scroll. */
async function expectInView(page, parts, message) {
  expect(await overflow(page), message).toEqual({ x: 0, y: 0 });
  const hidden = await page.locator(".panes").evaluate((panes) => panes.scrollHeight - panes.clientHeight);
  expect(hidden, message).toBe(0);
  for (const part of parts) await expect(part, message).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height, narrowestTree, settings = ""] of [
  [1366, 768, 850],
  [1280, 720, 800],
  [390, 844, 340],
  [360, 640, 310],
  [844, 390, 500],
  [640, 320, 380],
  [700, 450, 420, "&embed=1"],
]) {
  test(`board, tree, sentence and transport are in view at ${width}x${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.goto();
    for (const link of MOMENTS) {
      await show(app, link + settings);
      await expectInView(page, [app.board, app.tree, app.sentence, app.button("Run"), app.button("End")], link);
      const [board, tree] = [await app.board.boundingBox(), await app.tree.boundingBox()];
      expect(Math.min(board.width, board.height, tree.height), link).toBeGreaterThanOrEqual(130);
      expect(tree.width, link).toBeGreaterThanOrEqual(narrowestTree);
    }
    await show(app, `step=9${settings}`);
    await app.click("Code");
    await app.painted();
    await expectInView(page, [page.locator(".listing [aria-current]"), app.board, app.button("Run")], "code");
  });
}

test("the first screen is calm: few controls, and no empty card", async ({ app, page }) => {
  await app.goto();
  const controls = page.locator("button, summary, select, input, a").filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(26);
  await expect(page.getByText("Solutions so far")).toBeHidden();
  await app.click("Next solution");
  await expect(page.getByText("Solutions so far")).toBeVisible();
  await expect(page.locator(".counters div").first()).toHaveText("tried26");
  await app.explore("Solutions");
  await expect.poll(() => app.address().view).toBe("solutions");
});

test("a textbook style sets the node settings, and a change to one makes it custom", async ({ app, page }) => {
  await app.goto();
  await page.getByLabel(/^Textbook style/).click();
  await page.getByRole("button", { name: /^Levitin/ }).click();
  await expect.poll(() => app.address()).toEqual({ number: "placed", marks: "under" });
  await page.getByLabel("Textbook style: Levitin").click();
  await page.getByText("Node settings").click();
  await page.getByLabel("Label the edges").check();
  await expect(page.getByLabel("Textbook style: Custom")).toBeVisible();
});

test("with Code open, a laptop shows the whole search function and the tree", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.goto();
  for (const [link, first, last] of [
    ["", "procedure solve", "queens[row] ← none"],
    ["&language=java", "boolean solve", "queens[row] = -1"],
    ["&language=java&form=iterative", "void solve", /^\s+col = 0;/],
    ["&language=python&present=1", "def solve", "queens[row] = -1"],
  ]) {
    await show(app, `code=1&step=9${link}`);
    const lines = [first, last].map((hasText) => page.locator(".listing li").filter({ hasText }));
    await expectInView(page, [...lines, app.tree, app.board], link);
    expect((await app.tree.boundingBox()).height).toBeGreaterThan(250);
  }
});

test("in Present nothing is cropped, and no text beside the tree is under 18 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.goto();
  for (const link of ["step=9", "n=8&method=forward&step=9", "code=1&step=9", "view=compare&step=9", "view=compare&n=8&step=99"]) {
    await show(app, `present=1&${link}`);
    await expectInView(page, await page.locator(".board, .tree-card, .sentence").all(), link);
    const small = await page.locator(".view :is(text, p, dt, dd, li, summary):not(.tree-card *)").evaluateAll((texts) =>
      texts
        .filter((text) => text.checkVisibility())
        .map((text) => [text.textContent, parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1)])
        .filter(([, size]) => size < 18),
    );
    expect(small, link).toEqual([]);
  }
});

test("nothing spills sideways at 320 px, and Run stays in reach", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.goto();
  for (const link of MOMENTS) {
    await show(app, link);
    expect((await overflow(page)).x, link).toBe(0);
    await expect(app.button("Run"), link).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone either picture takes the whole screen with a tap", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.goto("n=8&step=981");
  expect((await app.button("Step").getByText("Step").boundingBox()).width).toBeGreaterThan(20);
  for (const [name, shown, other] of [
    ["Enlarge the tree", app.tree, app.board],
    ["Enlarge the board", app.board, app.tree],
  ]) {
    await app.click(name);
    await expect(other).toBeHidden();
    await app.painted();
    await expectInView(page, [shown, app.sentence, app.button("Run")], name);
    expect((await shown.boundingBox()).height).toBeGreaterThan(600);
    await app.click(name);
    await expect(other).toBeVisible();
  }
});

test("a race shows both boards and both trees, on a phone and on a laptop", async ({ app, page }) => {
  await app.goto("view=compare&n=6&step=99");
  for (const [width, height, lowestTree] of [
    [390, 844, 140],
    [1366, 768, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await app.painted();
    await expectInView(page, [0, 1].flatMap((side) => [app.board.nth(side), app.tree.nth(side)]), `${width} px`);
    expect((await app.tree.first().boundingBox()).height).toBeGreaterThan(lowestTree);
  }
});

test("the theme follows the system's", async ({ app, page }) => {
  const ink = () => app.sentence.evaluate((element) => getComputedStyle(element).color);
  await page.emulateMedia({ colorScheme: "light" });
  await app.goto();
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(ink).not.toBe(light);
});
