import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test, expect } from "./support/fixtures.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const press = (name) => (app) => app.click(name);
const SCREENS = [
  ["n=6&step=200&code=1&language=java"],
  ["n=8&method=hill&step=3&speed=nonsense"],
  ["step=43&present=1"],
  ["embed=1&from=10&to=30"],
  ["view=compare&step=20"],
  ["view=compare&part=work"],
  ["view=compare&part=estimate"],
  ["view=try&queens=1-2"],
  ["view=try&task=practise"],
  ["view=try&task=check", (app) => app.page.getByRole("button", { name: /^A program/ }).click()],
  ["view=solutions&n=6"],
  ["view=count&count=8", (app) => app.button("Count again").waitFor()],
  ["view=count&topic=race&race=6", (app) => app.button("Race again").waitFor()],
  ["view=count&topic=huge&huge=5000", (app) => app.button("Download").waitFor()],
  ["", press("Learn")],
  ["", press("Teach")],
  ["", press("Practise")],
  ["view=learn&lesson=exam&screen=3"],
  ["view=learn&lesson=tree&screen=5", press("Row 2, column 1")],
  ["", (app) => app.more.click()],
  ["", press("Help")],
  ["", press("Share")],
  ["step=end", press("Export")],
  ["step=end", press("Copy as text")],
];

test("axe-core finds nothing in any view or theme", async ({ app, page }) => {
  test.setTimeout(240_000);
  await app.goto();
  await page.evaluate(AXE);
  const findings = [];
  for (const [link, act] of SCREENS) {
    await app.call("open", link);
    await act?.(app);
    await app.painted();
    for (const theme of ["light", "dark", "contrast"]) {
      const violations = await page.evaluate(async (theme) => {
        document.documentElement.dataset.theme = theme;
        // Colours are judged once they have stopped fading. A progress bar's sweep never stops.
        for (const animation of document.getAnimations()) {
          if (animation.effect.getTiming().iterations < Infinity) animation.finish();
        }
        // A theme changes only colours.
        const only = theme === "light" ? {} : { runOnly: ["color-contrast", "link-in-text-block"] };
        const { violations } = await window.axe.run({ resultTypes: ["violations"], ...only });
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(" | ")}`);
      }, theme);
      findings.push(...violations.map((violation) => `${link} (${theme}) ${violation}`));
    }
    await page.keyboard.press("Escape");
  }
  expect(findings).toEqual([]);
});

test("a screen reader hears each step, but not a run", async ({ app }) => {
  await app.goto("n=8");
  await expect(app.sentence).toHaveAttribute("aria-live", "polite");
  await app.click("Run");
  await expect(app.sentence).toHaveAttribute("aria-live", "off");
});

test("Tab reaches every control of the first view, with a visible focus", async ({ app, page }) => {
  await app.goto("step=30");
  const reached = [];
  while (reached.length < 60 && reached.at(-1) !== "More moves") {
    await page.keyboard.press("Tab");
    const { name, outline } = await page.evaluate(() => {
      const focused = document.activeElement;
      return { name: focused.ariaLabel ?? focused.textContent, outline: getComputedStyle(focused).outlineStyle };
    });
    expect(outline, name).toBe("solid");
    reached.push(name);
  }
  expect(reached).toEqual(expect.arrayContaining(["Learn", "Queens", "Share and more", "Run", "Timeline", "More moves"]));
});
