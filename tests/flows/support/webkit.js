// Drives the installed WebKitGTK, which has Safari's engine, through WebDriver. It needs a display, so it gets an Xvfb.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../../browser/support/programs.js";

const KEYS = { End: Key.END, Enter: Key.ENTER, PageUp: Key.PAGE_UP };

export const isInstalled = ["WebKitWebDriver", "Xvfb"].every((name) => findProgram([name]));

export async function start() {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(xvfb.stdout), "line");
  const port = await findFreePort();
  const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", LIBGL_ALWAYS_SOFTWARE: "1" },
    stdio: "ignore",
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": { args: ["--automation"] } };
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  return {
    version: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
    open: () => open(driver),
    async stop() {
      await driver.quit();
      server.kill();
      xvfb.kill();
    },
  };
}

function open(driver) {
  const errors = [];
  const size = () => driver.executeScript(() => [innerWidth, innerHeight]);
  return {
    errors,
    navigate: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    async resize(width, height) {
      const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
      await driver.manage().window().setRect({ width, height: height + toolbar });
      await expect.poll(size).toEqual([width, height]);
    },
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    clickAt: (x, y) => driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform(),
    press: (key) => driver.actions().sendKeys(KEYS[key]).perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async close() {
      // WebDriver gives no access to the console, but the page reports a crash here.
      const crash = await driver.executeScript(() => document.querySelector("#status[role=alert]")?.textContent);
      if (crash) errors.push(crash);
      await driver.get("about:blank");
    },
  };
}
