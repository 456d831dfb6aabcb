import { LIMITS, RULES_LIMITS } from "../../../limits.js";
import { type Mistake, mistakeAt } from "../../../text/mistake.js";
import { DOUBTFUL_TIME, eitherUnit } from "../../../text/times.js";
import { grouped, ParseError } from "../../../text/wording.js";
import type { Declarations } from "../../read/declarations.js";
import { type Part, Reported } from "../../read/part.js";
import { type Expression, everyPart, withTestOfTotal } from "../../read/syntax.js";
import type { Term } from "../../tree/terms.js";
import { Words } from "../../tree/words.js";
import { Checking } from "../expressions/checking.js";
import { asFlag, asNumber, asWhole, check } from "../expressions/operands.js";
import { refuseLooseShare } from "../expressions/slips.js";
import { type Quantity, ranking, type Scope, type Value, within } from "../expressions/values.js";
import { Reads } from "./reads.js";

/** Checks the parts of one rules file, and reports each mistake at its place. */
export class Checker extends Checking {
  readonly reads = new Reads();
  readonly used = new Set<Part>();
  /** The verbs of the steps that have been met, and "hit" if a move has a damage step. */
  readonly verbs = new Set<string>();
  readonly warnings: Mistake[] = [];
  private readonly underWay: string[] = [];

  constructor(readonly declared: Declarations) {
    super(new Words(), RULES_LIMITS.parts);
  }

  warn({ node, path }: Part, message: string): void {
    this.warnings.push(mistakeAt(node.place, path, message));
  }

  /** Runs `work` with failures in a fight put down to the part's line, and mistakes reported there. Throws `Reported`. */
  at<Result>(part: Part, work: () => Result): Result {
    if (this.isOvergrown) throw new Reported();
    const outer = this.line;
    this.line = part.node.place.line;
    try {
      return part.blame(work);
    } finally {
      this.line = outer;
    }
  }

  /** Spells out something that may use others of its kind, but not itself. */
  unfold<Result>(name: string, work: () => Result): Result {
    const { underWay } = this;
    const start = underWay.indexOf(name);
    if (start >= 0) throw new ParseError(`this goes in a circle: ${[...underWay.slice(start), name].join(" needs ")}`);
    if (underWay.length >= LIMITS.depth) throw new ParseError(`this is nested over the limit of ${LIMITS.depth} deep`);
    underWay.push(name);
    try {
      return work();
    } finally {
      underWay.pop();
    }
  }

  private read<Result>(part: Part, scope: Scope, as: (expression: Expression, scope: Scope) => Result): Result {
    return this.at(part, () => {
      const expression = part.expression();
      if (!this.declared.turns.clock && everyPart(expression).some((each) => "isTime" in each))
        throw new ParseError("only a game with a clock has times; without one, count in turns");
      return as(expression, scope);
    });
  }

  value(part: Part, scope: Scope, words?: readonly string[]): Value {
    return this.read(part, scope, (expression) => {
      if (withTestOfTotal(expression) !== expression)
        throw new ParseError(
          "this may be a test or a roll; write a test with spaces, as in d6! >= 5, and dice that explode on 5 or more as pool(3d6!>=5)",
        );
      return check(expression, scope, words);
    });
  }

  number(part: Part, scope: Scope): Quantity {
    return this.read(part, scope, asNumber);
  }

  /** A number to rank choices by. One that takes several averages is kept as a whole. Unless it `mayBeWhole`, it is always in parts of 1. */
  worth(part: Part, scope: Scope, mayBeWhole = true): Term {
    const before = this.outerAverages;
    const value = this.number(part, scope);
    const term = ranking({ ...value, isWhole: mayBeWhole && value.isWhole });
    return this.outerAverages - before > 1
      ? { kind: "average", isSure: true, line: part.node.place.line, parts: [term] }
      : term;
  }

  /** In seconds. */
  time(part: Part, scope: Scope): Term {
    return this.read(part, scope, (expression) => {
      if (expression.kind === "number" && !expression.isTime && Math.abs(expression.value) >= DOUBTFUL_TIME)
        throw new ParseError(eitherUnit(expression.value));
      return asNumber(expression, scope).term;
    });
  }

  flag(part: Part, scope: Scope): Term {
    return this.read(part, scope, asFlag);
  }

  /** A whole number within the limit on damage. */
  whole(part: Part, scope: Scope): Term {
    return this.read(part, scope, (expression) => {
      refuseLooseShare(expression);
      const value = asWhole(expression, scope);
      const message = (shown: number): string =>
        `${part.text} comes to ${grouped(shown)}, which is not a whole number within ${grouped(LIMITS.damage)}`;
      if (expression.kind === "number" && Math.abs(expression.value) > LIMITS.damage)
        throw new ParseError(message(expression.value));
      return within(value, -LIMITS.damage, LIMITS.damage, this.failure(message));
    });
  }
}
