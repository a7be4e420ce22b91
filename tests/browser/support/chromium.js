// Finds a Chromium, and says how to start it.
import { chromium } from "@playwright/test";
import { findProgram } from "./programs.js";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const { CHROMIUM } = process.env;

export const launchOptions = {
  executablePath: findProgram(CHROMIUM ? [CHROMIUM] : [...USUAL_NAMES, chromium.executablePath()]),
  // The tests need loopback only, so the browser has no reason to call home.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--no-first-run",
  ],
};
