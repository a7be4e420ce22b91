// The gaps between frames, and the long tasks, while the page is kept busy.
import assert from "node:assert/strict";
import { longest, median, ms, percentile, watchTasks } from "../support.js";

const DURATION = 1500;

const SCENES = [
  { name: "N = 8", n: 8, link: "n=8", place: "step=9000" },
  { name: "N = 8, seen ahead", n: 8, link: "n=8&ahead=1", place: "step=9000" },
  { name: "N = 8, folded", n: 8, link: "n=8&tree=folded", place: "step=9000" },
  { name: "N = 8, whole tree", n: 8, link: "n=8&tree=whole&ahead=1", place: "step=9000" },
  { name: "N = 16", n: 16, link: "n=16", place: "step=9000000000" },
  { name: "N = 32", n: 32, link: "n=32", place: "step=100000" },
];

function startRecording() {
  const gaps = [];
  let last;
  let request = requestAnimationFrame(function frame(now) {
    if (last) gaps.push(now - last);
    last = now;
    request = requestAnimationFrame(frame);
  });
  window.stopRecording = () => {
    cancelAnimationFrame(request);
    return gaps;
  };
}

/** A small search ends within a frame at top speed, so it is started again whenever it stops. */
async function keepRunning(duration) {
  const buttons = [...document.querySelectorAll(".transport-buttons button")];
  const named = (name) => buttons.find((button) => (button.ariaLabel ?? button.textContent).trim() === name);
  const [start, run] = [named("Start"), named("Run")];
  const steps = new Set();
  for (const end = performance.now() + duration; performance.now() < end; ) {
    const { running, done, step } = await window.queenwalk.state();
    steps.add(step);
    if (done) start.click();
    // The start gets a frame of its own, or only the end would ever be drawn.
    else if (!running) run.click();
    await new Promise(requestAnimationFrame);
  }
  return steps.size;
}

async function run(app, page) {
  assert((await page.evaluate(keepRunning, DURATION)) > 1, "the run moves");
}

/** Drags to and fro. Chromium takes one move a frame, which paces the loop. */
async function drag(page, locator, reach, look) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  const before = await look();
  const start = performance.now();
  while (performance.now() - start < DURATION) {
    const swing = Math.sin(((performance.now() - start) / DURATION) * 2.5 * Math.PI);
    await page.mouse.move(x + width * (0.5 + reach * swing), y + height / 2);
  }
  await page.mouse.up();
  assert.notEqual(await look(), before, "the drag has an effect");
}

function scrub(app, page) {
  return drag(page, page.getByRole("slider", { name: "Timeline" }), 0.45, async () => (await app.state()).step);
}

function pan(app, page) {
  const look = () => app.tree.evaluate((tree) => tree.querySelector("path").outerHTML + tree.innerHTML.length);
  return drag(page, app.tree, 0.3, look);
}

async function measure(app, page, act) {
  await app.painted();
  const longTasks = await watchTasks(page);
  await page.evaluate(startRecording);
  await act(app, page);
  const gaps = await page.evaluate(() => window.stopRecording());
  const tasks = await longTasks();
  const late = percentile(gaps, 0.95);
  return {
    target: "95% of frames within 20 ms, no task over 50 ms",
    measured: `${ms(median(gaps))}, 95% within ${ms(late)}, ${longest(tasks)}`,
    met: late <= 20 && tasks.length === 0,
  };
}

export default async function* frames(visit) {
  for (const { name, n, link, place } of SCENES) {
    yield* await visit(async (app, page) => {
      const rows = [];
      const add = async (what, settings, act) => {
        await app.call("open", `${link}&${settings}`);
        // A tree that fits its window has nowhere to pan to.
        if (act === pan) for (const key of "++") await page.keyboard.press(key);
        rows.push({ what: `${what}, ${name}`, ...(await measure(app, page, act)) });
      };
      await app.goto();
      await add("running at top speed", `${place}&speed=max`, run);
      if (n === 8) await add("running at 1,000 steps a second", "speed=1000", run);
      if (!link.includes("tree=")) await add("running at 30 steps a second", `${place}&speed=30`, run);
      // A tree too large to count has no scrubber.
      if (n <= 16) await add("scrubbing", place, scrub);
      // The default picture always fits its pane.
      if (link.includes("tree=")) await add("panning", place, pan);
      return rows;
    });
  }
}
