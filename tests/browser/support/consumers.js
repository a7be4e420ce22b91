// The programs that exports are meant for.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test, expect } from "./fixtures.js";

/** Skips the test if one of the programs is missing, except in CI, which installs them. */
export function need(...programs) {
  const missing = programs.filter((program) => spawnSync(program, ["-version"], { stdio: "ignore" }).error);
  if (process.env.CI === "true") expect(missing).toEqual([]);
  test.skip(missing.length > 0, `${missing.join(" and ")} not installed`);
}

/** Writes `content` to `file` in the test's folder, and runs the program on it there. */
export function consume(file, content, program, ...args) {
  writeFileSync(test.info().outputPath(file), content);
  const options = { cwd: test.info().outputPath(), maxBuffer: 1 << 28 };
  return execFileSync(program, [...args, file], options);
}

export function typeset(tex) {
  const log = consume("tree.tex", tex, "pdflatex", "-halt-on-error", "-interaction=nonstopmode");
  expect(String(log)).not.toMatch(/Warning|Missing character/);
  return readFileSync(test.info().outputPath("tree.pdf"));
}

/** The text of each page. */
export function pagesOf(pdf) {
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf });
  return String(text).split("\f").slice(0, -1);
}

export function sizeOf(png) {
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}
