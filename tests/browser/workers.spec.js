// Work in the background: when it starts, how it stops, and what happens when it fails.
import { published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

const WORKER_START = /\/worker-start\.js/;

function firstSolution(n, columns = [], down = 0, left = 0, right = 0) {
  if (columns.length === n) return columns;
  for (let free = ~(down | left | right) & ((1 << n) - 1); free; free &= free - 1) {
    const bit = free & -free;
    columns.push(32 - Math.clz32(bit));
    if (firstSolution(n, columns, down | bit, (left | bit) >> 1, (right | bit) << 1)) return columns;
    columns.pop();
  }
  return null;
}

function watchWorkers(page) {
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  return started;
}

async function expectNoticeAndStepping(app, notice) {
  await expect(app.notices).toContainText(notice);
  await app.click("Start", "Step", "Step", "Back");
  await app.expectState({ step: 1, queens: queensAt(1) });
}

test("no worker starts at N=4", async ({ app, page }) => {
  const started = watchWorkers(page);
  await app.goto();
  await app.click("Step", "Next solution", "End");
  await app.expectState({ done: true });
  await app.painted();
  expect(started).toHaveLength(0);
});

test("Next solution at N=22 is found by a worker", async ({ app, page }) => {
  const started = watchWorkers(page);
  await app.goto("n=22");
  await app.click("Next solution");
  await app.expectState({ solutions: 1, queens: queensAt(...firstSolution(22)), running: false });
  expect(started).not.toHaveLength(0);
});

test("Cancel stops Next solution at N=32", async ({ app, page }) => {
  await app.goto("n=32");
  await app.click("Next solution");
  await expect(page.getByText("Searching…")).toBeVisible();
  await app.click("Cancel");
  await expect(app.button("Run")).toBeVisible();
  const stopped = await app.state();
  expect(stopped).toMatchObject({ solutions: 0, running: false });
  // Every worker has shares of this count, and answers them after any slice that it still had.
  await app.call("count", { n: 16 });
  expect(await app.state()).toEqual(stopped);
  expect((await app.call("step", 1)).step).toBe(stopped.step + 1);
});

for (const file of ["worker-start.js", "worker.js", "worker_bg.wasm"]) {
  test(`without ${file}, a notice says so and stepping works`, async ({ app, context, problems }) => {
    await context.route(
      (url) => url.pathname.endsWith(`/${file}`),
      (route) => route.fulfill({ status: 404 }),
    );
    await app.goto("n=13");
    await expectNoticeAndStepping(app, "worker failed to load");
    const others = problems.filter((problem) => !/404|worker/i.test(problem));
    problems.splice(0, problems.length, ...others);
  });
}

test("a worker whose download stalls gives a notice, and Retry counts", async ({ app, context, page }) => {
  await page.clock.install();
  await context.route(/worker_bg\.wasm/, () => {});
  await Promise.all([page.waitForEvent("worker"), app.goto("n=13")]);
  await page.clock.fastForward(15_000);
  await expectNoticeAndStepping(app, "download has stopped");
  await context.unroute(/worker_bg\.wasm/);
  await app.click("Retry", "End");
  await app.expectState({ solutions: published("A000170", 13) });
});

test("a worker of another release is refused, and Retry counts", async ({ app, context }) => {
  const body = 'postMessage("some other build");';
  await context.route(WORKER_START, (route) => route.fulfill({ contentType: "text/javascript", body }));
  await app.goto("n=13");
  await expectNoticeAndStepping(app, "another release");
  await context.unroute(WORKER_START);
  await app.click("Retry", "End");
  await app.expectState({ solutions: published("A000170", 13) });
});

test("a worker that dies at work gives a notice, and stepping works", async ({ app, context, problems }) => {
  const fault = 'addEventListener("message", (event) => { event.stopImmediatePropagation(); throw Error("died"); });';
  await context.route(WORKER_START, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: fault + (await response.text()) });
  });
  await app.goto("n=24");
  await app.click("Next solution");
  await expect(app.notices.first()).toContainText("has stopped");
  await app.click("Cancel");
  await expect(app.button("Run")).toBeVisible();
  await app.click("Start", "Step");
  await app.expectState({ step: 1, queens: queensAt(1) });
  const others = problems.filter((problem) => !problem.includes("died"));
  problems.splice(0, problems.length, ...others);
});

test("changing N during a count never shows the old totals", async ({ app, page }) => {
  await app.goto("n=16");
  await expect(page.getByText("Counting the tree…")).toBeVisible();
  await page.evaluate(() => {
    window.totalsShown = new Set();
    const note = () => window.totalsShown.add(document.querySelector('[aria-label="Timeline"]')?.max);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await app.setSize(13);
  await app.click("End");
  await app.expectState({ n: 13, solutions: published("A000170", 13), placements: published("A319283", 13) - 1 });
  await app.painted();
  const { step } = await app.state();
  expect(await page.evaluate(() => [...window.totalsShown].filter(Boolean))).toEqual([String(step)]);
});
