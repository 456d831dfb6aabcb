import * as arithmetic from "../../language/arithmetic.js";
import { Checking } from "../../language/check/expressions/checking.js";
import { checkExpression } from "../../language/check/expressions/expression.js";
import { asNumber } from "../../language/check/expressions/operands.js";
import { quantity, type Scope, type Value } from "../../language/check/expressions/values.js";
import type { Expression } from "../../language/read/syntax.js";
import {
  type Applied,
  type Failure,
  RuleError,
  type Term,
  type TermOf,
  type Variable,
  variable,
} from "../../language/tree/terms.js";
import { Words } from "../../language/tree/words.js";
import { quoted } from "../../text/wording.js";
import type { Dice } from "../dice/dice.js";
import { Pool } from "../dice/pool.js";

// Terms that are worked out apart from the kernel: those of a sheet, and a plug-in's formulas.

/** Flags are 0 or 1. */
export type Run<Result = number> = () => Result;

const { floored, ceiled, rounded, root, remainder, inParts, isUnder, isOver, isNear } = arithmetic;
const poolOf = (run: Run): Pool => run() as unknown as Pool;

/** Each is a closure of its own, so that V8 can inline what it calls. */
const APPLIED: Record<Applied, (x: Run, y: Run) => Run> = {
  "<": (x, y) => () => +(x() < y()),
  "<=": (x, y) => () => +(x() <= y()),
  ">": (x, y) => () => +(x() > y()),
  ">=": (x, y) => () => +(x() >= y()),
  "==": (x, y) => () => +(x() === y()),
  "!=": (x, y) => () => +(x() !== y()),
  isUnder: (x, y) => () => +isUnder(x(), y()),
  isOver: (x, y) => () => +isOver(x(), y()),
  isNear: (x, y) => () => +isNear(x(), y()),
  not: (x) => () => 1 - x(),
  min: (x, y) => () => Math.min(x(), y()),
  max: (x, y) => () => Math.max(x(), y()),
  abs: (x) => () => Math.abs(x()),
  power: (x, y) => () => x() ** y(),
  floored: (x) => () => floored(x()),
  ceiled: (x) => () => ceiled(x()),
  rounded: (x) => () => rounded(x()),
  root: (x) => () => root(x()),
  remainder: (x, y) => () => remainder(x(), y()),
  inParts: (x, y) => () => inParts(x(), y()),
  totalOfPool: (pool) => () => poolOf(pool).total(),
  sizeOfPool: (pool) => () => poolOf(pool).size,
  faceOfPool: (pool, place) => () => poolOf(pool).face(place()),
};

type Join = (x: number, y: number) => number;
const OPERATORS: Record<string, Join> = {
  "+": (x, y) => x + y,
  "-": (x, y) => x - y,
  "*": (x, y) => x * y,
  "/": (x, y) => x / y,
};
const JOINS: Record<TermOf<"fold">["how"], Join> = {
  sum: OPERATORS["+"],
  average: OPERATORS["+"],
  product: OPERATORS["*"],
  min: Math.min,
  max: Math.max,
};

export function fail({ line, message }: Failure, value: number): never {
  throw new RuleError(message(value), line);
}

/** Turns terms into closures. What a term reads from outside is left to a subclass. */
export class Evaluator {
  dice: Dice | undefined = undefined;
  private readonly slots = new Map<Variable, { value: unknown }>();
  /** How many terms have been met, which measures the work of going through them. */
  private size = 0;

  slotOf(name: Variable): { value: unknown } {
    return this.slots.get(name) ?? (this.slots.set(name, { value: 0 }).get(name) as { value: unknown });
  }

  protected outside({ kind }: Term): Run<unknown> {
    throw new TypeError(`a ${kind} is known only in a fight`);
  }

  protected spend(_steps: number, _line: number | undefined): void {}

  run<Result = number>(term: Term): Run<Result> {
    this.size++;
    return this.closure(term) as Run<Result>;
  }

