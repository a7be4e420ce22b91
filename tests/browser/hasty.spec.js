// A thousand random actions that wait for nothing, with no panic and always a link that opens the same page.
// The way that they take depends on the machine's speed, so like a fuzzer it runs on request: QUEENWALK_HASTY=1,2.
import { releases } from "./support/data.js";
import { drawLate } from "./support/drawing.js";
import { expect, test } from "./support/fixtures.js";
import { installHastyUser } from "./support/hasty-user.js";
import { Queenwalk } from "./support/queenwalk.js";

const SEEDS = process.env.QUEENWALK_HASTY?.split(",").map(Number) ?? [];
const VIEWS = ["search", "learn", "compare", "try", "solutions", "count"];
const ROUNDS = 25;
const ACTIONS_A_ROUND = 40;

const links = releases.flatMap((release) => release.links.map(({ link }) => link));
const viewOf = (link) => new URLSearchParams(link).get("view") ?? "search";

/** Runs in the page. */
async function comeToRest() {
  const { queenwalk } = window;
  document.querySelector("dialog[open]")?.close();
  // By then the last link that was followed has been opened.
  await new Promise(requestAnimationFrame);
  // Only a race must be paused by its button, as a step of 0 would set its clock.
  const pause = [...document.querySelectorAll("button")].find((button) => button.textContent === "Pause");
  if ((await queenwalk.link()).includes("tries=")) pause?.click();
  else queenwalk.step(0).catch(() => {});
}

/** Runs in the page. Tells the link, the moment, and the settings as the controls show them. */
async function describe() {
  const { queenwalk } = window;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const { step, tries, placements, solutions, ...moment } = await queenwalk.state();
  const link = await queenwalk.link();
  // The link of a lesson or a talk names a screen, and not what was done on it.
  if (/[#&](lesson|talk)=/.test(link)) {
    return { link, title: document.querySelector("[aria-label=Lesson] h2, [aria-label=Talk] h2").textContent };
  }
  return {
    link,
    ...moment,
    // A path beyond counting range opens without its counters.
    counters: /\bat=/.test(link) ? null : { step, tries, placements, solutions },
    // The theme is stored, and is no part of a link.
    choices: all("select:not([aria-label=Theme])").map((select) => `${select.ariaLabel}: ${select.value}`),
    switches: all(".switch :checked").map((box) => box.parentElement.textContent),
    views: all("nav [aria-pressed=true]").map((tab) => tab.textContent),
  };
}

async function expectLinkToOpenTheSame(app, witness) {
  let opened;
  // A worker may still be taking either page to its moment.
  await expect(async () => {
    await app.page.evaluate(comeToRest);
    const own = await app.page.evaluate(describe);
    if (own.link !== opened) {
      opened = own.link;
      await witness.page.evaluate((link) => void window.queenwalk.open(link).catch(() => {}), opened);
    }
    expect(await witness.page.evaluate(describe)).toEqual(own);
  }).toPass({ timeout: 30_000, intervals: [20, 50, 100, 500] });
  // The witness has no need to go on counting.
  await witness.call("open", "view=try&task=check");
}

for (const seed of SEEDS) {
  test(`hasty user ${seed} breaks nothing, and can always share a link`, async ({ app, context, page, problems }) => {
    test.setTimeout(300_000);
    const witness = new Queenwalk(await context.newPage(), app.url);
    // Painting is most of the cost, and nobody looks at the witness.
    await witness.page.setViewportSize({ width: 320, height: 320 });
    await witness.page.emulateMedia({ reducedMotion: "reduce" });
    await witness.goto();
    await app.goto();
    await page.evaluate(drawLate);
    await page.evaluate(installHastyUser, { seed, links });

    try {
      for (let round = 0; round < ROUNDS; round++) {
        // Every other round begins in a given view, so that none is left out.
        if (round % 2 === 0) {
          const starts = links.filter((link) => viewOf(link) === VIEWS[(round / 2) % VIEWS.length]);
          await app.call("open", starts[(seed * 7 + Math.floor(round / 12)) % starts.length]);
        }
        await page.setViewportSize(await page.evaluate(() => window.hastyUser.size()));
        await page.evaluate((count) => window.hastyUser.act(count), ACTIONS_A_ROUND);
        expect(await page.evaluate(() => document.querySelector("#status:not([hidden])")?.textContent)).toBeUndefined();
        expect(problems).toEqual([]);
        await expectLinkToOpenTheSame(app, witness);
      }
    } catch (error) {
      const deeds = await page.evaluate(() => window.hastyUser.deeds);
      console.log(`The last actions of hasty user ${seed}:\n${deeds.slice(-ACTIONS_A_ROUND).join("\n")}`);
      throw error;
    }
  });
}
