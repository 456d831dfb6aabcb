import { copyFileSync, linkSync, lstatSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileProblem } from "../text/mistake.js";

const EARLIER = "earlier";

/** Says which file could not be replaced, and why. */
export function refusal(path: string, error: unknown): string {
  const isLocked = ["EPERM", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "");
  return `cannot replace ${path}: ${fileProblem(error)}${isLocked ? " (is it open in another program?)" : ""}`;
}

/** Moves the files `fresh` from `staging` to `folder` and removes the `stale` ones, or else leaves both as they were. */
export function replaceFiles(
  folder: string,
  staging: string,
  fresh: readonly string[],
  stale: readonly string[],
): void {
  const undoing: (() => void)[] = [];
  mkdirSync(join(staging, EARLIER));
  for (const name of [...fresh, ...stale]) {
    const [target, staged, earlier] = [join(folder, name), join(staging, name), join(staging, EARLIER, name)];
    try {
      const isThere = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
      const isFresh = fresh.includes(name);
      // The earlier file stays in place until one step replaces it, so a file that is locked is never disturbed.
      if (isThere) duplicate(target, earlier);
      if (isFresh) renameSync(staged, target);
      else rmSync(target);
      undoing.unshift(() => {
        if (isFresh) renameSync(target, staged);
        if (isThere) renameSync(earlier, target);
      });
    } catch (error) {
      for (const undo of undoing) undo();
      rmSync(join(staging, EARLIER), { recursive: true });
      throw new Error(refusal(target, error));
    }
  }
}

function duplicate(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Not every drive has hard links.
    copyFileSync(from, to);
  }
}
