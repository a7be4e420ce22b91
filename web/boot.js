// Starts the program, and speaks for it when it cannot: before it loads, without WebAssembly, after a panic.
/* global wasm_bindgen */
(() => {
  "use strict";

  /** A module with one SIMD instruction, which only a browser that can run the program accepts. */
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];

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
    status.replaceChildren(...paragraphs);
    status.setAttribute("role", "alert");
    status.hidden = false;
    document.getElementById("app")?.remove();
  }

  /** @param {Event} event its detail is the last moment's fragment and the panic's message */
  function showCrash(event) {
    const [fragment, cause] = /** @type {CustomEvent<[string, string]>} */ (event).detail;
    const link = document.createElement("a");
    link.href = `#${fragment}`;
    link.textContent = link.href;
    // A new fragment alone would not load the program again.
    link.addEventListener("click", () => setTimeout(() => location.reload()));
    say("Queenwalk has stopped because of a fault of its own. This link opens your last moment again:", link, cause);
  }

  async function start() {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
      say(
        "Queenwalk needs WebAssembly with SIMD, which this browser lacks or has turned off.",
        "A current Chrome, Edge, Firefox or Safari has it.",
      );
      return;
    }
    try {
      await wasm_bindgen({ module_or_path: document.getElementById("program")?.dataset.wasm ?? "" });
      status.hidden = status.getAttribute("role") !== "alert";
    } catch (error) {
      // A panic has already said more.
      if (status.getAttribute("role") === "alert") return;
      say("Queenwalk could not be loaded. Check the connection, and load the page again.", String(error));
    }
  }

  addEventListener("queenwalk-crash", showCrash);
  addEventListener("DOMContentLoaded", start);
})();
