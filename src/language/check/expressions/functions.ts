import { RULES_LIMITS } from "../../../limits.js";
import { hint, ParseError, quoted } from "../../../text/wording.js";
import { HAIR } from "../../arithmetic.js";
import { type Call, type Expression, everyPart, partsOf, printed } from "../../read/syntax.js";
import {
  type Applied,
  apply,
  choice,
  constant,
  type Folding,
  not,
  type Term,
  variable,
  withVariables,
} from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { type Builtin, builtin, MANY } from "./builtin.js";
import { LIST_FUNCTIONS } from "./lists.js";
import { asFlag, asNumber, check, divisor, toNumber, useOfDice } from "./operands.js";
import { checkChance, checkPool, checkSuccesses } from "./rolls.js";
import { joinedBy, SPREADSHEET_FUNCTIONS, toMultiple, toPlaces } from "./spreadsheet.js";
import {
  DESCRIBED,
  flag,
  fold,
  isNone,
  type List,
  misplaced,
  type Quantity,
  quantity,
  type Scope,
  sizeOfList,
  type Value,
  within,
  withValues,
} from "./values.js";

const GOING_THROUGH = ["count", "any", "all", "sum", "product", "average", "each"];

/** With a second value, it is as in a spreadsheet. */
function rounding(name: string, round: Applied): Builtin {
  const withSecond = name === "round" ? toPlaces(name, "round(xx)") : toMultiple(name, name);
  return builtin(`${name}(attack / 2)`, 1, 2, (parts, scope, words) => {
    if (parts.length > 1) return withSecond.check(parts, scope, words);
    const value = asNumber(parts[0], scope);
    return value.isWhole ? value : quantity(apply(round, value.term), true);
  });
}

/** The list that an expression names, if it names one. */
function listIn(expression: Expression, scope: Scope): List | undefined {
  if (expression.kind !== "name") return undefined;
  const value = scope.findList?.(expression.name.toLowerCase()) ?? check(expression, scope);
  return value.type === "list" ? value : undefined;
}

function requireList(expression: Expression, scope: Scope): List {
  const list = listIn(expression, scope);
  if (list) return list;
  const value = check(expression, scope);
  if (value.type !== "pool" || !scope.needsFight)
    throw misplaced(printed(expression), value, "a list or a group such as enemies");
  return { type: "list", term: value.term, isPool: true, item: (term) => quantity(term, true) };
}

/** Where `it` is known already, as in `max(roll, it.life)`, a pool stands for its total. */
function isGoneThrough([of, part]: readonly Expression[], scope: Scope): boolean {
  if (namesIt(part) && listIn(of, scope)) return true;
  return !!scope.needsFight && scope.find("it") === undefined && needsIt(part, scope);
}

function namesIt(part: Expression): boolean {
  return everyPart(part).some((each) => each.kind === "name" && /^it(?:\.|$)/i.test(each.name));
}

/** Whether it names an `it` that no function within it gives, as `sum(team, it.life)` gives its own. */
function needsIt(part: Expression, scope: Scope): boolean {
  if (part.kind === "name") return namesIt(part);
  const parts = partsOf(part);
  const givesIt =
    part.kind === "call" &&
    (wordIn(GOING_THROUGH, part.name) || (wordIn(["min", "max"], part.name) && parts[0] && isMany(parts[0], scope)));
  return parts.slice(0, givesIt ? 1 : undefined).some((each) => needsIt(each, scope));
}

function isMany(part: Expression, scope: Scope): boolean {
  if (part.kind === "call") return wordIn(["pool", ...LIST_FUNCTION_NAMES], part.name) !== undefined;
  const isKnown = !namesIt(part) || scope.find("it") !== undefined;
  return part.kind === "name" && isKnown && (!!listIn(part, scope) || check(part, scope).type === "pool");
}

/** As in a spreadsheet's SUM(attack, bonus). */
function isOfNumbers(parts: readonly Expression[], scope: Scope): boolean {
  return parts.length > 2 || !(isMany(parts[0], scope) || (namesIt(parts[1]) && !namesIt(parts[0])));
}

/** Joins what `part` comes to for each item of a list, which it calls `it`. */
function over(
  how: Folding,
  [of, part]: readonly Expression[],
  scope: Scope,
  read: (part: Expression, scope: Scope) => Quantity = asNumber,
): Quantity {
  const list = requireList(of, scope);
  if (!namesIt(part))
    throw new ParseError(`${quoted(printed(part))} is the same for each; call each one "it", as in it.life`);
  let isWhole = how !== "average";
  const each = (item: Term): Term => {
    const value = read(part, withValues(scope, [["it", list.item(item)]]));
    isWhole &&= value.isWhole;
    return value.term;
  };
  return quantity(fold(how, list, each, scope.checking.line), isWhole);
}

