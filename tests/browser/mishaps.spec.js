// What may befall a page while it is open: broken workers, forbidden storage, a hidden tab, a lost network.
import { published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

const WORKER_START = /\/worker-start\.js/;
const grouped = (number) => number.toLocaleString("en");
const main = (page) => page.locator(".panes");

const BROKEN_WORKERS = {
  dies: async (route) => {
    const response = await route.fetch();
    const fault = 'addEventListener("message", (event) => { event.stopImmediatePropagation(); throw Error("died"); });';
    await route.fulfill({ response, body: fault + (await response.text()) });
  },
  "is stale": (route) => route.fulfill({ contentType: "text/javascript", body: 'postMessage("some other build");' }),
};

test.slow();

for (const [fault, answer] of Object.entries(BROKEN_WORKERS)) {
  test(`when every worker ${fault}, each view says so and offers Retry`, async ({ app, context, page, problems }) => {
    await context.route(WORKER_START, answer);
    await app.goto();
    const calls = { count: { n: 8 }, solve: { n: 8 }, export: "tree-svg", check: "(2, 4, 1, 3)" };
    for (const [name, argument] of Object.entries(calls)) {
      await expect(app.call(name, argument)).rejects.toThrow("background worker");
    }

    const links = [
      "view=count&count=8",
      "view=count&topic=race&race=8",
      "view=count&topic=huge&huge=100",
      "view=solutions&n=11",
      "view=compare&part=work&n=8",
    ];
    for (const link of links) {
      await app.call("open", link);
      await expect(app.notices, link).toContainText("background worker");
      await expect(main(page).getByRole("progressbar"), link).toHaveCount(0);
      }
    await app.call("open", "n=5");
    await app.click("Export");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("background worker");
    await app.click("Close");

    await app.call("open", "view=count&topic=race&race=8");
    await expect(app.notices).toContainText("background worker");
    await context.unroute(WORKER_START);
    await app.click("Retry");
    await expect(page.getByText("for 92 solutions")).toHaveCount(5);
    problems.splice(0, problems.length, ...problems.filter((problem) => !problem.includes("died")));
  });
}

test("with storage forbidden, all but remembering works", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await app.goto("view=count&count=8");
  await expect(main(page)).toContainText("92 solutions");
  await app.setOption("Theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.click("Share");
  await page.getByLabel("Public address").fill("https://example.org/");
  await expect(page.getByLabel("Link to this moment")).toHaveValue("https://example.org/#view=count&count=8");
  await expect(app.notices).toHaveCount(0);
});

test("nonsense in storage is passed over", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const key of ["theme", "site", "count.goal", "count.18"]) localStorage[`queenwalk.v1.${key}`] = '"><b>-1 ♛';
  });
  await app.goto("view=count&count=18");
  await expect(app.button("Start counting")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  await app.click("Share");
  await expect(page.getByLabel("Link to this moment")).toHaveValue(`${app.url}#view=count&count=18`);
});

/** A headless tab is never hidden, so this does what hiding does: no frame comes until `showTab(ms later)`. */
function makeTabHideable() {
  const request = window.requestAnimationFrame;
  let [held, away] = [null, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => (held ? held.push(() => callback(time + away)) : callback(time + away)));
  window.hideTab = () => {
    held = [];
    // By the end of this frame, those that were asked for earlier are being held.
    return new Promise(request);
  };
  window.showTab = (ms) => {
    const due = held;
    [held, away] = [null, away + ms];
    for (const callback of due) callback();
    return due.length;
  };
}

test("in a hidden tab, counts finish and scripts are answered", async ({ app, page }) => {
  await page.addInitScript(makeTabHideable);
  await app.goto();
  await page.evaluate(() => window.hideTab());
  expect(await app.call("open", "n=12&step=end")).toMatchObject({ solutions: published("A000170", 12) });
  await app.call("open", "view=count&count=13");
  await expect(main(page)).toContainText(`${grouped(published("A000170", 13))} solutions`);
});

test("after an hour in a hidden tab, a run goes on from where it was", async ({ app, page }) => {
  await page.addInitScript(makeTabHideable);
  await app.goto("n=20&speed=10");
  await app.click("Run");
  const { before, after, frames } = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await window.hideTab();
    const before = await window.queenwalk.state();
    const frames = window.showTab(3_600_000);
    return { before, frames, after: await window.queenwalk.state() };
  });
  expect(frames).toBe(1);
  expect(after.running).toBe(true);
  expect(after.step - before.step).toBeLessThanOrEqual(3);
  await expect.poll(async () => (await app.state()).step).toBeGreaterThan(after.step);
});

test("with the network gone the search goes on, and workers return with it", async ({ app, context, problems }) => {
  // This view needs all of the program, and no worker.
  await app.goto("view=solutions");
  await app.call("open", "n=4");
  await context.setOffline(true);
  await app.click("Next solution");
  await app.expectState({ queens: queensAt(2, 4, 1, 3) });
  await expect(app.call("export", "tree-svg")).rejects.toThrow("failed to load");
  await app.setSize(13);
  await expect(app.notices).toContainText("failed to load");

  await context.setOffline(false);
  await app.click("Retry", "End");
  await app.expectState({ solutions: published("A000170", 13) });
  problems.splice(0, problems.length, ...problems.filter((problem) => !/ERR_INTERNET_DISCONNECTED/.test(problem)));
});
