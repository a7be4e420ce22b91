// The longest task in the heaviest things that the page does without a worker.
import assert from "node:assert/strict";
import { longTasks, median, repeat, watchTasks } from "../support.js";

const openAndStepBack = (link) => async (app) => {
  await app.call("open", link);
  await app.click("Back");
};

const CASES = {
  "arc consistency at N = 32": async (app, page) => {
    await openAndStepBack("n=32&method=arc&step=300&speed=max")(app);
    await app.click("Run");
    await page.waitForTimeout(1500);
    assert((await app.state()).step > 300);
  },
  "`cbj` with `lcv` at N = 10": openAndStepBack("n=10&method=cbj&values=lcv&step=end"),
  "breadth first with `lcv` at N = 10": openAndStepBack("n=10&method=breadth&values=lcv&step=end"),
  "opening the slides dialog": async (app, page) => {
    await app.click("Export");
    await page.getByRole("dialog").getByRole("button", { name: "Slides" }).click();
    await app.button("Print").waitFor();
  },
};

export default async function* tasks(visit) {
  for (const [name, act] of Object.entries(CASES)) {
    const runs = await repeat(5, () =>
      visit(async (app, page) => {
        await app.goto();
        await app.painted();
        const stop = await watchTasks(page);
        await act(app, page);
        await page.waitForTimeout(400);
        return Math.max(0, ...(await stop()));
      }),
    );
    yield longTasks(`tasks over 50 ms: ${name}`, median(runs));
  }
}