function count(parts: readonly Expression[], scope: Scope): Quantity {
  const [of, test] = parts;
  if (test) return over("sum", parts, scope, (part, inner) => quantity(asFlag(part, inner), true));
  const pool = listIn(of, scope) ? undefined : check(of, scope);
  if (pool?.type === "pool") return quantity(apply("sizeOfPool", pool.term), true);
  return quantity(sizeOfList(requireList(of, scope), scope.checking.line), true);
}

const isAny = ({ term }: Quantity): Term => apply(">", term, constant(0));

function numbers(parts: readonly Expression[], scope: Scope, join: (...terms: Term[]) => Term): Quantity {
  const values = parts.map((part) => asNumber(part, scope));
  return quantity(
    join(...values.map(({ term }) => term)),
    values.every(({ isWhole }) => isWhole),
  );
}

function extreme(name: "min" | "max"): Builtin {
  return builtin(`${name}(1, attack - armor) or ${name}(enemies, it.life)`, 2, MANY, (parts, scope) =>
    parts.length === 2 && isGoneThrough(parts, scope)
      ? over(name, parts, scope)
      : numbers(parts, scope, (...terms) => apply(name, ...terms)),
  );
}

/** `if(test, value, test, value, ..., otherwise)`. */
function chosen(parts: readonly Expression[], scope: Scope, words: readonly string[]): Value {
  if (parts.length % 2 === 0) throw new ParseError("if() needs a last value, for when no test holds: if(test, 2, 1)");
  const isValue = (i: number): boolean => i % 2 === 1 || i === parts.length - 1;
  const branches = parts.map((part, i) => {
    const value = isValue(i) ? check(part, scope, words) : flag(asFlag(part, scope));
    return ["flag", "word", "fighter"].includes(value.type) ? value : toNumber(value, part, scope);
  });
  const values = branches.filter((_, i) => isValue(i));
  const [first] = values;
  const isAlike = values.every(({ type }) => type === first.type);
  const fighter = values.find(({ type }) => type === "fighter");
  if (fighter && values.every((value) => value.type === "fighter" || isNone(value))) {
    const mayBeNone = values.some((value) => value.type !== "fighter" || value.mayBeNone);
    return requireList({ kind: "name", name: "team" }, scope).item(
      choice(...branches.map(({ term }) => term)),
      mayBeNone,
    );
  }
  const term = choice(
    ...branches.map((value, i) => (isAlike || !isValue(i) ? value : toNumber(value, parts[i], scope)).term),
  );
  if (isAlike && first.type === "flag") return flag(term);
  if (isAlike && first.type === "word") {
    const lists = values.map((value) => ("words" in value ? value.words : []));
    for (const { length } of lists) scope.checking.growByWords(length);
    return { type: "word", term, words: [...new Set(lists.flat())] };
  }
  return quantity(
    term,
    values.every((value) => value.type !== "number" || value.isWhole),
  );
}

function has([of, part]: readonly Expression[], scope: Scope): Value {
  const list = requireList(of, scope);
  const item = list.item(constant(0));
  if (item.type === "number" || item.type === "flag" || item.type === "fighter") {
    const test = printed({ kind: "chain", operators: ["=="], parts: [{ kind: "name", name: "it" }, part] });
    throw new ParseError(`has() looks in a list of words; write any(${printed(of)}, ${test})`);
  }
  if (item.type !== "word") throw new ParseError(`has() looks in a list of words, and ${printed(of)} is not one`);
  const word = check(part, scope, item.words);
  if (word.type !== "word") throw misplaced(printed(part), word, DESCRIBED.word);
  scope.checking.growByWords(word.words.length);
  if (!word.words.some((each) => wordIn(item.words, each) !== undefined))
    throw new ParseError(`${printed(of)} never has ${quoted(word.words[0])}; ${hint(word.words[0], item.words)}`);
  const sought = variable("other");
  const times = fold("sum", list, (each) => apply("==", each, sought), scope.checking.line);
  return flag(withVariables([[sought, word.term]], isAny(quantity(times, true))));
}

/** Of a field of dice, or in a rules file of anything that rolls. Nothing is rolled for it. */
function averageOf(part: Expression, scope: Scope): Quantity {
  const { checking, needsFight } = scope;
  const [{ rolls }, inner] = [checking, { ...scope, mayRoll: true }];
  const expression: Expression = { kind: "call", name: "average", parts: [part] };
  if (checking.averages === RULES_LIMITS.averages)
    throw new ParseError(`averages lie within each other over the limit of ${RULES_LIMITS.averages} deep`);
  checking.averages++;
  try {
    const value = check(part, inner);
    if (value.type === "dice") return quantity(useOfDice("average", value, expression, scope), false);
    if (!needsFight || checking.rolls === rolls)
      throw misplaced(
        printed(part),
        value,
        needsFight ? "a field of the type dice, or a roll," : "a field of the type dice",
      );
    needsFight();
    if (checking.averages === 1) checking.outerAverages++;
    return quantity({ kind: "average", line: checking.line, parts: [toNumber(value, part, inner).term] }, false);
  } finally {
    checking.averages--;
    checking.rolls = rolls;
  }
}

