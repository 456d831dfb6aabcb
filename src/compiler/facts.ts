import { isPure, type Node, type Range } from "./form.js";
import { ANY_INT, hull, overlap, rangeOf } from "./ranges.js";

// What is known of variables and fields at one point of a routine. Facts never change, so branches share them.

/** A variable, or a field at an address: a fixed variable plus a number, or that number alone. */
export interface Place {
  readonly field: string;
  readonly base: number;
  readonly offset: number;
}

export interface Fact extends Place {
  readonly range: Range;
  /** A real number, or a fixed variable that holds the same. */
  readonly value: Node | undefined;
}

/** The latest first. There are none for a point that is never reached. */
export type Facts = readonly Fact[] | undefined;

/** The oldest give way, so that each node costs the same in a routine of any length. */
const MOST_FACTS = 32;
const [FIXED, CHANGING, NO_BASE] = ["fixed", "changing", -1];

export function placeOfField(field: string, address: Node): Place | undefined {
  // These may be any record's words under another name.
  if (field.startsWith("Inline.")) return undefined;
  if (address.kind === "number") return { field, base: NO_BASE, offset: address.value };
  const [base, more] = address.kind === "operation" && address.operator === "+" ? address.parts : [address];
  if (base.kind !== "variable" || !base.isFixed || (more && more.kind !== "number")) return undefined;
  return { field, base: base.id, offset: more ? more.value : 0 };
}

export function placeOf(node: Node): Place | undefined {
  if (node.kind === "variable") return { field: node.isFixed ? FIXED : CHANGING, base: node.id, offset: 0 };
  return node.kind === "load" ? placeOfField(node.field, node.parts[0]) : undefined;
}

const isAt = (fact: Place, { field, base, offset }: Place): boolean =>
  fact.base === base && fact.offset === offset && fact.field === field;

export function factAt(facts: Facts, place: Place | undefined): Fact | undefined {
  if (facts && place) for (const fact of facts) if (isAt(fact, place)) return fact;
  return undefined;
}

export function withFact(facts: Facts, place: Place, range: Range, value: Node | undefined): Facts {
  if (facts === undefined) return undefined;
  const { field, base, offset } = place;
  const all = value || range[0] > ANY_INT[0] || range[1] < ANY_INT[1] ? [{ field, base, offset, range, value }] : [];
  for (const fact of facts) if (all.length < MOST_FACTS && !isAt(fact, place)) all.push(fact);
  return all;
}

/** After a field is written, of a record that may be any but those at other offsets from the same base. */
export function withoutField(facts: Facts, field: string, place: Place | undefined): Facts {
  return facts?.filter((fact) => fact.field !== field || fact.base === place?.base);
}

/** After a call, which writes those fields or perhaps any. */
export function withoutFields(facts: Facts, fields: ReadonlySet<string> | undefined): Facts {
  return facts?.filter(({ field }) => field === FIXED || field === CHANGING || (fields && !fields.has(field)));
}

/** Those that hold all through a loop. */
export function lasting(facts: Facts): Facts {
  return facts?.filter(({ field }) => field === FIXED);
}

function isSame(x: Node | undefined, y: Node | undefined): boolean {
  if (x?.kind === "number") return y?.kind === "number" && Object.is(x.value, y.value);
  return x?.kind === "variable" && y?.kind === "variable" && x.id === y.id;
}

export function holdsAlready(fact: Fact | undefined, value: Node): boolean {
  if (fact === undefined) return false;
  if (value.kind !== "number" || value.type === "real") return isSame(fact.value, value);
  return fact.range[0] === value.value && fact.range[1] === value.value;
}

/** Where two ways meet. */
export function joined(first: Facts, second: Facts): Facts {
  if (!first || !second || first === second) return first ?? second;
  const both: Fact[] = [];
  for (const fact of first) {
    const other = second.includes(fact) ? fact : factAt(second, fact);
    if (other === undefined) continue;
    const { field, base, offset } = fact;
    const value = isSame(fact.value, other.value) ? fact.value : undefined;
    both.push(other === fact ? fact : { field, base, offset, range: hull(fact.range, other.range), value });
  }
  return both;
}

const OPPOSITE: Readonly<Record<string, string>> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

function rangeWhere([least, most]: Range, comparison: string, bound: number): Range {
  if (comparison === "!=") return [least === bound ? least + 1 : least, most === bound ? most - 1 : most];
  const strictly = comparison.length === 1 ? 1 : 0;
  return overlap(
    [least, most],
    [comparison[0] === "<" ? least : bound + strictly, comparison[0] === ">" ? most : bound - strictly],
  );
}

function comparing(facts: Facts, node: Node, comparison: string, bound: number): Facts {
  const place = node.type === "int" ? placeOf(node) : undefined;
  const fact = factAt(facts, place);
  const range = place && rangeWhere(fact ? overlap(fact.range, rangeOf(node)) : rangeOf(node), comparison, bound);
  return range && range[0] <= range[1] ? withFact(facts, place, range, fact?.value) : facts;
}

/** With what a test shows that has just been worked out, if it `holds` or if it does not. */
export function assuming(facts: Facts, test: Node, holds: boolean): Facts {
  const { parts } = test;
  const operator = test.kind === "operation" ? test.operator : test.kind;
  if (operator === "not") return assuming(facts, parts[0], !holds);
  if (operator === "if" || operator === "select") {
    // Only one branch can have given that answer.
    const other = parts.findIndex((part, i) => i > 0 && part.kind === "number" && Boolean(part.value) !== holds);
    if (other < 0) return facts;
    const taken = parts[3 - other];
    return assuming(isPure(taken) ? assuming(facts, parts[0], other === 2) : facts, taken, holds);
  }
  if (operator in OPPOSITE && parts[1].kind === "number")
    return comparing(facts, parts[0], holds ? operator : OPPOSITE[operator], parts[1].value);
  return comparing(facts, test, holds ? "!=" : "==", 0);
}
