import {
  type Expression,
  everyPart,
  isRolled,
  numeral,
  partsOf,
  printed,
  rankOf,
  withNames,
} from "../../language/read/syntax.js";
import { quoted } from "../../text/wording.js";
import type { Dice } from "../dice/dice.js";
import { type Distribution, spreadOfDice } from "./distribution.js";
import { evaluator } from "./evaluate.js";
import { outcomesOf } from "./outcomes.js";
import { type DiceTerm, rollOf, sumOf, termsOf } from "./terms.js";
import { withoutNumbers } from "./without-numbers.js";

const NO_NAMES: ReadonlyMap<string, number> = new Map();
const SUM = rankOf({ kind: "chain", operators: ["+"], parts: [] });

/** What is worked out for a `rest` when it is first needed. Formulas that differ only in their number share it. */
interface Worked {
  roll?: (dice: Dice) => number;
  outcomes?: Map<string, Distribution>;
}

const worked = new WeakMap<Expression, Worked>();

const isSumOfAll = (rest: Expression): boolean => rest.kind === "chain" && rest.operators.every((each) => each === "+");

/** An expression that comes to a whole number, such as `2d6 + 2*body - 1` or `4d6kh3`. */
export class Formula {
  readonly constant: number;
  /** It is a number and plain dice, and nothing else. */
  readonly isPlain: boolean;
  readonly isZero: boolean;
  #roll: Worked["roll"] = undefined;
  #distribution: Distribution | undefined = undefined;
  #diceAlone: Formula | undefined = undefined;
  #mean = Number.NaN;
  #most = Number.NaN;

  constructor(
    constant: number,
    readonly dice: readonly DiceTerm[],
    /** Each name that is a term of the formula, with its multiplier. */
    readonly names: ReadonlyMap<string, number>,
    /** The sum of its other terms, such as `4d6kh3` or `floor(level / 2)`. */
    readonly rest?: Expression,
  ) {
    // Arithmetic may give a whole number in the form of a fraction, and V8 would then keep every formula's as one.
    this.constant = (constant | 0) === constant ? constant | 0 : constant;
    this.isPlain = names.size === 0 && rest === undefined;
    this.isZero = this.isPlain && constant === 0 && dice.length === 0;
  }

  /** How many dice are rolled, before any explodes. */
  get diceCount(): number {
    const others = (this.rest ? everyPart(this.rest) : []).map((part) =>
      part.kind === "dice" && part.parts[0].kind === "number" ? part.parts[0].value : 0,
    );
    return [...this.dice.map(({ count }) => count), ...others].reduce((sum, count) => sum + count, 0);
  }

  /** Each name that it reads. */
  get everyName(): string[] {
    const inRest = (this.rest ? everyPart(this.rest) : []).flatMap((part) => (part.kind === "name" ? part.name : []));
    return [...new Set([...this.names.keys(), ...inRest])];
  }

  /** The lowest total that it can roll. */
  get least(): number {
    if (this.rest) return this.constant + this.distribution().least;
    return this.sumOfDice((sides, subtracted) => (subtracted ? -sides : 1));
  }

