// A run: how it ends, pauses and takes changes.
import { expect, test } from "./support/fixtures.js";

// Far too large to finish during a test, and quick enough to move in every frame.
const ENDLESS = "n=20&speed=1000";

async function startRun(app, link) {
  await app.goto(link);
  await app.click("Run");
  await expect.poll(async () => (await app.state()).step).toBeGreaterThan(0);
}

async function expectStill(app) {
  await expect(app.button("Run")).toBeVisible();
  const paused = await app.state();
  expect(paused.running).toBe(false);
  await app.painted();
  expect(await app.state()).toEqual(paused);
}

test("a run stops by itself at the end", async ({ app }) => {
  await startRun(app, "n=8&speed=max");
  await app.expectState({ step: 17_776, solutions: 92, done: true });
  await expectStill(app);
});

test("a run for the first solution stops on it", async ({ app }) => {
  await startRun(app, "n=8&goal=first&speed=max");
  await app.expectState({ step: 981, done: true, running: false });
});

test("a run at full speed can be paused", async ({ app }) => {
  await startRun(app, "n=32&speed=max");
  await app.click("Pause");
  await expectStill(app);
});

test("a long search for the next solution can be paused", async ({ app }) => {
  await app.goto("n=32");
  await app.click("Next solution", "Pause");
  await expectStill(app);
  await app.expectState({ solutions: 0 });
});

test("every move pauses a run", async ({ app, page }) => {
  await app.goto();
  for (const button of ["Start", "Back", "Step", "Next solution", "End", "Skip branch"]) {
    await test.step(button, async () => {
      await app.call("open", "n=8&speed=10");
      await app.click("Run");
      await expect.poll(async () => (await app.state()).step).toBeGreaterThan(0);
      if (button === "Skip branch") await page.getByTitle("More moves").click();
      await app.click(button);
      await expectStill(app);
    });
  }
});

test("the speed can be changed mid-run", async ({ app }) => {
  await app.goto("n=8&speed=0.5");
  await app.click("Run");
  await app.select("Speed").selectOption("max");
  await app.expectState({ step: 17_776, done: true });
});

const CHANGES = {
  Queens: { change: (app) => app.setSize(21), state: { n: 21 } },
  Method: {
    async change({ page }) {
      await page.getByLabel(/^Method: /).click();
      await page.getByRole("button", { name: /^Bounded/ }).click();
    },
    state: { method: "bounded" },
  },
};

for (const [name, { change, state }] of Object.entries(CHANGES)) {
  test(`changing ${name} while paused goes back to step 0`, async ({ app }) => {
    await app.goto("n=8&step=981");
    await change(app);
    await app.expectState({ ...state, step: 0, running: false });
  });

  test(`changing ${name} mid-run starts again and keeps running`, async ({ app }) => {
    await app.goto("n=8&step=981&speed=0.5");
    await app.click("Run");
    await change(app);
    await app.expectState({ ...state, running: true });
    expect((await app.state()).step).toBeLessThan(981);
  });
}

test("changing Fill keeps the step", async ({ app }) => {
  await app.goto("n=8&step=981");
  await app.setOption("Fill", "columns");
  await app.expectState({ order: "columns", step: 981 });
});

test("changing Find keeps the moment, or goes to the last one that there still is", async ({ app }) => {
  await app.goto("n=8&step=500");
  await app.select("Find").selectOption("first");
  await app.expectState({ goal: "first", step: 500 });
  await app.call("open", "n=8&step=2000");
  await app.select("Find").selectOption("first");
  await app.expectState({ goal: "first", step: 981, done: true });
});

test("one Pause stops everything after a mix of Run, Start and changes", async ({ app }) => {
  await startRun(app, ENDLESS);
  await app.click("Start", "Run", "Pause", "Run");
  await app.setSize(22);
  await app.setOption("Fill", "columns");
  await app.select("Speed").selectOption("100000");
  await app.click("Start", "Run", "Pause");
  await expectStill(app);
});
