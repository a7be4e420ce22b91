// Fields, keys, clicks and touches, and the page under translation.
import { expect, queensAt, test } from "./support/fixtures.js";

test("a number applies on Enter, not digit by digit", async ({ app, page }) => {
  await app.goto("n=8&step=5");
  await app.size.click({ clickCount: 3 });
  await page.keyboard.type("40\n");
  await expect(app.notices).toContainText("Nothing was changed");
  await app.expectState({ n: 8, step: 5 });
  await app.size.click({ clickCount: 3 });
  await page.keyboard.type("10\n");
  await page.keyboard.press("ArrowRight");
  await app.expectState({ n: 10, step: 1 });
});

test("a control keeps the keys after Tab, but not after a click", async ({ app, page }) => {
  await app.goto("n=6&step=5");
  await page.getByText("Find", { exact: true }).click();
  await page.keyboard.press("ArrowLeft");
  await app.expectState({ goal: "all", step: 4 });
  await app.click("Larger");
  await page.keyboard.press("Space");
  await app.expectState({ n: 7, running: true });
  await app.size.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await app.expectState({ n: 8 });
});

test("a double click counts twice only where the button stays the same", async ({ app, page }) => {
  await app.goto("n=8");
  await app.button("Step").dblclick();
  await app.expectState({ step: 2 });
  await app.button("Larger").dblclick();
  await app.expectState({ n: 10 });
  await app.button("Run").dblclick();
  await app.expectState({ running: true });
  await app.button("Model answer").dblclick();
  await app.painted();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("the timeline keeps its width from the first step to the last", async ({ app, page }) => {
  await app.goto("n=10");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const before = await timeline.boundingBox();
  await app.click("End");
  await app.expectState({ done: true });
  expect(await timeline.boundingBox()).toEqual(before);
});

test("Option types a bracket, and letter keys can be turned off for good", async ({ app, page }) => {
  await app.goto();
  const speed = await app.select("Speed").inputValue();
  await page.keyboard.press("Alt+]");
  await expect(app.select("Speed")).not.toHaveValue(speed);
  await app.click("Help");
  await page.getByLabel("Letters and signs are shortcuts").uncheck();
  await app.reload();
  for (const key of ["n", "ArrowRight"]) await page.keyboard.press(key);
  await app.expectState({ step: 1 });
});

test("the heat map is read by click and by key", async ({ app, page }) => {
  await app.goto("view=solutions&n=8");
  await page.getByRole("table", { name: "Heat map" }).getByRole("cell").first().click();
  await expect(page.getByText("(1, 1): 4 solutions")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("(1, 2): 8 solutions")).toBeVisible();
});

test("every text stays right under page translation", async ({ app, page }) => {
  const tour = async (afterEach) => {
    const texts = [];
    await page.goto("about:blank");
    await app.goto("n=6");
    for (const name of ["Step", "Step", "Next solution", "Back", "End", "Smaller", "Compare", "Step"]) {
      await afterEach();
      await (name === "Compare" ? app.explore(name) : app.click(name));
      await expect(app.button("Run")).toBeVisible();
      await app.painted();
      texts.push(await page.locator("main :is(.sentence, .counters, .position, h2)").allTextContents());
    }
    return texts;
  };
  const translate = () =>
    page.locator("#app").evaluate((root) => {
      for (const element of root.querySelectorAll(":not(font, svg *, option)")) {
        for (const node of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
        }
      }
    });
  const plain = await tour(() => {});
  expect(await tour(translate)).toEqual(plain);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 560 }, hasTouch: true });

  test("a swipe from a queen scrolls, and a drag moves her", async ({ app, context, page }) => {
    await app.goto("view=try&queens=3-1");
    await expect(app.size).toHaveCSS("font-size", "16px");
    const session = await context.newCDPSession(page);
    const swipe = async (across, down, holdMs = 0) => {
      const box = await app.restingBox(app.board.locator(".queen"));
      const at = (part) => [{ x: box.x + box.width / 2 + across * part, y: box.y + box.height / 2 + down * part }];
      // The touches carry their own times, so a slow machine cannot turn a swipe into a hold.
      const start = Date.now() / 1000;
      const touch = (type, touchPoints, ms) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
      await touch("touchStart", at(0), 0);
      for (const part of [0.3, 0.6, 1]) await touch("touchMove", at(part), holdMs + 50 * part);
      await touch("touchEnd", [], holdMs + 60);
    };
    await swipe(65, 0);
    await app.expectState({ queens: [[3, 2]] });
    await swipe(0, -130, 400);
    await app.expectState({ queens: queensAt(2) });
    const { y } = await app.board.boundingBox();
    await swipe(0, -120);
    await expect.poll(async () => (await app.board.boundingBox()).y).toBeLessThan(y);
    await app.expectState({ queens: queensAt(2) });
  });
});

test("a frame leaves the wheel to its host, and hands the keys back at the end", async ({ app, page }) => {
  await page.route("**/host", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<body style="height: 3000px"><iframe width="1000" height="600" src="${app.url}#tree=whole&to=1"></iframe>
        <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`,
    }),
  );
  await page.goto(`${app.url}host`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step", exact: true }).click();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate("heard")).toContainEqual({ queenwalk: "leave", direction: "forward" });
  expect(await page.evaluate("heard")).toContain('{"method":"next","args":[]}');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await frame.locator(".tree.movable").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
