import type { Die } from "../read/syntax.js";
// An expression with its names resolved and its types checked. Flags are 0 or 1, and each word is a number.

/** A rule that could not be carried out, such as a division by zero. */
export class RuleError extends Error {
  constructor(
    message: string,
    /** The line of a rules file. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/** What stops the run if a value is wrong. */
export interface Failure {
  readonly line?: number;
  message(value: number): string;
}

export const GROUPS = ["enemies", "allies", "team", "fallen", "everyone"] as const;
/** Only a game with a bench has that one. */
export type Group = (typeof GROUPS)[number] | "bench";

export type Comparison = "<=" | ">=" | "==" | "!=" | "<" | ">";

export type Folding = "sum" | "product" | "min" | "max" | "average";

/** Those from `floored` on are in arithmetic.ts. */
export type Applied =
  | (Comparison | "not" | "min" | "max" | "abs" | "power")
  | ("totalOfPool" | "sizeOfPool" | "faceOfPool")
  | ("floored" | "ceiled" | "rounded" | "remainder" | "root" | "inParts" | "isUnder" | "isOver" | "isNear");

/** Each makes a pool of others, or of numbers. They are the kernel's. */
export type PoolMaker =
  | ("copyOfPool" | "joinedPools" | "firstOfPool" | "poolWithout" | "loneNumber" | "numbersUpTo")
  | ("bestSet" | "inSets" | "rollBestSet");

/** Those that are times are in milliseconds. */
export type Fact =
  /** Of the fight. */
  | ("round" | "encounter" | "wasOverAtTurnEnd" | "now" | "lifeLost")
  /** Of a fighter. */
  | ("sheet" | "life" | "maxLife" | "lifePercent" | "out" | "isOnSideA" | "place" | "summoner" | "summons" | "gauge")
  | ("plan" | "incoming" | "incomingFrom" | "isTurnEnded" | "moves" | "won")
  | ("benched" | "killer" | "nextMove" | "beat" | "square" | "spot" | "walked" | "casting" | "castLeft")
  /** Of a fighter, with the place of the one that is meant. */
  | ("resource" | "list" | "pile" | "status" | "shown" | "cooldownLeft" | "usesLeft" | "timeLeft")
  /** Of a status that a fighter has. `doerOfEnding` takes the status's place and its bearer first. */
  | ("turns" | "stacks" | "amount" | "source" | "doer" | "doerOfEnding")
  /** Of a square. `inLine` and `inCone` also take where they start and point to, and a cone the cosine of half its angle. */
  | ("terrain" | "row" | "column" | "isFree" | "inLine" | "inCone")
  /** Of two squares. A `way` also takes the fighter who would walk it. */
  | ("distance" | "way" | "sees")
  /** Of a pile. */
  | ("cards" | "sizeOfPile")
  /** Of a move or an entry: its name as a `text`, which is 0 for none. */
  | "name"
  /** Of a move: its place among the cards of its archetype, and among all its moves. */
  | ("card" | "slot")
  /** Of a move, its maker and its target. */
  | "greedy";

/** A value that is set down before the fight, such as a stat. */
export interface Stored {
  readonly key: string;
  readonly isWhole: boolean;
  /** It is never further from 0 than this. */
  readonly size: number;
}

/** Something that is worked out of the fighter `SELF`, and may be asked in many places. That of a variable may read `TARGET`. */
export interface Reading {
  readonly term: Term;
}

type Of<Kind extends string, More = unknown> = {
  readonly kind: Kind;
  readonly parts: readonly Term[];
} & Readonly<More>;

export type Variable = Of<"variable", { holds: "number" | "fighter" | "pool" | "other" }> & {
  /** Some step sets it again. */
  isChanged: boolean;
};

export type Term =
  | Of<"number", { value: number }>
  /** With `isApart`, the name of a status under which harm is reported. */
  | Of<"text", { text: string; isApart?: boolean }>
  | Variable
  /** A value for each variable in turn, and last the result. */
  | Of<"let", { variables: readonly Variable[] }>
  /** Tests and values by turns, and last the value for when no test holds. What is moot is not worked out. */
  | Of<"choice">
  | Of<"logic", { operator: "and" | "or" }>
  | Of<"chain", { operators: readonly ("+" | "-" | "*" | "/")[] }>
  | Of<"apply", { name: Applied }>
  /** Each gives its part, or fails. */
  | Of<"within", { least: number; most: number; isWhole: boolean; failure: Failure }>
  | Of<"divisor", { failure: Failure }>
  /** A list, a pool, or the fighter who sees the `group`, and a number for each `item`. */
  | Of<"fold", { how: Folding; group?: Group; isPool?: boolean; item: Variable; line?: number }>
  /** A pool, and what each `item` of it becomes in a new one. */
  | Of<"each", { item: Variable; line?: number }>
  | Of<"made", { by: PoolMaker; line?: number }>
  /** The mean of its part, over the ways in which the dice can fall. One that `isSure` rolls nothing itself, and is there to be kept. */
  | Of<"average", { line?: number; isSure?: boolean }>
  /** The number at a place, or 0 past the end. */
  | Of<"lookup", { table: readonly number[] }>
  | Of<"row", { starts: readonly number[] }>
  /** How many dice and their sides, and for a pool how many to keep or drop. */
  | Of<"roll">
  | Of<"pool", { explode: "" | "!" | "!!"; keep: "" | "kh" | "kl" | "dh" | "dl"; die?: Die; line?: number }>
  /** A pool, a number or another pool, and a test of each `face` against its `bound`. */
  | Of<"successes", { face: Variable; bound: Variable; isPaired: boolean; line?: number }>
  | Of<"chance">
  /** A field of dice, its owner, and the rule's `self` and its target if it has one. */
  | Of<"formula", { use: "roll" | "dice" | "average" | "most" | "isZero"; line?: number }>
  | Of<"field", { field: Stored }>
  | Of<"fact", { fact: Fact }>
  | Of<"reading", { reading: Reading }>
  /** A number that a plug-in gives, from the routine of that name. */
  | Of<"given", { routine: string }>
  /** A replay tells what the first part came to, if that took a roll. A second part is whom it is for. */
  | Of<"told", { label: string; isFlag: boolean }>;

export type TermOf<Kind extends Term["kind"]> = Extract<Term, { kind: Kind }>;

export function variable(holds: Variable["holds"]): Variable {
  return { kind: "variable", parts: [], holds, isChanged: false };
}

/** What a rule is given. Each is known only where the rule's kind has it. */
export const SELF = variable("fighter");
export const TARGET = variable("fighter");
export const MOVE = variable("other");
export const HELD = variable("other");
export const DAMAGE: Variable = { ...variable("number"), isChanged: true };
/** In a move's steps: its maker was in as it began, and the `place` that an area settled for the target, or 0. */
export const WAS_IN = variable("other");
export const SETTLED_PLACE = variable("other");

export const constant = (value: number | boolean): Term => ({ kind: "number", parts: [], value: Number(value) });
export const text = (text: string, isApart?: boolean): Term => ({ kind: "text", parts: [], text, isApart });
export const apply = (name: Applied, ...parts: Term[]): Term => ({ kind: "apply", parts, name });
export const fact = (fact: Fact, ...parts: Term[]): Term => ({ kind: "fact", parts, fact });
export const choice = (...parts: Term[]): Term => ({ kind: "choice", parts });
export const logic = (operator: "and" | "or", ...parts: Term[]): Term => ({ kind: "logic", parts, operator });
export const not = (test: Term): Term => apply("not", test);

export function made(by: PoolMaker, line: number | undefined, ...parts: Term[]): Term {
  return { kind: "made", parts, by, line };
}

export function joined(left: Term, operator: "+" | "-" | "*" | "/", right: Term): Term {
  return { kind: "chain", parts: [left, right], operators: [operator] };
}

export function withVariables(given: readonly (readonly [Variable, Term])[], result: Term): Term {
  if (given.length === 0) return result;
  return { kind: "let", variables: given.map(([name]) => name), parts: [...given.map(([, value]) => value), result] };
}
