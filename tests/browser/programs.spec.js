// Running a student's program in the sandbox. Finding and judging its search is tested natively.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

const read = (name) => readFileSync(new URL(`../data/programs/${name}`, import.meta.url), "utf8");
const box = (page) => page.getByRole("textbox", { name: "Boards to check" });
const headline = (page) => page.locator(".check-headline");

async function run(app, page, source) {
  await app.goto("view=try&task=check");
  await box(page).fill(source);
  await app.click("Run");
}

test("examine runs every sample as expected", async ({ app }) => {
  await app.goto();
  for (const [name, { input, call, ...expected }] of Object.entries(JSON.parse(read("expected.json")))) {
    delete expected.note;
    expect(await app.call("examine", read(name), { input, call }), name).toMatchObject(expected);
  }
});

test("a program asks for its input, opens on its fault, and is mended in place", async ({ app, page }) => {
  const source = read("bug_no_undo.py");
  await run(app, page, source);
  await page.getByRole("textbox", { name: "Input" }).fill("6");
  await app.click("Run again");
  await expect(headline(page)).toHaveText("(1, 3) is safe, but never gets a queen.");
  await expect(page.getByText(/^Your grid still has a queen at/)).toBeVisible();
  await expect(page.getByRole("combobox", { name: "The queens are read from" })).toHaveValue("grid");
  await app.click("Start", "Step", "Step");
  await expect(page.getByRole("group", { name: "Call stack" }).getByRole("listitem")).toHaveCount(2);
  const lit = await page.locator(".editor li").evaluateAll((lines) => lines.findIndex((line) => line.matches(".lit")));
  expect(source.split("\n")[lit]).toContain("if fill(grid, c + 1, n)");

  await box(page).fill(source.replace(/(return True\n)( {4}return False)/, "$1            grid[r][c] = 0\n$2"));
  await app.click("Run again");
  await expect(headline(page)).toHaveText("The search is correct, and stops at its first solution.");
});

test("a link holds a program, does not run it, and loses nothing of the reader's", async ({ app, page }) => {
  await run(app, page, read("push_then_test.js"));
  await expect(headline(page)).toContainText("correct and complete");
  const link = await app.call("link");
  await box(page).fill("my own text");
  await expect(headline(page)).toHaveText("Not checked");
  await page.goto("about:blank");
  await app.goto(new URL(link).hash.slice(1));
  await expect(headline(page)).toHaveText("This is a JavaScript program");
  expect(page.frames()).toHaveLength(1);
  await box(page).fill("console.log(1)");
  await app.click("Earlier version");
  await expect(box(page)).toHaveValue("my own text");
});

test("a program reaches neither the network nor the page", async ({ app, page, problems }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  server.on("upgrade", (request, socket) => socket.destroy(void requests.push(request.url)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${server.address().port}`;
  const attempts = {
    request: `const request = new XMLHttpRequest(); request.open("GET", "http://${address}/x", false); request.send()`,
    script: `importScripts("http://${address}/s")`,
    storage: "localStorage.length",
    database: 'indexedDB.open("x")',
    page: "parent.queenwalk.link",
  };
  const tries = Object.entries(attempts).map(([name, code]) => `try { ${code}; console.log("reached ${name}") } catch {}`);
  const unwaited = `try { fetch("http://${address}/f").catch(() => {}); new WebSocket("ws://${address}/w") } catch {}`;
  await app.goto();
  const script = await app.call("examine", `${unwaited}\n${tries.join("\n")}\nconsole.log("origin", origin)`);
  expect(script.output).toBe("origin null\n");
  const python = await app.call("examine", `import urllib.request\nprint(urllib.request.urlopen("http://${address}/p", timeout=1))`);
  expect(python.error.line).toBe(2);
  // The server does hear a request that is let through.
  await page.request.get(`http://${address}/control`);
  server.close();
  expect(requests).toEqual(["/control"]);
  problems.length = 0;
});

for (const [what, source, message] of [
  ["Python's memory", "items = []\nfor i in range(10**9): items.append([0] * 10**6)", "too much memory"],
  ["JavaScript's memory", "const all = [];\nfor (;;) { try { all.push(new Array(1e6).fill(0)) } catch {} }", "too much memory"],
  ["calls", "function go(n) { if (n) { go(n - 1); go(n - 1) } }\ngo(40)", "200,000 calls"],
  ["recursion", "function go(n) { return go(n + 1) }\ngo(0)", "call stack"],
]) {
  test(`a flood of ${what} ends with a message`, async ({ app, page }) => {
    await run(app, page, source);
    await expect(headline(page)).toContainText(message);
  });
}

test("Stop ends a loop, output stays text, and the next run works", async ({ app, page }) => {
  await run(app, page, "print('<b>bold</b>')\nwhile True: pass");
  await expect(page.getByText("Running…")).toBeVisible();
  await page.waitForTimeout(300);
  await app.click("Stop");
  await expect(headline(page)).toHaveText("You stopped the program.");
  await expect(page.locator(".run-output pre")).toHaveText("<b>bold</b>");
  await box(page).fill("print(1 +)");
  await app.click("Run again");
  await expect(headline(page)).toContainText("Line 1: SyntaxError");
  await expect(page.locator(".editor .lit.wrong")).toHaveCount(1);
});

test("a listing opens in Edit and run", async ({ app, page }) => {
  await app.goto("n=5&code=1&language=javascript&form=grid");
  await app.click("Edit and run", "Run");
  await expect(headline(page)).toHaveText("The search is correct and complete, and finds 10 solutions.");
});

test("the single file runs JavaScript, and says that Python needs the site", async ({ app, page }) => {
  await page.goto(pathToFileURL(`${DIST}/queenwalk.html`).href);
  await app.ready();
  expect(await app.call("examine", read("push_then_test.js"))).toMatchObject({ verdict: "correct" });
  await expect(app.call("examine", read("generator.py"))).rejects.toThrow("Python needs the Queenwalk site");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is not part of the first visit, and works offline after its first use", async ({ app, page, context }) => {
    const addresses = [];
    context.on("request", (request) => addresses.push(request.url()));
    await app.goto();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(addresses.filter((address) => address.includes("pyodide"))).toEqual([]);
    await app.call("examine", read("generator.py"));
    await context.setOffline(true);
    await app.reload();
    expect(await app.call("examine", read("generator.py"))).toMatchObject({ verdict: "correct" });
  });
});
