// The address bar and Share.
import { expect, queensAt, test } from "./support/fixtures.js";

const FIRST_OF_8 = { n: 8, step: 981, queens: queensAt(1, 5, 8, 6, 3, 7, 2, 4) };

test("the address follows the state and leaves out defaults", async ({ app }) => {
  await app.goto();
  await app.setSize(6);
  await app.select("Find").selectOption("first");
  await app.click("Step", "Step");
  await expect.poll(() => app.address()).toEqual({ n: "6", goal: "first", step: "2" });
});

test("a reload restores the moment and the controls", async ({ app }) => {
  await app.goto("n=6&order=columns&speed=30");
  await app.click("Next solution");
  await app.expectState({ solutions: 1, running: false });
  const before = await app.state();
  await expect.poll(() => app.address().step).toBe(String(before.step));
  await app.reload();
  await app.expectState(before);
  await expect(app.size).toHaveValue("6");
  await expect(app.button("By columns")).toBeVisible();
  await expect(app.select("Speed")).toHaveValue("30");
});

test("a link pasted into an open tab replaces all settings", async ({ app, page }) => {
  await app.goto("n=5&order=columns&step=7");
  await page.evaluate(() => (location.hash = "n=8&step=981"));
  await app.expectState({ ...FIRST_OF_8, order: "rows" });
  await expect(app.size).toHaveValue("8");
});

test("keys after ? move into the fragment, whose own keys win", async ({ app, page }) => {
  await app.goto("?n=5&goal=first#n=8&step=981");
  await app.expectState({ ...FIRST_OF_8, goal: "first" });
  await expect.poll(() => app.address()).toEqual({ n: "8", goal: "first", step: "981" });
  expect(new URL(page.url()).search).toBe("");
});

test("Share shows and copies a link to this moment", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.goto("n=8&step=980");
  await app.click("Step", "Share");
  const link = `${app.url}#n=8&step=981`;
  await expect(page.getByRole("textbox", { name: "Link to this moment" })).toHaveValue(link);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("Share shows the link where there is no clipboard", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.goto("n=5");
  await app.click("Share");
  const field = page.getByRole("textbox", { name: "Link to this moment" });
  await expect(field).toHaveValue(`${app.url}#n=5`);
});

/** Goes by way of another link, so that no state or notice is left over from the last one. */
async function paste(app, link) {
  await app.call("open", "n=7&step=1");
  await expect(app.notices).toHaveCount(0);
  await app.page.evaluate((link) => (location.hash = link), link);
}

const HARMLESS = {
  "at=2-4-1": { event: "place", square: [3, 1], queens: queensAt(2, 4, 1) },
  "at=2-4-1-up": { event: "backtrack", square: [3, 1], queens: queensAt(2, 4) },
  "n=32&at=1-3-32": { event: "place", queens: queensAt(1, 3, 32) },
  "step=end": { step: 76, done: true },
  "N=8&GOAL=First&Step=END": { ...FIRST_OF_8, goal: "first" },
  "n=%208%20&step=+981": FIRST_OF_8,
  "n=8&step=17,776": { step: 17_776 },
  "n=8&step=981.": FIRST_OF_8,
  "n=8&step=981)": FIRST_OF_8,
  "n=8&utm_source=mail&step=981": FIRST_OF_8,
};

test("harmless variations of a link open without a notice", async ({ app }) => {
  await app.goto();
  for (const [link, state] of Object.entries(HARMLESS)) {
    await test.step(link, async () => {
      await paste(app, link);
      await app.expectState(state);
      await expect(app.notices).toHaveCount(0);
    });
  }
});

const MANGLED = [
  { link: "n=99&goal=first", key: "n", allowed: "32", state: { n: 32, goal: "first" } },
  { link: "n=0&goal=first", key: "n", allowed: "32", state: { n: 1, goal: "first" } },
  { link: "n=eight&step=3", key: "n", allowed: "32", state: { n: 4, step: 3 } },
  { link: "n=5&goal=some", key: "goal", allowed: "first", state: { n: 5, goal: "all" } },
  { link: "n=5&order=spiral", key: "order", allowed: "columns", state: { n: 5, order: "rows" } },
  { link: "n=5&method=magic", key: "method", allowed: "backtrack", state: { n: 5 } },
  { link: "n=5&step=soon", key: "step", allowed: "end", state: { n: 5, step: 0 } },
];

test("a mangled link opens with a notice about its bad key", async ({ app }) => {
  for (const [index, { link, key, allowed, state }] of MANGLED.entries()) {
    await test.step(link, async () => {
      // The first loads the page, as a notice must also survive the start.
      await (index === 0 ? app.goto(link) : paste(app, link));
      await app.expectState(state);
      await expect(app.notices).toContainText(new RegExp(`\\b${key}\\b`));
      await expect(app.notices).toContainText(allowed);
    });
  }
});

test("a link that undoes a pick before it is drawn puts the control back", async ({ app }) => {
  await app.goto();
  await app.select("Find").evaluate((select) => {
    select.value = "first";
    select.dispatchEvent(new Event("change", { bubbles: true }));
    return window.queenwalk.open("");
  });
  await expect(app.select("Find")).toHaveValue("all");
});
