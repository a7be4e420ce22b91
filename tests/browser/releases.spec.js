// The links and stored data of every release still open what they did.
import { readFileSync } from "node:fs";
import { releases } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const settingsOf = (link) => Object.fromEntries(new URLSearchParams(link));

async function expectOpened(app, { state = {}, shows = [], fields = {}, switches = {} }) {
  await app.expectState(state);
  for (const text of shows) await expect(app.page.locator("#app")).toContainText(text, { timeout: 60_000 });
  for (const [label, value] of Object.entries(fields)) {
    await expect(app.page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  for (const [label, checked] of Object.entries(switches)) await expect(app.page.getByLabel(label)).toBeChecked({ checked });
  await expect(app.notices).toHaveCount(0);
}

test.slow();

for (const { name, links, visits } of releases) {
  test(`the links of ${name} open`, async ({ app }) => {
    await app.goto();
    for (const { link, becomes = link, ...expected } of links) {
      await test.step(link, async () => {
        await app.call("open", link);
        await expectOpened(app, expected);
        // An unknown key is ignored in silence, but is not written back.
        const written = new URL(await app.call("link")).hash.slice(1);
        expect(settingsOf(written)).toEqual(settingsOf(becomes));
      });
    }
  });

  for (const { what, stored, link, press, ...expected } of visits) {
    test(`${name} stored ${Object.keys(stored).join(" and ")}${what ? `: ${what}` : ""}`, async ({ app, page }) => {
      await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      await app.goto(link);
      // "Try it" led to the board that is now under Explore.
      if (press) await (press === "Try it" ? app.explore("By hand") : app.click(press));
      await expectOpened(app, expected);
    });
  }
}

/** The first key in each row of the manual's table under `heading`, and those that follow it after a comma. */
function documentedKeys(heading) {
  const manual = readFileSync(new URL("../../docs/links.md", import.meta.url), "utf8");
  const section = manual.split(/^## /m).find((text) => text.startsWith(heading));
  return [...section.matchAll(/(?<=^\| (?:`\w+`, )*`)[\w.]+/gm)].map(([key]) => key);
}

// `link/tests.rs` checks that the documented keys are those that the program reads.
test("every documented key is in some release's file", () => {
  const linked = releases.flatMap(({ links }) => links.flatMap(({ link }) => Object.keys(settingsOf(link))));
  expect(new Set(linked)).toEqual(new Set(documentedKeys("Links")));
  const stored = releases.flatMap(({ visits }) => visits.flatMap(({ stored }) => Object.keys(stored)));
  const bare = stored.map((key) => key.replace(/^queenwalk\.v\d+\./, ""));
  for (const key of documentedKeys("Stored data")) expect(bare).toContain(key);
});
