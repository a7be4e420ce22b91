import { test, expect } from "./support/fixtures.js";

test("AC-3 goes arc by arc from the switch beside the domains", async ({ app, page }) => {
  await app.goto("method=arc");
  const card = page.getByRole("region", { name: "Domains" });
  await card.getByLabel("Arc by arc").check();
  await app.click("Step");
  await expect(app.sentence).toContainText("values 1 and 2 of Q2 have no support");
  await expect(card.locator("li del")).toHaveText(["1", "2"]);
  await expect(card).toContainText("Queue: 4");
  expect(await app.state()).toMatchObject({ step: 0 });
});
