// Brings in the part of the program that the first view does not need. The release build splits it off, and
// leaves a placeholder for each of its functions.
/* global wasm_bindgen */
/* exported queenwalkLater */
const queenwalkLater = (() => {
  "use strict";

  const file = () => document.getElementById("program")?.dataset.later;

  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  let isLinked = false;

  /** Only Search starts without it. A stored copy is quick to get, and out of a placeholder's reach. */
  function comesFirst() {
    return Boolean(file() && (/\bview=(?!search)/.test(location.href) || navigator.serviceWorker?.controller));
  }

  /** A failure is let pass here, as a placeholder tries again. */
  async function download() {
    const address = file();
    if (!address || compiled) return;
    try {
      compiled = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
    } catch (error) {
      console.warn(error);
    }
  }

  /** For a visitor who is quicker than the download. The program is in mid-call, and cannot await. */
  function downloadAtOnce() {
    const request = new XMLHttpRequest();
    request.open("GET", file() ?? "", false);
    // Such a request gives only text. In this encoding, each character's low byte is a byte of the file.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    return new WebAssembly.Module(Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
  }

  /** Once the program runs, this only gives its exports. */
  const firstPart = () => wasm_bindgen.initSync();

  /** Linking writes the real functions over their placeholders, in the table that both parts share. */
  function link() {
    if (!compiled || isLinked) return;
    new WebAssembly.Instance(compiled, { primary: firstPart() });
    isLinked = true;
  }

  /** The table is the first that the later part imports. */
  function sharedTable() {
    const imports = compiled ? WebAssembly.Module.imports(compiled) : [];
    return /** @type {WebAssembly.Table} */ (firstPart()[imports.find(({ kind }) => kind === "table")?.name ?? ""]);
  }

  /**
   * @param {number} slot the function's place in the table
   * @param {unknown[]} values
   */
  function callThrough(slot, values) {
    try {
      compiled ??= downloadAtOnce();
      link();
    } catch (error) {
      dispatchEvent(new CustomEvent("queenwalk-unloaded", { detail: error }));
      throw error;
    }
    return sharedTable().get(slot)(...values);
  }

  const placeholders = new Proxy({}, {
    get: (_, slot) => (/** @type {unknown[]} */ ...values) => callThrough(Number(slot), values),
  });

  return { comesFirst, download, link, placeholders };
})();
