// Runs a student's JavaScript program, and reports its recursive calls and what it writes.
// The report is one JSON object a line. `src/debug/program/log.rs` reads it, and says what each means.
/* global instrument */
/* exported record */

/** @typedef {Record<string, () => unknown>} Reach the variables at a place in the program */
/** @typedef {{source: string, input: string, call: string, limits: Record<string, number>}} RunRequest */

/**
 * @param {RunRequest} request
 * @param {(lines: string) => void} send
 * @param {(code: string) => string} load runs a script, and gives the name that it has in an error's stack
 */
function record(request, send, load) {
  "use strict";

  /** A longer collection is a list of results, and not a board. */
  const MOST_ITEMS = 70;
  const LONGEST_TEXT = 4000;
  const ENDED = Symbol("the report is complete");

  const left = { ...request.limits };
  /** @type {string[]} */
  let batch = [];
  let count = 0;
  let isOver = false;

  /** @param {unknown} event @param {boolean} [isLast] */
  function emit(event, isLast) {
    if (isOver) throw ENDED;
    batch.push(JSON.stringify(event), ...(isLast ? ['"end"'] : []));
    isOver = Boolean(isLast);
    // A program that hangs is killed from outside, so the start of a report is never held back.
    if (++count < 500 || batch.length >= 200 || isLast) {
      send(`${batch.join("\n")}\n`);
      batch = [];
    }
  }
  /** @param {unknown} event @returns {never} */
  function end(event) {
    emit(event, true);
    throw ENDED;
  }
  /** @param {string} limit @param {number} amount */
  function spend(limit, amount) {
    if ((left[limit] -= amount) < 0) end({ stop: limit });
  }

  /** @param {any} value */
  const isCollection = (value) => typeof value === "object" && typeof value?.[Symbol.iterator] === "function" && !value.next;
  /** @param {any} value @param {number} depth how many more levels are spelled out @returns {string} */
  function show(value, depth) {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return typeof value === "function" ? "…" : String(value);
    if (value instanceof Error) return String(value);
    if (depth === 0) return "…";
    if (isCollection(value) && !(value instanceof Map)) {
      const items = [...value].map((item) => show(item, depth - 1)).join(", ");
      return value instanceof Set ? `{${items}}` : `[${items}]`;
    }
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return `{${entries.map(([key, item]) => `${key}: ${show(item, depth - 1)}`).join(", ")}}`;
  }
  /** @param {any} value */
  function freeze(value) {
    if (!isCollection(value)) return show(value, 2).slice(0, LONGEST_TEXT);
    const [length, inner] = [value.length ?? value.size, Array.isArray(value[0]) ? value[0][0] : undefined];
    const holdsBoards = isCollection(inner) || (typeof inner === "string" && inner.length > 3);
    const isLarge = length > MOST_ITEMS || (Array.isArray(value[0]) && value[0].length > MOST_ITEMS);
    return holdsBoards || isLarge ? `… ${length} items` : show(value, 2).slice(0, LONGEST_TEXT);
  }

  /** @type {Map<string, string>} */
  let seen = new Map();
  /** @param {Reach} reach */
  function changes(reach) {
    /** @type {Map<string, string>} */
    const now = new Map();
    /** @param {string} name @param {any} value */
    function gather(name, value) {
      const fields = typeof value === "object" && value !== null && !isCollection(value) && Object.entries(value);
      const isRecord = fields && fields.length > 0 && fields.length <= MOST_ITEMS && !/^\d/.test(fields[0][0]);
      if (isRecord && name.split(".").length < 3) fields.forEach(([key, field]) => gather(`${name}.${key}`, field));
      else if (typeof value !== "function" && value !== undefined) now.set(name, freeze(value));
    }
    for (const [name, get] of Object.entries(reach)) {
      try {
        gather(name, get());
      } catch {
        // It is declared further down, and has no value yet.
      }
    }
    const gone = [...seen.keys()].filter((name) => !now.has(name)).map((name) => [name, null]);
    const changed = [...now].filter(([name, text]) => seen.get(name) !== text);
    seen = now;
    return [...changed, ...gone];
  }

  /** What each open call will return. @type {{line: number, value: string | null, raised: boolean}[]} */
  const results = [];
  let lastLine = 0;
  const probes = {
    /** @param {number} line @param {Reach} reach */
    note(line, reach, depth = results.length) {
      // A generator passes a result on while the calls below it are still open.
      if (depth === results.length) emit({ at: { line: (lastLine = line), vars: changes(reach) } });
    },
    /** @param {number} line @param {Reach} reach */
    noteLoop(line, reach) {
      if (results.length === 0 && left.loops-- > 0) probes.note(line, reach);
    },
    /** @param {unknown} _ @param {unknown} value */
    second: (_, value) => value,
    /** @param {string} name @param {number} line @param {unknown[]} args @param {Reach} reach */
    enter(name, line, args, reach) {
      spend("calls", 1);
      emit({ call: { name, line, args: args.map(freeze), vars: changes(reach) } });
      return results.push({ line: 0, value: null, raised: false });
    },
    /** @param {number} line @param {unknown} value @param {Reach} reach */
    result(line, value, reach) {
      if (value === true) probes.note(line, reach);
      Object.assign(results.at(-1) ?? {}, { line, value: value === undefined ? null : freeze(value) });
      return value;
    },
    fail: () => Object.assign(results.at(-1) ?? {}, { raised: true }),
    leave: () => isOver || emit({ back: results.pop() }),
  };

  /** @param {string} text */
  function print(text) {
    emit({ print: text.slice(0, Math.max(0, left.output)) });
    spend("output", text.length);
  }
  /** @param {unknown[]} values */
  const log = (...values) => print(`${values.map((value) => (typeof value === "string" ? value : show(value, 5))).join(" ")}\n`);
  const typed = request.input === "" ? [] : request.input.trimEnd().split("\n");
  /** @param {string} name */
  const lack = (name) => Object.assign(new Error(name), { missing: name });
  const module = { exports: {} };

  /** What a program finds around it: enough of a browser and of Node.js to read and print. */
  const surroundings = {
    $q: probes,
    console: { log, info: log, warn: log, error: log, debug: log, table: log, time() {}, timeEnd() {}, clear() {} },
    alert: log,
    prompt: (question = "") => typed.shift() ?? end({ input: question }),
    document: new Proxy(
      { write: (/** @type {unknown[]} */ ...parts) => print(parts.join("").replace(/<\/?br\s*\/?>/gi, "\n").replaceAll("&nbsp;", " ")) },
      { get: (known, name) => (name === "write" ? known.write : end({ error: { line: lastLine, message: "", missing: `document.${String(name)}` } })) },
    ),
    process: { argv: ["node", "program.js", ...typed.join(" ").split(" ").filter(Boolean)], stdout: { write: print }, exit: () => end({ print: "" }) },
    module,
    exports: module.exports,
    require: Object.assign((/** @type {string} */ name) => { throw lack(name); }, { main: module }),
  };

  let file = "";
  try {
    const { code, entry } = instrument(request.source);
    const start = request.call.trim();
    instrument(start);
    const last = /^(for|const|let|var|while|if)\b/.test(start) ? start : `return ${start}`;
    // The program has a function of its own, so that it may declare the names of its surroundings.
    file = load(`globalThis.program=function(${Object.keys(surroundings)}){return function(){${code}\n;${last}\n}}`);
    const value = Reflect.get(globalThis, "program")(...Object.values(surroundings))();
    for (const each of value?.next ? value : [value]) if (start && each !== undefined) log(each);
    if (count === 0 && entry) emit({ entry });
    emit({ print: "" }, true);
  } catch (/** @type {any} */ error) {
    if (isOver) return;
    const inStack = file && String(error?.stack).split(`${file}:`)[1];
    const line = error?.loc?.line ?? (inStack ? parseInt(inStack) : lastLine);
    emit({ error: { line, message: String(error).replace(/ \(\d+:\d+\)$/, "").slice(0, 500), missing: error?.missing } }, true);
  }
}
