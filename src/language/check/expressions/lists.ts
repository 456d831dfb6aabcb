import { LIMITS, RULES_LIMITS } from "../../../limits.js";
import { grouped } from "../../../text/wording.js";
import { type Expression, printed } from "../../read/syntax.js";
import { apply, constant, made, type PoolMaker, type Term, variable } from "../../tree/terms.js";
import { type Builtin, builtin } from "./builtin.js";
import { asWhole, check } from "./operands.js";
import { checkPool } from "./rolls.js";
import { misplaced, quantity, type Scope, type Value, within, withValues } from "./values.js";

// Functions that make a list of numbers. Dice that were rolled together are such a list too.

const MOST_JOINED = 8;

export function asListed(part: Expression, scope: Scope): Term {
  const message = (shown: number): string =>
    `${printed(part)} comes to ${grouped(shown)}, but a list holds whole numbers within ${grouped(LIMITS.formulaValue)}`;
  return within(asWhole(part, scope), -LIMITS.formulaValue, LIMITS.formulaValue, scope.checking.failure(message));
}

/** A roll is its dice, and a number is a list of one. */
export function asList(part: Expression, scope: Scope): Term {
  const value = part.kind === "dice" ? checkPool(part, scope) : check(part, scope);
  if (value.type === "pool") return value.term;
  if (value.type !== "number") throw misplaced(printed(part), value, "a list of numbers, or a roll such as 5d10");
  return made("loneNumber", undefined, asListed(part, scope));
}

function madeBy(by: PoolMaker, { checking }: Scope, ...parts: Term[]): Value {
  return { type: "pool", term: made(by, checking.line, ...parts) };
}

function together(lists: readonly Term[], scope: Scope): Term {
  return lists.reduce((all, next) => madeBy("joinedPools", scope, all, next).term);
}

function bestSet(parts: readonly Expression[], scope: Scope): Value {
  const [first, ...others] = parts.map((part) => asList(part, scope));
  if (first.kind !== "pool" || first.explode || first.keep || first.die)
    return madeBy("bestSet", scope, together([first, ...others], scope));
  return madeBy("rollBestSet", scope, ...first.parts, others.length > 0 ? together(others, scope) : constant(0));
}

function each([of, part]: readonly Expression[], scope: Scope): Value {
  const [list, item] = [asList(of, scope), variable("number")];
  const value = asListed(part, withValues(scope, [["it", quantity(item, true)]]));
  return { type: "pool", term: { kind: "each", item, line: scope.checking.line, parts: [list, value] } };
}

function upTo([part]: readonly Expression[], scope: Scope): Value {
  const last = quantity(apply("max", constant(0), asWhole(part, scope).term), true);
  const message = (shown: number): string => `${grouped(shown)} is over the limit of ${grouped(RULES_LIMITS.repeats)}`;
  return madeBy("numbersUpTo", scope, within(last, 0, RULES_LIMITS.repeats, scope.checking.failure(message)));
}

/** Only a rules file has them, and a formula of its own may take the name of one. */
export const LIST_FUNCTIONS: Readonly<Record<string, Builtin>> = {
  bestSet: builtin("bestSet(7d10)", 1, MOST_JOINED, bestSet),
  inSets: builtin("inSets(roll)", 1, 1, ([part], scope) => madeBy("inSets", scope, asList(part, scope))),
  join: builtin("join(roll, saved)", 2, MOST_JOINED, (parts, scope) => ({
    type: "pool",
    term: together(
      parts.map((part) => asList(part, scope)),
      scope,
    ),
  })),
  without: builtin("without(roll, saved)", 2, 2, (parts, scope) =>
    madeBy("poolWithout", scope, ...parts.map((part) => asList(part, scope))),
  ),
  first: builtin("first(roll, 2)", 2, 2, ([of, count], scope) =>
    madeBy("firstOfPool", scope, asList(of, scope), asWhole(count, scope).term),
  ),
  each: builtin("each(roll, it - 1)", 2, 2, each),
  upTo: builtin("upTo(hits)", 1, 1, upTo),
};
