// Lets the page that frames this one call `window.queenwalk` by `postMessage`, and tells it when it can.
(() => {
  "use strict";

  /** These only show public mathematics, so a parent of any origin may call them. */
  const CALLS = ["open", "step", "state", "link"];

  /** A message may come before the program has started. */
  const ready = new Promise((resolve) => addEventListener("queenwalk-ready", resolve));

  /** @param {MessageEvent} event */
  async function answer({ source, data }) {
    if (source !== parent || parent === window || typeof data?.queenwalk !== "string") return;
    const { queenwalk: name, args = [], id } = data;
    try {
      if (!CALLS.includes(name)) throw new Error(`There is no call "${name}". There are ${CALLS.join(", ")}.`);
      if (!Array.isArray(args)) throw new Error("args must be an array.");
      await ready;
      parent.postMessage({ id, result: await Reflect.get(window, "queenwalk")[name](...args) }, "*");
    } catch (error) {
      parent.postMessage({ id, error: error instanceof Error ? error.message : String(error) }, "*");
    }
  }

  addEventListener("message", answer);
  if (parent !== window) ready.then(() => parent.postMessage({ queenwalk: "ready" }, "*"));
})();
