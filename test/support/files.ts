import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { inject } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A fresh folder holding `files`, by relative path. Plain objects are written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "fairfight-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** The path of a fresh scenario file, with `others` beside it. */
export function scenarioFile(content, others = {}) {
  return join(folderWith({ "scenario.yaml": content, ...others }), "scenario.yaml");
}

/** Rows keyed by column, with numbers as numbers. */
export function readCsv(...path) {
  return parse(readFileSync(join(...path)), { columns: true, cast: true, bom: true });
}

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}
