import { distance } from "fastest-levenshtein";

const MOST_LISTED = 16;
const LONGEST_QUOTE = 80;

/** A whole number with thousands separators, whatever the system's locale. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A user's value as a message shows it: quoted, escaped and short. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a map";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value);
}

/** What would be right in place of `word`: the nearest known word, or else the choices. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0) return "there are none to choose from";
  const typed = word.slice(0, LONGEST_QUOTE).toLowerCase();
  let nearest = "";
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const edits = distance(typed, candidate.slice(0, LONGEST_QUOTE).toLowerCase());
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  if (least <= Math.max(2, typed.length / 3) && least < typed.length) return `did you mean ${quoted(nearest)}?`;
  return `choose from ${known.slice(0, MOST_LISTED).join(", ")}${known.length > MOST_LISTED ? ", ..." : ""}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Thrown by the formula and condition parsers; the message is written for the scenario's author. */
export class ParseError extends Error {}

/** A rate that the designer wrote, with all of its digits and no more. */
export function exactPercent(rate: number): string {
  return `${Number((rate * 100).toPrecision(12))}%`;
}

const MOST_COMPARED = 1_000;

/** `suggestion`, at a bounded cost however many names there are. */
export function hint(word: string, ...lists: Iterable<string>[]): string {
  const known: string[] = [];
  for (const list of lists) {
    for (const name of list) if (known.push(name) >= MOST_COMPARED) break;
  }
  return suggestion(word, known);
}

/** A rate as a percentage. It never rounds to 0% or 100% unless it is exactly that. */
export function percent(rate: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (rate > 0 && rate * 100 < least / 2) return `<${least.toFixed(decimals)}%`;
  if (rate < 1 && rate * 100 >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(rate * 100).toFixed(decimals)}%`;
}

/** To so many decimals. What rounds to zero has no sign. */
export function fixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
}

/** A change, as "+3.1", "-0.4" or "0.0". */
export function signed(value: number, decimals: number): string {
  const text = fixed(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

/** Up to one digit and zeros, for a count that is advised. */
export function roundedUp(count: number): number {
  const unit = 10 ** Math.floor(Math.log10(count));
  return Math.ceil(count / unit) * unit;
}

/** "3 fights", "1 matchup". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c", or "a, b, c, d and 2 more". */
export function listed(words: readonly string[], most = 4): string {
  const parts = words.length > most + 1 ? [...words.slice(0, most), `${grouped(words.length - most)} more`] : words;
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}

/** A value that rules have worked out, to three decimals. */
export function shown(value: number | boolean): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(Number(value.toFixed(3)));
}

/** As a spreadsheet heads the column, from 0. */
export function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