  private closure(term: Term): Run<unknown> {
    if (term.kind === "fold") return this.fold(term);
    if (term.kind === "number") return () => term.value;
    if (term.kind === "variable") {
      const slot = this.slotOf(term);
      return () => slot.value;
    }
    if (["text", "formula", "field", "fact", "reading"].includes(term.kind)) return this.outside(term);
    const parts = term.parts.map((part) => this.run(part));
    const [first, second] = parts;
    switch (term.kind) {
      case "let": {
        const slots = term.variables.map((each) => this.slotOf(each));
        return () => {
          for (let i = 0; i < slots.length; i++) slots[i].value = parts[i]();
          return parts[slots.length]();
        };
      }
      case "choice":
        return () => {
          for (let i = 0; i < parts.length - 1; i += 2) if (parts[i]() !== 0) return parts[i + 1]();
          return parts[parts.length - 1]();
        };
      case "logic": {
        const settling = term.operator === "or" ? 1 : 0;
        return () => {
          for (let i = 0; i < parts.length; i++) if (parts[i]() === settling) return settling;
          return 1 - settling;
        };
      }
      case "chain": {
        const joins = term.operators.map((operator) => OPERATORS[operator]);
        return () => {
          let value = first();
          for (let i = 0; i < joins.length; i++) value = joins[i](value, parts[i + 1]());
          return value;
        };
      }
      case "apply":
        return parts.slice(2).reduce((all, part) => APPLIED[term.name](all, part), APPLIED[term.name](first, second));
      case "within":
        return () => {
          const value = first();
          return value >= term.least && value <= term.most ? value : fail(term.failure, value);
        };
      case "divisor":
        return () => {
          const value = first();
          return arithmetic.isNothing(value) ? fail(term.failure, value) : value;
        };
      case "lookup":
        return () => term.table[first()] ?? 0;
      case "row":
        return () => arithmetic.rowOfNumber(term.starts, first());
      case "roll":
        return () => (this.dice as Dice).sum(first(), second());
      case "chance":
        return () => {
          const rate = first();
          return +(rate > arithmetic.SURE && (rate > 1 - arithmetic.SURE || (this.dice as Dice).chance(rate)));
        };
      case "pool":
        return this.pool(term, parts);
      case "successes":
        return this.successes(term, parts);
      default:
        return first;
    }
  }

  private fold({ how, item, line, parts }: TermOf<"fold">): Run {
    const items = this.run<readonly unknown[]>(parts[0]);
    const before = this.size;
    const each = this.run(parts[1]);
    const [slot, join, steps] = [this.slotOf(item), JOINS[how], this.size - before];
    return () => {
      const all = items();
      this.spend(all.length * steps, line);
      let result = how === "product" ? 1 : 0;
      for (let i = 0; i < all.length; i++) {
        slot.value = all[i];
        result = i === 0 ? each() : join(result, each());
      }
      return how === "average" ? result / Math.max(1, all.length) : result;
    };
  }

  private pool({ explode, keep, die }: TermOf<"pool">, [count, sides, kept]: readonly Run[]): Run<Pool> {
    const pool = new Pool();
    return () => {
      const dice = count();
      const faces = sides();
      const given = keep ? kept() : 0;
      pool.roll(this.dice as Dice, dice, faces, explode.length, die);
      const size = keep[0] === "k" ? given : pool.size - given;
      if (keep === "kh" || keep === "dl") pool.keepHighest(size);
      else if (keep) pool.keepLowest(size);
      return pool;
    };
  }

  private successes(term: TermOf<"successes">, [rolled, against, passes]: readonly Run[]): Run {
    const [face, bound] = [this.slotOf(term.face), this.slotOf(term.bound)];
    return () => {
      const pool = poolOf(rolled);
      const other = term.isPaired ? poolOf(against) : undefined;
      if (other === undefined) bound.value = against();
      let total = 0;
      for (let place = Math.min(pool.size, (other ?? pool).size); place > 0; place--) {
        face.value = pool.face(place);
        if (other !== undefined) bound.value = other.face(place);
        total += passes();
      }
      return total;
    };
  }
}

/** For an expression that has only numbers, dice and the names that `find` knows. */
export function plainScope(find: (name: string) => Value | undefined): Scope {
  return {
    checking: new Checking(new Words()),
    check: checkExpression,
    mayRoll: true,
    find,
    names: () => [],
    words: [],
    unknown: (name) => `unknown name ${quoted(name)}`,
  };
}

/** A function that works out an expression, in which `x` and `y` are the only names. */
export function evaluator(expression: Expression): (dice?: Dice, x?: number, y?: number) => number {
  const names = [variable("number"), variable("number")];
  const scope = { ...plainScope((name) => quantity(names[name === "x" ? 0 : 1], false)), isVetted: true };
  const evaluating = new Evaluator();
  const run = evaluating.run(asNumber(expression, scope).term);
  const [first, second] = names.map((name) => evaluating.slotOf(name));
  return (dice, x, y) => {
    evaluating.dice = dice;
    first.value = x;
    second.value = y;
    return run() + 0;
  };
}
