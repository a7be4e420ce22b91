// The Code card: the lit line, the watch, and taking a listing away.
import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";

test("the running line is lit and in view, in any language and form", async ({ app, page }) => {
  const lit = page.locator(".listing [aria-current]");
  const watch = page.getByRole("group", { name: "Variables and call stack" });
  await app.goto("code=1&step=30");
  await expect(lit).toContainText("report queens");
  await expect(watch).toContainText("queens = [2, 4, 1, 3]");
  await app.click("Step");
  await expect(lit).toContainText("queens[row] ← none");
  await expect(watch).toContainText("solve(4) col = 3");

  await app.select("Language").selectOption({ label: "Python" });
  await app.select("Form").selectOption({ label: "Iterative" });
  await expect(lit).toContainText("queens[row] = -1");
  await expect(lit).toBeInViewport();
  await expect(watch).toContainText("queens = [1, 3, 0, -1]");
  await expect(watch).not.toContainText("Call stack");

  await page.getByLabel("Step through the safety test").check();
  await app.click("Step");
  await expect(lit).toContainText("abs(queens[i] - col)");
  await expect(lit).toBeInViewport();
  await app.expectState({ step: 31 });

  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Download")]);
  expect(download.suggestedFilename()).toBe("queens.py");
  expect(await readFile(await download.path(), "utf8")).toContain("\nN = 4\nFIRST_ONLY = False\n");
});