  /** The highest total that it can roll. */
  get most(): number {
    if (Number.isNaN(this.#most)) this.#most = this.findMost();
    return this.#most;
  }

  get mean(): number {
    if (Number.isNaN(this.#mean)) this.#mean = this.findMean();
    return this.#mean;
  }

  /** For rules files: what it takes to work out its mean and its most. */
  get stepsToMeasure(): number {
    return this.rest ? (this.distribution().steps ?? 0) : 0;
  }

  private findMost(): number {
    if (this.rest) return this.constant + this.distribution().most;
    return this.sumOfDice((sides, subtracted) => (subtracted ? -1 : sides));
  }

  private findMean(): number {
    if (this.rest) return this.expect((total) => total);
    return this.sumOfDice((sides, subtracted) => ((subtracted ? -1 : 1) * (sides + 1)) / 2);
  }

  private sumOfDice(each: (sides: number, subtracted: boolean) => number): number {
    return this.dice.reduce(
      (sum, { count, sides, subtracted }) => sum + count * each(sides, subtracted),
      this.constant,
    );
  }

  /** The same formula with a number in place of each name. */
  bind(values: Readonly<Record<string, number>>): Formula {
    const given = (name: string): number => {
      const value = values[name];
      if (Number.isFinite(value) || typeof value === "boolean") return Number(value);
      throw new RangeError(
        `the formula ${this} needs a number for ${quoted(name)}, but bind() was given ${quoted(value)}`,
      );
    };
    let constant = this.constant;
    for (const [name, multiplier] of this.names) constant += multiplier * given(name);
    const bound = new Formula(Math.trunc(constant), this.dice, NO_NAMES);
    if (this.rest === undefined) return bound;
    const terms = termsOf(withNames(this.rest, (name) => numeral(given(name))));
    return bound.plus(new Formula(terms.constant, terms.dice, NO_NAMES, terms.rest));
  }

  /** The sum of two formulas, or of a formula and a whole number. */
  plus(other: Formula | number): Formula {
    if (typeof other === "number" && Number.isFinite(other))
      return new Formula(this.constant + other, this.dice, this.names, this.rest);
    if (!(other instanceof Formula))
      throw new RangeError(`plus() adds a number or a formula to ${this}, but was given ${quoted(other)}`);
    const names = new Map(this.names);
    for (const [name, multiplier] of other.names) names.set(name, (names.get(name) ?? 0) + multiplier);
    const rest = sumOf([this.rest, other.rest].filter((each) => each !== undefined));
    return new Formula(this.constant + other.constant, [...this.dice, ...other.dice], names, rest);
  }

  /** The mean of `outcome` over all rolls: exact, except for hundreds of dice or thousands of sides. Not for use in a turn. */
  expect(outcome: (total: number) => number): number {
    const { totals, chances } = this.distribution();
    let mean = 0;
    for (let i = 0; i < totals.length; i++) mean += chances[i] * outcome(this.constant + totals[i]);
    return mean;
  }

  /** For `Dice.roll`: what a formula that is not plain adds to its number and its plain dice. */
  rollRest(dice: Dice): number {
    if (this.#roll === undefined) {
      const shared = this.shared();
      shared.roll ??= evaluator(this.rest as Expression);
      this.#roll = shared.roll;
    }
    return this.#roll(dice);
  }

  /** For `dice()` in a rules file. */
  diceAlone(): Formula {
    this.#diceAlone ??= new Formula(0, this.dice, NO_NAMES, this.rest && withoutNumbers(this.rest));
    return this.#diceAlone;
  }

  /** For rules files: its terms that roll, and the others. */
  parted(): [rolled: Formula, sure: Formula] {
    const terms = this.rest === undefined ? [] : isSumOfAll(this.rest) ? partsOf(this.rest) : [this.rest];
    const sumIf = (rolls: boolean) => sumOf(terms.filter((term) => everyPart(term).some(isRolled) === rolls));
    return [new Formula(0, this.dice, NO_NAMES, sumIf(true)), new Formula(this.constant, [], this.names, sumIf(false))];
  }

  private shared(): Worked {
    const [name] = this.everyName;
    if (name !== undefined) {
      throw new RangeError(
        `the formula ${this} has no number for ${quoted(name)}; give it one with bind({ ${name}: ... })`,
      );
    }
    const rest = this.rest as Expression;
    if (!worked.has(rest)) worked.set(rest, {});
    return worked.get(rest) as Worked;
  }

  /** Of all but its number. */
  private distribution(): Distribution {
    if (this.#distribution !== undefined) return this.#distribution;
    if (this.rest === undefined) {
      this.#distribution = spreadOfDice(this.dice);
    } else {
      const shared = this.shared();
      const key = JSON.stringify(this.dice);
      shared.outcomes ??= new Map();
      this.#distribution = shared.outcomes.get(key) ?? outcomesOf(this.rest, this.dice);
      shared.outcomes.set(key, this.#distribution);
    }
    return this.#distribution;
  }

  /** Its terms in the order in which they are rolled. */
  toExpression(): Expression {
    const dice = this.dice.map(rollOf);
    const names = [...this.names].map(
      ([name, times]): Expression => ({
        kind: "chain",
        operators: ["*"],
        parts: [{ kind: "name", name }, numeral(times)],
      }),
    );
    return sumOf([...dice, ...(this.rest ? [this.rest] : []), ...names, numeral(this.constant)]) as Expression;
  }

  toString(): string {
    const terms = [
      ...this.dice.map(({ count, sides, subtracted }) => `${subtracted ? "-" : ""}${count}d${sides}`),
      ...(this.rest ? [rankOf(this.rest) < SUM ? `(${printed(this.rest)})` : printed(this.rest)] : []),
      ...[...this.names].map(([name, times]) => (times === 1 ? name : times === -1 ? `-${name}` : `${times}*${name}`)),
    ];
    if (this.constant !== 0 || terms.length === 0) terms.push(String(this.constant));
    return terms.join(" + ").replaceAll("+ -", "- ");
  }
}
