// A random user goes through every view. The page comes to rest after each deed, so a seed always takes the same way.
// QUEENWALK_SEEDS=3,4,5 sends other users.
import { handIns } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";
import { RandomUser } from "./support/random-user.js";
import { watchForRest } from "./support/rest.js";
import { expectWorkKept, readWork } from "./support/work.js";

const SEEDS = (process.env.QUEENWALK_SEEDS || "1").split(",").map(Number);
const DEEDS_A_PLACE = 16;

/** A link, and the buttons that lead on from it. */
const PLACES = [
  // First, as the samples are offered only while the box is empty.
  ["view=try&task=check", /^A trace with a bug/],
  ["view=try&n=5"],
  ["view=try&task=draw", "Keep"],
  ["n=6&method=arc&pick=fewest&fine=1&step=3", "Share", "Add to talk"],
  ["view=try&task=homework"],
  ["view=try&task=homework&n=6&homework=3"],
  [new URL(handIns[0]).hash.slice(1).replace(/&handin.*/, "&test=1").replace("task=homework", "task=draw")],
  ["view=learn&lesson=tree&screen=5"],
  ["view=learn&lesson=lecture&screen=2"],
  ["view=try&task=practise"],
  ["n=6&method=cbj&values=lcv&code=1&step=40"],
  ["n=6&method=anneal&start=1-1-1-1-1-1&experiment=1"],
  ["view=compare&n=5&versus=backjump&versusvalues=middle"],
  ["view=solutions&n=6"],
  ["problem=subset&step=5", "Change the numbers"],
  ["problem=colouring&code=1&step=7"],
  ["view=try&task=draw&problem=hamilton&goal=first", "Keep"],
  ["view=learn&lesson=exam&screen=2"],
  ["view=compare&part=pruning&n=5"],
  ["view=teach"],
];

/** Runs in the page. Tells the link, the moment, and the settings as the controls show them. */
async function describe() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const link = await window.queenwalk.link();
  // The link of a lesson or a talk names a screen, and not what was done on it.
  if (/[#&](lesson|talk)=/.test(link)) {
    return { link, title: document.querySelector("[aria-label=Lesson] h2, [aria-label=Talk] h2").textContent };
  }
  return {
    link,
    // A trace opens at its first fault.
    moment: link.includes("task=check") ? null : await window.queenwalk.state(),
    choices: all("select:not(dialog *)").map((select) => `${select.ariaLabel}: ${select.value}`),
    switches: all(".switch :checked:not(dialog *)").map((box) => box.parentElement.textContent),
    views: all("nav [aria-pressed=true]").map((tab) => tab.textContent),
    work: all(".score, .check-headline, .homework-title, .marks").map((part) => part.textContent),
    queens: all(".playable .queen[color='var(--piece)']").length,
  };
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const seed of SEEDS) {
  test(`random user ${seed} breaks nothing, loses no work, and can always reload`, async ({ app, page, problems }) => {
    test.setTimeout(600_000);
    await page.addInitScript(watchForRest);
    // Going full screen takes its own time, and changes the window's size.
    await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
    await app.goto();
    const [user, deeds] = [new RandomUser(page, seed), []];
    let work = await page.evaluate(readWork);

    async function after(deed) {
      deeds.push(deed);
      await page.evaluate(() => window.comeToRest());
      expect(problems).toEqual([]);
      const before = work;
      work = await page.evaluate(readWork);
      expectWorkKept(before, deed, work);
    }

    try {
      for (const [link, ...buttons] of PLACES) {
        await app.goto(link);
        await after(`open ${link}`);
        for (const name of buttons) {
          await app.click(name);
          await after(`click ${name}`);
        }
        for (let count = 0; count < DEEDS_A_PLACE; count++) await after(await user.act());
        const shown = await page.evaluate(describe);
        await app.reload();
        await after("reload");
        expect(await page.evaluate(describe)).toEqual(shown);
      }
      // The rule on work means little to a user who makes none.
      expect(Object.values(work.pieces).filter((pieces) => pieces.length > 0).length).toBeGreaterThan(1);
    } catch (error) {
      console.log(`The last deeds of random user ${seed}:\n${deeds.slice(-2 * DEEDS_A_PLACE).join("\n")}`);
      throw error;
    }
  });
}
