// The Count view's totals and programs, and `queenwalk.count`.
import { published } from "./support/data.js";
import { expect, test } from "./support/fixtures.js";

const totals = (n) => ({ total: published("A000170", n), unique: published("A002562", n) });
const answer = (page) => page.locator(".answer");
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`queenwalk.v1.${key}`), key);

async function expectAnswer(page, n) {
  const { total, unique } = totals(n);
  const words = `${total.toLocaleString("en")} solutions or ${unique.toLocaleString("en")} if`;
  await expect(answer(page)).toContainText(words, { timeout: 60_000 });
}

test("queenwalk.count gives the published totals with any number of workers", async ({ app, page }) => {
  await app.goto();
  for (let n = 1; n <= 16; n++) {
    const { total, unique } = totals(n);
    expect(await app.call("count", { n })).toEqual({ total: `${total}`, unique: `${unique}` });
  }
  expect(await app.call("count", { n: 16, workers: 1 })).toEqual(await app.call("count", { n: 16, workers: 3 }));
  for (const options of [{ n: 22 }, { n: 0 }, { n: 1.5 }, {}, undefined]) {
    await expect(app.call("count", options)).rejects.toThrow("from 1 to 21");
  }
  await expect(app.call("count", { n: 8, workers: 0 })).rejects.toThrow("workers");
  const outcomes = await page.evaluate(() =>
    Promise.all([21, 8].map((n) => window.queenwalk.count({ n }).catch((error) => error.message))),
  );
  expect(outcomes).toEqual([expect.stringContaining("overtaken"), { total: "92", unique: "12" }]);
});

test("the table fills in as N rises, and N travels in the link", async ({ app, page }) => {
  await app.goto("view=count&count=3");
  await expect(answer(page)).toHaveText("There is no solution.");
  await app.setSize(12);
  await expectAnswer(page, 12);
  await expect(page.getByRole("row", { name: /^8 92 12 / })).toBeVisible();
  await expect.poll(() => app.address()).toEqual({ view: "count", count: "12" });
});

test("a long count pauses, goes on after a reload, and outlives damaged storage", async ({ app, page }) => {
  test.slow();
  await app.goto("view=count&count=18");
  await page.evaluate(() => localStorage.setItem("queenwalk.v1.count.18", "9 1 2 3 4 5"));
  await app.reload();
  // Pausing from inside the page cannot come too late, however slow the test's own machine is.
  await page.evaluate(() => {
    const watch = new MutationObserver(() => {
      if (!/N = 18: [1-9]/.test(document.querySelector(".progress")?.textContent)) return;
      watch.disconnect();
      document.querySelector(".counts button").click();
    });
    watch.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await app.button("Start counting").click({ timeout: 60_000 });
  await expect(page.getByText(/N = 18: \d+%, paused/)).toBeVisible({ timeout: 60_000 });
  const progress = await stored(page, "count.18");

  await app.reload();
  await app.button("Resume").waitFor({ timeout: 60_000 });
  expect(await stored(page, "count.18")).toBe(progress);
  await page.evaluate(() => {
    document.querySelector(".counts button").click();
    location.reload();
  });
  await expect(answer(page)).toContainText(published("A000170", 18).toLocaleString("en"), { timeout: 60_000 });
  await expect.poll(() => stored(page, "count.goal")).toBeNull();
});

test("Cancel drops a count, and storage that throws costs only the progress", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.goto("view=count&count=21");
  await app.button("Start counting").click({ timeout: 60_000 });
  await expect(app.notices).toContainText("will not store your work");
  await app.click("Cancel");
  await expect(app.button("Start counting")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a device with little memory refuses what even one worker cannot hold", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 }));
  await app.goto();
  await expect(app.call("count", { n: 21 })).rejects.toThrow(/needs \d+ MB for even one worker/);
  expect((await app.call("count", { n: 10 })).total).toBe("724");
});

test("five programs agree, and their race can be cancelled", async ({ app, page }) => {
  await app.goto("view=count&topic=race&race=9");
  await expect(page.getByText("for 352 solutions")).toHaveCount(5);
  await app.setSize(16);
  await app.click("Cancel");
  await expect(page.getByRole("listitem").filter({ hasText: "Textbook search" })).toContainText("Not run");
});
