// Debug: the ways in, the verdicts, and `queenwalk.check`.
import { expect, queensAt, test } from "./support/fixtures.js";

const LINK = "view=try&task=check";
const box = (page) => page.getByRole("textbox", { name: "Boards to check" });
const headline = (page) => page.locator(".check-headline");
const items = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

/** Pastes in the box, or drops on the header a file, that holds `text` so many times. */
function give(page, how, text, times = 1) {
  return (how === "paste" ? box(page) : page.getByRole("banner")).evaluate(
    (target, [how, text, times]) => {
      const data = new DataTransfer();
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      if (how === "paste") data.setData("text/plain", text.repeat(times));
      else data.items.add(new File([text.repeat(times)], "out.txt"));
      target.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    [how, text, times],
  );
}

test("one board gets its attacks, its completions, or a message", async ({ app, page }) => {
  await app.goto(LINK);
  await page.getByRole("button", { name: "(3, 4, 1, 2)" }).click();
  await expect(headline(page)).toHaveText("Not a solution: 4 attacking pairs.");
  await expect(items(page, "Attacking pairs")).toHaveCount(4);
  await expect(items(page, "Attacking pairs").first()).toHaveText("(1, 3) and (2, 4) share a diagonal");

  await box(page).fill("a8 b6");
  await expect(page.getByText("No conflict, but a dead end")).toBeVisible();
  await box(page).fill("b4 d5");
  await expect(page.getByText("It can be completed in 2 ways.")).toBeVisible();
  await app.click("Watch", "Debug");
  await expect(box(page)).toHaveValue("b4 d5");
  await app.click("Open by hand");
  await expect.poll(() => app.address()).toMatchObject({ view: "try", n: "8" });

  await app.click("Debug");
  await box(page).fill("<b>no board</b>");
  await expect(app.notices).toHaveCount(1);
  await expect(box(page)).toHaveValue("<b>no board</b>");
});

test("a list gets a summary, filters, its missing solutions and switches", async ({ app, page }) => {
  await app.goto(LINK);
  await page.getByRole("button", { name: "A program’s output" }).click();
  await expect(headline(page)).toHaveText(
    "4 boards: 2 different solutions, 1 with attacks, 1 duplicate, 2 missing",
  );
  await expect(page.getByRole("heading", { name: "Board 3: 6 × 6, from line 3" })).toBeVisible();
  await expect(items(page, "Missing solutions")).toHaveText(["(3, 0, 4, 1, 5, 2)", "(4, 2, 0, 5, 3, 1)"]);
  await app.click("Duplicates");
  await expect(page.locator(".check-rows button")).toHaveCount(1);
  await expect(page.getByText("The same as board 1.")).toBeVisible();
  await app.click("From 1");
  await expect(app.notices).toHaveCount(1);
  await app.click("Read it the usual way");
  await expect(app.button("From 0")).toHaveAttribute("aria-pressed", "true");
});

test("an unreadable board and one of another size leave the rest judged", async ({ app, page }) => {
  await app.goto(LINK);
  const text = "2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 0\n1 3 5 2 4";
  await give(page, "drop", text);
  await expect(headline(page)).toHaveText("4 boards: 2 solutions, 1 for another N, 1 unreadable, 2 missing");
  await expect(items(page, "Unreadable boards")).toHaveText([/^Line 3: /]);
  await expect(page.getByText("This board has N = 5, but the list is for N = 6.")).toBeVisible();
  await expect(page.locator(".check-rows .solution")).toHaveCount(2);
  expect(await app.call("check", text)).toEqual({ error: expect.stringMatching(/^Line 3: /) });
});

test("files and long pastes are held, up to the limit", async ({ app, page }) => {
  await app.goto(LINK);
  const buffer = Buffer.from("\ufeff(2, 4, 1, 3)", "utf16le");
  await page.getByLabel("Choose a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(headline(page)).toHaveText("A solution: 4 queens, and no attack. It is one of 2.");
  await give(page, "drop", "(2, 4, 1, 3)\n", 1_400_000);
  await expect(app.notices).toContainText("16 MB");
  await expect(box(page)).toHaveValue(/\(2, 4, 1, 3\)$/);

  await app.click("Clear");
  await give(page, "paste", "(2, 4, 1, 3)\n", 14_200);
  await expect(headline(page)).toContainText("14,200 boards");
  await expect(page.getByText("Only the start is shown")).toBeVisible();
  await expect(page.locator(".check-rows button")).toHaveCount(50);
  await app.click("Last page");
  await expect(page.getByText("14,151–14,200 of 14,200")).toBeVisible();
});

test("a count that would take long waits to be asked, and can be cancelled", async ({ app, page }) => {
  await app.goto(LINK);
  await box(page).fill(`[0${", -1".repeat(18)}]`);
  await expect(page.getByText(/at least one way \(≈.* by estimate\)/)).toBeVisible();
  await app.click("Count exactly (minutes or more)", "Cancel");
  await expect(page.getByText("at least one way")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("scripts get the same verdicts", async ({ app }) => {
  await app.goto();
  expect(await app.call("check", "(3, 4, 1, 2)")).toEqual({
    boards: [{ n: 4, queens: queensAt(3, 4, 1, 2), blocked: [], verdict: "conflict" }],
  });
  expect(await app.call("check", "no board")).toEqual({ error: expect.stringMatching(/\S/) });
  await expect(app.call("check", 4)).rejects.toThrow("string");
});

test("the box keeps the focus while verdicts come and go", async ({ app, page }) => {
  await app.goto(LINK);
  await box(page).click();
  await page.keyboard.type("2 4 1 3");
  await expect(headline(page)).toContainText("solution");
  await page.keyboard.type("\n3 1 4 2");
  await expect(headline(page)).toContainText("2 boards");
  await expect(box(page)).toBeFocused();
});

test("a trace is replayed from its first fault, and is there again after a reload", async ({ app, page }) => {
  await app.goto(LINK);
  await page.getByRole("button", { name: "A trace with a bug" }).click();
  await expect(headline(page)).toHaveText("Line 4 puts a queen on (3, 2), which the queen on (2, 3) attacks along a diagonal.");
  const lit = page.locator(".trace-lines [aria-current]");
  await expect(lit).toHaveText("[1, 3, 2]");
  await app.click("Back");
  await expect(lit).toHaveText("[1, 3]");
  await page.locator(".trace-lines").getByText("[1, 4]").click();
  await app.expectState({ queens: queensAt(1, 4) });
  await page.reload();
  await expect(lit).toHaveText("[1, 4]");
});
