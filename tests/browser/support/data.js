// Reads the expected values in tests/data.
import { readdirSync, readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
const parseSquare = (text) => text.split("-").map(Number);

const sequences = JSON.parse(read("published.json"));

/** The value for `n` of the OEIS sequence `id`. */
export function published(id, n) {
  const { values, first_n: firstN } = sequences[id];
  return values[n - firstN];
}

/** The links and visits of each release, with its file's `name`. */
export const releases = readdirSync(new URL("../../data/releases", import.meta.url)).map((name) => ({
  name,
  ...JSON.parse(read(`releases/${name}`)),
}));

/** Each recorded run of a method: its link, and its states as `state()` gives them. */
export function oracleRuns(method) {
  const runs = read(`oracle/${method}.txt`).split(/^# /m).slice(1);
  return runs.map((run) => {
    const [link, ...lines] = run.trim().split(/\r?\n/);
    return { link, states: lines.map(parseState) };
  });
}

function parseState(line, step) {
  const [event, square, queens, ...counters] = line.split(" ");
  const [tries, placements, solutions] = counters.map(Number);
  return {
    step,
    event,
    square: square === "." ? null : parseSquare(square),
    queens: queens === "." ? [] : queens.split(",").map(parseSquare),
    tries,
    placements,
    solutions,
  };
}
