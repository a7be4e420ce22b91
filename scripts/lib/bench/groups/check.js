// Checking all solutions of N = 12, printed as grids.
import assert from "node:assert/strict";
import { published } from "../../../../tests/browser/support/data.js";
import { grouped, median, ms, repeat } from "../support.js";

const N = 12;
const LIMIT = 1000;
/** Three times the text may take this many times as long. */
const MOST_GROWTH = 4;

function* solutions(columns = []) {
  if (columns.length === N) yield columns;
  for (let column = 0; column < N; column++) {
    const attacks = (other, row) => other === column || Math.abs(other - column) === columns.length - row;
    if (!columns.some(attacks)) yield* solutions([...columns, column]);
  }
}

const row = (queen) => Array.from({ length: N }, (_, column) => (column === queen ? "Q" : ".")).join(" ");

/** Runs in the page: checks the text by script or by paste, and watches for long tasks. */
async function measure([how, times]) {
  const rest = () => new Promise((resolve) => setTimeout(resolve, 100));
  const frame = () => new Promise(requestAnimationFrame);
  const text = window.grids.repeat(times);
  const clipboardData = new DataTransfer();
  if (how === "paste") clipboardData.setData("text/plain", text);
  await rest();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await rest();

  const start = performance.now();
  let result;
  if (how === "paste") {
    const paste = new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData });
    document.querySelector("textarea").dispatchEvent(paste);
    while (!document.querySelector(".check-summary :is([role=status], [role=alert])")) await frame();
    result = document.querySelector(".check-headline").textContent;
  } else {
    const { boards } = await window.queenwalk.check(text);
    result = boards.filter((board) => board.verdict === "solution").length;
  }
  const time = performance.now() - start;
  await rest();
  observer.disconnect();
  return { time, result, longest: Math.max(0, ...tasks.map((task) => task.duration)) };
}

export default async function* check(visit) {
  const total = published("A000170", N);
  const grids = [...solutions()].map((columns) => `${columns.map(row).join("\n")}\n\n`).join("");
  const run = async (how, times, expected) => {
    const runs = await repeat(3, () =>
      visit(async (app, page) => {
        await app.goto("view=try&task=check");
        await page.evaluate((grids) => void (window.grids = grids), grids);
        return page.evaluate(measure, [how, times]);
      }),
    );
    for (const { result } of runs) assert.equal(result, expected);
    return { time: median(runs.map((run) => run.time)), longest: median(runs.map((run) => run.longest)) };
  };

  const boards = `${grouped(total)} boards`;
  const pasted = await run("paste", 1, `${boards}: ${grouped(total)} solutions, none missing`);
  const scripted = await run("script", 1, total);
  for (const [how, { time, longest }] of Object.entries({ pasted, "by script": scripted })) {
    const what = `checking ${boards} of N = ${N} as grids, ${how}`;
    yield { what, target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
    yield { what: "long tasks meanwhile", target: "none", measured: longest ? ms(longest) : "none", met: !longest };
  }
  const growth = (await run("script", 3, 3 * total)).time / scripted.time;
  yield {
    what: "checking three times that text",
    target: `under ${MOST_GROWTH} times as long`,
    measured: `${growth.toFixed(1)} times`,
    met: growth < MOST_GROWTH,
  };
}
