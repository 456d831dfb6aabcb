import { plainScope } from "../../engine/expression/evaluate.js";
import type { Formula } from "../../engine/expression/formula.js";
import { asNumber } from "../../language/check/expressions/operands.js";
import { quantity, within } from "../../language/check/expressions/values.js";
import type { Game } from "../../language/tree/game.js";
import {
  apply,
  constant,
  type Failure,
  type Reading,
  RuleError,
  SELF,
  TARGET,
  type Term,
  variable,
  withVariables,
} from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import { ParseError } from "../../text/wording.js";
import { MEASURE } from "../codes.js";
import type { Address } from "./heap.js";
import type { Machine } from "./machine.js";

const MOST_KEPT = 10_000;

/** A formula as terms, in which its owner is `SELF`. */
interface FormulaTerms {
  readonly names: readonly string[];
  readonly whole: Term;
  readonly diceAlone: Term;
  readonly ofNames: readonly Term[];
  /** By the values of its names, and then by `MEASURE`. */
  readonly measures: Map<string, number>;
}

const termsIn = onceEach(({ formulaNames }: Game) =>
  onceEach((formula: Formula): FormulaTerms => {
    const names = formula.everyName;
    const termOf = (name: string): Term => {
      const own = name.replace(/^(base\()?target\./, "$1");
      return { kind: "reading", reading: formulaNames.get(own) as Reading, parts: [own === name ? SELF : TARGET] };
    };
    const ofNames = names.map(termOf);
    const byName = new Map(names.map((name, i) => [name.toLowerCase(), quantity(ofNames[i], true)]));
    const failure = { message: () => `the formula ${formula} reads its target, and the rule that uses it has none` };
    const hasTarget = within(quantity(apply("!=", TARGET, constant(0)), true), 1, 1, failure);
    const guarded = (term: Term): Term =>
      ofNames.some(({ parts }) => parts[0] === TARGET) ? withVariables([[variable("other"), hasTarget]], term) : term;
    const checked = (each: Formula): Term =>
      guarded(asNumber(each.toExpression(), { ...plainScope((name) => byName.get(name)), isVetted: true }).term);
    return {
      names,
      whole: checked(formula),
      diceAlone: checked(formula.diceAlone()),
      ofNames: ofNames.map(guarded),
      measures: new Map(),
    };
  }),
);

/** A formula with a number for each of its names. Throws a `RuleError` if that takes it over a limit. */
export function bound(formula: Formula, values: readonly number[]): Formula {
  try {
    return formula.bind(Object.fromEntries(formula.everyName.map((name, i) => [name, values[i]])));
  } catch (error) {
    throw error instanceof ParseError ? new RuleError(`in the formula ${formula}: ${error.message}`) : error;
  }
}

export function measureOf(formula: Formula, measure: number): number {
  return measure === MEASURE.average ? formula.mean : measure === MEASURE.most ? formula.most : Number(formula.isZero);
}

/** Sets down one matchup's formulas and conditions. */
export class Phrases {
  /** These follow the game's own. */
  readonly failures: Failure[] = [];
  private readonly phrases = new Map<Term, Address>();
  private readonly tables = new Map<readonly number[], Address>();
  private readonly formulas = new Map<Address, Formula>();

  constructor(private readonly machine: Machine) {}

  phrase(term: Term | undefined): Address {
    if (term === undefined) return 0;
    const { machine, phrases, tables } = this;
    const { heap, program } = machine;
    if (!phrases.has(term)) {
      const { place, ints, reals } = machine.phraseOf(term);
      const numbers = ints.map((each) => {
        if (typeof each === "number") return each;
        if ("message" in each) return program.failures.length + this.failures.push(each) - 1;
        if (!tables.has(each.values)) tables.set(each.values, heap.list(each.values, each.type));
        return tables.get(each.values) as Address;
      });
      phrases.set(
        term,
        heap.record("Phrase", { routine: place, ints: heap.list(numbers), reals: heap.list(reals, "real") }),
      );
    }
    return phrases.get(term) as Address;
  }

  /** Each field gets a record of its own, which keeps what was last measured of it. */
  formula(formula: Formula): Address {
    const { heap, program } = this.machine;
    const { names, whole, diceAlone, ofNames } = termsIn(program.game)(formula);
    const address = heap.record("Formula", {
      whole: this.phrase(whole),
      diceAlone: this.phrase(diceAlone),
      hasDice: formula.dice.length > 0,
      names: heap.list(ofNames.map((term) => this.phrase(term))),
      values: heap.room(names.length, "real"),
    });
    for (const measure of Object.values(MEASURE))
      heap.set("real", heap.within("Formula", "measures", address, measure), Number.NEGATIVE_INFINITY);
    this.formulas.set(address, formula);
    return address;
  }

  private valuesOf(address: Address): number[] {
    const { heap } = this.machine;
    return Array.from(heap.realsOf(heap.read("Formula", "values", address)));
  }

  /** As a player would write it, now that its names are known. */
  shown(address: Address): string {
    const formula = this.formulas.get(address) as Formula;
    try {
      return String(bound(formula, this.valuesOf(address)));
    } catch {
      // Telling must not stop a fight that would go on untold.
      return String(formula);
    }
  }

  measure(address: Address, measure: number): number {
    const [formula, values] = [this.formulas.get(address) as Formula, this.valuesOf(address)];
    const { measures } = termsIn(this.machine.program.game)(formula);
    const key = `${values} ${measure}`;
    if (measures.size > MOST_KEPT) measures.clear();
    if (!measures.has(key)) measures.set(key, measureOf(bound(formula, values), measure));
    return measures.get(key) as number;
  }
}
