// Prints the markup of the opening screen, for src/bin/site to put into index.html.
// It starts the built program in a simulated browser, so the picture comes from the page's own code.
import { readFile } from "node:fs/promises";
import { Window } from "happy-dom";

const [glue, program] = process.argv.slice(2);
const window = new Window({ url: "https://example.org/", width: 1366, height: 768 });
// wasm-bindgen asks whether the global object is a Window, which the simulated one is only in its looks.
window.Window = { [Symbol.hasInstance]: (value) => value.document === window.document };
const { document } = window;
document.body.innerHTML = '<div id="app"></div>';

const ready = new Promise((resolve) => window.addEventListener("queenwalk-ready", resolve));
const start = window.eval(`${await readFile(glue, "utf8")}; (bytes) => wasm_bindgen({ module_or_path: bytes })`);
await start(await readFile(program));
await ready;
await window.happyDOM.waitUntilComplete();

// The tree is laid out for the size of its pane, which only the visitor's browser knows.
document.querySelector(".tree").remove();
// The controls show their values, and say that they do not work yet.
for (const input of document.querySelectorAll("input")) input.setAttribute("value", input.value);
for (const select of document.querySelectorAll("select")) select.selectedOptions[0].setAttribute("selected", "");
for (const control of document.querySelectorAll("button, input, select")) control.setAttribute("disabled", "");
for (const control of document.querySelectorAll("details, a")) control.setAttribute("inert", "");
for (const panel of document.querySelectorAll(".menu-panel")) panel.remove();
document.querySelector(".app").classList.add("first-screen");

process.stdout.write(document.getElementById("app").innerHTML);
await window.happyDOM.close();
