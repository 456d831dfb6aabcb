import { chartValue } from "../../language/check/expressions/charts.js";
import { Checking } from "../../language/check/expressions/checking.js";
import { checkExpression } from "../../language/check/expressions/expression.js";
import { checkMapCall, MAP_FUNCTION_NAMES } from "../../language/check/expressions/map.js";
import { asFlag, asNumber } from "../../language/check/expressions/operands.js";
import { type List, ranking, type Scope, type Value } from "../../language/check/expressions/values.js";
import { parseExpression } from "../../language/read/parse.js";
import type { Expression } from "../../language/read/syntax.js";
import { constant, GROUPS, joined, type Reading, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { onceEach } from "../../once-each.js";
import { quoted } from "../../text/wording.js";
import { type Variables, variablesOf } from "../ai/variables.js";
import type { Compiled, Ruleset } from "../api/definition.js";

type ListName = keyof Variables;

const MOST_KEPT = 5_000;

const compiledFor = onceEach((_: Ruleset) => new Map<string, Term>());
/** By their lower case. Of two names that differ only in case, the first is meant. */
const spellingsOf = onceEach(
  (variables: Variables[ListName]) =>
    new Map([...variables.keys()].reverse().map((name) => [name.toLowerCase(), name])),
);

/** A `when`. In an entry's `aim`, the other fighter is also `it`. Throws a `ParseError`. */
export function compileCondition(typed: string, ruleset: Ruleset, list: ListName, isAim = false): Term {
  return compileOnce(typed, ruleset, list, isAim ? "where" : "when", asFlag);
}

/** Ranks the fighters that an entry may aim at. Throws a `ParseError`. */
export function compilePreference(typed: string, ruleset: Ruleset, list: ListName, pick: "lowest" | "highest"): Term {
  const rank = (expression: Expression, scope: Scope): Term =>
    joined(constant(0), pick === "lowest" ? "-" : "+", ranking(asNumber(expression, scope)));
  return compileOnce(typed, ruleset, list, pick, rank);
}

function compileOnce(
  typed: string,
  ruleset: Ruleset,
  list: ListName,
  use: string,
  check: (expression: Expression, scope: Scope) => Term,
): Term {
  const [known, key] = [compiledFor(ruleset), `${list} ${use} ${typed}`];
  if (known.has(key)) return known.get(key) as Term;
  const expression = parseExpression(typed, {
    hasTimes: ruleset.compiled?.hasClock,
    noun: "condition",
    operand: "a variable or a number",
    isName: (word) =>
      !/^(?:true|false)$/i.test(word) && spellingsOf(variablesOf(ruleset)[list]).has(word.toLowerCase()),
  });
  const term = check(expression, scopeOf(ruleset, list, use !== "when"));
  if (known.size >= MOST_KEPT) known.clear();
  known.set(key, term);
  return term;
}

function scopeOf(ruleset: Ruleset, list: ListName, hasIt: boolean): Scope {
  const [variables, compiled] = [variablesOf(ruleset)[list], ruleset.compiled as Compiled];
  const types = new Map(Object.entries(ruleset.variableTypes ?? {}));
  const charts = new Map([...compiled.charts].map(([name, chart]) => [name.toLowerCase(), chart]));
  const checking = new Checking(compiled.words);

  function variable(typed: string, other: Term): Value | undefined {
    const name = spellingsOf(variables).get(typed);
    if (name === undefined) return undefined;
    const own = name.replace(/^target\./, "");
    const [type, reading] = [types.get(own), compiled.readings[list].get(own) as Reading];
    const term: Term = { kind: "reading", reading, parts: own === name ? [SELF, other] : [other, SELF] };
    if (typeof type === "object") return { type: "word", term, words: type };
    return { type: "number", term, isWhole: false, isGiven: !type, isShare: !!type };
  }

  function fighter(term: Term): Value {
    const names = (): string[] => [...variables.keys()].flatMap((name) => /^target\.(.+)/.exec(name)?.[1] ?? []);
    return { type: "fighter", term, members: { names, get: (name, of) => part(`target.${name}`, of) } };
  }

  /** A variable may have parts, as in `it.shield.turns`, and an entry has nothing but its parts. */
  function part(path: string, of: Term): Value | undefined {
    const names = [...variables.keys()].flatMap((name) =>
      name.toLowerCase().startsWith(`${path}.`) ? name.slice(path.length + 1) : [],
    );
    const value = variable(path, of);
    if (names.length === 0) return value;
    const members = { names: () => names, get: (name: string) => part(`${path}.${name}`, of) };
    return { ...(value ?? { type: "fighter", term: of }), members };
  }

  const fighters = new Map([["self", SELF], ["target", TARGET], ...(hasIt ? [["it", TARGET] as const] : [])]);
  function findList(name: string): List | undefined {
    const group = GROUPS.find((each) => each === name.replace(/^target\./, ""));
    return group && { type: "list", group, term: name.startsWith("target.") ? TARGET : SELF, item: fighter };
  }

  return {
    checking,
    findList,
    call: (call, scope) => compiled.map && checkMapCall(call, scope, SELF, compiled.map.grid),
    functions: compiled.map && MAP_FUNCTION_NAMES,
    hasParams: true,
    check: checkExpression,
    mayRoll: true,
    words: [...types.values()].flatMap((type) => (typeof type === "object" ? type : [])),
    names: () => [...variables.keys(), ...compiled.charts.keys()],
    unknown: (name) => `unknown variable ${quoted(name)}`,
    find(name) {
      const chart = charts.get(name);
      if (chart) return chartValue(chart);
      return variable(name, TARGET) ?? (fighters.has(name) ? fighter(fighters.get(name) as Term) : findList(name));
    },
  };
}
