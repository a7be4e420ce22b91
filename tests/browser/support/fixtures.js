// Playwright's `test`, with the site served and every page watched for errors.
import { test as base, expect } from "@playwright/test";

import { Queenwalk } from "./queenwalk.js";
import { serveSite } from "./server.js";

export { expect };
export { queensAt } from "./queenwalk.js";

const LOCAL_SCHEMES = ["blob:", "data:", "file:"];

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  // Anything left in this list fails the test. A test that provokes an error takes it out.
  problems: [
    async ({ context, site }, use) => {
      const problems = [];
      const { origin } = new URL(site.url);
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        problems.push(`console error: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (event) => problems.push(`page error: ${event.error()}`));
      // Routing would turn the cache off, and hold up every request.
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.origin === origin || LOCAL_SCHEMES.includes(url.protocol)) return;
        problems.push(`request to another origin: ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, site }, use) => {
    await use(new Queenwalk(page, site.url));
  },
});
