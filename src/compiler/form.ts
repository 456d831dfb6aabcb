// The intermediate form. Every node has a value, or is `void`, so that a routine's body fits wherever its call did.

/** A flag and an address are an `int`, of 32 bits. A `real` is what JavaScript calls a number. `lanes` are four rougher ones. */
export type Type = "int" | "real" | "lanes" | "void";

export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="] as const;

export type Operator =
  | (typeof COMPARISONS)[number]
  | ("+" | "-" | "*" | "/" | "%" | "min" | "max" | "abs" | "floor" | "ceil" | "sqrt")
  | ("&" | "|" | "^" | "<<" | ">>>" | "rotate" | "not")
  | ("toReal" | "toInt" | "toLanes" | "sumOfLanes")
  /** Quicker than `toInt`, but only for a whole number that fits. */
  | "intOfWhole"
  /** The two words that a `real` is made of. */
  | ("lowBits" | "highBits")
  /** The second part if the first holds, or else the third. All three are worked out, so there is no branch. */
  | "select"
  /** To the first address, from the second, so many bytes. */
  | "copy"
  /** Is never reached, since the call before it does not come back. The machine then keeps that call out of the way. */
  | "stop";

export const isComparison = (operator: Operator): boolean => (COMPARISONS as readonly string[]).includes(operator);

export type Range = readonly [least: number, most: number];

type Of<Kind extends string, More = unknown> = {
  readonly kind: Kind;
  readonly type: Type;
  readonly parts: readonly Node[];
  /** Of an `int`, if that is known. */
  range?: Range;
} & Readonly<More>;

/** Reads a variable, and stands for it elsewhere. One that `isFixed` is never set again. */
export type Variable = Of<"variable", { id: number; isFixed: boolean }>;

export type Node =
  | Of<"number", { value: number }>
  /** A number that the game or the layout settles. */
  | Of<"known", { name: string }>
  | Variable
  /** `let` brings a variable in, for the rest of its block. */
  | Of<"let", { variable: Variable }>
  | Of<"set", { variable: Variable }>
  /** The parts are the record's address, and for `store` the value. */
  | Of<"load", { field: string }>
  | Of<"store", { field: string }>
  | Of<"operation", { operator: Operator }>
  /** A test, then and else. */
  | Of<"if">
  /** A number, and the cases from 0. The last stands for all others too. */
  | Of<"switch">
  /** Its value is that of its last part, or of a `leave` with its label. */
  | Of<"block", { label: number }>
  | Of<"leave", { label: number }>
  /** Goes on until it is left. */
  | Of<"loop">
  /** How many times, and what to do, with the variable counting from 0. */
  | Of<"count", { variable: Variable }>
  /** A routine that the program does not have is the host's. */
  | Of<"call", { routine: string }>
  /** Calls the routine at a place in the table, which is the last part. */
  | Of<"dispatch">;

export type Kind = Node["kind"];
export type NodeOf<K extends Kind> = Extract<Node, { kind: K }>;

export interface Parameter {
  readonly variable: Variable;
  /** For a key, such as a status: the name of the known number of its values. A routine has a version for each. */
  readonly keys?: string;
  /** It is the address of a record or a list. */
  readonly isRecord?: boolean;
}

export interface Routine {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly type: Type;
  readonly body: Node;
  /** It is seldom called, so it is kept out of its callers, and has no versions for records. */
  readonly isApart?: boolean;
}

export interface Program {
  routine(name: string): Routine | undefined;
  known(name: string): number;
  /** The fields that a routine of the host's may change, unless that is any. */
  writtenBy?(routine: string): ReadonlySet<string> | undefined;
  /** Where the matchup is known: a field that never changes, of one record or alike in all, and a place in the table. */
  valueAt?(field: string, record: number): number | undefined;
  valueOfAll?(field: string): number | undefined;
  routineAt?(place: number): string | undefined;
  /** Only for a program whose values are to be inferred. */
  readonly outset?: Outset;
}

/** What the host can tell of its memory as a program begins. */
export interface Outset {
  /** No record lies before this address, and what is read of none is never used. */
  readonly firstRecord: number;
  /** What a field of one record may hold, unless others change it too. */
  valuesAt(field: string, record: number): readonly number[] | undefined;
  /** The same of every record, if all are known. */
  valuesOfAll(field: string): readonly number[] | undefined;
  /** Not even a routine of the host's gives it another value than those. */
  keepsToValues(field: string): boolean;
}

export const NO_LABEL = -1;

export function sizeOf({ parts }: Node): number {
  let size = 1;
  for (const part of parts) size += sizeOf(part);
  return size;
}

const PURE: ReadonlySet<Kind> = new Set(["number", "known", "variable", "load", "operation", "if", "switch"]);

/** Whether it can be left out if nothing needs its value. */
export function isPure(node: Node): boolean {
  return PURE.has(node.kind) && !(node.kind === "operation" && node.type === "void") && node.parts.every(isPure);
}
