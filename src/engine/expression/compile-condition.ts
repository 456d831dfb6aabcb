import { chartValue } from "../../language/check/expressions/charts.js";
import { Checking } from "../../language/check/expressions/checking.js";
import { checkExpression } from "../../language/check/expressions/expression.js";
import { asFlag, asNumber } from "../../language/check/expressions/operands.js";
import { type List, ranking, type Scope, type Value } from "../../language/check/expressions/values.js";
import { parseExpression } from "../../language/read/parse.js";
import type { Expression } from "../../language/read/syntax.js";
import { constant, GROUPS, type Group, joined, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { Words } from "../../language/tree/words.js";
import { onceEach } from "../../once-each.js";
import { quoted } from "../../text/wording.js";
import type { Ruleset, Variable } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Condition, Preference } from "../fight/prepared-matchup.js";
import { Evaluator, fail, type Run } from "./evaluate.js";

type Variables = ReadonlyMap<string, Variable<Game>>;

/** What a ruleset's variables hold. */
export type Lexicon = Pick<Ruleset, "variableTypes" | "compiled">;

/** Stands among the variables that a condition reads if it rolls dice or looks at other fighters. */
const MORE_THAN_VARIABLES = "(more)";
const MOST_KEPT = 5_000;

interface Compiled {
  readonly term: Term;
  readonly reads: readonly string[];
  run(fighter: Fighter, other: Fighter, fight: Fight): number;
}

const compiledWith = onceEach((_: Variables) => new Map<string, Compiled>());
/** By their lower case. Of two names that differ only in case, the first is meant. */
const spellingsOf = onceEach(
  (variables: Variables) => new Map([...variables.keys()].reverse().map((name) => [name.toLowerCase(), name])),
);

/** A `when`. In an entry's `aim`, the other fighter is also `it`. Throws a `ParseError`. */
export function compileCondition(typed: string, variables: Variables, lexicon: Lexicon = {}, isAim = false): Condition {
  const { term, reads, run } = compileOnce(typed, variables, lexicon, isAim ? "where" : "when", asFlag);
  return { term, reads, holds: (fighter, other, fight) => run(fighter, other, fight) !== 0 };
}

/** Ranks the fighters that an entry may aim at. Throws a `ParseError`. */
export function compilePreference(
  typed: string,
  pick: "lowest" | "highest",
  variables: Variables,
  lexicon: Lexicon,
): Preference {
  const rank = (expression: Expression, scope: Scope): Term =>
    joined(constant(0), pick === "lowest" ? "-" : "+", ranking(asNumber(expression, scope)));
  const { term, run } = compileOnce(typed, variables, lexicon, pick, rank);
  return { term, rank: run };
}

function compileOnce(
  typed: string,
  variables: Variables,
  lexicon: Lexicon,
  use: string,
  check: (expression: Expression, scope: Scope) => Term,
): Compiled {
  const known = compiledWith(variables);
  const key = `${use} ${typed}`;
  if (known.has(key)) return known.get(key) as Compiled;

  const reads = new Set<string>();
  const scope = scopeOf(variables, lexicon, use !== "when", reads);
  const expression = parseExpression(typed, {
    noun: "condition",
    operand: "a variable or a number",
    isName: (word) => !/^(?:true|false)$/i.test(word) && spellingsOf(variables).has(word.toLowerCase()),
  });
  const term = check(expression, scope);
  if (scope.checking.rolls > 0) reads.add(MORE_THAN_VARIABLES);
  if (known.size >= MOST_KEPT) known.clear();
  // A rules file's conditions are compiled with it, and never run here.
  let inFight: InFight | undefined;
  const run: Compiled["run"] = (fighter, other, fight) => {
    inFight ??= new InFight(term);
    return inFight.workOut(fighter, other, fight);
  };
  return known.set(key, { term, reads: [...reads], run }).get(key) as Compiled;
}

