import { createRequire } from "node:module";
import { test, expect } from "./support/fixtures.js";

const { resolve } = createRequire(import.meta.url);

test("a remote drives a presentation, and F5 loses nothing", async ({ app, page }) => {
  await app.goto();
  await app.click("Present");
  await expect(page.getByRole("navigation")).toBeHidden();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp", "F5", "Escape", "b"]) await page.keyboard.press(key);
  await expect(page.locator(".blank")).toBeVisible();
  await page.keyboard.press(".");
  await expect(page.locator(".blank")).toBeHidden();
  await expect.poll(() => app.address()).toEqual({ present: "1", step: "2" });
  await app.reload();
  await app.expectState({ step: 2 });
  await page.keyboard.press("q");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("a lecture goes on to eight queens and a race without leaving Present", async ({ app, page }) => {
  await app.goto("present=1");
  for (let n = 4; n < 8; n++) await app.click("Larger");
  await page.keyboard.press("n");
  await app.expectState({ n: 8, step: 981 });
  await app.click("Compare");
  await expect(app.board).toHaveCount(2);
  await app.click("Share");
  await expect(page.getByLabel("Link to this moment")).toHaveValue(/#view=compare&n=8$/);
});

test("in the narrow column of a course page, board and tree both show in full", async ({ app, page }) => {
  await app.goto("embed=1&from=10&to=30");
  for (const width of [720, 600, 360]) {
    await page.setViewportSize({ width, height: 600 });
    for (const part of [app.board, app.tree]) await expect(part, `${width} px`).toBeInViewport({ ratio: 0.99 });
  }
});

test("an example opens its link and says what to notice", async ({ app, page }) => {
  await app.goto();
  await app.click("Learn");
  await page.getByRole("link", { name: /^After Horowitz and Sahni, bounded/ }).click();
  await expect(page.getByRole("status").filter({ hasText: "B marks a bounded node" })).toBeVisible();
  await expect(app.tree.getByText("B", { exact: true })).toHaveCount(7);
  await expect(app.tree).toContainText("x₄=3");
});

test("Share warns of a local link, and its QR code holds the public one", async ({ app, page }) => {
  await app.goto("n=8&step=981");
  await app.click("Share");
  await expect(page.getByText("works on this machine only")).toBeVisible();
  await page.getByLabel("Public address").fill("https://example.org/queens/");
  const link = "https://example.org/queens/#n=8&step=981";
  await expect(page.getByLabel("Link to this moment")).toHaveValue(link);
  for (const [label, step] of [["From step", "10"], ["To step", "30"]]) {
    await page.getByRole("textbox", { name: label }).fill(step);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByLabel("Frame snippet")).toHaveValue(/#n=8&amp;embed=1&amp;from=10&amp;to=30&amp;step=10"/);

  const picture = await page.getByRole("img", { name: /^QR code/ }).screenshot();
  const scanner = await page.context().newPage();
  await scanner.addScriptTag({ path: resolve("jsqr") });
  const scanned = await scanner.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return window.jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
  }, [...picture]);
  expect(scanned).toBe(link);
});

test("an embedded page keeps to its range and answers its parent", async ({ page, site }) => {
  await page.route(`${site.url}course.html`, (route) =>
    route.fulfill({ contentType: "text/html", body: '<iframe width="1000" height="600" src="./#from=10&to=30"></iframe>' }),
  );
  await page.goto(`${site.url}course.html`);
  const ask = (queenwalk, ...args) =>
    page.evaluate(
      (message) =>
        new Promise((answer) => {
          addEventListener("message", ({ data }) => data.id === message.id && answer(data));
          frames[0].postMessage(message, "*");
        }),
      { queenwalk, args, id: 7 },
    );
  expect(await ask("state")).toMatchObject({ id: 7, result: { step: 10 } });
  expect((await ask("step", 100)).result).toMatchObject({ step: 30, done: true });
  expect((await ask("step", -100)).result.step).toBe(10);
  expect((await ask("open", "n=5&step=3")).result).toMatchObject({ n: 5, step: 3 });
  expect((await ask("count")).error).toContain("no call");
  await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
});
