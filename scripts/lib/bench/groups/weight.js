// How soon the page shows and can be used on a slow line and a modest one, and what it has downloaded by then.
import assert from "node:assert/strict";
import { serveSite } from "../../../../tests/browser/support/server.js";
import { median, ms, repeat } from "../support.js";

const MOST_TIME = 1000;
const MOST_KILOBYTES = 720;

/** Runs in the page: waits for the painted board, presses Step as soon as it works, and waits for a queen. */
function watchStart() {
  const frame = () => new Promise(requestAnimationFrame);
  const painted = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    // A task queued in a frame runs once that frame is painted.
    await frame().then(() => new Promise((resolve) => setTimeout(resolve)));
    return performance.now();
  };
  window.start = (async () => {
    const board = await painted('svg[aria-label^="Board"]');
    while (!document.querySelector(".step:enabled")) await frame();
    document.querySelector(".step").click();
    const step = await painted(".queen");
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return { board, step, kilobytes: entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000 };
  })();
}

async function coldVisit(page, url, megabits, latency) {
  const browser = await page.context().newCDPSession(page);
  const throughput = (megabits * 1e6) / 8;
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  // A new browser profile is busy with itself for a moment, which is no part of loading.
  await page.waitForTimeout(600);
  await page.addInitScript(watchStart);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.start);
}

export default async function* weight(visit) {
  const site = await serveSite(undefined, { gzip: true });
  const medians = async (count, ...line) => {
    const visits = await repeat(count, () => visit((_, page) => coldVisit(page, site.url, ...line)));
    return (key) => median(visits.map((each) => each[key]));
  };
  const target = `within ${ms(MOST_TIME)}`;
  try {
    const [slow, modest] = [await medians(3, 1.6, 150), await medians(5, 10, 40)];
    const kilobytes = modest("kilobytes");
    assert(kilobytes > 100, "the program is among the files that were weighed");
    yield { what: "the first load, after gzip", target: `under ${MOST_KILOBYTES} kB`, measured: `${kilobytes.toFixed(0)} kB`, met: kilobytes < MOST_KILOBYTES };
    yield {
      what: "the opening screen at 1.6 Mbit/s with 150 ms of latency",
      target,
      measured: `${ms(slow("board"))}; a first step after ${ms(slow("step"))}`,
      met: slow("board") < MOST_TIME,
    };
    yield { what: "a first step at 10 Mbit/s with 40 ms of latency", target, measured: ms(modest("step")), met: modest("step") < MOST_TIME };
  } finally {
    await site.close();
  }
}
