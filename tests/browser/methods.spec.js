import { readFileSync } from "node:fs";
import { readBoard } from "./support/board.js";
import { test, expect, queensAt } from "./support/fixtures.js";

test("each method has its own sentence and totals", async ({ app, page }) => {
  await app.goto();
  for (const [link, words, tries] of [
    ["method=bounded&step=2", "attacks it along a diagonal", 5508],
    ["method=brute&step=4", "the full board is tested: Q1 attacks Q2", 19173960],
    ["method=permutation&step=2", "not tested until the board is full", 109600],
    ["method=forward&step=2", "it would leave row 3 no free square", 1724],
    ["method=mrv&step=1", "Its row has the fewest squares left", 1360],
    ["method=breadth&step=2", "joins the queue", 5508],
  ]) {
    await app.call("open", link);
    await expect(app.sentence).toContainText(words);
    expect(await app.call("open", `${link}&n=8&step=end`)).toMatchObject({ tries, solutions: 92, done: true });
  }
  await app.call("open", "method=breadth&step=5");
  await expect(page.getByText("Queue: 3")).toBeVisible();
  await app.call("open", "n=5&mirror=1&step=end");
  await expect(page.getByText("10 with reflections")).toBeVisible();
});

test.describe("the board", () => {
  async function expectBoard(app, shown) {
    const nothing = { rays: [], framed: [], deadEnds: [], numbers: {}, counts: {} };
    await expect.poll(() => readBoard(app.board)).toEqual({ ...nothing, ...shown });
  }

  const BOARDS = [
    [
      "of backtracking joins a rejected queen to its attacker, and marks the attacked squares",
      "step=2",
      { squares: ["Q...", "!x..", "x.x.", "x..x"], rays: ["1-1 2-1"], framed: [2] },
    ],
    [
      "of backtracking outlines the queen that is taken back",
      "step=9",
      { squares: ["Q...", "xxq.", "x.x.", "x..x"], framed: [2] },
    ],
    [
      "of the bounded search passes over a used column",
      "method=bounded&step=2",
      { squares: ["Q...", "x!..", "x.x.", "x..x"], rays: ["1-1 2-2"], framed: [2] },
    ],
    [
      "of brute force shows no attack while it fills",
      "method=brute&step=3",
      { squares: ["Q...", "Q...", "Q...", "...."], framed: [3] },
    ],
    [
      "of brute force shows every attack once it is full",
      "method=brute&step=4",
      {
        squares: ["Q...", "Q...", "Q...", "Q..."],
        rays: ["1-1 2-1", "1-1 3-1", "1-1 4-1", "2-1 3-1", "2-1 4-1", "3-1 4-1"],
        framed: [4],
      },
    ],
    [
      "of permutations lets queens share a diagonal",
      "method=permutation&step=2",
      { squares: ["Q...", ".Q..", "....", "...."], framed: [2] },
    ],
    [
      "of forward checking counts the free squares, and frames a row that would have none",
      "method=forward&step=2",
      { squares: ["Q...", "..!.", "1212", "1.21"], framed: [2], deadEnds: [3], counts: { 3: 0, 4: 1 } },
    ],
    [
      "of MRV fills the row with the fewest free squares, though it is not the next",
      "n=5&method=mrv&blocked=4-1,4-2,4-3&step=1",
      {
        squares: ["4..4.", ".4.4.", "..444", "...Q.", "..444"],
        framed: [4],
        counts: { 1: 3, 2: 3, 3: 2, 5: 2 },
      },
    ],
    [
      "of breadth-first search goes on along the first row",
      "method=breadth&step=2",
      { squares: [".Q..", "xxx.", ".x.x", ".x.."], framed: [1] },
    ],
  ];

  test("of each tree method shows its own marks", async ({ app }) => {
    await app.goto();
    for (const [title, link, shown] of BOARDS) {
      await test.step(title, async () => {
        await app.call("open", link);
        await expectBoard(app, shown);
      });
    }
  });

  const LINES = [1, 2, 3, 4, 5, 6];
  const attacks = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
  const clashes = (queens) =>
    queens
      .flatMap((queen, index) => queens.slice(index + 1).map((later) => [queen, later]))
      .filter((pair) => attacks(...pair));
  const othersThan = (queens, row) => queens.filter((queen) => queen[0] !== row);

  /** A local search has a queen in every row, and a ray for every attack. */
  const fullBoard = (queens) => ({
    squares: queens.map(([, taken]) => LINES.map((column) => (column === taken ? "Q" : ".")).join("")),
    rays: clashes(queens).map((pair) => pair.map((queen) => queen.join("-")).join(" ")),
  });

  test("of hill climbing gives the attacking pairs that each move would leave", async ({ app }) => {
    await app.goto("n=6&method=hill&seed=1");
    const { queens } = await app.state();
    const numbers = {};
    for (const [row, taken] of queens) {
      for (const column of LINES.filter((column) => column !== taken)) {
        numbers[`${row}-${column}`] = clashes([...othersThan(queens, row), [row, column]]).length;
      }
    }
    await expectBoard(app, { ...fullBoard(queens), numbers });
  });

  test("of min-conflicts gives the attackers of each square in the chosen row", async ({ app }) => {
    await app.goto("n=6&method=minconflicts&seed=1&step=1");
    const { queens, square: [row] } = await app.state();
    const attackers = (column) => othersThan(queens, row).filter((queen) => attacks(queen, [row, column])).length;
    const numbers = Object.fromEntries(LINES.map((column) => [`${row}-${column}`, attackers(column)]));
    await expectBoard(app, { ...fullBoard(queens), framed: [row], numbers });
  });
});

test("the menu changes the method, and N yields to its limit", async ({ app, page }) => {
  await app.goto("n=12");
  await page.getByLabel("Method: Backtracking").click();
  await page.getByRole("button", { name: /^Brute force/ }).click();
  await app.expectState({ method: "brute", n: 8 });
  await expect(app.notices).toContainText("up to N = 8");
});

test("seeds give the pinned runs in wasm too", async ({ app, page }) => {
  const vectors = JSON.parse(readFileSync(new URL("../data/seeds.json", import.meta.url), "utf8"));
  await app.goto();
  for (const [link, { first, steps, last }] of Object.entries(vectors)) {
    expect((await app.call("open", link)).queens).toEqual(queensAt(...first));
    await app.click("End");
    await app.expectState({ step: steps, queens: queensAt(...last), solutions: 1 });
  }
  await expect(page.getByRole("img", { name: /^Attacking pairs over time: 0/ })).toBeVisible();
});

test("a race runs both methods on one transport", async ({ app, page }) => {
  await app.goto("view=compare&n=8&goal=first");
  await expect(app.tree).toHaveCount(2);
  await app.click("Next solution");
  await expect(page.getByText("Finished in 88 tries")).toBeVisible();
  await app.expectState({ tries: 88, done: false });
  await app.select("Speed").selectOption("max");
  await app.click("Run");
  await expect(page.getByText("Finished in 876 tries")).toBeVisible();
});
