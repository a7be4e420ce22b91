// Expected values: those in tests/data, and the oracle's.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findProgram } from "./programs.js";

const read = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
const lines = (text) => text.trimEnd().split(/\r?\n/);

const sequences = JSON.parse(read("published.json"));

/** The value for `n` of the OEIS sequence `id`. */
export function published(id, n) {
  const { values, first_n: firstN } = sequences[id];
  return values[n - firstN];
}

/** The links of ten perfect drawings for one homework. */
export const handIns = lines(read("hand-ins.txt"));

/** The links and visits of each release, with its file's `name`. */
export const releases = readdirSync(new URL("../../data/releases", import.meta.url)).map((name) => ({
  name,
  ...JSON.parse(read(`releases/${name}`)),
}));

/** The oracle's run of a method from each link: the whole link, and its states as `state()` gives them. */
export function oracleRuns(method, settings = lines(read("oracle-links.txt"))) {
  const python = findProgram(["python3"]);
  if (!python) throw new Error("this test needs Python 3.9 or later, as `python3` on the PATH");
  const links = settings.map((link) => `${link}&method=${method}`);
  const script = fileURLToPath(new URL("../../oracle/runs.py", import.meta.url));
  const runs = lines(execFileSync(python, ["-B", script, ...links], { encoding: "utf8", maxBuffer: Infinity }));
  return links.map((link, index) => ({ link, states: JSON.parse(runs[index]) }));
}
