// Finds a Chromium, and says how to start it.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "@playwright/test";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const names = CHROMIUM ? [CHROMIUM] : [...USUAL_NAMES, chromium.executablePath()];
  const places = (name) =>
    name.includes("/") ? [resolve(name)] : PATH.split(delimiter).map((dir) => resolve(dir, name));
  return names.flatMap(places).find(isProgram);
}

export const launchOptions = {
  executablePath: findChromium(),
  // The tests need loopback only, so the browser has no reason to call home.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
  ],
};