function ofDice(use: "dice" | "most", part: Expression, scope: Scope): Quantity {
  const value = check(part, scope);
  if (value.type !== "dice") throw misplaced(printed(part), value, "a field of the type dice");
  return quantity(useOfDice(use, value, { kind: "call", name: use, parts: [part] }, scope), true);
}

const FUNCTIONS = new Map<string, Builtin>(
  Object.entries({
    if: builtin("if(critical, 2, 1)", 3, MANY, chosen),
    min: extreme("min"),
    max: extreme("max"),
    floor: rounding("floor", "floored"),
    ceil: rounding("ceil", "ceiled"),
    round: rounding("round", "rounded"),
    abs: builtin("abs(level - target.level)", 1, 1, (parts, scope) => numbers(parts, scope, (x) => apply("abs", x))),
    sqrt: builtin("sqrt(level)", 1, 1, ([part], scope) => {
      const failure = scope.checking.failure((value) => `${printed(part)} is ${value}, which has no square root`);
      return quantity(
        apply("root", within(asNumber(part, scope), -HAIR.least, Number.POSITIVE_INFINITY, failure)),
        false,
      );
    }),
    clamp: builtin("clamp(accuracy, 5%, 95%)", 3, 3, (parts, scope) =>
      numbers(parts, scope, (x, least, most) => {
        const [held, bound] = [variable("number"), variable("number")];
        return withVariables(
          [
            [held, x],
            [bound, least],
          ],
          apply("max", bound, apply("min", most, held)),
        );
      }),
    ),
    mod: builtin("mod(round, 3)", 2, 2, (parts, scope) =>
      numbers(parts, scope, (x, y) => apply("remainder", x, divisor(quantity(y, false), parts[1], scope))),
    ),

    count: builtin("count(enemies, it.life < 10)", 1, 2, count),
    any: builtin("any(allies, it.life < 10)", 2, 2, (parts, scope) => flag(isAny(count(parts, scope)))),
    all: builtin("all(enemies, it.life < 10)", 2, 2, ([of, test], scope) =>
      flag(not(isAny(count([of, { kind: "not", parts: [test] }], scope)))),
    ),
    sum: builtin("sum(enemies, it.life)", 2, MANY, (parts, scope) =>
      isOfNumbers(parts, scope) ? joinedBy(" + ", parts, scope) : over("sum", parts, scope),
    ),
    product: builtin("product(target.types, chart[move.type][it])", 2, MANY, (parts, scope) =>
      isOfNumbers(parts, scope) ? joinedBy(" * ", parts, scope) : over("product", parts, scope),
    ),
    average: builtin("average(move.damage) or average(team, it.life)", 1, MANY, (parts, scope) => {
      if (parts.length === 1) return averageOf(parts[0], scope);
      return isOfNumbers(parts, scope)
        ? joinedBy(" + ", parts, scope, ` / ${parts.length}`)
        : over("average", parts, scope);
    }),
    has: builtin("has(move.tags, fire)", 2, 2, has),

    chance: builtin("chance(25%)", 1, 1, ([part], scope) => checkChance(part, scope)),
    pool: builtin("pool(5d6)", 1, 1, ([part], scope) => checkPool(part, scope)),
    successes: builtin("successes(5d10 >= 8)", 1, 1, ([part], scope) => checkSuccesses(part, scope)),
    dice: builtin("dice(move.damage)", 1, 1, ([part], scope) => ofDice("dice", part, scope)),
    most: builtin("most(move.damage)", 1, 1, ([part], scope) => ofDice("most", part, scope)),
  }),
);

export const FUNCTION_NAMES: readonly string[] = [...FUNCTIONS.keys()];
export const LIST_FUNCTION_NAMES: readonly string[] = Object.keys(LIST_FUNCTIONS);

export function checkCall({ name, parts }: Call, scope: Scope, words: readonly string[]): Value {
  const ofLists = scope.needsFight ? LIST_FUNCTION_NAMES : [];
  const known =
    FUNCTIONS.get(name.toLowerCase()) ??
    SPREADSHEET_FUNCTIONS.get(name.toLowerCase()) ??
    LIST_FUNCTIONS[wordIn(ofLists, name) ?? ""];
  if (known === undefined) {
    const advice = hint(name, scope.functions ?? [], [...FUNCTIONS.keys(), ...ofLists], SPREADSHEET_FUNCTIONS.keys());
    throw new ParseError(`unknown function ${quoted(name)}; ${advice}`);
  }
  if (wordIn(ofLists, name)) scope.needsFight?.();
  if (parts.length < known.least || parts.length > known.most)
    throw new ParseError(`${name}() cannot take ${parts.length} values; write it like ${known.example}`);
  return known.check(parts, scope, words);
}
