// Drives the installed Firefox. Playwright drives only its own patched build, so Puppeteer does it.
import { launch } from "puppeteer-core";
import { findProgram } from "../../browser/support/programs.js";

const USUAL_NAMES = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];
const executablePath = findProgram(process.env.FIREFOX ? [process.env.FIREFOX] : USUAL_NAMES);

export const isInstalled = Boolean(executablePath);

export async function start() {
  const firefox = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  return { version: await firefox.version(), open: () => open(firefox), stop: () => firefox.close() };
}

async function open(firefox) {
  const page = await firefox.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  return {
    errors,
    navigate: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => page.close(),
  };
}
