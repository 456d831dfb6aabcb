import { timeText } from "../../text/times.js";

export const COMPARISONS = ["<=", ">=", "==", "!=", "<", ">"] as const;
export type Operator = (typeof COMPARISONS)[number] | "+" | "-" | "*" | "/" | "^" | "and" | "or";

/** What sets a die apart from a plain one, besides exploding. */
export interface Die {
  /** A face up to this is rolled again: once, or until it is higher. */
  readonly reroll?: { readonly upTo: number; readonly isOnce: boolean };
  /** It explodes from this face up, and not only on its highest. */
  readonly explodesFrom?: number;
  /** In place of 1, 2, 3 and so on. */
  readonly faces?: readonly number[];
}

export interface Roll {
  readonly die?: Die;
  readonly kind: "dice";
  /** How many dice, their sides, and how many to keep or drop. */
  readonly parts: readonly Expression[];
  /** On its highest face `!` adds a die, and `!!` adds a roll to the same die. */
  readonly explode: "" | "!" | "!!";
  readonly keep: "" | "kh" | "kl" | "dh" | "dl";
}

/** Operators of one rank, with one between each two parts. It is flat, so that a long sum is not a deep tree. */
export interface Chain {
  readonly kind: "chain";
  readonly operators: readonly Operator[];
  readonly parts: readonly Expression[];
  /** A comparison that lacks a space beside its sign. */
  readonly isTight?: true;
}

export interface Call {
  readonly kind: "call";
  readonly name: string;
  readonly parts: readonly Expression[];
}

export type Expression =
  | { readonly kind: "number"; readonly value: number; readonly isPercent?: true; readonly isTime?: true }
  | { readonly kind: "flag"; readonly value: boolean }
  | { readonly kind: "word"; readonly word: string }
  /** Such as `target.life`. */
  | { readonly kind: "name"; readonly name: string; readonly shown?: string }
  | { readonly kind: "not" | "negate" | "index"; readonly parts: readonly Expression[] }
  | Chain
  | Call
  | Roll;

export function numeral(value: number): Expression {
  return { kind: "number", value };
}

export function partsOf(expression: Expression): readonly Expression[] {
  return "parts" in expression ? expression.parts : [];
}

/** The expression and all that it holds. */
export function everyPart(expression: Expression): Expression[] {
  const all: Expression[] = [];
  const add = (each: Expression): void => {
    all.push(each);
    partsOf(each).forEach(add);
  };
  add(expression);
  return all;
}

export function withNames(expression: Expression, replace: (name: string) => Expression): Expression {
  if (expression.kind === "name") return replace(expression.name);
  if (!("parts" in expression)) return expression;
  return { ...expression, parts: expression.parts.map((part) => withNames(part, replace)) };
}

/** From the loosest to the tightest. */
export const RANKS: readonly (readonly string[])[] = [
  ["or"],
  ["and"],
  ["not"],
  COMPARISONS,
  ["+", "-"],
  ["*", "/"],
  ["negate"],
  ["^"],
  ["dice"],
];

export function rankOf(expression: Expression): number {
  const isNegative = expression.kind === "number" && expression.value < 0;
  const key = expression.kind === "chain" ? expression.operators[0] : isNegative ? "negate" : expression.kind;
  const rank = RANKS.findIndex((keys) => keys.includes(key));
  return rank < 0 ? RANKS.length : rank;
}

/** Text that is read as the same expression. */
export function printed(expression: Expression): string {
  const inner = (part: Expression): string =>
    rankOf(part) > rankOf(expression) ? printed(part) : `(${printed(part)})`;
  const inDice = (part: Expression): string =>
    part.kind === "number" && /^\d+$/.test(printed(part)) ? printed(part) : `(${printed(part)})`;
  switch (expression.kind) {
    case "number":
      if (expression.isTime) return timeText(expression.value);
      return expression.isPercent ? `${Number((expression.value * 100).toPrecision(15))}%` : String(expression.value);
    case "flag":
      return String(expression.value);
    case "word":
      return expression.word.includes("'") ? `"${expression.word}"` : `'${expression.word}'`;
    case "name":
      return expression.shown ?? expression.name;
    case "not":
      return `not ${inner(expression.parts[0])}`;
    case "negate":
      return `-${inner(expression.parts[0])}`;
    case "index": {
      const [of, key] = expression.parts;
      return `${rankOf(of) < RANKS.length ? `(${printed(of)})` : printed(of)}[${printed(key)}]`;
    }
    case "call":
      return `${expression.name}(${expression.parts.map(printed).join(", ")})`;
    case "chain":
      return expression.parts.map((part, i) => (i ? `${expression.operators[i - 1]} ` : "") + inner(part)).join(" ");
    case "dice": {
      const [count, sides, kept = ""] = expression.parts.map(inDice);
      return `${count}d${expression.die?.faces ? "" : sides}${suffixOf(expression)}${kept}`;
    }
  }
}

/** All that follows a die's sides, but for how many are kept. */
export function suffixOf({ die = {}, explode, keep }: Pick<Roll, "die" | "explode" | "keep">): string {
  const { faces, reroll, explodesFrom } = die;
  const again = reroll ? `${reroll.isOnce ? "ro" : "rr"}${reroll.upTo > 1 ? "<=" : ""}${reroll.upTo}` : "";
  return `${faces ? `{${faces.join(", ")}}` : ""}${again}${explode}${explodesFrom ? `>=${explodesFrom}` : ""}${keep}`;
}

/** What stands on either side of the first `>=` that was read as a threshold for exploding. */
function aroundThreshold(part: Expression): [Expression, Expression] | undefined {
  if (part.kind === "dice" && !part.keep && part.die?.explodesFrom !== undefined) {
    const { explodesFrom, ...die } = part.die;
    return [{ ...part, die }, numeral(explodesFrom)];
  }
  if (part.kind !== "chain" || !/[-+*/^]/.test(part.operators[0])) return undefined;
  const { parts, operators } = part;
  const joined = (some: Expression[], signs: readonly Operator[]): Expression =>
    some.length === 1 ? some[0] : { kind: "chain", parts: some, operators: signs };
  for (const [i, each] of parts.entries()) {
    const [left, right] = aroundThreshold(each) ?? [];
    if (left && right)
      return [
        joined([...parts.slice(0, i), left], operators.slice(0, i)),
        joined([right, ...parts.slice(i + 1)], operators.slice(i)),
      ];
  }
  return undefined;
}

/** Where a test belongs, `d6!>=5` asks whether an exploding die comes to 5 or more. */
export function withTestOfTotal(expression: Expression): Expression {
  const parts = aroundThreshold(expression);
  return parts ? { kind: "chain", operators: [">="], parts } : expression;
}

export function isComparison(expression: Expression): boolean {
  return expression.kind === "chain" && COMPARISONS.some((each) => each === expression.operators[0]);
}

export function isSum(expression: Expression): boolean {
  return expression.kind === "chain" && (expression.operators[0] === "+" || expression.operators[0] === "-");
}

export function isRolled(expression: Expression): boolean {
  return expression.kind === "dice" || (expression.kind === "call" && expression.name.toLowerCase() === "chance");
}
