// Slides, put through the programs that they are meant for.
import { readFileSync } from "node:fs";
import { consume, need, pagesOf, sizeOf } from "./support/consumers.js";
import { test, expect } from "./support/fixtures.js";

test("slides print as one page a step", async ({ app, page }) => {
  need("pdftotext");
  await app.goto("from=26&to=30");
  await app.click("Export", "Slides");
  await expect(page.getByText("5 slides, from step 26 to step 30.")).toBeVisible();
  const pages = pagesOf(await page.pdf({ preferCSSPageSize: true }));
  expect(pages.map((text) => text.match(/Step (\d+)/)?.[1])).toEqual(["26", "27", "28", "29", "30"]);
  expect(pages[4]).toContain("(2, 4, 1, 3)");
});

test("Chromium decodes the GIF, and its last frame is the figure of that step", async ({ app, page }) => {
  await app.goto("from=26&to=30&step=30");
  const { frames, size, wrong } = await page.evaluate(async () => {
    const decoder = new window.ImageDecoder({ data: await window.queenwalk.export("steps-gif"), type: "image/gif" });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const figure = new Image();
    figure.src = `data:image/svg+xml,${encodeURIComponent(await window.queenwalk.export("figure-svg"))}`;
    await figure.decode();
    // The legends may differ, as that of slides serves them all.
    const [shown, wanted] = [image, figure].map((picture) => {
      const context = new OffscreenCanvas(1280, 720).getContext("2d");
      context.drawImage(picture, 0, 0);
      context.clearRect(0, 550, 1280, 45);
      return context.getImageData(0, 0, 1280, 720).data;
    });
    const wrong = shown.filter((value, index) => Math.abs(value - wanted[index]) > 64).length;
    return { frames, size: [image.displayWidth, image.displayHeight], wrong };
  });
  expect({ frames, size }).toEqual({ frames: 5, size: [1280, 720] });
  expect(wrong).toBeLessThan(100);
});

test("too many slides are refused with an offer, and a long GIF can be cancelled", async ({ app, page }) => {
  await app.goto("n=8&goal=first");
  await app.click("Export", "Slides", "Animated GIF");
  await expect(page.getByRole("alert")).toContainText("300 slides");
  await app.click("Go by placement", "Download GIF");
  await expect(page.getByText(/^[1-9]\d* of 114$/)).toBeVisible();
  await app.click("Cancel");
  await page.getByLabel("To step").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByText("2 slides, from step 0 to step 1.")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download GIF")]);
  expect(download.suggestedFilename()).toBe("queens-8-slides.gif");
  expect(readFileSync(await download.path()).toString("latin1", 0, 6)).toBe("GIF89a");
});

test("pdflatex sets one overlay a step", async ({ app }) => {
  need("pdflatex", "pdftotext");
  await app.goto();
  for (const link of ["from=28&to=30", "n=10&method=forward&from=28&to=30", "n=8&method=hill&to=2"]) {
    await app.call("open", link);
    const tex = await app.call("export", "steps-beamer");
    const log = consume("slides.tex", tex, "pdflatex", "-halt-on-error", "-interaction=nonstopmode");
    expect(String(log), link).not.toMatch(/Missing character|Overfull/);
    const pages = pagesOf(readFileSync(test.info().outputPath("slides.pdf")));
    const steps = pages.map((text) => Number(text.match(/Step (\d+)/)?.[1]));
    expect(steps, link).toEqual(link.includes("from") ? [28, 29, 30] : [0, 1, 2]);
  }
});

test("rsvg-convert draws board and tree as one figure", async ({ app }) => {
  need("rsvg-convert");
  await app.goto("n=8&step=981");
  const png = consume("figure.svg", await app.call("export", "figure-svg"), "rsvg-convert");
  expect(sizeOf(png)).toEqual({ width: 1280, height: 720 });
});
