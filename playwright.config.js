import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

// In one process each, as these browsers are slow to start.
const flows = { testDir: "tests/flows", fullyParallel: false };

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "firefox", ...flows },
    { name: "webkit", ...flows },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // No test measures time, so these limits only end one that is stuck, and leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    // A service worker would answer the requests that tests want to route.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
