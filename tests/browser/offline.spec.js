// With no network: the service worker, the single file, sandboxed frames, and the security policy.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "./support/fixtures.js";
import { expectWorkersToCount, test, visitOnce } from "./support/host.js";
import { Queenwalk } from "./support/queenwalk.js";

test.use({ serviceWorkers: "allow" });
test.slow();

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

  await app.click("Teach");
  const [download] = await Promise.all([page.waitForEvent("download"), offer(page).click()]);
  const file = test.info().outputPath("stick", download.suggestedFilename());
  await download.saveAs(file);
  const copy = new Queenwalk(page, pathToFileURL(file).href);
  await copy.goto("n=5&step=7");
  await copy.expectState({ n: 5, step: 7 });
  await expectWorkersToCount(copy);
  await copy.click("Teach");
  await expect(page.getByText("Teach with no network")).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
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

for (const kind of ["src", "srcdoc", "blob"]) {
  test(`the single file runs in a frame given by ${kind}, and says when it is ready`, async ({ page, host }) => {
    await writeFile(join(host.folder, "notes.html"), "<!doctype html><body></body>");
    await page.goto(`${host.url}notes.html`);
    const greeting = await page.evaluate(async (kind) => {
      const file = await (await fetch("queenwalk.html")).blob();
      const source = { src: { src: "queenwalk.html" }, srcdoc: { srcdoc: await file.text() }, blob: { src: URL.createObjectURL(file) } };
      document.body.append(Object.assign(document.createElement("iframe"), { width: 1200, height: 700 }, source[kind]));
      return new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)));
    }, kind);
    expect(greeting).toEqual({ queenwalk: "ready" });
    const app = new Queenwalk(page.mainFrame().childFrames()[0], host.url);
    await app.click("Step");
    await app.expectState({ step: 1 });
    await expectWorkersToCount(app);
  });
}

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

for (const habit of ["redirects x.html to x", "has no folder index"]) {
  test(`behind a host that ${habit}, every page works offline`, async ({ page, host }) => {
    host.takeHabit(habit);
    await page.goto(`${host.url}index.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.close();
    for (const file of ["", "index.html", "queenwalk.html"]) await new Queenwalk(page, host.url + file).goto("n=5");
    await page.goto(`${host.url}learn.html`);
    await expect(page.getByRole("heading", { name: "Model answer: 4 queens" })).toBeVisible();
  });
}
