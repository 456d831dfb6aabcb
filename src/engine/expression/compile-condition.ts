import { quoted } from "../../text/wording.js";
import type { Ruleset, Variable } from "../api/definition.js";
import type { Game } from "../api/game.js";
import type { Condition, EntryAim } from "../fight/prepared-matchup.js";
import { compileExpression } from "./compile.js";
import { asFlag, asNumber } from "./operands.js";
import { parseExpression } from "./parse.js";
import { Program } from "./program.js";
import type { Expression } from "./syntax.js";
import { groupOf, type List, ranking, type Scope, type Value } from "./values.js";

type Variables = ReadonlyMap<string, Variable<Game>>;

/** What a ruleset's variables hold, and its charts. */
export type Lexicon = Pick<Ruleset, "variableTypes" | "charts">;

/** Stands among the variables that a condition reads if it rolls dice or looks at other fighters. */
const MORE_THAN_VARIABLES = "(more)";
const MOST_KEPT = 5_000;

const compiled = new WeakMap<Variables, Map<string, Compiled>>();

interface Compiled {
  readonly read: unknown;
  readonly reads: readonly string[];
}

/**
 * A `when` as a function that V8 can inline its variables into. In an entry's `aim`, the other fighter is also `it`.
 * Throws a `ParseError`.
 */
export function compileCondition(typed: string, variables: Variables, lexicon: Lexicon = {}, isAim = false): Condition {
  const { read, reads } = compileOnce(typed, variables, lexicon, isAim ? "where" : "when", asFlag);
  return { holds: read as Condition["holds"], reads };
}

/** Ranks the fighters that an entry may aim at. Throws a `ParseError`. */
export function compilePreference(
  typed: string,
  pick: "lowest" | "highest",
  variables: Variables,
  lexicon: Lexicon,
): EntryAim["preference"] {
  const rank = (expression: Expression, scope: Scope): string =>
    `0 ${pick === "lowest" ? "-" : "+"} ${ranking(asNumber(expression, scope))}`;
  return compileOnce(typed, variables, lexicon, pick, rank).read as EntryAim["preference"];
}

function compileOnce(
  typed: string,
  variables: Variables,
  lexicon: Lexicon,
  use: string,
  write: (expression: Expression, scope: Scope) => string,
): Compiled {
  const known = compiled.get(variables) ?? new Map<string, Compiled>();
  compiled.set(variables, known);
  const key = `${use} ${typed}`;
  if (known.has(key)) return known.get(key) as Compiled;

  const program = new Program();
  const reads = new Set<string>();
  const scope = scopeOf(program, variables, lexicon, use !== "when", reads);
  const names = new Set([...variables.keys()].map((name) => name.toLowerCase()));
  const expression = parseExpression(typed, {
    noun: "condition",
    operand: "a variable or a number",
    isName: (word) => !/^(?:true|false)$/i.test(word) && names.has(word.toLowerCase()),
  });
  const read = program.build(
    program.define("fighter, other, fight", () => program.add(`return ${write(expression, scope)};`)),
  );
  if (program.rolls > 0) reads.add(MORE_THAN_VARIABLES);
  if (known.size >= MOST_KEPT) known.clear();
  return known.set(key, { read, reads: [...reads] }).get(key) as Compiled;
}

function scopeOf(program: Program, variables: Variables, lexicon: Lexicon, hasIt: boolean, reads: Set<string>): Scope {
  const types = new Map(Object.entries(lexicon.variableTypes ?? {}));
  const charts = new Map(Object.entries(lexicon.charts ?? {}).map(([name, chart]) => [name.toLowerCase(), chart]));
  // Of two names that differ only in case, the first is meant.
  const spellings = new Map([...variables.keys()].reverse().map((name) => [name.toLowerCase(), name]));

  function variable(typed: string, other: string): Value | undefined {
    const name = spellings.get(typed);
    if (name === undefined) return undefined;
    reads.add(name);
    const own = name.replace(/^target\./, "");
    const given = program.hold(`${program.constant(variables.get(name))}(fighter, ${other}, fight)`);
    // V8 calls out to turn a flag into a number.
    const code = program.hold(`${given} === true ? 1 : ${given} === false ? 0 : +${given}`);
    program.failIf(
      `${code} !== ${code}`,
      () => `the variable ${quoted(own)} gave no number or flag (undefined, or NaN)`,
    );
    const type = types.get(own);
    if (typeof type !== "object") return { type: "number", code, isWhole: false, isGiven: !type, isShare: !!type };
    const numbers = Int32Array.from(type, (word) => program.word(word));
    return { type: "word", code: `${program.constant(numbers)}[${code}]`, words: type };
  }

  function fighter(code: string): Value {
    const names = (): string[] => [...variables.keys()].flatMap((name) => /^target\.(.+)/.exec(name)?.[1] ?? []);
    return { type: "fighter", code, members: { names, get: (name) => variable(`target.${name}`, code) } };
  }

  const fighters = new Map([["self", "fighter"], ["target", "other"], ...(hasIt ? [["it", "other"] as const] : [])]);
  function findList(name: string): List | undefined {
    const group = groupOf(name.replace(/^target\./, ""), name.startsWith("target.") ? "other" : "fighter", fighter);
    if (group) reads.add(MORE_THAN_VARIABLES);
    return group;
  }

  return {
    program,
    findList,
    hasParams: true,
    compile: compileExpression,
    dice: "fight.dice",
    words: [...types.values()].flatMap((type) => (typeof type === "object" ? type : [])),
    names: () => [...variables.keys(), ...Object.keys(lexicon.charts ?? {})],
    unknown: (name) => `unknown variable ${quoted(name)}`,
    find(name) {
      const chart = charts.get(name);
      if (chart) return { type: "chart", code: "0", chart, depth: 0 };
      return variable(name, "other") ?? (fighters.has(name) ? fighter(fighters.get(name) as string) : findList(name));
    },
  };
}
