// The worker that runs Python. It has no network, so it is handed Pyodide's files.

(() => {
  "use strict";

  const MOST_MEMORY = 512 << 20;
  const WASM_PAGE = 1 << 16;

  /** @param {Record<string, ArrayBuffer>} files */
  async function startPython(files) {
    /** @param {string} name */
    const importFile = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
    /** @param {string} name */
    const text = (name) => new TextDecoder().decode(files[name]);

    Object.assign(self, {
      // Pyodide refuses a classic worker, and a module worker does not start in a sandboxed frame.
      importScripts: undefined,
      /** @param {unknown} address */
      fetch: async (address) =>
        new Response(files[String(address).replace(/.*\//, "")], { headers: { "Content-Type": "application/wasm" } }),
    });
    // Python raises MemoryError when its memory will not grow.
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
      if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };

    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
    const pyodide = await loadPyodide({
      // Nothing is fetched from there, but Pyodide needs an address to join its file names to.
      indexURL: "https://python.invalid/",
      createPyodideModule,
      lockFileContents: text("pyodide-lock.json"),
      jsglobals: {},
    });
    pyodide.runPython(text("recorder.py"));
    return pyodide.globals.get("run");
  }

  onmessage = async ({ data: files, ports: [port] }) => {
    /** @param {string} lines */
    const send = (lines) => port.postMessage(lines);
    try {
      const run = await startPython(files);
      port.onmessage = ({ data: request }) => {
        try {
          run(request, send);
          port.postMessage({ isReady: true });
        } catch (error) {
          // Python itself has failed, which a recursion does that is too deep for the browser.
          send(`${JSON.stringify({ error: { line: 0, message: String(error).slice(0, 200) } })}\n"end"\n`);
        }
      };
      port.postMessage({ isReady: true });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
})();
