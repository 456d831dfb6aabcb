import { INPUT_LIMITS } from "../limits.js";
import type { Path } from "./path.js";
import { formatPath } from "./path.js";
import { grouped } from "./wording.js";

/** Where something was written: a file, or an option such as `--set seed=x`. */
export interface Place {
  readonly source: string;
  readonly line?: number;
  readonly column?: number;
  /** In a spreadsheet, such as `C4`. `line` is then the row. */
  readonly cell?: string;
  /** In a table of JSON or YAML, such as `record 3, params[0]`. */
  readonly record?: string;
}

/** Something wrong or doubtful in what the user gave. */
export interface Mistake extends Place {
  /** Such as `archetypes.boxer.body`. */
  readonly field?: string;
  readonly message: string;
}

export function mistakeAt(place: Place, path: Path, message: string): Mistake {
  return path.length > 0 ? { ...place, field: formatPath(path), message } : { ...place, message };
}

export function formatMistake({ source, line, column, cell, record, field, message }: Mistake): string {
  const place = cell
    ? `${source}, row ${line}, column ${cell.replace(/\d+$/, "")}`
    : [source, line, column].filter((part) => part !== undefined).join(":");
  return [record ? `${place} (${record})` : place, field, message].filter(Boolean).join(": ");
}

/** For results and tables, which must not depend on where the files lie. */
export function withoutPlace({ field, message }: Mistake): string {
  return formatMistake({ source: "", field, message });
}

/** Bad input or usage. Nothing was simulated, and nothing written. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(readonly mistakes: readonly Mistake[]) {
    super(mistakes.map(formatMistake).join("\n"));
  }
}

/** An `InputError` of one mistake. `source` is a file or an option. */
export function inputError(source: string, message: string): InputError {
  return new InputError([{ source, message }]);
}

/** Each mistake once (a template's would repeat for every heir), in the order of the files. */
export function inReadingOrder(mistakes: readonly Mistake[]): Mistake[] {
  const distinct = new Map<string, Mistake>();
  const sources = new Map<string, number>();
  for (const mistake of mistakes) {
    const key = formatMistake(
      mistake.line === undefined ? mistake : { ...mistake, field: mistake.field?.split(".").pop() },
    );
    if (!distinct.has(key)) distinct.set(key, mistake);
    if (!sources.has(mistake.source)) sources.set(mistake.source, sources.size);
  }
  const rank = (mistake: Mistake): number => sources.get(mistake.source) ?? 0;
  return [...distinct.values()].sort(
    (x, y) => rank(x) - rank(y) || (x.line ?? 0) - (y.line ?? 0) || (x.column ?? 0) - (y.column ?? 0),
  );
}

/** Gives up on a file with so many mistakes that looking for more would only keep the user waiting. */
export function stopIfSwamped(mistakes: readonly Mistake[]): void {
  if (mistakes.length > INPUT_LIMITS.mistakes) throw swamped(mistakes);
}

export function swamped(mistakes: readonly Mistake[]): InputError {
  const found = inReadingOrder(mistakes.slice(0, INPUT_LIMITS.mistakes));
  // A column that a long table lacks is one mistake, however many rows it was found in.
  if (found.length * 2 < INPUT_LIMITS.mistakes) return new InputError(found);
  const message = `stopped looking at the limit of ${grouped(INPUT_LIMITS.mistakes)} mistakes`;
  return new InputError([{ source: found[0].source, message }, ...found]);
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "it is in use",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Why a file could not be read or written, in plain words. */
export function fileProblem(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_PROBLEMS[code] ?? message;
}
