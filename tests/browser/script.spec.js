// `window.queenwalk`, as a slide deck or a course page uses it.
import { expect, queensAt, test } from "./support/fixtures.js";

test.beforeEach(({ app }) => app.goto());

test("every function returns a promise", async ({ page }) => {
  const kinds = await page.evaluate(async () => {
    const kinds = [];
    for (const [name, ...args] of [["open", "n=5"], ["step", 1], ["state"], ["link"]]) {
      const result = window.queenwalk[name](...args);
      kinds.push(result.constructor.name);
      await result;
    }
    return kinds;
  });
  expect(kinds).toEqual(Array(4).fill("Promise"));
});

test("open answers with the whole state, and the page shows it", async ({ app }) => {
  expect(await app.call("open", "n=8&step=981")).toEqual({
    n: 8,
    method: "backtrack",
    goal: "all",
    order: "rows",
    step: 981,
    event: "place",
    square: [8, 4],
    queens: queensAt(1, 5, 8, 6, 3, 7, 2, 4),
    tries: 876,
    placements: 113,
    solutions: 1,
    running: false,
    done: false,
  });
  await expect(app.size).toHaveValue("8");
});

test("open pauses and replaces all settings", async ({ app }) => {
  await app.call("open", "n=12&goal=first&order=columns");
  await app.click("Run");
  const state = await app.call("open", "step=2");
  expect(state).toMatchObject({ n: 4, goal: "all", order: "rows", step: 2, running: false });
});

test("step moves both ways and stops at either end", async ({ app }) => {
  expect(await app.call("step", 30)).toMatchObject({ step: 30, solutions: 1 });
  expect(await app.call("step", -1)).toMatchObject({ step: 29, solutions: 0 });
  expect(await app.call("step", 0)).toMatchObject({ step: 29 });
  expect(await app.call("step", 1000)).toMatchObject({ step: 76, done: true });
  expect(await app.call("step", -1000)).toMatchObject({ step: 0, event: "start", square: null });
});

test("stepping back undoes stepping forward at N=32", async ({ app }) => {
  await app.call("open", "n=32");
  const before = await app.call("step", 500);
  expect(await app.call("step", 5000)).toMatchObject({ step: 5500 });
  expect(await app.call("step", -5000)).toEqual(before);
});

test("link gives the full address of this moment", async ({ app }) => {
  await app.call("open", "n=6&goal=first");
  await app.call("step", 12);
  expect(await app.call("link")).toBe(`${app.url}#n=6&goal=first&step=12`);
});

test("a call that is overtaken rejects, and the later one answers", async ({ app, page }) => {
  await app.call("open", "n=32");
  const outcome = await page.evaluate(async () => {
    const [long, later] = await Promise.allSettled([
      window.queenwalk.step(1e12),
      window.queenwalk.open("n=5&step=3"),
    ]);
    return { error: long.reason?.message, state: later.value };
  });
  expect(outcome).toMatchObject({ error: expect.stringMatching(/later/), state: { n: 5, step: 3 } });
});
