import { badName, isName } from "../../read/declarations.js";
import { VARIABLES } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import type { Game, TacticsVariable } from "../../tree/game.js";
import { apply, constant, fact, type Reading, SELF, TARGET, type Term } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import {
  flag,
  fold,
  inSeconds,
  quantity,
  type Scope,
  sizeOfList,
  type Value,
  withValues,
} from "../expressions/values.js";
import { type Context, scopeOf } from "./frame.js";

// What a scenario's own expressions can read of a fighter.

/** The moves whose cooldowns and uses tactics can read, by their places in the fighter's list. */
const MOVES_WITH_VARIABLES = 6;

const whole = (name: string, term: Term): TacticsVariable => ({ name, reading: { term }, type: "whole" });

/** What a reaction's `when` and `worth` can read: also the move that is coming, and what the step shows. */
export function defenderScope(context: Context): Scope {
  const shown = [...context.shown].map(([name, { place, isFlag }]) => {
    const term = fact("shown", constant(place), SELF);
    return [name, isFlag ? flag(apply("!=", term, constant(0))) : quantity(term, true)] as const;
  });
  const frame = { self: SELF, target: TARGET, move: fact("incoming", SELF), mover: fact("incomingFrom", SELF) };
  return withValues(scopeOf(context, frame, false), shown);
}

/** One variable for a plain value, and one for each part or each word of any other. */
function variablesOf(context: Context, name: string, value: Value | undefined): TacticsVariable[] {
  context.checker.grow();
  if (value?.type === "fighter") return variablesOf(context, name, flag(apply("!=", value.term, constant(0))));
  if (value?.type === "pool") return [whole(name, apply("sizeOfPool", value.term))];
  const parts = (value?.members?.names() ?? []).flatMap((part) => {
    const member = value?.members?.get(part.toLowerCase(), value.term);
    // Moves may name each other in a circle.
    return member?.type === "entry" && member.isMove ? [] : variablesOf(context, `${name}.${part}`, member);
  });
  if (value === undefined) return [];
  const reading = { term: value.term };
  switch (value.type) {
    case "number":
      return [{ name, reading, type: value.isWhole ? "whole" : "fraction" }, ...parts];
    case "flag":
      return [{ name, reading, type: "flag" }];
    case "word":
      return [{ name, reading, type: value.words }];
    case "list": {
      if (value.pile) return [whole(name, sizeOfList(value))];
      const item = value.item(constant(0));
      return (item.type === "word" ? item.words.filter((word) => word !== "none") : []).flatMap((word) => {
        const times = fold("sum", value, (each) => apply("==", each, constant(context.checker.words.numberOf(word))));
        return variablesOf(context, `${name}.${word}`, flag(apply(">", times, constant(0))));
      });
    }
    case "entry": {
      const isCast = value.term.kind === "fact" && value.term.fact === "casting";
      return isCast
        ? [...variablesOf(context, name, flag(apply("!=", fact("name", value.term), constant(0)))), ...parts]
        : parts;
    }
    default:
      return parts;
  }
}

type OwnVariables = Omit<Game["variables"], "common">;

/** Those of every game. */
export const COMMON_VARIABLES: readonly TacticsVariable[] = [
  whole("round", fact("round")),
  ...(["life", "lifePercent"] as const).map((name) => whole(name, fact(name, SELF))),
  ...(["allies", "enemies"] as const).map((group) => whole(group, sizeOfList({ term: SELF, group }))),
];

