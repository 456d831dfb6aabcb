import { ParseError, quoted } from "../../../text/wording.js";
import type { Chart } from "../../read/charts.js";
import type { Call, Expression } from "../../read/syntax.js";
import {
  apply,
  constant,
  type Failure,
  type Folding,
  fact,
  type Group,
  joined,
  type Term,
  type Variable,
  variable,
} from "../../tree/terms.js";
import type { Checking } from "./checking.js";

/** What follows a dot. */
export interface Members {
  names(): readonly string[];
  /** `name` is in lower case, and `of` is the term before the dot. */
  get(name: string, of: Term): Value | undefined;
}

export interface Quantity {
  readonly type: "number";
  readonly term: Term;
  readonly isWhole: boolean;
  /** It was given, not worked out, so it is compared with no allowance for binary fractions. */
  readonly isGiven?: boolean;
  /** It may be compared with a percentage. By default, if it is not whole. */
  readonly isShare?: boolean;
  /** It is a field that holds a percentage, or a sum of such. */
  readonly isPercent?: boolean;
  readonly isTime?: boolean;
}

export interface List {
  readonly type: "list";
  /** For a group of fighters, the one who sees it. */
  readonly term: Term;
  readonly group?: Group;
  readonly isPool?: boolean;
  /** The pile whose cards these are. */
  readonly pile?: Term;
  item(term: Term, mayBeNone?: boolean): Value;
}

/** A checked expression: its term, and all that is known of its type. */
export type Value = (
  | Quantity
  | List
  /** `notANumber` says why it may only be tested. */
  | { readonly type: "flag"; readonly term: Term; readonly notANumber?: string }
  /** One that `isKept` is a fighter's own list, which later steps may edit. */
  | { readonly type: "pool"; readonly term: Term; readonly isKept?: boolean }
  | { readonly type: "fighter"; readonly term: Term; readonly mayBeNone?: boolean }
  | { readonly type: "square"; readonly term: Term }
  /** Plain names in a field of dice are those of its `owner`. */
  | { readonly type: "dice"; readonly term: Term; readonly owner: Term }
  /** A formula's parameter `isOpen`: another use of the formula may give it other words. */
  | { readonly type: "word"; readonly term: Term; readonly words: readonly string[]; readonly isOpen?: true }
  /** A move or an entry of a table, which may be none. It can be compared with the names that are `known`. */
  | {
      readonly type: "entry";
      readonly term: Term;
      readonly owner: Term;
      readonly known?: readonly string[];
      readonly isMove?: boolean;
    }
  /** A chart, of which `depth` keys have been given and lead to the place `term`. */
  | { readonly type: "chart"; readonly term: Term; readonly chart: Chart; readonly depth: number }
) & { readonly members?: Members };

/** What an expression may name. */
export interface Scope {
  readonly checking: Checking;
  /** Always `checkExpression`, whose parts reach it through this. */
  check(expression: Expression, scope: Scope, words: readonly string[]): Value;
  readonly mayRoll: boolean;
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
  /** Only a rules file has it. It is called for what only the kernel can work out. */
  needsFight?(): void;
  /** For a field of dice: the rule's own fighter, and its target if it has one. */
  fighters?(): readonly Term[];
}

export function quantity(term: Term, isWhole: boolean): Quantity {
  return { type: "number", term, isWhole };
}

/** A time that the kernel keeps in milliseconds. */
export function inSeconds(term: Term): Quantity {
  return { ...quantity(joined(term, "/", constant(1000)), false), isShare: false, isTime: true };
}

export function flag(term: Term): Value {
  return { type: "flag", term };
}

/** The word `none`, which may stand for no fighter. */
export function isNone({ type, term }: Value): boolean {
  return type === "word" && term.kind === "number" && term.value === 0;
}

export function variableFor({ type }: Value): Variable {
  return variable(type === "number" || type === "fighter" || type === "pool" ? type : "other");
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

export const DESCRIBED: Record<Value["type"], string> = {
  number: "a number",
  flag: "true or false",
  dice: "dice",
  pool: "a pool of dice",
  fighter: "a fighter",
  square: "a square",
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

/** Joins the number that `each` gives for each item of the list. */
export function fold(
  how: Folding,
  { term, group, isPool }: Omit<List, "type" | "item">,
  each: (item: Term) => Term,
  line?: number,
): Term {
  const item = variable(group ? "fighter" : "other");
  return { kind: "fold", how, group, isPool, item, line, parts: [term, each(item)] };
}

export function sizeOfList(list: Pick<List, "term" | "group" | "pile">, line?: number): Term {
  if (list.pile) return fact("sizeOfPile", list.pile);
  return fold("sum", list, () => constant(1), line);
}

export function within({ term, isWhole }: Quantity, least: number, most: number, failure: Failure): Term {
  return { kind: "within", parts: [term], least, most, isWhole, failure };
}

export const PARTS_OF_RANK = 1e6;

/** A number to rank by, in which those that are equal on paper tie. */
export function ranking({ term, isWhole }: Quantity): Term {
  return isWhole ? term : apply("inParts", term, constant(PARTS_OF_RANK));
}
