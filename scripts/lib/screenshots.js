// The pictures in the docs, each a link opened in the built site.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { Queenwalk } from "../../tests/browser/support/queenwalk.js";
import { serveSite } from "../../tests/browser/support/server.js";

const LAPTOP = { width: 1366, height: 768 };
const PROJECTOR = { width: 1280, height: 720 };

/** `shows` is text that appears once the workers have done their part. */
const SHOTS = [
  { name: "search", link: "n=4&step=43" },
  { name: "whole-tree", link: "n=8&tree=whole&step=end", colorScheme: "dark" },
  { name: "compare", link: "view=compare&n=6&step=40" },
  { name: "solutions", link: "view=solutions&n=8", shows: /92 solutions/ },
  { name: "count", link: "view=count", shows: /if turns and flips/ },
  { name: "present", link: "n=4&step=30&present=1", viewport: PROJECTOR },
];

const names = process.argv.slice(2);
const known = SHOTS.map((shot) => shot.name);
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No picture is named ${unknown}. The names are: ${known.join(", ")}`);
  process.exit(1);
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  for (const { name, link, shows, viewport = LAPTOP, colorScheme = "light" } of SHOTS) {
    if (names.length > 0 && !names.includes(name)) continue;
    // With reduced motion, nothing is caught halfway.
    const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
    const app = new Queenwalk(page, site.url);
    await app.goto(link);
    if (shows) await page.getByText(shows).first().waitFor();
    await app.painted();
    const path = `docs/images/${name}.png`;
    await page.screenshot({ path });
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
  await site.close();
}