export function writtenVariables(context: Context, section: Part): OwnVariables {
  const written = section.keys(VARIABLES);
  if (context.checker.declared.reactions.length === 0)
    written.defense?.reject("a game has defense lists only if it has reactions");
  const ofFighter = (written.fighter?.entries() ?? []).map(([name]) => name);
  const common = COMMON_VARIABLES.map(({ name }) => name);
  const checked = (all: Part | undefined, scope: Scope): TacticsVariable[] =>
    (all?.entries() ?? []).flatMap(([name, part]) => {
      if (!isName(name)) part.reject(badName(name));
      if (wordIn(common, name)) part.reject(`every game has the variable ${wordIn(common, name)} already`);
      if (all !== written.fighter && wordIn(ofFighter, name))
        part.reject(`${name} is under fighter already, where every list can read it`);
      return part.attempt(() => variablesOf(context, name, context.checker.value(part, scope))) ?? [];
    });
  return {
    fighter: checked(written.fighter, scopeOf(context, { self: SELF }, false)),
    tactics: checked(written.tactics, scopeOf(context, { self: SELF, target: TARGET }, false)),
    defense: checked(written.defense, defenderScope(context)),
  };
}

export function tacticsVariables(context: Context, written: OwnVariables | undefined): Game["variables"] {
  const { checker, names, shown } = context;
  const { declared } = checker;
  if (written) return { common: COMMON_VARIABLES, ...written };
  const named = (all: readonly string[], scope: Scope): TacticsVariable[] =>
    all.flatMap((name) => variablesOf(context, name, scope.find(name.toLowerCase())));
  const kept = [...declared.resources, ...declared.statuses, ...declared.piles, ...[declared.pattern ?? []].flat()];
  const own = [...kept.map(({ name }) => name), ...declared.lists, ...(declared.map ? ["square", "walked"] : [])];
  const ofClock = declared.turns.clock ? ["casting", "castLeft", "time"] : [];
  const all = [
    ...new Set([...own, ...ofClock, ...names.stats.names.map((name) => (name === "life" ? "maxLife" : name))]),
  ];
  const ofMoves = (["cooldown", "uses"] as const)
    .filter((name) => declared.moveField(name))
    .flatMap((name) =>
      Array.from({ length: MOVES_WITH_VARIABLES }, (_, i) => {
        const left = fact(`${name}Left`, SELF, constant(i));
        return variablesOf(
          context,
          `${name}${i + 1}`,
          name === "cooldown" && declared.turns.clock ? inSeconds(left) : quantity(left, true),
        )[0];
      }),
    );
  return {
    common: COMMON_VARIABLES,
    tactics: [],
    fighter: [...named(all, scopeOf(context, { self: SELF }, false)), ...ofMoves],
    defense: declared.reactions.length > 0 ? named(["move", ...shown.keys()], defenderScope(context)) : [],
  };
}

/** A formula comes to a whole number, so it names only such. One that a status makes a fraction of is rounded. */
export function formulaNames(context: Context, derived: Game["derived"]): Map<string, Reading> {
  const { checker, names } = context;
  const { stats, resources, statuses, piles } = checker.declared;
  const scope = scopeOf(context, { self: SELF }, false);
  const onSheet = [
    ...stats.filter(({ type }) => type === "whole"),
    ...derived.filter((each) => each.type === "number" && each.isWhole),
  ];
  const alwaysWhole = new Set(onSheet.map(({ name }) => name));
  const others = [...checker.declared.derived, ...resources, ...statuses].map(({ name }) => name);
  const readings = new Map<string, Reading>();
  for (const name of new Set([
    ...alwaysWhole,
    ...others,
    "maxLife",
    "lifePercent",
    ...(checker.declared.map ? ["walked"] : []),
  ])) {
    const value = scope.find(name.toLowerCase());
    if (value?.type === "number" && (value.isWhole || alwaysWhole.has(name)))
      readings.set(name, { term: value.isWhole ? value.term : apply("rounded", value.term) });
  }
  for (const [place, { name }] of piles.entries()) readings.set(name, { term: sizeOfList(names.pile(place, SELF)) });
  const square = checker.declared.map && scope.find("square");
  for (const name of square?.type === "square" ? (square.members?.names() ?? []) : []) {
    const value = square?.members?.get(name.toLowerCase(), square.term);
    if (value?.type === "number" && value.isWhole) readings.set(`square.${name}`, { term: value.term });
  }
  for (const name of alwaysWhole) readings.set(`base(${name})`, { term: names.stats.base(name, SELF).term });
  return readings;
}
