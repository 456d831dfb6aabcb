import { median } from "simple-statistics";
import { RULES_LIMITS } from "../../../limits.js";
import { SUMMARY } from "../../../scenario/spreadsheet/entries.js";
import { headerKey } from "../../../scenario/spreadsheet/settings.js";
import { loosely } from "../../../scenario/validate/scalars.js";
import { inputError } from "../../../text/mistake.js";
import { counted, listed, quoted } from "../../../text/wording.js";
import { type ColumnType, marksOfNothing, partsOf, typeOf } from "./column-types.js";
import { likeliest, roleOf } from "./roles.js";
import { StatNames } from "./stat-names.js";
import type { Survey, Surveyed } from "./survey.js";

const DEFAULT_LIFE = 20;
const DEFAULTS = { whole: "0", number: "0.0", percent: "0%", flag: "false", dice: "0d6" };
/** These number the rows or point elsewhere, and are no stats. */
const LABEL = /^(?:#|№|no\.?|nr\.?|num|index|key|slug|url|page|notes?|comments?|desc|description)$|(?:^|[\s_.])id\b/i;

/** What the two files are to say. */
export interface Blueprint {
  /** The scenario's links, by table. */
  readonly links: Readonly<Record<string, string>>;
  readonly spreadsheets: Readonly<Record<string, object>>;
  /** The rules file's sections of fields. */
  readonly fields: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly defaultMove?: string;
  readonly action: readonly object[];
  /** The comment over the action. */
  readonly advice: string;
  /** Each as a sentence. */
  readonly guesses: readonly string[];
}

type Stat = Surveyed & ColumnType & { readonly name: string };

const isNumeric = ({ type }: ColumnType): boolean => type === "whole" || type === "number";

export function blueprintOf(survey: Survey, link: string, source: string): Blueprint {
  const keys = survey.columns.map(({ header }) => headerKey(header));
  const single = survey.columns.filter((_, i) => keys.indexOf(keys[i]) === keys.lastIndexOf(keys[i]));
  const names = nameColumn(single, source);
  const statNames = new StatNames();
  const [columns, split, empty] = [new Map<string, string>(), new Map<string, string>(), new Map<string, string[]>()];
  const guesses = [`The names are in ${quoted(names.header)}.`];
  if (loosely(names.header) !== "name") columns.set(names.header, "name");

  const others = single.filter(
    (column) => column !== names && !LABEL.test(column.header) && !/[a-z]Id\b/.test(column.header),
  );
  const typed = (column: Surveyed) => [typeOf(column, survey) ?? []].flat().map((type) => ({ ...column, ...type }));
  const mayBeLife = others.filter(({ header }) => roleOf(header) === "life").flatMap(typed);
  const life = likeliest("life", mayBeLife.filter(isNumeric));
  const lives = life?.numbers?.map((number) => ((number ?? 0) > 0 ? number : undefined));
  const { skipRows, kept } = rowsToSkip(names, life && { header: life.header, lives: lives ?? [] });
  if (kept.length < 2) throw inputError(source, "needs at least two rows that have a name and some life");

  const stats = others
    .filter(({ header }) => header !== life?.header)
    .map((column) => ({ ...column, cells: kept.map((i) => column.cells[i]) }))
    .flatMap((column) => {
      const parts = partsOf(column);
      return (parts ?? [column]).flatMap(typed).map((part) => ({ ...part, whole: parts && column }));
    })
    .slice(0, RULES_LIMITS.names - 2)
    .map((column) => ({ ...column, name: statNames.nameFor(column.header, column.isNested) }));
  for (const { header, name, whole, odd } of stats) {
    if (whole) split.set(whole.header, split.has(whole.header) ? `${split.get(whole.header)}/${name}` : name);
    else if (loosely(header) !== loosely(name)) columns.set(header, name);
    const marks = whole ? marksOfNothing(whole) : odd;
    if (marks.length > 0) empty.set((whole ?? { header }).header, [...marks]);
  }

  let computed: object | undefined;
  if (life && lives) {
    const dead = life.cells.flatMap((cell, i) => (cell && lives[i] === undefined ? cell.text : []));
    if (dead.length > 0) empty.set(life.header, [...new Set(dead)]);
    if (life.type === "number") computed = { life: `ceil(${JSON.stringify(life.header)})` };
    else if (loosely(life.header) !== "life") columns.set(life.header, "life");
    guesses.push(`Life is ${quoted(life.header)}${computed ? ", rounded up" : ""}.`);
  } else guesses.push(`No column looks like life, so everyone has ${DEFAULT_LIFE}. Map yours to life under columns.`);

  const left = names.cells.length - kept.length;
  if (left > 0) guesses.push(`Left out for lack of a name or life, or as totals: ${counted(left, "row")}.`);
  const numberRepeats = new Set(kept.map((i) => names.cells[i]?.text)).size < kept.length || undefined;
  if (numberRepeats) guesses.push("Some names are used twice, so the later ones are numbered.");
  if (empty.size > 0) guesses.push(`Some cells of ${listed([...empty.keys()].map(quoted))} count as empty.`);

  const read = new Set([names, life, ...stats.map((stat) => stat.whole ?? stat)].map((column) => column?.header));
  const notes = [...new Set(survey.columns.filter((each) => !each.isNested).map(({ header }) => header))].filter(
    (header) => !read.has(header) && ![...read].some((each) => each?.startsWith(`${header}.`)),
  );
  if (notes.length > 0)
    guesses.push(
      `These are not read: ${listed(notes.map(quoted), 8)}. A stat needs plain numbers, dice or a few words in its cells.`,
    );
  const damage = standIn(stats, median(lives?.filter((each) => each !== undefined) ?? [DEFAULT_LIFE]));
  guesses.push(`A blow deals ${damage}, until you put your own formula in the rules file.`);

  const some = <Value>(map: Map<string, Value>): Map<string, Value> | undefined => (map.size > 0 ? map : undefined);
  const settings = {
    columns: some(columns),
    empty: some(empty),
    split: some(split),
    computed,
    skipColumns: [...notes, "*"],
    skipRows,
    numberRepeats,
  };
  const declared = stats.map((stat) => [stat.name, declarationOf(stat)]);
  return {
    links: { archetypes: link },
    spreadsheets: { archetypes: settings },
    fields: { stats: { life: life ? "whole" : DEFAULT_LIFE, ...Object.fromEntries(declared) } },
    action: [{ damage }],
    advice: `This is a stand-in. Put your game's real formula here.
A plain name is the attacker's stat, and target.life is the target's. A blow that can miss is written like:
  - { if: d20 >= 8, damage: 2d6, else: miss }`,
    guesses,
  };
}

/** The one that is headed like a name, or else the first in which most cells are different words. */
function nameColumn(columns: readonly Surveyed[], source: string): Surveyed {
  const holdsNames = ({ cells, isNested }: Surveyed): boolean => {
    const texts = cells.flatMap((cell) => (cell && !cell.node && /\p{L}{2}/u.test(cell.text) ? cell.text : []));
    return !isNested && new Set(texts).size * 2 > cells.length;
  };
  const plain = columns.filter(({ isNested }) => !isNested);
  const found = likeliest("name", plain) ?? columns.find(holdsNames);
  if (found === undefined) throw inputError(source, "has no column of names; add one, and head it Name");
  return found;
}

/** A setting that leaves out the rows that cannot fight, and the places of the others. */
function rowsToSkip(
  { cells }: Surveyed,
  life?: { header: string; lives: readonly (number | undefined)[] },
): { skipRows?: object; kept: number[] } {
  const names = cells.map((cell) => cell?.text ?? "");
  const isLifeless = (i: number): boolean => life !== undefined && life.lives[i] === undefined;
  const isNoName = (i: number): boolean => names[i] === "" || (i === names.length - 1 && SUMMARY.test(names[i]));
  const unfit = [...names.keys()].filter((i) => isLifeless(i) || isNoName(i));
  if (unfit.length === 0) return { kept: [...names.keys()] };
  if (life && unfit.every(isLifeless))
    return { skipRows: new Map([[life.header, [""]]]), kept: [...names.keys()].filter((i) => !isLifeless(i)) };
  const lower = (i: number): string => names[i].toLowerCase();
  const skipped = new Set(unfit.map(lower));
  return {
    skipRows: [...new Set(unfit.map((i) => names[i]))],
    kept: [...names.keys()].filter((i) => !skipped.has(lower(i))),
  };
}

/** A stat that every row gives has no default, so that a row which lacks it later is a mistake. */
function declarationOf({ type, words = [], cells, odd }: Stat): unknown {
  const hasGaps = odd.length > 0 || cells.includes(undefined);
  if (type === "words") return { type: words, list: true };
  if (type === "word") return hasGaps ? ["none", ...words.filter((word) => loosely(word) !== "none")] : words;
  return hasGaps ? DEFAULTS[type] : type;
}

/** Damage that ends a fight in a few rounds, from the stats that look as if they bear on it. */
function standIn(stats: readonly Stat[], life: number): string {
  const numeric = stats.filter(isNumeric);
  const own = likeliest("damage", [...stats.filter(({ type }) => type === "dice"), ...numeric]);
  if (own) return own.type === "number" ? `max(1, round(${own.name}))` : `max(1, ${own.name})`;
  const [attack, defense] = [likeliest("attack", numeric), likeliest("defense", numeric)];
  const typical = (stat?: Stat): number =>
    Math.max(1, median(stat?.numbers?.filter((each) => each !== undefined) ?? [1]));
  const sides = Math.round(((life / 2) * typical(defense)) / typical(attack));
  const die = `d${Math.min(Math.max(2, sides), 1_000_000)}`;
  if (!attack && !defense) return die;
  const scaled = `${die}${attack ? ` * ${attack.name}` : ""}${defense ? ` / max(1, target.${defense.name})` : ""}`;
  return `max(1, round(${scaled}))`;
}
