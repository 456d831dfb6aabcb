import { ParseError, quoted } from "../../text/wording.js";
import type { Chart } from "./chart.js";
import type { Program } from "./program.js";
import type { Call, Expression } from "./syntax.js";

/** What follows a dot. */
export interface Members {
  names(): readonly string[];
  /** `name` is in lower case. */
  get(name: string): Value | undefined;
}

export interface Quantity {
  readonly type: "number";
  readonly code: string;
  readonly isWhole: boolean;
  /** It was given, not worked out, so it is compared with no allowance for binary fractions. */
  readonly isGiven?: boolean;
  /** It may be compared with a percentage. By default, if it is not whole. */
  readonly isShare?: boolean;
  /** It is a field that holds a percentage, or a sum of such. */
  readonly isPercent?: boolean;
}

export interface List {
  readonly type: "list";
  readonly code: string;
  item(code: string): Value;
  /** Which items count. A group of fighters has this. */
  filter?(code: string): string;
  /** For a group of both sides, the code of the fighter who names it. */
  readonly seenBy?: string;
}

/** A compiled expression: its type, and JavaScript that reads it and does nothing else. */
export type Value = (
  | Quantity
  | List
  /** `notANumber` says why it may only be tested. */
  | { readonly type: "flag"; readonly code: string; readonly notANumber?: string }
  | { readonly type: "dice" | "pool" | "fighter"; readonly code: string }
  /** A formula's parameter `isOpen`: another use of the formula may give it other words. */
  | { readonly type: "word"; readonly code: string; readonly words: readonly string[]; readonly isOpen?: true }
  /** A move or an entry of a table, which may be none. It can be compared with the names that are `known`. */
  | { readonly type: "entry"; readonly code: string; readonly known?: readonly string[] }
  /** A chart, of which `depth` keys have been given and lead to the place `code`. */
  | { readonly type: "chart"; readonly code: string; readonly chart: Chart; readonly depth: number }
) & { readonly members?: Members };

/** What an expression may name. */
export interface Scope {
  readonly program: Program;
  /** Always `compileExpression`, whose parts reach it through this. */
  compile(expression: Expression, scope: Scope, words: readonly string[]): Value;
  /** The code for the dice, or none where nothing may be rolled. */
  readonly dice: string | undefined;
  /** `name` is in lower case, and may hold dots. `from` is the scope in which it is written, where that is an inner one. */
  find(name: string, from?: Scope): Value | undefined;
  /** The same where a list is expected, in which `allies` are not their number. */
  findList?(name: string): Value | undefined;
  names(): readonly string[];
  /** Words that need no quotes. */
  readonly words: readonly string[];
  /** The start of the message for a name that is not found. */
  unknown(name: string): string;
  /** The expression was searched for slips as it was typed. Since then its names may have become numbers. */
  readonly isVetted?: boolean;
  /** A scenario's params have become numbers in it, which may be meant as flags. */
  readonly hasParams?: boolean;
  /** Functions of its own. */
  call?(call: Call, scope: Scope): Value | undefined;
  readonly functions?: readonly string[];
}

export function quantity(code: string, isWhole: boolean): Quantity {
  return { type: "number", code, isWhole };
}

export function flag(code: string): Value {
  return { type: "flag", code };
}

export function withValues(scope: Scope, values: Iterable<readonly [string, Value]>): Scope {
  const written = new Map(values);
  const added = new Map([...written].map(([name, value]) => [name.toLowerCase(), value]));
  return {
    ...scope,
    find: (name, from) => added.get(name) ?? scope.find(name, from),
    names: () => [...written.keys(), ...scope.names()],
  };
}

export function wordIn(words: readonly string[], typed: string): string | undefined {
  return words.find((word) => word.toLowerCase() === typed.toLowerCase());
}

export const DESCRIBED: Record<Value["type"], string> = {
  number: "a number",
  flag: "true or false",
  dice: "dice",
  pool: "a pool of dice",
  fighter: "a fighter",
  word: "a word",
  list: "a list",
  entry: "an entry of a table",
  chart: "a chart",
};

export function misplaced(text: string, value: Value, wanted: string): ParseError {
  const member = value.members?.names()[0];
  let advice = member === undefined ? "" : `; name a part of it, as in ${text}.${member}`;
  if (value.type === "chart") advice = `; look a value up in it, as in ${text}[...]`;
  if (value.type === "word" && wanted === DESCRIBED.number) advice = "; compare it with ==, or look it up in a chart";
  return new ParseError(`${quoted(text)} is ${DESCRIBED[value.type]}, where ${wanted} belongs${advice}`);
}

/** Runs the lines of `body` for each item of the list. */
export function eachOf(list: List, program: Program, body: (item: Value) => void): void {
  const [items, i] = [program.hold(list.code), program.name()];
  program.block(`for (let ${i} = 0; ${i} < ${items}.length; ${i}++)`, () => {
    const item = program.hold(`${items}[${i}]`);
    if (list.filter) program.add(`if (!(${list.filter(item)})) continue;`);
    body(list.item(item));
  });
}

export const GROUPS = ["enemies", "allies", "team", "fallen", "everyone"] as const;

/** One of the `GROUPS`, as the fighter `of` sees it. */
export function groupOf(name: string, of: string, item: (code: string) => Value): List | undefined {
  const isIn = (code: string): string => `!${code}.isOut`;
  const group = (code: string, filter: (code: string) => string): List => ({ type: "list", code, filter, item });
  if (name === "enemies") return group(`${of}.enemies`, isIn);
  if (name === "allies") return group(`${of}.team`, (code) => `${isIn(code)} && ${code} !== ${of}`);
  if (name === "team") return group(`${of}.team`, isIn);
  if (name === "fallen") return group(`${of}.team`, (code) => `${code}.isOut && !${code}.isGone`);
  return name === "everyone" ? { ...group("fight.fighters", isIn), seenBy: of } : undefined;
}

/**
 * Binary fractions miss decimal ones by a hair: 100 * 1.15 is 114.99999999999999. Rounding and comparing allow this
 * much for it, which is far more than such errors and far less than a designer's numbers differ by.
 */
export const HAIR = { least: 1e-9, share: 1e-14 };

export function hair(code: string): string {
  return `(${HAIR.least} + Math.abs(${code}) * ${HAIR.share})`;
}

/** A number to rank by, as a whole one, which a function can return without allocating. */
export function ranking({ code, isWhole }: Quantity): string {
  return isWhole ? `(${code} + 0)` : `(Math.round(${code} * 1e6) + 0)`;
}
