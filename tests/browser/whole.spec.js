// Every route, every lesson's screen and the ready lecture are whole in every window.
import { readdirSync, readFileSync } from "node:fs";
import { findBlemishes } from "./support/blemishes.js";
import { expect, test } from "./support/fixtures.js";

const WINDOWS = [[320, 568], [360, 560], [390, 844], [844, 340], [1366, 660], [1024, 768, "&present=1"]];

/** States that a route does not open on. */
const FURTHER = [
  "n=16&step=500",
  "problem=subset&step=end",
  "problem=hamilton&code=1&step=9",
  "view=try&task=draw&problem=colouring&goal=first",
  "goal=first&method=arc&step=2",
  "code=1&step=9",
  "n=8&method=hill&experiment=1",
  "view=solutions&n=8",
  "view=compare&part=work&among=basics&n=8",
  "view=try&task=homework&n=6&homework=3",
];

const LESSONS = new URL("../../lessons/", import.meta.url);
const files = readdirSync(LESSONS).filter((file) => file.endsWith(".json"));
const screens = files.flatMap((file) =>
  JSON.parse(readFileSync(new URL(file, LESSONS))).moments.map((moment, index) => ({
    link: `view=learn&lesson=${file.replace(".json", "")}&screen=${index + 1}`,
    asks: Boolean(moment.question) || moment.play === "ask",
  })),
);

/** The page lists a key's words when it is given a wrong one, so a new route is found by itself. */
async function routes(app) {
  const wordsOf = async (key) => {
    await app.call("open", `${key}=x`);
    await expect(app.notices).toContainText(`${key}=x`);
    return (await app.notices.textContent()).match(/must be (.*?)\. /)[1].split(/, | or /);
  };
  const tabs = { try: "task", compare: "part", count: "topic" };
  const links = [];
  for (const view of await wordsOf("view")) {
    const key = tabs[view];
    links.push(...(key ? await wordsOf(key) : [""]).map((word) => `view=${view}${key ? `&${key}=${word}` : ""}`));
  }
  // These keep the counting short.
  return links.map((link) => `${link}&count=8&race=6&huge=1000${link.includes("work") ? "&goal=first" : ""}`);
}

test.use({ reducedMotion: "reduce" });
test.slow();

for (const [width, height, more = ""] of WINDOWS) {
  test(`nothing is cut, covered or tiny at ${width}x${height}${more}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.goto();
    const links = await routes(app);
    expect(links.length).toBeGreaterThan(15);
    const blemishes = [];
    const look = async (link) => {
      await app.painted();
      // A picture takes its size, and is drawn again, over the first frames.
      if ((await page.evaluate(findBlemishes)).length === 0) return;
      await app.restingBox(page.locator(".view"));
      blemishes.push(...(await page.evaluate(findBlemishes)).map((blemish) => `${link}: ${blemish}`));
    };
    for (const { link, asks } of [...[...links, ...FURTHER].map((link) => ({ link })), ...screens]) {
      await app.call("open", link + more);
      if (link.includes("experiment")) await expect(page.locator(".histogram")).toBeAttached();
      await look(link);
      if (!asks) continue;
      await app.button(link.includes("lecture") ? "Continue" : "Show me").click();
      await look(`${link}, answered`);
    }
    expect(blemishes).toEqual([]);
  });
}

test("the search for blemishes finds each kind", async ({ app, page }) => {
  await app.goto();
  await page.evaluate(() => {
    Object.assign(document.querySelector(".sentence").style, { width: "40px", whiteSpace: "nowrap", overflow: "hidden" });
    document.querySelector(".transport-options").style.translate = "900px";
    for (const counter of document.querySelectorAll(".counters div")) counter.style.position = "absolute";
  });
  const kinds = (await page.evaluate(findBlemishes)).map((blemish) => blemish.split(":")[0]);
  expect(kinds).toEqual(expect.arrayContaining(["cut", "out of reach", "overlap"]));
});
