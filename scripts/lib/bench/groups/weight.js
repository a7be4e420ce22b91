// What the first view downloads, and how soon it can be used on a modest connection.
import { serveSite } from "../../../../tests/browser/support/server.js";
import { median, ms, repeat } from "../support.js";

const MOST_KILOBYTES = 300;
const MOST_TIME = 1000;
const CONNECTION = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Runs in the page: presses Step as soon as it is there, and waits for the frame that shows a queen. */
function watchFirstStep() {
  const frame = () => new Promise(requestAnimationFrame);
  const step = () => [...document.querySelectorAll("button")].find((button) => button.textContent === "Step");
  window.firstStep = (async () => {
    while (!step()) await frame();
    step().click();
    while (!document.querySelector(".queen")) await frame();
    // A task queued in a frame runs once that frame is painted.
    await frame().then(() => new Promise((resolve) => setTimeout(resolve)));
    return performance.now();
  })();
}

/** Runs in the page. */
function kilobytesReceived() {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000;
}

async function open(page, url) {
  await page.addInitScript(watchFirstStep);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.firstStep);
}

export default async function* weight(visit) {
  const site = await serveSite(undefined, { gzip: true });
  try {
    const [first, later] = await visit(async (_, page) => {
      // Holding it back proves that the first view does without it.
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/later-*.wasm", (route) => released.then(() => route.continue()));
      await open(page, site.url);
      const first = await page.evaluate(kilobytesReceived);
      release();
      await page.waitForLoadState("networkidle");
      return [first, (await page.evaluate(kilobytesReceived)) - first];
    });
    yield {
      what: "the first view, after gzip",
      target: `at most ${MOST_KILOBYTES} kB`,
      measured: `${first.toFixed(0)} kB; ${later.toFixed(0)} kB follow for the other views`,
      met: first <= MOST_KILOBYTES,
    };

    const times = await repeat(5, () =>
      visit(async (_, page) => {
        const browser = await page.context().newCDPSession(page);
        await browser.send("Network.enable");
        await browser.send("Network.emulateNetworkConditions", CONNECTION);
        // A new browser profile is busy with itself for a moment, which is no part of loading.
        await page.waitForTimeout(600);
        return open(page, site.url);
      }),
    );
    const time = median(times);
    const what = "a first step at 10 Mbit/s with 40 ms of latency";
    yield { what, target: `within ${ms(MOST_TIME)}`, measured: ms(time), met: time < MOST_TIME };
  } finally {
    await site.close();
  }
}
