import { LIMITS } from "../../limits.js";
import { ParseError } from "../../text/wording.js";

/** A piece of a `say` step's line. Expressions are still text. */
export type Piece =
  | { readonly kind: "text" | "value"; readonly text: string }
  /** `{if test: some words | others}`, and `{plus amount: its label}`. */
  | { readonly kind: "if" | "plus"; readonly text: string; readonly branches: readonly (readonly Piece[])[] };

const GOES_ON = "{...}";
const HEAD = /\s*(if|plus)\s+([^:{}]*): ?/iy;
const BROKEN_HEAD = /\s*(?:if|plus)\s+[\p{L}\p{N}]/iuy;

/** Throws a `ParseError`. */
export function readLine(written: string): { pieces: Piece[]; endsLine: boolean } {
  const endsLine = !written.endsWith(GOES_ON);
  const line = endsLine ? written : written.slice(0, -GOES_ON.length);
  let position = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = position;
    const match = pattern.exec(line);
    position += match?.[0].length ?? 0;
    return match;
  }

  function pieces(depth: number): Piece[] {
    if (depth > LIMITS.depth) throw new ParseError(`the line is nested over the limit of ${LIMITS.depth} deep`);
    const all: Piece[] = [];
    for (;;) {
      const text = take(depth > 0 ? /[^{}|]+/y : /[^{}]+/y)?.[0];
      if (text) all.push({ kind: "text", text });
      if (!take(/\{/y)) return all;
      all.push(inBraces(depth));
      if (!take(/\}/y)) throw new ParseError('a "{" is not closed');
    }
  }

  function inBraces(depth: number): Piece {
    const head = take(HEAD);
    if (!head && take(BROKEN_HEAD))
      throw new ParseError('write these as "{if test: some words|other words}" and "{plus amount: its label}"');
    if (!head && take(/\.\.\.\}/y)) throw new ParseError(`${GOES_ON} belongs at the very end of the line`);
    if (!head) return { kind: "value", text: take(/[^{}]*/y)?.[0] ?? "" };
    const kind = head[1].toLowerCase() as "if" | "plus";
    const branches = [pieces(depth + 1)];
    if (kind === "if" && take(/\|/y)) branches.push(pieces(depth + 1));
    if (take(/\|/y)) throw new ParseError(`this {${kind}} has one "|" too many`);
    return { kind, text: head[2], branches };
  }

  const all = pieces(0);
  if (position < line.length) throw new ParseError('a "}" has no "{" before it');
  return { pieces: all, endsLine };
}
