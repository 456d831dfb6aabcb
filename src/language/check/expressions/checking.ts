import { RULES_LIMITS } from "../../../limits.js";
import { grouped, ParseError } from "../../../text/wording.js";
import type { Failure } from "../../tree/terms.js";
import type { Words } from "../../tree/words.js";

/** What is kept while some expressions and steps are checked. */
export class Checking {
  /** The line of the rules file that is being checked. */
  line: number | undefined = undefined;
  /** How many rolls, and how many uses of a field of dice, have been met. */
  rolls = 0;
  formulas = 0;
  /** How many averages of rolls lie around what is being checked, and how many have been met outside any other. */
  averages = 0;
  outerAverages = 0;
  private size = 0;
  private depth = 0;

  constructor(
    readonly words: Words,
    private readonly mostSize: number = Number.POSITIVE_INFINITY,
  ) {}

  /** Counts work against the limit, since formulas that use each other can unfold without end. */
  grow(parts = 1): void {
    this.size += parts;
    if (!this.isOvergrown) return;
    throw new ParseError(
      `with formulas and procedures spelled out, the rules are over the limit of ${grouped(this.mostSize)} parts`,
    );
  }

  /** For going through so many words, of which a hundred count as a part. */
  growByWords(words: number): void {
    this.grow(Math.floor(words / 100));
  }

  get isOvergrown(): boolean {
    return this.size > this.mostSize;
  }

  /** Checks one part, which may hold others. */
  part<Result>(check: () => Result): Result {
    this.grow();
    if (this.depth === RULES_LIMITS.nesting)
      throw new ParseError(
        `with formulas and procedures spelled out, this is nested over the limit of ${RULES_LIMITS.nesting} deep`,
      );
    this.depth++;
    try {
      return check();
    } finally {
      this.depth--;
    }
  }

  failure(message: Failure["message"]): Failure {
    return { line: this.line, message };
  }
}
