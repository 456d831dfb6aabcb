import { ParseError } from "../../../text/wording.js";
import { badName, isName } from "../../read/declarations.js";
import type { Part } from "../../read/part.js";
import type { GameMap } from "../../tree/game.js";
import { apply, choice, constant, fact, joined, SELF, type Term, variable, withVariables } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { flag, quantity, type Scope, type Value } from "../expressions/values.js";
import type { Checker } from "./checker.js";

/** Each is a bit of a whole number. */
const MOST_BARS = 24;
const OF_EVERY_SQUARE = ["row", "column", "free"];

function fieldNames({ declared }: Checker): string[] {
  return [...new Set(declared.map?.terrains.flatMap(({ fields }) => [...fields.keys()]))];
}

/** Terrain that does not give the field has 0, or false. Its formulas read only the settings of the `scope`. */
function fieldOfTerrain(checker: Checker, name: string, square: Term, scope: Scope): Value {
  const parts = (checker.declared.map?.terrains ?? []).map(({ fields }) => fields.get(name));
  for (const part of parts) if (part) checker.used.add(part);
  const isFlag = parts.every((part) => !part || part.isFlag);
  const values = parts.map((part) => {
    if (part && !part.isFlag) return checker.number(part, scope);
    return quantity(constant(part?.flag() ?? false), true);
  });
  const [kind, held] = [fact("terrain", square), variable("other")];
  const table = values.flatMap(({ term }) => (term.kind === "number" ? term.value : []));
  const each = values.flatMap(({ term }, i) => (parts[i] ? [apply("==", held, constant(i)), term] : []));
  const term: Term =
    table.length === values.length
      ? { kind: "lookup", table, parts: [kind] }
      : withVariables([[held, kind]], choice(...each, constant(0)));
  return isFlag
    ? flag(term)
    : quantity(
        term,
        values.every(({ isWhole }) => isWhole),
      );
}

export function squareValue(checker: Checker, term: Term, ofSettings: () => Scope): Value {
  const get = (typed: string, of: Term): Value | undefined => {
    const own = wordIn(fieldNames(checker), typed);
    if (own !== undefined) return fieldOfTerrain(checker, own, of, ofSettings());
    if (typed === "row" || typed === "column") return quantity(fact(typed, of), true);
    return typed === "free" ? flag(fact("isFree", of)) : undefined;
  };
  return { type: "square", term, members: { names: () => [...fieldNames(checker), ...OF_EVERY_SQUARE], get } };
}

/** `ofFighter` is the scope of the one who walks, or whose reach it is. */
export function checkMap(checker: Checker, ofFighter: Scope): GameMap | undefined {
  const { map, has, tables } = checker.declared;
  if (map === undefined) return undefined;
  for (const name of ["map", "maps"].filter((each) => tables.has(each)))
    has.map?.reject(`a scenario's ${name} belongs to this; give your table of that name another`);
  const names = fieldNames(checker);
  for (const [name, part] of map.terrains.flatMap(({ fields }) => [...fields])) {
    part.attempt(() => {
      if (!isName(name)) throw new ParseError(badName(name));
      if (wordIn(names, name) !== name) throw new ParseError(`spell this ${wordIn(names, name)}, as it is above`);
    });
  }
  const whole = (part: Part | undefined): Term | undefined => part?.attempt(() => checker.whole(part, ofFighter));
  for (const { cost } of map.terrains) if (Number(cost?.text) < 1) cost?.reject("a step costs 1 or more");
  const barring = map.terrains.flatMap(({ blocksSome }) => blocksSome ?? []);
  barring[MOST_BARS]?.reject(`over the limit of ${MOST_BARS} kinds of terrain that block only some`);
  const barOf = (part: Part | undefined): number => (part ? 2 ** barring.indexOf(part) : 0);
  const bars = barring.map((part) => {
    const test = part.attempt(() => checker.flag(part, ofFighter));
    return test ? choice(test, constant(barOf(part)), constant(0)) : constant(0);
  });
  return {
    ...map,
    bars: bars.length > 0 ? bars.reduce((sum, bar) => joined(sum, "+", bar)) : undefined,
    reach: whole(map.reach),
    terrains: map.terrains.map(({ fields: _, cost, blocksSome, ...terrain }) => ({
      ...terrain,
      bar: barOf(blocksSome),
      cost: whole(cost),
    })),
    fields: names.flatMap((name) => {
      // Reading a field for the player's sake is no use of it.
      const unused = map.terrains
        .flatMap(({ fields }) => fields.get(name) ?? [])
        .filter((part) => !checker.used.has(part));
      for (const part of checker.declared.root.mistakes.length === 0 ? unused.slice(0, 1) : [])
        checker.warn(
          part,
          `no rule reads square.${name}; fairfight itself knows only blocks, cost, holds, avoid and start`,
        );
      const value = has.map?.attempt(() =>
        ofFighter.find("square")?.members?.get(name.toLowerCase(), fact("square", SELF)),
      );
      return value ? { name, term: value.term } : [];
    }),
    hasOpenWalk: checker.verbs.has("open walk"),
  };
}
