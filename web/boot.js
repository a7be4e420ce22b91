// Starts the program, and speaks for it when it cannot: before it loads, without WebAssembly, after a panic.
// Browsers too old for the program must still read this file, so it keeps to the syntax of 2017.
/* global wasm_bindgen */
(() => {
  "use strict";

  /** A module with one SIMD instruction, which only a browser that can run the program accepts. */
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];

  /** After this long, a start that is still under way offers another try. */
  const SLOW_START_MS = 15000;

  const root = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));

  /**
   * Replaces the page with a message.
   * @param {...(string | Node)} parts a paragraph each
   */
  function say(...parts) {
    const paragraphs = parts.map((part) => {
      const paragraph = document.createElement("p");
      paragraph.append(part);
      return paragraph;
    });
    status.textContent = "";
    status.append(...paragraphs);
    status.setAttribute("role", "alert");
    status.hidden = false;
    delete root.dataset.opening;
    app.remove();
  }

  /** @param {Event} event its detail is the last moment's fragment and the panic's message */
  function showCrash(event) {
    const [fragment, cause] = /** @type {CustomEvent<[string, string]>} */ (event).detail;
    const link = document.createElement("a");
    link.href = `${location.href.split("#")[0]}#${fragment}`;
    link.textContent = link.href;
    // A new fragment alone would not load the program again.
    link.addEventListener("click", () => setTimeout(() => location.reload()));
    say("Queenwalk has stopped because of a fault of its own. This link opens your last moment again:", link, cause);
  }

  const hasSpoken = () => status.getAttribute("role") === "alert";

  /** SIMD came with Safari 16.4, and `toSorted` with Chrome 110 and Firefox 115. */
  function isSupported() {
    const hasSimd = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
    return hasSimd && "toSorted" in Array.prototype;
  }

  function retryButton() {
    const button = document.createElement("button");
    button.className = "button";
    button.textContent = "Try again";
    button.addEventListener("click", () => location.reload());
    return button;
  }

  /** @param {Response} response its body is used up */
  async function showProgress({ body }) {
    const bar = status.querySelector("progress");
    // Only a finished build says how large the program is.
    if (!body || !bar || !bar.hasAttribute("max")) return;
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) bar.value += part.value.length;
  }

  /** A cache may hold a wrong answer, such as a sign-in page, so a second try fetches the program anew. */
  async function load() {
    const program = /** @type {HTMLScriptElement} */ (document.getElementById("program"));
    const wasm = String(program.dataset.wasm);
    try {
      const response = await fetch(wasm);
      // A download that breaks off fails the start too, and is reported there.
      showProgress(response.clone()).catch(() => undefined);
      await wasm_bindgen({ module_or_path: response });
    } catch (error) {
      if (hasSpoken() || !program.src) throw error;
      /** @param {string} address */
      const refetch = async (address) => (await fetch(address, { cache: "reload" })).arrayBuffer();
      const [bytes] = await Promise.all([wasm, program.src].map(refetch));
      await wasm_bindgen({ module_or_path: bytes });
    }
  }

  async function start() {
    try {
      await load();
      status.hidden = !hasSpoken();
      delete root.dataset.opening;
    } catch (error) {
      // Keeps a message that is already shown, as that of a panic has more detail.
      if (hasSpoken()) return;
      const advice = "Check the connection, and sign in to the network if it asks you to.";
      say(`Queenwalk could not be loaded. ${advice}`, retryButton(), String(error));
      addEventListener("online", () => location.reload());
    }
  }

  function mentionSlowStart() {
    if (status.hidden || hasSpoken()) return;
    const paragraph = document.createElement("p");
    paragraph.append("The network is slow, or has stalled. ", retryButton());
    status.append(paragraph);
  }

  if (!isSupported()) {
    say(
      "This browser is too old for Queenwalk, or has WebAssembly turned off.",
      "Queenwalk needs Safari 16.4 (iOS 16.4), Chrome or Edge 110, Firefox 115, or a later version.",
    );
    return;
  }
  if (root.dataset.opening !== "whole") for (const picture of app.querySelectorAll(".scene")) picture.remove();
  setTimeout(mentionSlowStart, SLOW_START_MS);
  addEventListener("queenwalk-crash", showCrash);
  addEventListener("DOMContentLoaded", start);
})();
