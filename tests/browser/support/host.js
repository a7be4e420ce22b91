// For tests that change the site, or the network in front of it, while a page is open.
import { cp } from "node:fs/promises";
import { published } from "./data.js";
import { expect, test as base } from "./fixtures.js";
import { Queenwalk } from "./queenwalk.js";
import { DIST, serveSite } from "./server.js";

// A host of the test's own, with two copies of the site, which it may change or shut down.
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    await cp(DIST, folder, { recursive: true });
    const host = await serveSite({ "/course/old/": DIST, "/course/": folder });
    await use({ ...host, folder, url: new URL("..", host.url).href, otherUrl: host.url });
    await host.close();
  },
  // In place of the usual watch, which allows only the shared site's origin.
  problems: async ({ context }, use) => {
    const problems = [];
    context.on("weberror", (event) => problems.push(String(event.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) problems.push(message.text());
    });
    await use(problems);
    expect(problems).toEqual([]);
  },
});

export async function visitOnce(page, url) {
  const app = new Queenwalk(page, url);
  await app.goto();
  await page.waitForFunction((url) => navigator.serviceWorker.controller?.scriptURL === `${url}service-worker.js`, url);
  return app;
}


export async function expectWorkersToCount(app) {
  const state = await app.call("open", "n=13&step=end");
  expect(state.solutions).toBe(published("A000170", 13));
  await app.painted();
  await expect(app.notices).toHaveCount(0);
}
