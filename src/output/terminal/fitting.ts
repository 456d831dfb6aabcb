import { grouped } from "../../text/wording.js";
import type { TextTable } from "../team-tables.js";
import { table } from "./table.js";
import { paragraph } from "./terminal.js";

/** A table that a summary shows as far as it has room. */
export interface Excerpt {
  /** The file that has all of it. */
  readonly file: string;
  /** Those with a lower one get room first. */
  readonly rank: number;
  /** With so many rows at most, where it can be cut. */
  text(most: number): string;
}

/** A table is cut to no fewer rows than this. */
const FEWEST_ROWS = 6;

export const linesIn = (text: string): number => text.split("\n").length;

/** It is cut in the middle, since the ends of a ranking say most. */
export function excerpt(
  title: string,
  { head, rows, align }: TextTable,
  file: string,
  rank: number,
  note = "",
): Excerpt {
  const text = (most: number): string => {
    const cut = rows.length - most;
    const gap = head.map((_, i) => (i === align.indexOf("l") ? `(${grouped(cut)} more)` : ""));
    const shown = cut > 1 ? rows.toSpliced(Math.ceil(most / 2), cut, gap) : rows;
    return [paragraph(title), table([head, ...shown], align), ...(note ? [paragraph(note)] : [])].join("\n");
  };
  return { file, rank, text };
}

/**
 * As many as fit in so many lines with a blank one after each, in their own order, and the files of the others.
 * The first in rank is shown in any case. What room is left goes to more rows.
 */
export function fitted(excerpts: readonly Excerpt[], room: number): { texts: string[]; files: string[] } {
  const texts = new Map<Excerpt, string>();
  let left = room;
  for (const each of excerpts.toSorted((x, y) => x.rank - y.rank)) {
    if (texts.size > 0 && left <= 0) break;
    const text = each.text(FEWEST_ROWS);
    if (texts.size > 0 && linesIn(text) >= left) continue;
    texts.set(each, text);
    left -= linesIn(text) + 1;
  }
  for (const [each, short] of texts) {
    let text = short;
    for (let more = left; more > 0 && text === short; more--) {
      const longer = each.text(FEWEST_ROWS + more);
      if (longer === short) break;
      if (linesIn(longer) - linesIn(short) <= left) text = longer;
    }
    texts.set(each, text);
    left -= linesIn(text) - linesIn(short);
  }
  const files = excerpts.filter((each) => !texts.has(each)).map(({ file }) => file);
  return { texts: excerpts.flatMap((each) => texts.get(each) ?? []), files: [...new Set(files)] };
}
