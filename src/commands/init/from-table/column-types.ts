import type { Shape } from "../../../engine/api/fields.js";
import { LIMITS } from "../../../limits.js";
import { decimalMarkOf, fractionOf, percentScaleOf, readCell } from "../../../scenario/spreadsheet/cells.js";
import type { Cell } from "../../../scenario/spreadsheet/grid.js";
import { plainTable } from "../../../scenario/spreadsheet/read-table.js";
import { conform, type Misfit } from "../../../scenario/validate/conform.js";
import { loosely } from "../../../scenario/validate/scalars.js";
import type { Survey, Surveyed } from "./survey.js";

const NOTHING = /^(?:[-\u2013\u2014?*]+|n\/?a|nan|null)$/i;
/** A column keeps its type if no more than this share of its cells, and this many different ones, are something else. */
const ODD = { share: 0.25, kinds: 12 };
const WORDS = { most: 40, longest: 30 };
const BOUNDS = { minimum: -LIMITS.life, maximum: LIMITS.life };
const TABLE = plainTable("archetypes");

/** In the order in which they are tried. */
const SHAPES = {
  whole: { type: "integer", ...BOUNDS },
  percent: { type: "number", ...BOUNDS, "x-kind": "rate" },
  number: { type: "number", ...BOUNDS },
  flag: { type: "boolean" },
  dice: { anyOf: [{ type: "string" }, { type: "number" }], "x-kind": "formula" },
} satisfies Record<string, Shape>;

export interface ColumnType {
  readonly type: keyof typeof SHAPES | "word" | "words";
  readonly words?: readonly string[];
  /** The cells that are to count as empty. */
  readonly odd: readonly string[];
  /** For a type of numbers, that of each row. */
  readonly numbers?: readonly (number | undefined)[];
}

/** What a stat must be to hold the column, by the loader's own reading of its cells. Notes have no type. */
export function typeOf({ header, cells, isNested }: Surveyed, { delimiter }: Survey): ColumnType | undefined {
  const all = cells.filter((cell) => cell !== undefined);
  const isNothing = ({ text, fault }: Cell): boolean => fault !== undefined || NOTHING.test(text);
  const filled = all.filter((cell) => !isNothing(cell));
  const distinct = [...new Map(filled.map((cell) => [cell.text, cell])).values()];
  const textsOf = (some: readonly Cell[]): string[] => [...new Set(some.map(({ text }) => text))];
  if (filled.length === 0) return undefined;

  const marks = new Set(distinct.flatMap(({ text, number }) => (number === undefined && decimalMarkOf(text)) || []));
  const context = {
    place: { source: "" },
    table: TABLE,
    decimalMark: marks.size === 1 ? [...marks][0] : delimiter === "," ? ("." as const) : undefined,
    isWorkbook: !delimiter,
    percentScale: header.includes("%") ? percentScaleOf(filled) : undefined,
    onShortened() {},
  };
  const valueIn = (cell: Cell, shape: Shape): unknown => {
    const misfits: Misfit[] = [];
    const node = readCell(cell, { path: [header], shape }, context);
    return conform(node, shape, [], { misfits, params: new Map(), namesIn: TABLE.namesIn });
  };
  const isPercent = header.includes("%") || filled.some(({ text, percent }) => percent || text.endsWith("%"));
  const isWorthTrying = {
    whole: !isPercent,
    percent: isPercent,
    number: true,
    flag: filled.some(({ text }) => /\p{L}/u.test(text)),
    dice: filled.some(({ text }) => /(?:\b|\d)d\d/i.test(text)),
  };
  const readings = (Object.keys(SHAPES) as (keyof typeof SHAPES)[])
    .filter((type) => isWorthTrying[type] && !filled.some(({ node }) => node))
    .map((type) => {
      const values = new Map(distinct.map((cell) => [cell.text, valueIn(cell, SHAPES[type])]));
      return { type, values, misfits: filled.filter(({ text }) => values.get(text) === undefined) };
    });
  const [best] = readings.toSorted((x, y) => x.misfits.length - y.misfits.length);
  if (best && best.misfits.length <= filled.length * ODD.share && textsOf(best.misfits).length <= ODD.kinds) {
    const numbers = cells.map((cell) => best.values.get(cell?.text ?? "") as number | undefined);
    const odd = textsOf([...all.filter(isNothing), ...best.misfits]);
    return { type: best.type, odd, numbers: best.type === "flag" || best.type === "dice" ? undefined : numbers };
  }
  const words = isNested ? undefined : wordsIn(filled);
  return words && { ...words, odd: textsOf(all.filter(isNothing)) };
}

function wordsIn(cells: readonly Cell[]): Pick<ColumnType, "type" | "words"> | undefined {
  // A data frame saves a list as ['fire', 'air'].
  const bare = cells.map(({ text }) =>
    /^\[.*\]$/.test(text) ? text.slice(1, -1).replace(/(^|, ?)(['"])(.*?)\2(?=,|$)/g, "$1$3") : text,
  );
  const lists = bare.map((text) => text.split(/[;\n]/.test(text) ? /[;\n]/ : ","));
  const used = lists.flat().flatMap((word) => word.trim().replace(/,$/, "") || []);
  const words = [...new Map(used.map((word) => [loosely(word), word])).values()];
  const isWord = (word: string): boolean =>
    word.length <= WORDS.longest && /^\p{L}[^.!?:{}[\]]*$/u.test(word) && word.split(" ").length <= 3;
  // Words that are all different tell the rows apart, as names do, and sort them into no kinds.
  const isEachOwn = cells.length > 5 && words.length === used.length;
  if (words.length === 0 || words.length > WORDS.most || isEachOwn || !words.every(isWord)) return undefined;
  const isList = cells.some(({ text, node }) => node || /^\[|[,;\n]/.test(text));
  return { type: isList ? "words" : "word", words };
}

/** The columns that one of cells such as `0/3` is made of. A challenge rating of `1/4` is no such cell. */
export function partsOf({ header, cells }: Surveyed): Surveyed[] | undefined {
  const texts = cells.flatMap((cell) => (cell && !NOTHING.test(cell.text) ? cell.text : []));
  const isPair = (text: string): boolean => /^\d+["+]? ?\/ ?\d+["+]?$/.test(text);
  const isFraction = (text: string): boolean => /^1\/[2348]$/.test(text) && fractionOf(text) !== undefined;
  const pairs = texts.filter(isPair);
  if (pairs.every(isFraction) || !texts.every((text) => isPair(text) || /^\d+["+]?$/.test(text))) return undefined;
  return [0, 1].map((i) => ({
    header: `${header} ${i + 1}`,
    cells: cells.map((cell) => {
      const text = cell?.text.split("/")[i]?.trim();
      return text && cell && !NOTHING.test(cell.text) ? { text } : undefined;
    }),
  }));
}

export function marksOfNothing({ cells }: Surveyed): string[] {
  return [...new Set(cells.flatMap((cell) => (cell && NOTHING.test(cell.text) ? cell.text : [])))];
}
