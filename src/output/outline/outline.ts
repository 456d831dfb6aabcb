import { grouped } from "../../text/wording.js";
import type { Prose } from "./prose.js";

/** With `literal`'s limit, this keeps the longest verdict within the 65,536 characters of a comment on GitHub. */
export const MOST_ROWS = 20;

export interface OutlineSection {
  readonly title: string;
  /** Absent for a list, whose rows have one cell each. */
  readonly columns?: { readonly names: readonly string[]; readonly align: string };
  readonly rows: readonly (readonly Prose[])[];
  /** Says how many rows were left out. */
  readonly more?: string;
}

/** A verdict or a comparison as people read it, in the terminal and in Markdown alike. */
export interface Outline {
  readonly headline: string;
  readonly subject: Prose;
  readonly sections: readonly OutlineSection[];
  readonly advice: readonly Prose[];
}

/** The first items as a section, or no section if there are none. */
export function section<Item>(
  title: string,
  items: readonly Item[],
  rowOf: (item: Item) => Prose[],
  columns?: OutlineSection["columns"],
  most = MOST_ROWS,
): OutlineSection[] {
  if (items.length === 0) return [];
  const more = items.length > most ? `and ${grouped(items.length - most)} more` : undefined;
  return [{ title, columns, rows: items.slice(0, most).map(rowOf), more }];
}
