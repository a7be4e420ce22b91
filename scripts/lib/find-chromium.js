// Tells the shell scripts, by exit status, whether the tests would find a browser.
import { launchOptions } from "../../tests/browser/support/chromium.js";

process.exitCode = launchOptions.executablePath ? 0 : 1;
