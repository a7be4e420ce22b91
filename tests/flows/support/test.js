// Gives a test a `tab` in the browser that its project is named after.
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../browser/support/server.js";
import { Tab } from "./tab.js";

export { expect };

export const test = base.extend({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use, { project }) => {
      const { isInstalled, start } = await import(`./${project.name}.js`);
      // CI installs both browsers, so there a missing one fails.
      base.skip(!isInstalled && process.env.CI !== "true", `${project.name} is not installed`);
      const engine = await start();
      console.log(`Testing in ${engine.version}`);
      await use(engine);
      await engine.stop();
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

  tab: async ({ engine, site }, use, testInfo) => {
    const page = await engine.open();
    await page.resize(1366, 768);
    await use(new Tab(page, site.url));
    if (testInfo.status !== testInfo.expectedStatus) {
      await writeFile(testInfo.outputPath("failure.png"), await page.screenshot());
    }
    await page.close();
    expect(page.errors).toEqual([]);
  },
});
