// The pictures in the docs and the one for shared links, each a link opened in the built site.
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { Queenwalk } from "../../tests/browser/support/queenwalk.js";
import { serveSite } from "../../tests/browser/support/server.js";

const LAPTOP = { width: 1366, height: 768 };
const CARD = { width: 1200, height: 630 };
const PROJECTOR = { width: 1280, height: 720 };

const SHOTS = [
  { name: "search", link: "n=4&goal=first", path: "docs/images/search.gif", take: animation },
  { name: "whole-tree", link: "n=8&tree=whole&step=end", colorScheme: "dark" },
  { name: "compare", link: "view=compare&n=6&step=40" },
  { name: "present", link: "n=4&step=30&present=1", viewport: PROJECTOR },
  { name: "preview", link: "goal=first&marks=under&step=end", viewport: CARD, path: "web/preview.png", take: card },
];

function screenshot(app) {
  return app.page.screenshot();
}

/** The page's own export of its steps. */
async function animation(app) {
  return Buffer.from(await app.call("export", "steps-gif"));
}

/** The page's name over its own exports of the board and the tree. */
async function card(app) {
  const figures = [await app.call("export", "board-svg"), await app.call("export", "tree-svg")];
  const [board, tree] = figures.map((svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`);
  await app.page.goto("about:blank");
  await app.page.setContent(`
    <body style="margin: 36px 48px; color: #1c2130; font: 28px Inter, system-ui, sans-serif">
      <b style="font-size: 52px; margin-right: 16px">Queenwalk</b> N-Queens backtracking, step by step
      <div style="display: flex; align-items: center; gap: 24px; margin-top: 16px">
        <img src="${board}" width="340"><img src="${tree}" width="740" height="480" style="object-fit: contain">
      </div>`);
  return screenshot(app);
}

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
  for (const { name, link, viewport = LAPTOP, colorScheme = "light", ...shot } of SHOTS) {
    if (names.length > 0 && !names.includes(name)) continue;
    // With reduced motion, nothing is caught halfway.
    const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
    const app = new Queenwalk(page, site.url);
    await app.goto(link);
    await app.painted();
    const { path = `docs/images/${name}.png`, take = screenshot } = shot;
    await writeFile(path, await take(app));
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
  await site.close();
}
