import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import type { FileKind } from "./file-kinds.js";

const BYTES_READ = 1 << 20;

/** Why `path` must not be replaced by a file of this kind, if it must not. */
export function reasonToKeep(path: string, kind: FileKind, inputs: readonly string[]): string | undefined {
  const identity = identityOf(path);
  if (identity === undefined) return undefined;
  if (inputs.some((input) => identityOf(input) === identity)) return "this command reads it";
  return statSync(path).isFile() && isOfKind(path, kind) ? undefined : `it is not ${kind.name}`;
}

/** An empty file is of every kind, since it has nothing to lose. */
export function isOfKind(path: string, kind: FileKind): boolean {
  const bytes = Buffer.allocUnsafe(BYTES_READ);
  const file = openSync(path, "r");
  try {
    const text = bytes.toString("latin1", 0, readSync(file, bytes));
    // The marks of every kind are ASCII, so they show however an editor or a spreadsheet has saved the file since.
    return text.trim() === "" || kind.matches(text.replace(/[^!#-~]/g, "") || "?");
  } finally {
    closeSync(file);
  }
}

/** The same for every name of a file, through links and letter case. Undefined if there is no file. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  // Some network drives number no file.
  return stats && (stats.ino ? `${stats.dev}:${stats.ino}` : realpathSync.native(path));
}
