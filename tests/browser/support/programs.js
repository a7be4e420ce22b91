// Finds installed programs.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first that exists. A name without a slash is looked for on the PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = (name) => (name.includes("/") ? [resolve(name)] : folders.map((folder) => resolve(folder, name)));
  return names.flatMap(places).find(isProgram);
}
