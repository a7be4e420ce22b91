// One solution for a huge N: how soon it comes, and whether the page stays free.
import assert from "node:assert/strict";
import { grouped, median, ms, repeat } from "../support.js";

/** Sizes, and their targets in milliseconds. "About" allows a quarter more. */
const TARGETS = [[1e6, 50], [1e7, 500]];
const ABOUT = 1.25;
const MOST_GROWTH = 15;
const CANCEL_LIMIT = 100;
const LARGEST = "view=count&topic=huge&huge=10000000";

/** Runs in the page: times one call, and checks its answer apart from the page's own check. */
async function solve([n, seed]) {
  await window.queenwalk.solve({ n: 1000 }); // Starts a worker.
  const start = performance.now();
  const columns = await window.queenwalk.solve({ n, seed });
  const time = performance.now() - start;
  const areApart = (slope) => {
    const taken = new Uint8Array(3 * n + 1);
    return columns.every((column, row) => column >= 1 && column <= n && taken[n + column + slope * row]++ === 0);
  };
  return { time, isSolution: columns.length === n && [0, 1, -1].every(areApart) };
}

/** Runs in the page: from a click on Cancel in mid-search to the frame after the one that shows it. */
async function cancel(link) {
  const frame = () => new Promise(requestAnimationFrame);
  await window.queenwalk.open(link);
  await new Promise((resolve) => setTimeout(resolve, 150));
  const start = performance.now();
  document.querySelector(".huge-result button").click();
  await frame();
  const said = document.querySelector(".huge-status").textContent;
  await frame();
  return { time: performance.now() - start, said };
}

/** The longest task on the page during each of the things that a visitor does. */
async function longestTasks(app, page) {
  await app.goto("view=count&topic=huge&huge=8");
  await app.board.waitFor();
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  });
  const during = async (act) => {
    await act();
    await app.painted();
    return page.evaluate(() => Math.max(0, ...window.tasks.splice(0).map((task) => task.duration)));
  };
  return {
    "solving and showing": await during(async () => {
      await app.call("open", LARGEST);
      await page.getByText("The whole board: a sample").waitFor();
    }),
    "zooming in and out of": await during(async () => {
      await app.board.hover();
      for (const turn of [-120, 120]) await repeat(32, () => page.mouse.wheel(0, turn));
    }),
    downloading: await during(async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download")]);
      assert.equal(await download.failure(), null);
    }),
  };
}

export default async function* huge(visit) {
  const times = [];
  for (const [n, target] of TARGETS) {
    const runs = await visit(async (app, page) => {
      await app.goto();
      return repeat(5, (index) => page.evaluate(solve, [n, index + 1]));
    });
    assert.ok(runs.every((run) => run.isSolution));
    const time = median(runs.map((run) => run.time));
    times.push(time);
    const what = `solving and checking ${grouped(n)} queens`;
    yield { what, target: `about ${grouped(target)} ms`, measured: ms(time), met: time < target * ABOUT };
  }
  const growth = times[1] / times[0];
  yield {
    what: "ten times the queens",
    target: `at most ${MOST_GROWTH} times as long`,
    measured: `${growth.toFixed(1)} times`,
    met: growth <= MOST_GROWTH,
  };

  for (const [doing, longest] of Object.entries(await visit(longestTasks))) {
    const what = `long tasks while ${doing} ten million queens`;
    yield { what, target: "none", measured: longest ? ms(longest) : "none", met: !longest };
  }

  const { time, said } = await visit(async (app, page) => {
    await app.goto();
    return page.evaluate(cancel, LARGEST);
  });
  assert.match(said, /cancelled/);
  yield { what: "Cancel, at ten million queens", target: `within ${ms(CANCEL_LIMIT)}`, measured: ms(time), met: time < CANCEL_LIMIT };
}
