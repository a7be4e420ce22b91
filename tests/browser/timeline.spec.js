// Jumping about a search: the scrubber, the fields, the strides, and trees too large to walk.
import { oracleRuns, published } from "./support/data.js";
import { expect, queensAt, test } from "./support/fixtures.js";

const scrubber = (page) => page.getByRole("slider", { name: "Timeline" });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const openMoves = (page) => page.getByTitle("More moves").click();
const totals = (n) => ({ n, solutions: published("A000170", n), placements: published("A319283", n) - 1 });

async function enter(page, name, value) {
  await field(page, name).fill(String(value));
  await field(page, name).press("Enter");
}

test("the scrubber spans the search, and moves and follows it", async ({ app, page }) => {
  await app.goto("n=8");
  await expect(scrubber(page)).toHaveAttribute("max", "17776");
  await scrubber(page).fill("981");
  await app.expectState({ step: 981, queens: queensAt(...published("A141843", 8)) });
  await app.click("Step");
  await expect(scrubber(page)).toHaveValue("982");

  const { x, y, width, height } = await scrubber(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await expect.poll(async () => (await app.state()).step / 17_776).toBeCloseTo(0.5, 1);
  await page.mouse.move(x + width + 20, y + height / 2);
  await page.mouse.up();
  await app.expectState({ ...totals(8), done: true });
});

test("the step field goes to a step, and explains one that is not there", async ({ app, page }) => {
  await app.goto("n=8");
  await enter(page, "Step number", "1,981");
  await app.expectState({ step: 1981 });
  await enter(page, "Step number", "soon");
  await expect(app.notices).toContainText("whole number");
  await expect(field(page, "Step number")).toHaveValue("1,981");
  await enter(page, "Step number", 99_999);
  await app.expectState({ step: 17_776, done: true });
  await expect(app.notices).toContainText("no step 99,999");
});

test("Go to solution, Previous solution and Up one level", async ({ app, page }) => {
  await app.goto("n=8");
  await openMoves(page);
  await enter(page, "Solution number", 92);
  await app.expectState({ solutions: 92, queens: queensAt(8, 4, 1, 3, 6, 2, 7, 5) });
  await app.click("Previous solution");
  await app.expectState({ solutions: 91, queens: queensAt(8, 3, 1, 6, 2, 5, 7, 4) });
  await app.click("Up one level");
  await app.expectState({ event: "place", solutions: 90, queens: queensAt(8, 3, 1, 6, 2, 5, 7) });
  await enter(page, "Solution number", 93);
  await expect(app.notices).toContainText("no solution 93");
  await enter(page, "Solution number", 1);
  await app.expectState({ step: 981 });
  await app.click("Previous solution");
  await app.expectState({ step: 0 });
});

test("Step and Back stop where each stride says", async ({ app }) => {
  const [{ link, states }] = oracleRuns("backtrack", ["n=4"]);
  const isFull = ({ event, queens }) => event === "place" && queens.length === 4;
  const nextMove = ({ step }) => states.slice(step + 1).find(({ event }) => event !== "reject");
  const strides = {
    step: ({ step }) => step > 0,
    try: ({ event }) => event === "place" || event === "reject",
    placement: ({ event }) => event === "place",
    deadend: (state) => state.event === "place" && !isFull(state) && nextMove(state).event === "backtrack",
    solution: isFull,
  };
  await app.goto();
  for (const [by, isStop] of Object.entries(strides)) {
    await test.step(`by=${by}`, async () => {
      // Just before the first backtrack, where the strides part ways.
      const from = states.findIndex(({ event }) => event === "backtrack") - 1;
      const [first, second] = states.slice(from + 1).filter(isStop);
      await app.call("open", `${link}&by=${by}&step=${from}`);
      for (const [button, state] of [
        ["Step", first],
        ["Step", second],
        ["Back", first],
      ]) {
        await app.click(button);
        await app.expectState(state);
      }
    });
  }
});

test("totals for N=11 to 14 equal the published ones", async ({ app }) => {
  await app.goto();
  for (let n = 11; n <= 14; n++) {
    expect(await app.call("open", `n=${n}&step=end`)).toMatchObject(totals(n));
  }
});

test("counters pass 2³² at N=16, and survive a link by path", async ({ app, page }) => {
  test.slow();
  const step = 2 ** 34 + 12_345;
  await app.goto();
  const far = await app.call("open", `n=16&step=${step}`);
  expect(far.step).toBe(step);
  expect(far.tries).toBeGreaterThan(2 ** 32);
  // Each step is a try or a backtrack, and each queen placed has been lifted or still stands.
  expect(far.tries + far.placements - far.queens.length).toBe(step);
  await expect(field(page, "Step number")).toHaveValue(step.toLocaleString("en-US"));
  const { hash } = new URL(await app.call("link"));
  expect(hash).toMatch(/^#n=16&at=[\d-]+(up)?$/);

  await app.click("End");
  const { placements, solutions } = totals(16);
  const tries = 16 * (placements + 1 - solutions);
  await app.expectState({ placements, solutions, tries, step: tries + placements, done: true });
  expect(await app.call("open", hash.slice(1))).toEqual(far);
});

test("a far path at N=32 has unknown counters and marked estimates, and still steps", async ({ app, page }) => {
  const unknown = { step: null, tries: null, placements: null, solutions: null };
  await app.goto("n=32&at=2-4-6");
  await app.expectState({ ...unknown, queens: queensAt(2, 4, 6) });
  await expect(field(page, "Step number")).toHaveValue("");
  await expect(field(page, "Step number")).toHaveAttribute("placeholder", "?");
  await expect(scrubber(page)).toHaveCount(0);
  await expect(page.getByText(/Too large to count.*by estimate/)).toBeVisible();
  await expect(app.tree).toContainText(/[≈~]/);
  await app.click("Step");
  await app.expectState({ ...unknown, event: "place", queens: queensAt(2, 4, 6, 1) });
});
