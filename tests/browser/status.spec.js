// What the page says when it cannot show the search.
import { expect, test } from "./support/fixtures.js";

/** Waits for exactly these errors, and excuses them. Any that comes later still fails the test. */
async function expectProblems(problems, expected) {
  await expect.poll(() => problems).toEqual(expected);
  problems.splice(0, expected.length);
}

/** Opens a link while the program is held back. Gives the function that lets it through. */
async function openSlowly(app, page, link = "") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(app.url + link, { waitUntil: "domcontentloaded" });
  await expect(app.status).toContainText(/loading/i);
  await expect(app.status.getByRole("progressbar")).toBeVisible();
  return async () => {
    release();
    await app.ready();
    await expect(app.status).toBeHidden();
  };
}

for (const [width, height] of [[1366, 660], [360, 560]]) {
  test(`the opening screen shows at once, and nothing shifts when the program starts, at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    const parts = page.locator("#app :is(.button, select, input, .card, .board, .sentence, .counters, .legend):not(.menu-panel *)");
    const places = () => parts.evaluateAll((all) => all.map((part) => [part.value, part.getBoundingClientRect().toJSON()]));
    const start = await openSlowly(app, page);
    await expect(app.board).toBeVisible();
    await expect(app.button("Run")).toBeDisabled();
    const [before, board] = [await places(), await app.board.screenshot()];
    await start();
    await expect(app.button("Run")).toBeEnabled();
    expect(await places()).toEqual(before);
    expect(await app.board.screenshot()).toEqual(board);
  });
}

test("a link to another moment shows the frame, and no picture or number until the program starts", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("queenwalk.v1.theme", "dark"));
  const start = await openSlowly(app, page, "#n=6&step=12");
  await expect(page.getByRole("heading", { name: "Queenwalk" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.board).toHaveCount(0);
  expect(await page.locator("main").innerText()).toBe("");
  await start();
  await app.expectState({ n: 6, step: 12 });
  expect(await app.status.locator("progress").evaluate((bar) => bar.position)).toBe(1);
});

test("without WebAssembly, a message says so", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(app.url);
  await expect(app.status).toBeVisible();
  await expect(app.status).toContainText("WebAssembly");
  await expect(app.button("Run")).toHaveCount(0);
});

test("a browser that is too old is told which versions work", async ({ app, page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(app.url);
  await expect(app.status).toContainText(/too old.*Safari 16\.4.*Chrome or Edge 110.*Firefox 115/);
  await expect(app.button("Run")).toHaveCount(0);
});

test("after a panic the page says so, with a link to the last moment", async ({ app, page, problems }) => {
  await app.goto("n=6&step=12");
  // Yew panics when the browser refuses to change the page.
  await page.evaluate(() => {
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply(original, element, args) {
        if (element instanceof SVGElement) throw new Error("refused");
        return Reflect.apply(original, element, args);
      },
    });
    window.queenwalk.step(1);
  });
  await expect(app.status).toContainText("has stopped");
  await Promise.all([page.waitForEvent("load"), app.status.getByRole("link").click()]);
  await app.ready();
  await app.expectState({ n: 6, step: 13 });
  // A panic ends in this trap.
  await expectProblems(problems, ["page error: RuntimeError: unreachable"]);
});

test("when the program cannot be fetched, the page says so and can try again", async ({ app, page, problems }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  const [request] = await Promise.all([page.waitForEvent("requestfailed"), page.goto(`${app.url}#n=6&step=12`)]);
  await expect(app.status).toContainText("Check the connection");
  const failure = `console error: Failed to load resource: net::ERR_FAILED (${request.url()})`;
  await expectProblems(problems, [failure, failure]);
  await page.unroute("**/*.wasm");
  await Promise.all([page.waitForEvent("load"), app.click("Try again")]);
  await app.ready();
  await app.expectState({ n: 6, step: 12 });
});

test("a start that stalls offers another try", async ({ app, page }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(15_000);
  await expect(app.status).toContainText("stalled");
  await expect(app.button("Try again")).toBeVisible();
});
