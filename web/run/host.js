// Runs a student's program in a worker inside a sandboxed frame. The frame has an origin of its own, so the
// program cannot reach the page or its storage, and the frame's policy gives it no network.

(() => {
  "use strict";

  const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
  const SCRIPTS = {
    javascript: ["acorn.js", "walk.js", "instrument.js", "recorder.js", "javascript-worker.js"],
    python: ["python-worker.js"],
  };
  const PYTHON_CACHE = "queenwalk-python";
  const END = '"end"\n';
  /** A program that swallows the recorder's exception never lets Python come back. */
  const UNWIND_MS = 300;
  const START_MS = 120_000;

  /** @typedef {{frame: HTMLIFrameElement, port: MessagePort}} Sandbox */
  /** @typedef {(fraction: number) => void} OnProgress */

  /** Python takes seconds to start, so it is kept for the next run. @type {Sandbox | undefined} */
  let python;
  /** @type {Promise<unknown>} */
  let lastRun = Promise.resolve();

  const release = document.querySelector("meta[name=release]")?.getAttribute("content") ?? "";
  /** The single file carries the small files inside itself. @param {string} name */
  const carried = (name) => document.getElementById(`run/${name}`)?.textContent;

  /** @param {string} name */
  async function text(name) {
    const inside = carried(name);
    if (inside) return JSON.parse(inside);
    const response = await fetch(`run/${name}?${release}`);
    if (!response.ok) throw new Error(`${name} is missing`);
    return response.text();
  }

  /**
   * Pyodide is too large to store for every visitor, so it is stored when it is first used.
   * @param {OnProgress} onProgress
   * @param {AbortSignal} signal
   */
  async function pythonFiles(onProgress, signal) {
    /** @type {{folder: string, sizes: Record<string, number>}} */
    const { folder, sizes } = JSON.parse(await text("python.json"));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    const cache = await globalThis.caches?.open(PYTHON_CACHE).catch(() => undefined);
    for (const old of (await cache?.keys()) ?? []) if (!old.url.includes(folder)) await cache?.delete(old);
    let loaded = 0;
    const files = Object.entries(sizes).map(async ([name, size]) => {
      const stored = await cache?.match(folder + name);
      const counter = new TransformStream({
        transform(chunk, controller) {
          // Python has still to start when all of it has arrived.
          onProgress(Math.min(0.99, (loaded += chunk.length) / total));
          controller.enqueue(chunk);
        },
      });
      const bytes = await new Response((stored ?? (await fetch(folder + name, { signal }))).body?.pipeThrough(counter)).arrayBuffer();
      // A sign-in page or a broken download must not be stored as Python.
      if (bytes.byteLength !== size) throw new Error(`${name} did not arrive whole`);
      if (!stored) await cache?.put(folder + name, new Response(bytes)).catch(console.warn);
      return [name, bytes];
    });
    return Object.fromEntries([...(await Promise.all(files)), ["recorder.py", new TextEncoder().encode(await text("recorder.py")).buffer]]);
  }

  /**
   * @param {MessagePort} port
   * @param {number} patience in milliseconds
   * @param {AbortSignal} [signal]
   */
  const ready = (port, patience, signal) =>
    new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => (data.isReady ? resolve(undefined) : reject(new Error(data.failure)));
      setTimeout(() => reject(new Error("it did not start")), patience);
      signal?.addEventListener("abort", () => reject(signal.reason));
      signal?.throwIfAborted();
    });

  /**
   * @param {keyof SCRIPTS} language
   * @param {OnProgress} onProgress
   * @param {AbortSignal} signal
   * @returns {Promise<Sandbox>}
   */
  async function open(language, onProgress, signal) {
    const files = language === "python" ? await pythonFiles(onProgress, signal) : {};
    const [starter, ...scripts] = await Promise.all(["frame.js", ...SCRIPTS[language]].map(text));
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Sandbox" });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${starter}</script>`;
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    const { port1: port, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script: scripts.join("\n;"), files }, "*", [port2, ...Object.values(files)]);
    await ready(port, START_MS, signal).catch((error) => {
      frame.remove();
      throw error;
    });
    return { frame, port };
  }

  /**
   * Gathers the report until it ends, or a limit or the user ends it.
   * @param {MessagePort} port
   * @param {string} request
   * @param {AbortSignal} signal
   * @returns {Promise<string[]>}
   */
  function listen(port, request, signal) {
    const { limits } = JSON.parse(request);
    return new Promise((resolve) => {
      /** @type {string[]} */
      const parts = [];
      let size = 0;
      const stop = () => finish("user");
      /** @param {string} [cause] */
      const finish = (cause) => {
        // Python's port serves the next run too, so nothing of this one may stay on it.
        port.onmessage = null;
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        resolve([...parts, cause ? `{"stop":"${cause}"}\n` : ""]);
      };
      port.onmessage = ({ data }) => {
        parts.push(String(data));
        if (String(data).endsWith(END)) finish();
        else if ((size += String(data).length) > limits.report) finish("report");
      };
      const timer = setTimeout(() => finish("time"), limits.milliseconds);
      signal.addEventListener("abort", stop);
      port.postMessage(request);
    });
  }

  /**
   * @param {keyof SCRIPTS} language
   * @param {string} request
   * @param {OnProgress} onProgress it gets 1 when the program starts
   * @param {AbortSignal} signal
   */
  async function run(language, request, onProgress, signal) {
    if (language === "python" && carried("frame.js")) {
      throw new Error("Python needs the Queenwalk site, as it is too large for the single file. JavaScript runs here.");
    }
    const name = language === "python" ? "Python" : "The sandbox";
    const sandbox = (language === "python" && python) || (await open(language, onProgress, signal).catch((error) => {
      throw new Error(signal.aborted ? "Stopped." : `${name} could not be loaded (${error.message}). Check the connection, and try again.`);
    }));
    if (sandbox === python) python = undefined;
    onProgress(1);
    const parts = await listen(sandbox.port, request, signal);
    const isSound = language === "python" && parts.at(-1) === "" && (await ready(sandbox.port, UNWIND_MS).then(() => true, () => false));
    if (isSound) python = sandbox;
    else sandbox.frame.remove();
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }

  /** Runs take turns. @type {typeof run} */
  const runInTurn = (...args) => {
    const report = lastRun.then(() => (args[3].throwIfAborted(), run(...args)));
    lastRun = report.catch(() => {});
    return report;
  };
  Object.assign(window, { queenwalkSandbox: runInTurn });
})();
