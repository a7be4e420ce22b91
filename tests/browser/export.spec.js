// The Export dialog and `queenwalk.export`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sizeOf } from "./support/consumers.js";
import { oracleRuns, published } from "./support/data.js";
import { test, expect } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

const NOW = "#3451D6";
const lines = (text) => text.trimEnd().split("\n");

async function download(app, label) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.click(label)]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

async function exported(app, link, kind) {
  await app.call("open", link);
  return app.call("export", kind);
}

test("two clicks give the finished tree of four queens", async ({ app }) => {
  await app.goto();
  await app.click("Export");
  const { name, content } = await download(app, "Download SVG");
  expect(name).toBe("queens-4-tree.svg");
  expect(String(content).match(/✓ [^<]*/g)).toEqual(["✓ (2, 4, 1, 3)", "✓ (3, 1, 4, 2)"]);
  expect(String(content)).not.toMatch(new RegExp(`${NOW}|var\\(|rgba|class=|style`));
});

test("a moment is exported as on screen, and in black and white has only greys", async ({ app }) => {
  await app.goto("step=20");
  const svg = await app.call("export", "tree-svg");
  expect(svg).toContain(NOW);
  expect(svg).not.toContain("✓");
  await app.click("Export");
  await app.select("Colours").selectOption("mono");
  for (const [tab, label] of [["Tree", "Download SVG"], ["Board", "Download SVG"], ["Tree for Graphviz", "Download DOT"]]) {
    await app.page.getByRole("dialog").getByRole("button", { name: tab, exact: true }).click();
    const colours = String((await download(app, label)).content).match(/#\w{6}/g);
    expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
  }
});

for (const [where, address] of [
  ["the site", (app) => app.url],
  ["the single file", () => pathToFileURL(join(DIST, "queenwalk.html")).href],
]) {
  test(`${where} makes a PNG at three times the SVG's size`, async ({ app, page }) => {
    await page.goto(address(app));
    await app.click("Export");
    const [, width, height] = String((await download(app, "Download SVG")).content).match(/"0 0 (\d+) (\d+)"/);
    const { content } = await download(app, "Download PNG");
    expect(sizeOf(content)).toEqual({ width: 3 * width, height: 3 * height });
  });
}

test("the steps are the reference program's", async ({ app }) => {
  test.slow();
  await app.goto();
  for (const method of ["backtrack", "forward&pick=fewest", "breadth"]) {
    for (const { link, states } of oracleRuns(method)) {
      const rows = states.slice(1).map((at) => [at.step, at.event, ...at.square, at.tries, at.placements, at.solutions].join());
      const csv = await exported(app, `${link}&step=${rows.length}`, "steps-csv");
      expect(lines(csv), link).toEqual(["step,event,row,column,tries,placements,solutions", ...rows]);
    }
  }
});

test("the solutions are those found so far", async ({ app }) => {
  await app.goto();
  expect(await exported(app, "step=30", "solutions-text")).toBe("(2, 4, 1, 3)\n");
  expect(await exported(app, "step=29", "solutions-text")).toBe("");
  expect(await exported(app, "n=1&queens=1-1", "solutions-text")).toBe("(1)\n");
  const all = lines(await exported(app, "n=10&step=end", "solutions-text"));
  expect(new Set(all).size).toBe(published("A000170", 10));
});

test("a call past a limit is refused with that limit", async ({ app }) => {
  await app.goto();
  expect(lines(await exported(app, "n=10&step=100000", "steps-csv"))).toHaveLength(100_001);
  await expect(exported(app, "n=10&step=100001", "steps-csv")).rejects.toThrow("100,000 steps");
  await expect(exported(app, "n=14&step=end", "solutions-text")).rejects.toThrow("100,000 solutions");
  // The screen folds a tree this large, and the export is what is on screen.
  expect(await exported(app, "n=11&tree=whole&step=end", "tree-dot")).toContain("13,249 placed");
  await expect(exported(app, "n=8&tree=whole&step=end", "tree-tikz")).rejects.toThrow("1,500 nodes");
  await expect(app.call("export", "pdf")).rejects.toThrow("export takes one of tree-svg");
});

test("a tree past the limit is offered folded", async ({ app }) => {
  await app.goto("n=12");
  await app.click("Export");
  await app.select("Show").selectOption("whole");
  await expect(app.notices).toContainText("50,000 nodes");
  await app.click("Export it folded");
  const { content } = await download(app, "Download SVG");
  expect(String(content)).toContain("✓ (1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4)");
});

test("a local method has a board, steps and a solution, but no tree", async ({ app }) => {
  await app.goto("n=8&method=minconflicts&step=end");
  const { step, queens } = await app.state();
  await expect(app.call("export", "tree-svg")).rejects.toThrow("has no tree");
  expect((await app.call("export", "board-svg")).match(/>Q\d</g)).toHaveLength(8);
  expect(lines(await app.call("export", "steps-csv"))).toHaveLength(step + 1);
  expect(await app.call("export", "solutions-text")).toBe(`(${queens.map(([, column]) => column).join(", ")})\n`);
});

test("on a phone the dialog fits, and works by keys", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.goto();
  await app.more.press("Enter");
  await app.button(/^Export /).press("Enter");
  await app.button("Data").press("Enter");
  await expect(page.getByRole("textbox", { name: "Preview" })).toHaveValue(/^step,event/);
  await expect(app.button("Download CSV")).toBeInViewport({ ratio: 1 });
  await expect(app.button("Solutions")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(app.more).toBeFocused();
});
