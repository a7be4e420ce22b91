// With no network: the service worker, the single file, sandboxed frames, and the security policy.
import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { published } from "./support/data.js";
import { expect, test as base } from "./support/fixtures.js";
import { Queenwalk } from "./support/queenwalk.js";
import { DIST, serveSite } from "./support/server.js";

// A host of the test's own, with two copies of the site, which it may change or shut down.
const test = base.extend({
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

test.use({ serviceWorkers: "allow" });
test.slow();

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visitOnce(page, url) {
  const app = new Queenwalk(page, url);
  await app.goto();
  await page.waitForFunction((url) => navigator.serviceWorker.controller?.scriptURL === `${url}service-worker.js`, url);
  return app;
}

/** Had the workers failed, the page would count by itself, but with a notice. */
async function expectWorkersToCount(app) {
  const state = await app.call("open", "n=13&step=end");
  expect(state.solutions).toBe(published("A000170", 13));
  await app.painted();
  await expect(app.notices).toHaveCount(0);
}

async function edit(file, change) {
  await writeFile(file, change(await readFile(file, "utf8")));
}

const offer = (page) => page.getByRole("link", { name: "Download Queenwalk as one file" });

test("after one visit it works with the host gone, and so does the file that it offers", async ({ page, host }) => {
  const app = await visitOnce(page, host.url);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await host.close();
  await app.reload();
  await app.goto("?n=6&step=12");
  await app.expectState({ n: 6, step: 12 });
  await expectWorkersToCount(app);

  await page.keyboard.press("?");
  const [download] = await Promise.all([page.waitForEvent("download"), offer(page).click()]);
  const file = test.info().outputPath("stick", download.suggestedFilename());
  await download.saveAs(file);
  const copy = new Queenwalk(page, pathToFileURL(file).href);
  await copy.goto("n=5&step=7");
  await copy.expectState({ n: 5, step: 7 });
  await expectWorkersToCount(copy);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});

test("a release replaces its own cache whole, and spares another copy's", async ({ page, host }) => {
  const other = await visitOnce(page, host.otherUrl);
  const [othersCache] = await cacheNames(page);
  const app = await visitOnce(page, host.url);
  const oldCache = (await cacheNames(page)).find((name) => name !== othersCache);

  const inSite = (name) => join(host.folder, name);
  await edit(inSite("index.html"), (text) => text.replace("<title>", "<title>Next "));
  await edit(inSite("service-worker.js"), (text) => text.replace(/RELEASE = "\w+"/, 'RELEASE = "next"'));

  // Half uploaded, the release is not taken.
  await rename(inSite("worker.js"), inSite("late.js"));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  expect(await cacheNames(page)).toContain(oldCache);

  await rename(inSite("late.js"), inSite("worker.js"));
  await app.reload();
  await expect(page).toHaveTitle(/^Next /);
  await expect.poll(() => cacheNames(page), { timeout: 30_000 }).toEqual([othersCache, `queenwalk ${host.url} next`]);

  await host.close();
  await app.reload();
  await expect(page).toHaveTitle(/^Next /);
  await other.goto();
  await expect(page).toHaveTitle(/^Queenwalk/);
});

test("in a sandboxed frame the page turns to the single file, link and all", async ({ page, host }) => {
  const frameTag = '<iframe sandbox="allow-scripts" width="1200" height="700" src="./?n=6#step=12"></iframe>';
  await writeFile(join(host.folder, "notes.html"), frameTag);
  await page.goto(`${host.url}notes.html`);
  const [frame] = page.mainFrame().childFrames();
  await frame.waitForURL(/queenwalk\.html/);
  const app = new Queenwalk(frame, host.url);
  await app.ready();
  await app.expectState({ n: 6, step: 12 });
  await expectWorkersToCount(app);
});

test("the policy of both pages refuses other origins and foreign scripts", async ({ page, host, site, problems }) => {
  for (const url of [host.url, `${host.url}queenwalk.html`]) {
    await new Queenwalk(page, url).goto();
    expect(problems).toEqual([]);
    await page.evaluate((elsewhere) => {
      window.refused = [];
      addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
      fetch(elsewhere).catch(() => {});
      new Image().src = `${elsewhere}icon.svg`;
      document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    }, site.url);
    await expect
      .poll(() => page.evaluate(() => window.refused.toSorted()))
      .toEqual(["connect-src", "img-src", "script-src-elem"]);
    await page.goto("about:blank");
    problems.length = 0;
  }
});
