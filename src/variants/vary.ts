import { LIMITS } from "../limits.js";
import { parseOverride } from "../scenario/compose/overrides.js";
import { InputError, inputError } from "../text/mistake.js";
import type { Path } from "../text/path.js";
import { parseAssignment } from "../text/path.js";
import { parseTime, partsOfTime, timeText, UNITS_OF_TIME } from "../text/times.js";
import { withPlainMinus } from "../text/typed-text.js";
import { grouped, ParseError, quoted } from "../text/wording.js";

/** One `--vary`: a place in the scenario, and the values to try there. */
export interface Vary {
  /** The option as it was typed, for messages. */
  readonly source: string;
  readonly path: Path;
  /** Each as `--set` takes it, and each once. */
  readonly values: readonly string[];
}

/** The most cells in a sweep, and the most values of one `--vary`. */
export const MOST_CELLS = LIMITS.matchups;

const NUMBER = String.raw`([+-]?\d+(?:\.\d+)?(?:%| ?(?:${UNITS_OF_TIME}))?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.\s*${NUMBER}(?:\s*:\s*${NUMBER})?$`);
const MOST_DIGITS = 15;
const CLOSERS = new Map(["[]", "{}", "()"].map(([open, close]) => [open, close]));

/** Reads `PATH=1..6`, `PATH=10..50:5` or `PATH=a,b`. An item of a list may be a range. Throws an `InputError`. */
export function parseVary(text: string): Vary {
  const source = `--vary ${text}`;
  try {
    const { path, value } = parseAssignment(text);
    const [, from, to] = /^(\d+)\s*(?:[-\u2013]|to)\s*(\d+)$/.exec(value) ?? [];
    if (to !== undefined) throw new ParseError(`write a range with two dots, as in ${from}..${to}`);
    const values = new Set<string>();
    let count = 0;
    for (const item of itemsOf(value)) {
      const isRange = /^[+-]?[\d.]/.test(withPlainMinus(item)) && /\.\.|\u2026/.test(item);
      const found = isRange ? rangeOf(item, count) : [readable(item, source)];
      count += found.length;
      if (count > MOST_CELLS) throw tooMany(count);
      for (const each of found) values.add(each);
    }
    return { source, path, values: [...values] };
  } catch (error) {
    throw error instanceof ParseError ? inputError(source, error.message) : error;
  }
}

function tooMany(count: number): ParseError {
  return new ParseError(`${grouped(count)} values is over the limit of ${grouped(MOST_CELLS)}; take a larger step`);
}

/** Splits at the commas that are outside brackets and quotes. */
function itemsOf(list: string): string[] {
  const items: string[] = [];
  const awaited: string[] = [];
  let start = 0;
  let previous = ",";
  for (let i = 0; i < list.length; i++) {
    const character = list[i];
    const closer = awaited.at(-1);
    if (closer === '"' || closer === "'") {
      if (closer === '"' ? character === "\\" : list.startsWith("''", i)) i++;
      else if (character === closer) awaited.pop();
    } else if (character === closer) awaited.pop();
    else if (CLOSERS.has(character)) awaited.push(CLOSERS.get(character) as string);
    // A quote inside a word is an apostrophe.
    else if (`"'`.includes(character) && ",:[{".includes(previous)) awaited.push(character);
    else if (character === "," && closer === undefined) {
      items.push(list.slice(start, i).trim());
      start = i + 1;
    }
    if (character.trim() !== "") previous = character;
  }
  if (awaited.length > 0) throw new ParseError(`a closing ${awaited.at(-1)} is missing`);
  items.push(list.slice(start).trim());
  if (items.includes("")) throw new ParseError("a value is empty; write a range such as 1..6, or a list such as a,b");
  return items;
}

function readable(item: string, source: string): string {
  try {
    parseOverride(`value=${item}`);
    return item;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.mistakes.map(({ message }) => ({ source, message: `${quoted(item)}: ${message}` })));
  }
}

/** Counts in units of the last decimal place, which is also the default step, so that 0.1 + 0.2 is 0.3. */
function rangeOf(item: string, before: number): string[] {
  const typed = RANGE.exec(withPlainMinus(item))?.slice(1).filter(Boolean);
  if (!typed) throw new ParseError(`cannot read the range ${quoted(item)}; write it like 1..6, or 10..50:5`);
  const unit = item.includes("%") ? "%" : typed.some(partsOfTime) ? "s" : "";
  const parts = typed.map((part) => (partsOfTime(part) ? timeText(parseTime(part) as number) : part));
  if (parts.some((part) => !part.endsWith(unit) && Number(part) !== 0)) {
    throw new ParseError(
      `write ${unit === "%" ? unit : "a unit"} after every number of the range ${quoted(item)}, or after none`,
    );
  }
  const decimals = Math.max(...parts.map((part) => /\.(\d+)/.exec(part)?.[1].length ?? 0));
  const [from, to, step = 1] = parts.map((part) => Number(`${part.replace(unit, "")}e${decimals}`));
  if (decimals > MOST_DIGITS || [from, to, step].some((units) => Math.abs(units) >= 10 ** MOST_DIGITS)) {
    throw new ParseError(`the numbers of a range may have at most ${MOST_DIGITS} digits`);
  }
  if (step === 0) throw new ParseError("a range's step cannot be 0");
  if (step < 0 && to > from) throw new ParseError(`the range ${quoted(item)} goes up, but its step goes down`);
  const count = Math.floor(Math.abs((to - from) / step)) + 1;
  if (before + count > MOST_CELLS) throw tooMany(before + count);
  const stride = to < from ? -Math.abs(step) : step;
  return Array.from({ length: count }, (_, i) => `${Number(`${from + i * stride}e-${decimals}`)}${unit}`);
}
