import { LRUCache } from "lru-cache";
import { plainScope } from "../../engine/expression/evaluate.js";
import type { Formula } from "../../engine/expression/formula.js";
import { DISTANCE } from "../../engine/expression/parse-formula.js";
import { asNumber } from "../../language/check/expressions/operands.js";
import { quantity, within } from "../../language/check/expressions/values.js";
import type { Game } from "../../language/tree/game.js";
import {
  apply,
  constant,
  type Failure,
  fact,
  type Reading,
  RuleError,
  SELF,
  TARGET,
  type Term,
  variable,
  withVariables,
} from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import { MEASURE } from "../codes.js";
import { inputsOf } from "../lower/inputs.js";
import type { Address } from "./heap.js";
import type { Machine } from "./machine.js";
import { bound, measured } from "./measures.js";

/** Finding a measure of more steps than this is counted, once a round. The kernel counts a flat rate for any other. */
const COSTLY_STEPS = 100_000;
const MOST_KEPT = 2_000;

/** A formula as terms, in which its owner is `SELF`. */
interface FormulaTerms {
  readonly whole: Term;
  readonly diceAlone: Term;
  /** Its terms that roll nothing. Only the others, which are `rolled`, need the host to measure them. */
  readonly sure: Term;
  readonly rolled: Formula;
  readonly ofNames: ReadonlyMap<string, Term>;
}

function termsOf({ formulaNames }: Game, formula: Formula): FormulaTerms {
  const names = formula.everyName;
  const termOf = (name: string): Term => {
    if (name === DISTANCE) return fact("distance", fact("square", SELF), fact("square", TARGET));
    const own = name.replace(/^(base\()?target\./, "$1");
    return { kind: "reading", reading: formulaNames.get(own) as Reading, parts: [own === name ? SELF : TARGET] };
  };
  const ofNames = names.map(termOf);
  const byName = new Map(names.map((name, i) => [name.toLowerCase(), quantity(ofNames[i], true)]));
  const hasTarget = within(quantity(apply("!=", TARGET, constant(0)), true), 1, 1, {
    message: () => "it reads its target, and the rule that uses it has none",
  });
  const guarded = (term: Term): Term =>
    names.some((name) => /\btarget[.)]/.test(name)) ? withVariables([[variable("other"), hasTarget]], term) : term;
  const checked = (each: Formula): Term =>
    guarded(asNumber(each.toExpression(), { ...plainScope((name) => byName.get(name)), isVetted: true }).term);
  const [rolled, sure] = formula.parted();
  return {
    whole: checked(formula),
    diceAlone: checked(formula.diceAlone()),
    sure: checked(sure),
    rolled,
    ofNames: new Map(names.map((name, i) => [name, guarded(ofNames[i])])),
  };
}

/** Many fields of a roster have the same formula, and so can share its code and its numbers. */
const termsIn = onceEach((game: Game) => {
  const byText = new LRUCache<string, FormulaTerms>({ max: MOST_KEPT });
  return onceEach((formula: Formula): FormulaTerms => {
    const text = String(formula);
    const terms = byText.get(text) ?? termsOf(game, formula);
    byText.set(text, terms);
    return terms;
  });
});

/** Sets down one matchup's formulas and conditions. */
export class Phrases {
  /** These follow the game's own. */
  readonly failures: Failure[] = [];
  /** The terms of all that its formulas name. */
  readonly named = new Set<Term>();
  /** One of its formulas reads what its target keeps from its enemies. */
  readsSecrets = false;
  private readonly phrases = new Map<Term, Address>();
  private readonly tables = new Map<readonly number[], Address>();
  private readonly formulas = new Map<Address, { formula: Formula; names: readonly Address[] }>();
  /** The costly measures that have been counted in the fight under way, each with its round. */
  private readonly counted = new Set<string>();
  private fight = 0;

  constructor(private readonly machine: Machine) {}

