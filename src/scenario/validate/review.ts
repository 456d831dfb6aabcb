import { INPUT_LIMITS } from "../../limits.js";
import { InputError, inReadingOrder, type Mistake, mistakeAt, stopIfSwamped, swamped } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { type Node, placeOf } from "../../text/yaml/node.js";
import type { Misfit } from "./conform.js";
import type { Reviewer } from "./rulebook.js";

const LISTS = ["tactics", "defense"];

/** Gathers a scenario's mistakes and warnings, and gives each its place in the files. */
export class Review implements Reviewer {
  private readonly warnings: Mistake[] = [];
  private readonly faulty = new Set<string>();

  constructor(
    private readonly root: Node,
    private readonly mistakes: Mistake[],
    misfits: readonly Misfit[],
  ) {
    for (const { place, path, message, kind } of misfits) {
      if (message !== "") mistakes.push(mistakeAt(place, path, message));
      if (kind === "unknown") continue;
      // A bad entry in a decision list does not keep the archetype's sheet from being checked.
      const outermost = path[0] === "archetypes" && LISTS.includes(String(path[2])) && path.length > 3 ? 4 : 1;
      for (let length = outermost; length <= path.length; length++)
        this.faulty.add(JSON.stringify(path.slice(0, length)));
    }
    if (misfits.length > INPUT_LIMITS.mistakes || mistakes.length > INPUT_LIMITS.mistakes) throw swamped(mistakes);
  }

  reject(path: Path, message: string): void {
    this.mistakes.push(mistakeAt(placeOf(this.root, path), path, message));
    stopIfSwamped(this.mistakes);
  }

  warn(path: Path, message: string): void {
    this.warnings.push(mistakeAt(placeOf(this.root, path), path, message));
  }

  isFaulty(path: Path): boolean {
    return this.faulty.size > 0 && this.faulty.has(JSON.stringify(path));
  }

  /** Throws the mistakes, if there are any, and otherwise gives the warnings. */
  conclude(): Mistake[] {
    if (this.mistakes.length > 0) throw new InputError(inReadingOrder(this.mistakes));
    return this.warnings;
  }
}
