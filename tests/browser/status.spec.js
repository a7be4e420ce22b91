// What the page says when it cannot show the search.
import { expect, test } from "./support/fixtures.js";

test("a message shows until the page has loaded", async ({ app, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(app.status).toBeVisible();
  await expect(app.status).toContainText(/loading/i);
  release();
  await app.ready();
  await expect(app.status).toBeHidden();
});

test("without WebAssembly, a message says so", async ({ app, page, problems }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(app.url);
  await expect(app.status).toBeVisible();
  await expect(app.status).toContainText("WebAssembly");
  await expect(app.button("Run")).toHaveCount(0);
  // Trunk's loader tries all the same, and its error is the one that was asked for.
  const others = problems.filter((problem) => !problem.includes("WebAssembly"));
  problems.splice(0, problems.length, ...others);
});

test("after a panic the page says so, with a link to the last moment", async ({ app, page, problems }) => {
  await app.goto("n=6&step=12");
  // Yew panics when the browser refuses to change the page.
  await page.evaluate(() => {
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply(original, element, args) {
        if (element instanceof SVGElement) throw new Error("refused");
        return Reflect.apply(original, element, args);
      },
    });
    window.queenwalk.step(1);
  });
  await expect(app.status).toContainText("has stopped");
  await Promise.all([page.waitForEvent("load"), app.status.getByRole("link").click()]);
  await app.ready();
  await app.expectState({ n: 6, step: 13 });
  problems.length = 0;
});

test.describe("the later part of the program", () => {
  /** Fails the requests that are of these kinds, and gives the kinds of all that were made. */
  async function withhold(page, ...kinds) {
    const asked = [];
    await page.route("**/later-*.wasm", (route) => {
      asked.push(route.request().resourceType());
      return kinds.includes(asked.at(-1)) ? route.abort() : route.continue();
    });
    return asked;
  }

  function excuseFailedRequests(problems) {
    problems.splice(0, problems.length, ...problems.filter((problem) => !problem.includes("ERR_FAILED")));
  }

  test("is not needed for a search, and is fetched again when a view calls for it", async ({ app, page, problems }) => {
    const asked = await withhold(page, "fetch");
    await app.goto();
    for (const name of ["Step", "Next solution", "End", "Back"]) await app.click(name);
    for (const link of ["n=8&step=900&code=1&language=python", "n=6&method=mrv&step=9", "n=8&method=hill&step=2"]) {
      await app.call("open", link);
      await app.painted();
    }
    expect(asked).toEqual(["fetch"]);
    await app.click("Solutions");
    await expect(page.getByText("92 solutions").first()).toBeVisible();
    expect(asked).toEqual(["fetch", "xhr"]);
    excuseFailedRequests(problems);
  });

  test("when it cannot be had, the page says so", async ({ app, page, problems }) => {
    await withhold(page, "fetch", "xhr");
    await app.goto("n=6&step=12");
    await app.click("Share");
    await expect(app.status).toContainText("Check the connection");
    expect(await app.address()).toMatchObject({ n: "6" });
    problems.length = 0;
  });
});
