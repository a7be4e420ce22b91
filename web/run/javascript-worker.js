// The worker that runs JavaScript. It follows Acorn, instrument.js and recorder.js in one script.
/* global record, importScripts */

(() => {
  "use strict";

  /** A browser sets no limit on a worker's memory, and may lose the whole tab to it. So we count what is added. */
  const MOST_ITEMS = 40_000_000;

  /** @param {() => void} overflow */
  function meterMemory(overflow) {
    let items = 0;
    /** @type {[any, string[], (result: any) => number][]} */
    const growers = [
      [Array.prototype, ["push", "unshift"], () => 1],
      [Array.prototype, ["pop", "shift"], (result) => (result === undefined ? 0 : -1)],
      [Set.prototype, ["add"], () => 1],
      [Set.prototype, ["delete"], (result) => -result],
      [Map.prototype, ["set"], () => 1],
      [Array.prototype, ["fill", "concat"], (result) => result.length],
      [Array, ["from"], (result) => result.length],
      [String.prototype, ["repeat"], (result) => result.length / 8],
    ];
    for (const [owner, methods, added] of growers) {
      for (const method of methods) {
        const original = owner[method];
        owner[method] = function (/** @type {unknown[]} */ ...args) {
          const result = Reflect.apply(original, this, args);
          if ((items += added(result)) > MOST_ITEMS) overflow();
          return result;
        };
      }
    }
  }

  /** @param {string} code */
  function load(code) {
    const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    importScripts(address);
    return address;
  }

  onmessage = ({ ports: [port] }) => {
    port.onmessage = ({ data: request }) => {
      meterMemory(() => {
        port.postMessage('{"stop":"memory"}\n"end"\n');
        // Nothing that is thrown gets past a `catch`, so this waits to be killed.
        for (;;);
      });
      record(JSON.parse(request), (lines) => port.postMessage(lines), load);
    };
    port.postMessage({ isReady: true });
  };
})();