function scopeOf(
  variables: Variables,
  { variableTypes = {}, compiled }: Lexicon,
  hasIt: boolean,
  reads: Set<string>,
): Scope {
  const types = new Map(Object.entries(variableTypes));
  const charts = new Map([...(compiled?.charts ?? [])].map(([name, chart]) => [name.toLowerCase(), chart]));
  const checking = new Checking(compiled?.words ?? new Words());

  function variable(typed: string, other: Term): Value | undefined {
    const name = spellingsOf(variables).get(typed);
    if (name === undefined) return undefined;
    reads.add(name);
    const own = name.replace(/^target\./, "");
    const [type, reading] = [types.get(own), compiled?.readings.get(own)];
    const failure = checking.failure(() => `the variable ${quoted(own)} gave no number or flag (undefined, or NaN)`);
    const term: Term = reading
      ? { kind: "reading", reading, parts: [own === name ? SELF : other] }
      : { kind: "given", read: variables.get(name) as Variable<Game>, failure, parts: [SELF, other] };
    if (typeof type !== "object") return { type: "number", term, isWhole: false, isGiven: !type, isShare: !!type };
    if (reading) return { type: "word", term, words: type };
    const table = type.map((word) => checking.words.numberOf(word));
    return { type: "word", term: { kind: "lookup", table, parts: [term] }, words: type };
  }

  function fighter(term: Term): Value {
    const names = (): string[] => [...variables.keys()].flatMap((name) => /^target\.(.+)/.exec(name)?.[1] ?? []);
    return { type: "fighter", term, members: { names, get: (name, of) => variable(`target.${name}`, of) } };
  }

  const fighters = new Map([["self", SELF], ["target", TARGET], ...(hasIt ? [["it", TARGET] as const] : [])]);
  function findList(name: string): List | undefined {
    const group = GROUPS.find((each) => each === name.replace(/^target\./, ""));
    if (group) reads.add(MORE_THAN_VARIABLES);
    return group && { type: "list", group, term: name.startsWith("target.") ? TARGET : SELF, item: fighter };
  }

  return {
    checking,
    findList,
    hasParams: true,
    check: checkExpression,
    mayRoll: true,
    words: [...types.values()].flatMap((type) => (typeof type === "object" ? type : [])),
    names: () => [...variables.keys(), ...(compiled?.charts.keys() ?? [])],
    unknown: (name) => `unknown variable ${quoted(name)}`,
    find(name) {
      const chart = charts.get(name);
      if (chart) return chartValue(chart);
      return variable(name, TARGET) ?? (fighters.has(name) ? fighter(fighters.get(name) as Term) : findList(name));
    },
  };
}

/** A condition among a plug-in's fighters. */
class InFight extends Evaluator {
  private fight: Fight | undefined = undefined;
  private readonly self = this.cellOf(SELF);
  private readonly target = this.cellOf(TARGET);
  private readonly whole: Run;

  constructor(term: Term) {
    super();
    this.whole = this.run(term);
  }

  workOut(fighter: Fighter, other: Fighter, fight: Fight): number {
    this.self.value = fighter;
    this.target.value = other;
    this.fight = fight;
    this.dice = fight?.dice;
    return this.whole();
  }

  protected override outside(term: Term): Run<unknown> {
    if (term.kind !== "given") return super.outside(term);
    const [read, other] = [term.read as Variable<Game>, this.run<Fighter>(term.parts[1])];
    return () => {
      const given = read(this.self.value as Fighter, other(), this.fight as Fight);
      // V8 calls out to turn a flag into a number.
      const value = given === true ? 1 : given === false ? 0 : +given;
      return Number.isNaN(value) ? fail(term.failure, value) : value;
    };
  }

  protected override itemsOf(list: Run<unknown>, group: Group | undefined) {
    const of = list as Run<Fighter>;
    return {
      items: () =>
        group === "everyone" ? (this.fight as Fight).fighters : group === "enemies" ? of().enemies : of().team,
      counts: (it: Fighter) =>
        group === "fallen" ? it.isOut && !it.isGone : !it.isOut && (group !== "allies" || it !== of()),
    };
  }
}
