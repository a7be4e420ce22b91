// Drives the installed Firefox. Playwright drives only its own patched build, so Puppeteer does it.
import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findProgram } from "../browser/support/programs.js";
import { serveSite } from "../browser/support/server.js";

export { expect };

const USUAL_NAMES = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

export const firefoxPath = findProgram(process.env.FIREFOX ? [process.env.FIREFOX] : USUAL_NAMES);

class Tab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async goto(link, address = this.url) {
    await this.page.goto(`${address}#${link}`);
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.queenwalk !== undefined);
  }

  call(name, ...args) {
    return this.page.evaluate((name, args) => window.queenwalk[name](...args), name, args);
  }

  /** Clicks the buttons with these names, with the real pointer. */
  async click(...names) {
    for (const name of names) {
      const path = `//button[@aria-label="${name}" or normalize-space()="${name}"]`;
      await this.page.locator(`::-p-xpath(${JSON.stringify(path)})`).click();
    }
  }

  field(label) {
    return this.page.locator(`[aria-label="${label}"]`);
  }

  async expectState(fields) {
    await expect.poll(() => this.call("state")).toMatchObject(fields);
  }

  async expectText(text) {
    await expect.poll(() => this.page.evaluate(() => document.getElementById("app").textContent)).toContain(text);
  }
}

export const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const firefox = await launch({ browser: "firefox", executablePath: firefoxPath, timeout: 120_000 });
      console.log(`Testing in ${await firefox.version()}`);
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 150_000 },
  ],

  // Each test has its own site, and so its own storage and service worker.
  // eslint-disable-next-line no-empty-pattern -- as above.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.close();
  },

  tab: async ({ firefox, site }, use) => {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1366, height: 768 });
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(String(error)));
    await use(new Tab(page, site.url));
    await page.close();
    expect(problems).toEqual([]);
  },
});
