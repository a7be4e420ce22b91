// Checking all solutions of N = 12 as grids, all of N = 14 as lists, a trace, and a text with too many boards.
import assert from "node:assert/strict";
import { published } from "../../../../tests/browser/support/data.js";
import { grouped, longTasks, median, ms, repeat } from "../support.js";

const N = 12;
const LIMIT = 1000;
/** Three times the text may take this many times as long. */
const MOST_GROWTH = 4;
/** The largest N whose solutions the view takes. */
const LARGEST_N = 14;
const TRACED_N = 8;
const TEXT_LIMIT = 16 << 20;

function solutions(n) {
  const [found, columns] = [[], []];
  (function extend(straight, rising, falling) {
    if (columns.length === n) found.push([...columns]);
    for (let column = 0; column < n; column++) {
      const bit = 1 << column;
      if (bit & (straight | rising | falling)) continue;
      columns.push(column);
      extend(straight | bit, (rising | bit) >> 1, (falling | bit) << 1);
      columns.pop();
    }
  })(0, 0, 0);
  return found;
}

/** What a program prints that tells of every try and every placement. */
function trace(n, columns = []) {
  const row = columns.length;
  return Array.from({ length: row < n ? n : 0 }, (_, column) => {
    const isSafe = columns.every((other, above) => ![0, row - above].includes(Math.abs(other - column)));
    return `try ${row} ${column}\n${isSafe ? `place ${row} ${column}\n${trace(n, [...columns, column])}` : ""}`;
  }).join("");
}

const row = (queen) => Array.from({ length: N }, (_, column) => (column === queen ? "Q" : ".")).join(" ");

const complete = (total) => `^${grouped(total)} boards: ${grouped(total)} solutions, none missing$`;

/** Runs in the page: checks the text by script, by paste or as a dropped file, and watches for long tasks. */
async function measure([how, times]) {
  const rest = () => new Promise((resolve) => setTimeout(resolve, 100));
  const frame = () => new Promise(requestAnimationFrame);
  const text = window.sample.repeat(times);
  const data = new DataTransfer();
  if (how === "paste") data.setData("text/plain", text);
  if (how === "drop") data.items.add(new File([text], "out.txt"));
  await rest();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await rest();

  const start = performance.now();
  let result;
  if (how !== "script") {
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    const event = how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options);
    document.querySelector("textarea").dispatchEvent(event);
    while (!document.querySelector(".check-summary :is([role=status], [role=alert])")) await frame();
    result = document.querySelector(".check-summary :is([role=status], [role=alert])").textContent;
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
  const grids = solutions(N).map((columns) => `${columns.map(row).join("\n")}\n\n`).join("");
  const run = async (how, text, times, expected) => {
    const runs = await repeat(3, () =>
      visit(async (app, page) => {
        await app.goto("view=try&task=check");
        await page.evaluate((text) => void (window.sample = text), text);
        return page.evaluate(measure, [how, times]);
      }),
    );
    for (const { result } of runs) assert.match(String(result), new RegExp(expected));
    return { time: median(runs.map((run) => run.time)), longest: median(runs.map((run) => run.longest)) };
  };

  const boards = `${grouped(total)} boards`;
  const pasted = await run("paste", grids, 1, complete(total));
  const scripted = await run("script", grids, 1, `^${total}$`);
  for (const [how, { time, longest }] of Object.entries({ pasted, "by script": scripted })) {
    const what = `checking ${boards} of N = ${N} as grids, ${how}`;
    yield { what, target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
    yield longTasks("long tasks meanwhile", longest);
  }
  const growth = (await run("script", grids, 3, `^${3 * total}$`)).time / scripted.time;
  yield {
    what: "checking three times that text",
    target: `under ${MOST_GROWTH} times as long`,
    measured: `${growth.toFixed(1)} times`,
    met: growth < MOST_GROWTH,
  };

  const most = published("A000170", LARGEST_N);
  const lists = solutions(LARGEST_N).map((columns) => `${columns.join(" ")}\n`);
  for (const [how, given] of Object.entries({ paste: "pasted", drop: "dropped as a file" })) {
    const { longest } = await run(how, lists.join(""), 1, complete(most));
    yield longTasks(`long tasks for all ${grouped(most)} boards of N = ${LARGEST_N}, ${given}`, longest);
  }

  const traced = await run("paste", trace(TRACED_N), 1, `correct and complete, and finds ${published("A000170", TRACED_N)}`);
  const what = `opening a trace of N = ${TRACED_N} with every try`;
  yield { what, target: `under ${ms(LIMIT)}`, measured: ms(traced.time), met: traced.time < LIMIT };

  const line = "2413\n";
  const { time } = await run("drop", line, Math.floor(TEXT_LIMIT / line.length), "400,000");
  yield { what: "refusing 16 MB of `2413` lines", target: `under ${ms(LIMIT)}`, measured: ms(time), met: time < LIMIT };
}
