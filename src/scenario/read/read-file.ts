import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { LIMITS } from "../../limits.js";
import { fileProblem, InputError, type Place } from "../../text/mistake.js";
import { grouped } from "../../text/wording.js";
import { decodeText } from "./decode-text.js";
import { noteInput } from "./inputs.js";

/** Runs `access`, and says which file it failed on. `namedAt` is where another file named it. */
function reading<Result>(file: string, namedAt: Place | undefined, access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    const message = `cannot read ${namedAt ? file : "it"}: ${fileProblem(error)}`;
    throw new InputError([{ ...(namedAt ?? { source: file }), message }]);
  }
}

/** The bytes of a scenario or roster file. */
export function readInput(file: string, namedAt?: Place, most: number = LIMITS.fileBytes): Buffer {
  noteInput(file);
  return reading(file, namedAt, () => {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new Error(stats.isDirectory() ? "it is a folder" : "it is a device or a pipe, not a file");
    if (stats.size <= most) return readFileSync(file);
    throw new Error(`${grouped(stats.size)} bytes is over the limit of ${most / 1e6} MB for a file`);
  });
}

export function readText(file: string, namedAt?: Place): string {
  return decodeText(readInput(file, namedAt), file);
}

/** The same for every path that leads to the file. */
export function identityOf(file: string, namedAt?: Place): string {
  noteInput(file);
  return reading(file, namedAt, () => realpathSync(file));
}

/** The one name of a file that may be reached by several. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}
