// The main flows, in Firefox and WebKit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { published } from "../browser/support/data.js";
import { queensAt } from "../browser/support/queenwalk.js";
import { DIST } from "../browser/support/server.js";
import { expect, test } from "./support/test.js";

/** The page could count the tree by itself, but `count` needs a worker. */
async function expectWorkersToCount(tab) {
  expect(await tab.call("open", "n=12&step=end")).toMatchObject({ solutions: published("A000170", 12) });
  expect(await tab.call("count", { n: 12 })).toMatchObject({ total: String(published("A000170", 12)) });
}

test("a search is stepped, run, and opened again from its link", async ({ tab }) => {
  await tab.goto("");
  await tab.click("Step", "Step", "Back", "Next solution");
  await tab.expectState({ step: 30, queens: queensAt(2, 4, 1, 3) });
  await tab.page.press("PageUp");
  await tab.expectState({ step: 29 });

  await tab.fill("Queens", "8");
  await tab.page.press("Enter");
  await tab.choose("Find", "first");
  await tab.choose("Speed", "max");
  await tab.click("Run");
  await tab.expectState({ step: 981, done: true, running: false });
  await expect.poll(() => tab.page.evaluate(() => location.hash)).toContain("step=981");
  await tab.reload();
  await tab.expectState({ step: 981, queens: queensAt(1, 5, 8, 6, 3, 7, 2, 4) });
});

test("methods are compared", async ({ tab }) => {
  await tab.goto("view=compare&n=8&goal=first");
  await tab.click("End");
  await tab.expectState({ tries: 876, done: true });
  await tab.goto("view=compare&part=work&n=8");
  await tab.expectText("19,173,960");
});

test("four queens are placed by hand, and a wrong answer is checked", async ({ tab }) => {
  await tab.goto("view=try");
  const { x, y, width, height } = await tab.box('svg[aria-label^="Board"]');
  // A square is wide enough for the board's labels not to matter.
  const offset = (index) => (Math.min(width, height) * (index - 2.5)) / 4;
  for (const [row, column] of queensAt(2, 4, 1, 3)) {
    await tab.page.clickAt(x + width / 2 + offset(column), y + height / 2 + offset(row));
  }
  await tab.expectText("Solved!");
  await tab.click("Debug");
  await tab.fill("Boards to check", "(3, 4, 1, 2)");
  await tab.expectText("4 attacking pairs");
});

test("the end of a long gallery is reached by a key", async ({ tab }) => {
  await tab.goto("view=solutions&n=12");
  const list = await tab.box("[role=listbox]");
  await tab.page.evaluate(() => document.querySelector("[role=listbox]").focus());
  await tab.page.press("End");
  const last = () => tab.box('[role=option][aria-label^="Solution 14,200"]');
  await expect.poll(async () => (await last()).top).toBeLessThan(list.bottom);
  expect((await last()).bottom).toBeGreaterThan(list.top);
});

test("workers count all solutions, and solve a huge board", async ({ tab }) => {
  await tab.goto("view=count&count=14");
  await tab.expectText(`${published("A000170", 14).toLocaleString("en")} solutions`);
  await tab.goto("view=count&topic=huge&huge=100000");
  await tab.expectText("The check passed");
  const columns = await tab.page.evaluate(async () => [...(await window.queenwalk.solve({ n: 8 }))]);
  expect(columns).toEqual([4, 1, 5, 8, 2, 7, 3, 6]);
});

test("the tree is saved as SVG and as PNG", async ({ tab }) => {
  await tab.goto("");
  // Takes each file in place of the browser, which would save it in the user's own folder.
  await tab.page.evaluate(() => {
    const create = URL.createObjectURL;
    window.files = [];
    URL.createObjectURL = (blob) => (window.files.push(blob), create(blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click("Share and more", "Export", "Download SVG", "Download PNG");
  await tab.until(() => window.files.length === 2);
  const { svg, width } = await tab.page.evaluate(async () => {
    const [svg, png] = window.files;
    return { svg: await svg.text(), width: (await createImageBitmap(png)).width };
  });
  expect(svg).toContain("✓ (3, 1, 4, 2)");
  expect(width).toBe(3 * svg.match(/"0 0 (\d+) /)[1]);
});

test("after one visit it works with the host gone", async ({ site, tab }) => {
  await tab.goto("n=6");
  await tab.until(() => navigator.serviceWorker.controller !== null);
  await site.close();
  await tab.reload();
  await expectWorkersToCount(tab);
});

test("the single file works from the disk", async ({ tab }) => {
  await tab.goto("n=5&step=7", pathToFileURL(join(DIST, "queenwalk.html")).href);
  await tab.expectState({ n: 5, step: 7 });
  await expectWorkersToCount(tab);
});

test("a sandboxed frame starts, and answers its parent", async ({ tab }) => {
  // The page's own policy allows no frames, so a file that the browser shows as text is the host.
  await tab.page.navigate(`${tab.url}worker-start.js`);
  await tab.page.evaluate(() => {
    addEventListener("message", ({ data, source }) => {
      if (data.queenwalk === "ready") source.postMessage({ queenwalk: "state", id: 1 }, "*");
      else window.answer = data.result;
    });
    const frame = Object.assign(document.createElement("iframe"), { src: "./#n=6&step=12" });
    frame.sandbox = "allow-scripts";
    document.body.prepend(frame);
  });
  expect(await tab.until(() => window.answer)).toMatchObject({ n: 6, step: 12 });
  // Firefox reports the requests that the sandbox refuses before the page hands over to the single file.
  const others = tab.page.errors.filter((error) => !error.includes("Cross-Origin Request Blocked"));
  tab.page.errors.splice(0, Infinity, ...others);
});

test("a student's Python and JavaScript run in the sandbox", async ({ tab }) => {
  await tab.goto("");
  for (const [name, verdict] of [["generator.py", "correct"], ["bug_missing_abs.js", "wrong"]]) {
    const source = readFileSync(new URL(`../data/programs/${name}`, import.meta.url), "utf8");
    expect(await tab.page.evaluate((text) => window.queenwalk.examine(text), source)).toMatchObject({ kind: "program", verdict });
  }
});
