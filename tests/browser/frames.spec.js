// In the frame that Share writes, in the manual's sandbox, and in one that forbids nearly everything.
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./support/fixtures.js";
import { test } from "./support/host.js";
import { Queenwalk } from "./support/queenwalk.js";

const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
const [RECIPE] = manual.match(/sandbox="allow-scripts allow-[^"]+"/);

/** Shows the snippet of Share on a page of another origin. */
async function framed(page, host, site, link, attributes) {
  const source = new Queenwalk(page, site.url);
  await source.goto();
  await source.click("Share");
  const snippet = await page.getByLabel("Frame snippet").inputValue();
  const tag = snippet.replace("#embed=1", `#embed=0&${link}`).replace("<iframe", `<iframe ${attributes}`);
  await writeFile(join(host.folder, "notes.html"), tag);
  await page.goto(`${host.url}notes.html`);
  const app = new Queenwalk(page.mainFrame().childFrames()[0], site.url);
  await expect(app.more).toBeVisible();
  return app;
}

for (const [name, attributes] of Object.entries({ "the frame that Share writes": "", "the manual's sandbox": RECIPE })) {
  test(`copying, saving and homework work in ${name}`, async ({ page, host, site }) => {
    const app = await framed(page, host, site, "view=try&task=homework&n=6&homework=1", attributes);
    await app.page.getByLabel("Your identifier").fill("s1");
    await app.click("Begin", "Finish", "Yes, finish", "Copy");
    await expect(app.page.getByText("Copied.")).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download SVG")]);
    expect(download.suggestedFilename()).toBe("queens-6-drawing.svg");
    expect(await app.page.evaluate(() => document.fullscreenEnabled)).toBe(true);
  });
}

test("a bare sandbox lets homework begin, and what it forbids gets a message", async ({ page, host, site }) => {
  const app = await framed(page, host, site, "view=try&task=homework&n=6&homework=1", 'sandbox="allow-scripts"');
  await app.page.getByLabel("Your identifier").fill("s1");
  await app.page.getByLabel("Your identifier").press("Enter");
  await app.click("Finish", "Yes, finish", "Download SVG");
  await expect(app.notices.last()).toContainText("If no file is saved");
  await app.call("open", "embed=1");
  await app.page.getByRole("link", { name: "Open in Queenwalk" }).click();
  await expect(app.notices.last()).toContainText("A new tab cannot be opened");
});
