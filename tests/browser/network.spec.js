// Bad networks and redeploys: what the service worker stores, and which release a tab runs.
import { execFile } from "node:child_process";
import { readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "./support/fixtures.js";
import { expectWorkersToCount, test, visitOnce } from "./support/host.js";
import { Queenwalk } from "./support/queenwalk.js";
import { CHECKOUT } from "./support/server.js";

test.use({ serviceWorkers: "allow" });
test.slow();

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The name that a worker of the host's build gives in its first message. */
const buildName = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        new Worker("worker-start.js").onmessage = ({ data }) => data !== "loading" && resolve(data);
      }),
  );

/** Turns a built site into a release whose program and workers refuse those of `build`. */
async function releaseAgain(folder, build) {
  const edit = async (name, change) =>
    writeFile(join(folder, name), change(await readFile(join(folder, name), "latin1")), "latin1");
  const program = (await readdir(folder)).find((name) => /^app-.*\.wasm$/.test(name));
  const nextProgram = "app-0123456789abcdef.wasm";
  for (const name of [program, "worker_bg.wasm"]) {
    await edit(name, (bytes) => {
      expect(bytes.includes(build)).toBe(true);
      return bytes.replaceAll(build, "x".repeat(build.length));
    });
  }
  await rename(join(folder, program), join(folder, nextProgram));
  const addedBySite = /<meta (http-equiv=|name="(release|service-worker|single-file)")[^>]*>/g;
  await edit("index.html", (text) =>
    text.replace(addedBySite, "").replaceAll(program, nextProgram).replace("<title>", "<title>Next "),
  );
  for (const name of ["queenwalk.html", "service-worker.js"]) await rm(join(folder, name));
  const site = ["run", "--locked", "--features", "site", "--bin", "site", "--", "release", folder];
  await promisify(execFile)("cargo", site, { cwd: CHECKOUT });
}

/** Has the browser look for a new release, and tells how that ended. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    }
    return installing.state;
  });

async function expectExportAndCounting(app) {
  expect(await app.call("export", "board-svg")).toContain("<svg");
  await expectWorkersToCount(app);
}

test("a second release replaces the first, but not under an open tab or in another copy", async ({ context, page, host }) => {
  // Cargo may have to build the site program.
  test.setTimeout(600_000);
  const other = await visitOnce(page, host.otherUrl);
  const oldTab = await visitOnce(await context.newPage(), host.url);
  const [othersCache, oldCache] = await cacheNames(page);
  await releaseAgain(host.folder, await buildName(page));

  // Half uploaded, or with a sign-in page for one file, the release is not taken.
  await rename(join(host.folder, "worker.js"), join(host.folder, "late.js"));
  expect(await update(oldTab.page)).toBe("redundant");
  await rename(join(host.folder, "late.js"), join(host.folder, "worker.js"));
  host.putBehindPortal(/app-.*\.wasm/);
  expect(await update(oldTab.page)).toBe("redundant");
  expect(await cacheNames(page)).toEqual([othersCache, oldCache]);

  host.putBehindPortal();
  const app = new Queenwalk(page, host.url);
  await app.goto();
  await expect(page).toHaveTitle(/^Next /);
  await expectExportAndCounting(app);
  await expect.poll(() => cacheNames(page), { timeout: 30_000 }).toHaveLength(3);
  const isSettled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => page.evaluate(isSettled)).toBe(true);
  const [, , newCache] = await cacheNames(page);

  await host.close();
  await app.reload();
  await expect(page).toHaveTitle(/^Next /);
  await expectExportAndCounting(app);
  await expectExportAndCounting(oldTab);

  await oldTab.page.close();
  await expect(async () => {
    await app.reload();
    expect(await cacheNames(page)).toEqual([othersCache, newCache]);
  }).toPass();
  await other.goto();
  await expect(page).toHaveTitle(/^Queenwalk/);
});

test("behind a sign-in portal, an open tab exports, counts and hands out the single file", async ({ page, host }) => {
  const app = await visitOnce(page, host.url);
  host.putBehindPortal(/./);
  await expectExportAndCounting(app);
  await app.click("Teach");
  const offer = page.getByRole("link", { name: "Download Queenwalk as one file" });
  const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
  const saved = await readFile(await download.path());
  expect(saved.equals(await readFile(join(host.folder, "queenwalk.html")))).toBe(true);
});

test("a sign-in page that the browser kept in place of the program does not outlast the portal", async ({ page, host }) => {
  const app = new Queenwalk(page, host.url);
  host.putBehindPortal(/\.wasm/);
  await page.goto(`${host.url}#n=6&step=12`);
  await expect(app.status).toContainText("sign in");
  host.putBehindPortal();
  await Promise.all([page.waitForEvent("load"), app.click("Try again")]);
  await app.ready();
  await app.expectState({ n: 6, step: 12 });
});

test("a damaged stored program is mended by the next start", async ({ page, host }) => {
  const app = await visitOnce(page, host.url);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(document.getElementById("program").dataset.wasm, new Response("<title>Sign in</title>"));
  });
  await app.reload();
  await host.close();
  await app.reload();
  await expect(app.button("Run")).toBeVisible();
});
