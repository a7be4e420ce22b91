import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    // In one process, as Firefox is slow to start.
    { name: "firefox", testDir: "tests/firefox", fullyParallel: false, timeout: 120_000, expect: { timeout: 30_000 } },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  expect: { timeout: 10_000 },
  use: {
    launchOptions,
    // A service worker would answer the requests that tests want to route.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    actionTimeout: 10_000,
    screenshot: "only-on-failure",
  },
});
