// The most SVG elements that the tree has, over sizes, zoom levels and windows.
import assert from "node:assert/strict";
import { grouped } from "../support.js";

const LIMIT = 2500;

const WINDOWS = [
  { width: 1366, height: 768 },
  { width: 2560, height: 1440 },
];

const LINKS = [
  "n=6&tree=whole&step=end",
  "n=8&tree=whole&step=9000",
  "n=9&tree=whole&rejected=0&step=end",
  "n=7&step=end",
  "n=9&step=end",
  "n=16&step=9000000000",
  "n=32&step=100000",
];

/** Runs in the page: zooms in from the fitted tree, through every level of detail. */
async function countWhileZooming(tree) {
  const { x, y, width, height } = tree.getBoundingClientRect();
  const wheel = { deltaY: -250, clientX: x + width / 2, clientY: y + height / 2, cancelable: true };
  const counts = [];
  while (counts.length < 10) {
    await new Promise(requestAnimationFrame);
    counts.push(tree.querySelectorAll("*").length);
    tree.dispatchEvent(new WheelEvent("wheel", wheel));
  }
  return counts;
}

export default async function* elements(visit) {
  const most = await visit(async (app, page) => {
    let most = { count: 0 };
    // Otherwise the camera would still be on its way when the elements are counted.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.goto();
    for (const link of LINKS) {
      const { n } = await app.call("open", `${link}&ahead=1`);
      for (const size of WINDOWS) {
        await page.setViewportSize(size);
        await page.keyboard.press("0");
        const count = Math.max(...(await app.tree.evaluate(countWhileZooming)));
        assert(count > 0, `${link} draws a tree`);
        if (count > most.count) most = { count, n, ...size };
      }
    }
    return most;
  });
  yield {
    what: "SVG elements in the tree, the most seen",
    target: `at most ${grouped(LIMIT)}`,
    measured: `${grouped(most.count)} (N = ${most.n}, ${most.width}×${most.height})`,
    met: most.count <= LIMIT,
  };
}
