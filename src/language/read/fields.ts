import { LIMITS, RULES_LIMITS } from "../../limits.js";
import { parsePercentOrNumber } from "../../text/numbers.js";
import { parseTime } from "../../text/times.js";
import { hint, ParseError, quoted } from "../../text/wording.js";
import type { Stored } from "../tree/terms.js";
import { wordIn } from "../tree/words.js";
import { FIELD } from "./grammar.js";
import { isSet, type Part } from "./part.js";

const TYPES = ["whole", "number", "percent", "flag", "dice", "status", "archetype"] as const;
export const CARD_TYPES = ["move", "deck", "pattern"] as const;
/** A table of one of these names comes first. */
const YIELDING = [...CARD_TYPES, "time"] as const;
export const TYPE_NAMES: readonly string[] = TYPES;

/** A stat, a field of a move or of a table's entry, or a setting. */
export interface Field {
  readonly name: string;
  /** Where a sheet keeps it. No text of the user's is in it. */
  readonly key: string;
  readonly part: Part;
  readonly type: (typeof TYPES | typeof YIELDING)[number] | "word" | "entry";
  /** For a word or a status. */
  readonly words: readonly string[];
  /** For an entry. */
  readonly table: string;
  readonly isList: boolean;
  /** As a scenario would give it. */
  readonly default: unknown;
  readonly least?: number;
  readonly most?: number;
  readonly keepsSideIn?: boolean;
  readonly description?: string;
  /** Character creation gives it, and not the scenario. */
  readonly isHanded?: boolean;
}

/** What a field's type may refer to. */
export interface Referents {
  readonly statuses: readonly string[];
  readonly tables: readonly string[];
}

type Kind = Pick<Field, "type" | "words" | "table">;

export function isNumeric({ type }: Kind): boolean {
  return type === "whole" || type === "number" || type === "percent" || type === "time";
}

/** Reads `whole`, `12.5%`, `[fire, water]` or the long form. Throws `Reported`. */
export function readField(name: string, key: string, part: Part, referents: Referents): Field {
  const long = part.isMap ? part.keys(FIELD) : undefined;
  const typed = long ? (long.type ?? long.default) : part;
  return part.blame(() => {
    if (typed === undefined) throw new ParseError("needs a type or a default");
    const named = kindNamed(typed, referents);
    const kind = named ?? typed.blame(() => kindOfValue(typed, referents));
    const isList = isSet(long?.list);
    if (isList && !["word", "status", "entry", "move"].includes(kind.type))
      throw new ParseError("only words, statuses, moves and the entries of a table come in lists");
    const bound = (given: Part | undefined): number | undefined => {
      if (given && !isNumeric(kind) && kind.type !== "archetype") given.reject("only a number has this");
      return kind.type === "time" ? given?.time() : given?.number(kind.type !== "number" && kind.type !== "percent");
    };
    const field = {
      ...kind,
      name,
      key,
      part,
      isList,
      least: bound(long?.least),
      most: bound(long?.most),
      keepsSideIn: isSet(long?.keepsSideIn),
      description: long?.description?.text,
      default: isList ? [] : kind.type === "flag" ? false : kind.words[0],
    };
    if (long?.default && (kind.type === "deck" || kind.type === "pattern"))
      throw new ParseError(`a ${kind.type} has no default; an archetype that gives none has none`);
    const given = long?.default ?? (named ? undefined : typed);
    return given ? { ...field, default: readValue(given, field) } : field;
  });
}

function kindNamed(part: Part, { statuses, tables }: Referents): Kind | undefined {
  if (part.isList) {
    const words = part.items().map((item) => item.word("a word"));
    const seen = new Set<string>();
    const twice = words.find((word) => seen.size === seen.add(word.toLowerCase()).size);
    if (words.length === 0) throw new ParseError("needs at least one word");
    if (twice !== undefined) throw new ParseError(`has the word ${quoted(twice)} twice`);
    return { type: "word", words, table: "" };
  }
  const text = part.text ?? "";
  const type = TYPES.find((each) => each === text.toLowerCase());
  if (type) return { type, words: type === "status" ? ["none", ...statuses] : [], table: "" };
  const table = wordIn(tables, text);
  if (table !== undefined) return { type: "entry", words: [], table };
  const yielding = YIELDING.find((each) => each === text.toLowerCase());
  return yielding && { type: yielding, words: [], table: "" };
}

function kindOfValue(part: Part, { tables }: Referents): Kind {
  const text = part.text ?? "";
  const kind = (type: Kind["type"]): Kind => ({ type, words: [], table: "" });
  if (/^(?:true|false|yes|no)$/i.test(text)) return kind("flag");
  if (parseTime(text) !== undefined) return kind("time");
  if (parsePercentOrNumber(text) !== undefined)
    return kind(text.endsWith("%") ? "percent" : /[.,]/.test(text) ? "number" : "whole");
  if (/(?:\b|\d)d[\d%]/i.test(text)) return kind("dice");
  throw new ParseError(
    `expected a type, a default such as 0, 10% or 1d6, or a list of words, not ${part.shown()}; ${hint(text, [...TYPES, ...YIELDING], tables)}`,
  );
}

/** A value of the field, written in the rules file. Throws `Reported`. */
export function readValue(part: Part, field: Field): unknown {
  if (field.isList) return part.items().map((item) => readValue(item, { ...field, isList: false }));
  if (field.type === "flag") return part.flag();
  if (field.words.length > 0) return part.oneOf(field.words);
  if (!isNumeric(field)) return part.word(field.type === "dice" ? "dice such as 1d6" : "a name");
  const value = field.type === "time" ? part.time() : part.number(field.type === "whole");
  const { minimum, maximum } = boundsOf(field);
  if (value < minimum || value > maximum) part.reject(`${part.text} is not from ${minimum} to ${maximum}`);
  return value;
}

/** The least and the most that a field of numbers may be given. */
export function boundsOf(field: Field): { minimum: number; maximum: number } {
  if (field.type === "time")
    return { minimum: field.least ?? 0, maximum: Math.min(field.most ?? LIMITS.life, LIMITS.life) };
  const widest = field.isHanded && field.name !== "life" ? RULES_LIMITS.handed : LIMITS.life;
  const { least = field.type === "percent" && (field.most ?? 2) <= 1 ? 0 : -widest, most = widest } = field;
  return { minimum: Math.max(least, -LIMITS.life), maximum: Math.min(most, LIMITS.life) };
}

export function storedOf(field: Field): Stored {
  if (!isNumeric(field)) return { key: field.key, isWhole: true, size: LIMITS.life };
  const { minimum, maximum } = boundsOf(field);
  // A field of an entry that is left out is 0.
  return { key: field.key, isWhole: field.type === "whole", size: Math.max(0, -minimum, maximum) };
}

export function isRequired(field: Field): boolean {
  return field.default === undefined && (isNumeric(field) || field.type === "dice");
}
