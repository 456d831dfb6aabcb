import type { Expression } from "../../read/syntax.js";
import type { Scope, Value } from "./values.js";

/** A function of the language. It takes from `least` to `most` values. */
export interface Builtin {
  readonly example: string;
  readonly least: number;
  readonly most: number;
  check(parts: readonly Expression[], scope: Scope, words: readonly string[]): Value;
}

export const MANY = 1_000;

export function builtin(example: string, least: number, most: number, check: Builtin["check"]): Builtin {
  return { example, least, most, check };
}
