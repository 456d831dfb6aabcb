import { ParseError } from "../../../text/wording.js";
import { type Call, type Expression, printed } from "../../read/syntax.js";
import type { GameMap } from "../../tree/game.js";
import { constant, fact, type Term, variable, withVariables } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { check } from "./operands.js";
import { flag, misplaced, quantity, type Scope, type Value, within } from "./values.js";

// The functions of a game with a map. Where the first square is left out, it is the fighter's own.

const EXAMPLES = {
  distance: "distance(target) or distance(it, spot)",
  way: "way(target) or way(it, target)",
  sees: "sees(target) or sees(it, target)",
  inLine: "inLine(it, spot)",
  inCone: "inCone(it, spot), or with its angle inCone(it, spot, 120)",
};

export const MAP_FUNCTION_NAMES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

/** A square, or that of a fighter. */
export function asSquare(expression: Expression, scope: Scope): Term {
  const value = check(expression, scope);
  if (value.type === "square") return value.term;
  if (value.type !== "fighter") throw misplaced(printed(expression), value, "a fighter or a square");
  const failure = scope.checking.failure(
    () => `${printed(expression)} is none, so it has no square; test for that first`,
  );
  return fact("square", value.mayBeNone ? within(quantity(value.term, true), 1, Infinity, failure) : value.term);
}

/** That of half the cone's angle. */
function cosineOf(angle: Expression | undefined, grid: GameMap["grid"]): number {
  const degrees = angle === undefined ? (grid === "hexes" ? 60 : 90) : angle.kind === "number" ? angle.value : 0;
  if (degrees < 1 || degrees > 360) throw new ParseError("a cone's angle is a plain number of degrees, from 1 to 360");
  // Rounded, since machines may differ in the last digit.
  return Number(Math.cos((degrees * Math.PI) / 360).toFixed(12));
}

export function checkMapCall(call: Call, scope: Scope, self: Term, grid: GameMap["grid"]): Value | undefined {
  const name = wordIn(MAP_FUNCTION_NAMES, call.name) as keyof typeof EXAMPLES | undefined;
  if (name === undefined) return undefined;
  const { parts } = call;
  const isArea = name === "inLine" || name === "inCone";
  if (parts.length < (isArea ? 2 : 1) || parts.length > (name === "inCone" ? 3 : 2))
    throw new ParseError(`${name}() cannot take ${parts.length} values; write it like ${EXAMPLES[name]}`);
  scope.needsFight?.();
  const [own, given] = [fact("square", self), parts.slice(0, 2).map((part) => asSquare(part, scope))];
  if (name === "inLine") return flag(fact(name, given[0], own, given[1]));
  if (name === "inCone") return flag(fact(name, given[0], own, given[1], constant(cosineOf(parts[2], grid))));
  // The way from a fighter is the one that it would walk.
  const [from, to] = [own, ...given].slice(-2);
  if (name === "way" && from.kind === "fact" && from.fact === "square") {
    const walker = variable("other");
    return quantity(withVariables([[walker, from.parts[0]]], fact(name, fact("square", walker), to, walker)), true);
  }
  const term = name === "way" ? fact(name, from, to, self) : fact(name, from, to);
  return name === "sees" ? flag(term) : quantity(term, true);
}
