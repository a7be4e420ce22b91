// What the groups share.
import assert from "node:assert/strict";
import { published } from "../../../tests/browser/support/data.js";
import { Queenwalk } from "../../../tests/browser/support/queenwalk.js";

const LAPTOP = { width: 1366, height: 768 };

/** Makes `visit(use)`, which lends `use` a page with an empty cache and fails on the page's errors. */
export function visitor(browser, url) {
  return async (use) => {
    const page = await browser.newPage({ viewport: LAPTOP });
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    try {
      const result = await use(new Queenwalk(page, url), page);
      assert.deepEqual(errors, []);
      return result;
    } finally {
      await page.close();
    }
  };
}

/** The results of `count` calls, made one after another. */
export async function repeat(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure(results.length));
  return results;
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

export const median = (values) => percentile(values, 0.5);

export const grouped = (number) => Math.round(number).toLocaleString("en-US");

export const ms = (time) => `${time < 100 ? time.toFixed(1) : grouped(time)} ms`;

/** Every node but a solution tries n squares, and every queen placed is lifted again. */
export function lastStep(n) {
  const nodes = published("A319283", n);
  return n * (nodes - published("A000170", n)) + nodes - 1;
}

/** Starts to watch for tasks over 50 ms. Gives a function that stops, and gives their times. */
export async function watchTasks(page) {
  const watch = await page.evaluateHandle(() => {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return { tasks, observer };
  });
  return () =>
    watch.evaluate(({ tasks, observer }) => {
      tasks.push(...observer.takeRecords());
      observer.disconnect();
      return tasks.map((task) => task.duration);
    });
}

export const longest = (tasks) => (tasks.length > 0 ? `longest task ${ms(Math.max(...tasks))}` : "no long task");

/** The row for the longest task over 50 ms, or for 0 if there was none. */
export const longTasks = (what, longest) => ({ what, target: "none", measured: longest ? ms(longest) : "none", met: !longest });
