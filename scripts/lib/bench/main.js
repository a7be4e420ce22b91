// Runs groups of measurements and prints them as a Markdown table.
//
// A group is a file in groups/ whose default export is an async generator of rows,
// `{ what, target, measured, met }`. A wrong result throws; a missed target is only reported.
import { cpus, availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../tests/browser/support/chromium.js";
import { serveSite } from "../../../tests/browser/support/server.js";
import { visitor } from "./support.js";

const GROUPS = ["weight", "kernel", "links", "seek", "step", "frames", "tasks", "elements", "memory", "check", "program", "problems", "marking", "experiment", "slides", "huge", "count"];

const { values, positionals } = parseArgs({
  options: { peer: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : GROUPS;
const unknown = names.find((name) => !GROUPS.includes(name));
if (unknown) {
  console.error(`No group is named ${unknown}. The names are: ${GROUPS.join(", ")}`);
  process.exit(1);
}

const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const visit = visitor(browser, site.url);
  console.log(`${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Chromium ${browser.version()}\n`);
  print("what", "target", "measured", "result");
  print("---", "---", "---", "---");
  for (const name of names) {
    try {
      const { default: group } = await import(`./groups/${name}.js`);
      for await (const { what, target, measured, met } of group(visit, values)) {
        print(what, target, measured, met === undefined ? "not measured" : met ? "met" : "missed");
      }
    } catch (error) {
      console.error(`The group ${name} failed:`, error);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  await site.close();
}
