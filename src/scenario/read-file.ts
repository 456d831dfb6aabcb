import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "../engine/limits.js";
import { grouped } from "../engine/wording.js";
import { fileProblem, InputError, type Place } from "./mistake.js";

/** The bytes of a scenario or roster file. `namedAt` is where another file named it. */
export function readInput(file: string, namedAt?: Place): Buffer {
  const refusal = (problem: string): InputError =>
    new InputError([{ ...(namedAt ?? { source: file }), message: `cannot read ${namedAt ? file : "it"}: ${problem}` }]);
  let size: number;
  try {
    size = statSync(file).size;
    if (size <= LIMITS.fileBytes) return readFileSync(file);
  } catch (error) {
    throw refusal(fileProblem(error));
  }
  throw refusal(`${grouped(size)} bytes is over the limit of ${LIMITS.fileBytes / 1e6} MB for a file`);
}

export function readText(file: string, namedAt?: Place): string {
  return new TextDecoder().decode(readInput(file, namedAt));
}
