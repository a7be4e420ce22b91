// Text that is too long, or that holds markup, from links, pastes, files and fields.
import { expect, test } from "./support/fixtures.js";

// It tries to leave an attribute, a text area and a comment, and has no white space for a link to lose.
const MARKUP = '"--></textarea><img/src/id=planted>x';
const LIMIT = 16 * 2 ** 20;
const EXPORTS = ["tree-svg", "board-svg", "tree-tikz", "tree-dot", "steps-csv", "solutions-text"];

const box = (page) => page.getByRole("textbox", { name: "Boards to check" });

test.afterEach(({ page }) => expect(page.locator("#planted")).toHaveCount(0));

test("markup in a link is quoted as text, and reaches no export or shared link", async ({ app, page }) => {
  const keys = ["view", "n", "method", "queens", "labels", "language", "at", "v"];
  const value = encodeURIComponent(MARKUP);
  await app.goto(`?from-mail=${value}#${keys.map((key) => `${key}=${value}`).join("&")}`);
  for (const key of keys) await expect(app.notices.filter({ hasText: `“${key}=${MARKUP}”` })).toHaveCount(1);
  await app.call("step", 30);
  for (const kind of EXPORTS) expect(await app.call("export", kind)).not.toContain("planted");
  await app.click("Share");
  await expect(page.getByLabel("Link to this moment")).toHaveValue(`${app.url}#step=30`);
  await expect(page.getByLabel("Frame snippet")).not.toHaveValue(/planted/);
});

test("markup among pasted boards, or in a file's name, stays text", async ({ app, page }) => {
  await app.goto("view=try&task=check");
  for (const text of [MARKUP, `${MARKUP}\n(2, 4, 1, 3)\n${MARKUP}\n(3, 4, 1, 2)`, `(2, 4, ${MARKUP}, 3)`]) {
    await box(page).fill(text);
    // The script's call joins the same queue, and so is answered no sooner than the box.
    await app.call("check", text);
    await app.painted();
    await expect(page.locator("#planted")).toHaveCount(0);
    await expect(box(page)).toHaveValue(text);
  }
  const name = "<img src id=planted>.txt";
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/html", buffer: Buffer.alloc(0) });
  await expect(app.notices.filter({ hasText: `${name}: The file is empty.` })).toBeVisible();
});

test("a public address with markup or a script is refused", async ({ app, page }) => {
  await app.goto("n=5");
  await app.click("Share");
  for (const address of [`https://example.org/${MARKUP}`, "javascript:planted()"]) {
    await page.getByLabel("Public address").fill(address);
    await expect(page.getByText("The address must begin with")).toBeVisible();
    await expect(page.getByLabel("Link to this moment")).toHaveValue(`${app.url}#n=5`);
    await expect(page.getByLabel("Frame snippet")).not.toHaveValue(/planted/);
  }
});

test("a link past the limit changes nothing, and one at the limit opens", async ({ app, page }) => {
  const padded = (bytes) => "n=8&x=".padEnd(bytes, "x");
  await app.goto("view=try&n=6&queens=1-2,2-4");
  const before = await app.state();
  await page.evaluate((link) => (location.hash = link), padded(1_000_000));
  await expect(app.notices).toContainText("16 kB");
  await expect(app.call("open", padded(16_385))).rejects.toThrow("16 kB");
  expect(await app.state()).toEqual(before);
  await expect.poll(() => app.address()).toEqual({ view: "try", n: "6", queens: "1-2,2-4" });
  expect(await app.call("open", padded(16_384))).toMatchObject({ n: 8 });
});

test("a paste past the limit is refused, and the text that was there stays", async ({ app, page }) => {
  await app.goto("view=try&task=check");
  await box(page).fill("(2, 4, 1, 3)");
  await box(page).evaluate((area, bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1".repeat(bytes));
    area.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }));
  }, LIMIT);
  await expect(app.notices).toContainText("16 MB");
  await expect(box(page)).toHaveValue("(2, 4, 1, 3)");
});

test("the limit on text counts bytes, and a long run of one mark gets a short refusal", async ({ app, page }) => {
  test.slow();
  await app.goto();
  const check = (mark, times) => page.evaluate(([mark, times]) => window.queenwalk.check(mark.repeat(times)), [mark, times]);
  await expect(check("♛", Math.ceil(LIMIT / 3))).rejects.toThrow("16 MB");
  for (const mark of ["[", "\0", "\ud800"]) {
    expect(await check(mark, 1_000_000)).toEqual({ error: expect.stringMatching(/^.{10,300}$/s) });
  }
});
