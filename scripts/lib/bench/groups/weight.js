// How soon the page can be used on a modest connection, and what it has downloaded by then.
import { serveSite } from "../../../../tests/browser/support/server.js";
import { median, ms, repeat } from "../support.js";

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

async function coldVisit(page, url) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", CONNECTION);
  // A new browser profile is busy with itself for a moment, which is no part of loading.
  await page.waitForTimeout(600);
  await page.addInitScript(watchFirstStep);
  await page.goto(url, { waitUntil: "commit" });
  return { time: await page.evaluate(() => window.firstStep), kilobytes: await page.evaluate(kilobytesReceived) };
}

export default async function* weight(visit) {
  const site = await serveSite(undefined, { gzip: true });
  try {
    const visits = await repeat(5, () => visit((_, page) => coldVisit(page, site.url)));
    const time = median(visits.map(({ time }) => time));
    const kilobytes = median(visits.map(({ kilobytes }) => kilobytes));
    yield {
      what: "a first step at 10 Mbit/s with 40 ms of latency",
      target: `within ${ms(MOST_TIME)}`,
      measured: `${ms(time)}, for ${kilobytes.toFixed(0)} kB after gzip`,
      met: time < MOST_TIME,
    };
  } finally {
    await site.close();
  }
}