  /** A failure in it is said to be `where`. */
  phrase(term: Term | undefined, where?: () => string): Address {
    if (term === undefined) return 0;
    const { machine, phrases, tables } = this;
    const { heap, program } = machine;
    const { place, ints, reals } = machine.phraseOf(term);
    const mayFail = ints.some((each) => typeof each !== "number" && "message" in each);
    if (!phrases.has(term) || (where && mayFail)) {
      const numbers = ints.map((each) => {
        if (typeof each === "number") return each;
        if ("message" in each) {
          const failure = { ...each, message: (value: number) => (where?.() ?? "") + each.message(value) };
          return program.failures.length + this.failures.push(failure) - 1;
        }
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
  formula(formula: Formula, field: string): Address {
    const { heap, program } = this.machine;
    const { whole, diceAlone, sure, rolled, ofNames } = termsIn(program.game)(formula);
    const where = (): string => `in ${field}, which is ${formula}: `;
    const phrase = (term: Term | undefined): Address => this.phrase(term, where);
    const names = new Map([...ofNames].map(([name, term]) => [name, phrase(term)]));
    for (const term of ofNames.values()) this.named.add(term);
    this.readsSecrets ||= [...ofNames].some(
      ([name, term]) => /\btarget\./i.test(name) && inputsOf(program.game).readsSecret(term),
    );
    const rolledNames = rolled.everyName.map((name) => names.get(name) as Address);
    const address = heap.record("Formula", {
      whole: phrase(whole),
      diceAlone: phrase(diceAlone),
      sure: phrase(sure),
      hasDice: formula.dice.length > 0,
      everyName: heap.list([...names.values()]),
      names: heap.list(rolledNames),
      values: heap.room(rolledNames.length, "real"),
    });
    for (const measure of Object.values(MEASURE))
      heap.set("real", heap.within("Formula", "measures", address, measure), Number.NEGATIVE_INFINITY);
    this.formulas.set(address, { formula, names: [...names.values()] });
    return address;
  }

  written(address: Address): string {
    return String(this.formulas.get(address)?.formula);
  }

  /** As a player would write it, now that its names are known. */
  shown(address: Address, owner: Address, other: Address): Formula {
    const { formula, names } = this.formulas.get(address) as { formula: Formula; names: readonly Address[] };
    const { machine } = this;
    const { heap } = machine;
    const { fight, desk } = machine.program.addresses;
    const [stepsLeft, formulas] = (["stepsLeft", "formulas"] as const).map((field) => heap.read("Fight", field, fight));
    const scratch = heap.read("Desk", "scratch", desk);
    // Telling must not change or stop a fight that would go on untold, as a name in a branch not taken might.
    try {
      return bound(
        formula,
        names.map((name) => machine.routine("workOut")(name, owner, other)),
      );
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return formula;
    } finally {
      heap.write("Fight", fight, { stepsLeft, formulas });
      heap.write("Desk", desk, { scratch });
    }
  }

  /** Fights are about to be played, perhaps the same ones again. */
  forget(): void {
    this.fight = -1;
  }

  measure(address: Address, measure: number): number {
    const { heap, program } = this.machine;
    const { rolled } = termsIn(program.game)(this.formulas.get(address)?.formula as Formula);
    const values = Array.from(heap.realsOf(heap.read("Formula", "values", address)));
    const { value, steps } = measured(rolled, values, measure);
    if (values.length > 0 && steps > COSTLY_STEPS) {
      heap.write("Formula", address, { isCostly: true });
      this.countOnce(`${rolled} ${values}`, steps);
    }
    return value;
  }

  /** What is counted must not depend on what earlier fights have left in a cache. */
  private countOnce(what: string, steps: number): void {
    const { heap, program } = this.machine;
    const { fight, desk } = program.addresses;
    const [place, forecaster] = [heap.read("Desk", "place", desk), heap.read("Desk", "forecaster", desk)];
    if (place !== this.fight) this.counted.clear();
    this.fight = place;
    const key = `${what} ${forecaster} ${heap.read("Fight", "encounter", fight)} ${heap.read("Fight", "round", fight)}`;
    if (this.counted.has(key)) return;
    this.counted.add(key);
    heap.write("Fight", fight, { stepsLeft: heap.read("Fight", "stepsLeft", fight) - steps });
  }
}
