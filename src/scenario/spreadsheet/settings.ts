import * as z from "zod";
import { type Shape, shapeOf } from "../../engine/api/fields.js";
import { InputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { childOf, fieldsOf, isList, type Node, textOf } from "../../text/yaml/node.js";
import { placesOf, SPREADSHEETS } from "../options.js";
import { conform, type Misfit } from "../validate/conform.js";
import { FLAGS, loosely } from "../validate/scalars.js";

const words = z.array(z.string());
const picks = z.union([words, z.record(z.string(), words)]).optional();
const settings = z.object({
  columns: z.record(z.string(), z.string()).optional().describe("The field that each header stands for: {HP: life}."),
  skipColumns: words.optional().describe('Headers to pass over without a warning. "*" is each that is not a field.'),
  defaults: z.record(z.string(), z.unknown()).optional().describe("Values for missing columns and empty cells."),
  rows: picks.describe("The rows to read: a list of names, or values by header, as in {Type: beast, CR: 1..5}."),
  skipRows: picks.describe("The rows to leave out, written as for rows."),
  empty: picks.describe('What a cell may hold in place of nothing, as in ["-", N/A], or such lists by header.'),
  split: z.record(z.string(), z.string()).optional().describe("Columns to cut into several: {Armor: armor/shield}."),
  computed: z.record(z.string(), z.string()).optional().describe("Columns to work out from others: {life: HP * 10}."),
  id: z.string().optional().describe("The header of the ids by which other tables name these rows; id by default."),
  numberRepeats: z.boolean().optional().describe("Read a second Imp as Imp 2, and do not refuse it."),
});

/** How a scenario says that one table's spreadsheet is to be read. */
export interface Settings {
  /** Where these are in the scenario. */
  readonly path: Path;
  /** By `headerKey`. */
  readonly columns: ReadonlyMap<string, { readonly header: string; readonly field: Node }>;
  readonly skipColumns: ReadonlySet<string>;
  readonly defaults?: Node;
  readonly rows?: Node;
  readonly skipRows?: Node;
  readonly empty?: Node;
  readonly split?: Node;
  readonly computed?: Node;
  readonly id: string;
  readonly numberRepeats: boolean;
}

function spreadsheetsShape(tables: readonly string[]): Shape {
  const properties = Object.fromEntries(tables.map((table) => [table, shapeOf(settings)]));
  return { type: "object", description: "How to read the tables that are kept in spreadsheets.", properties };
}

/** The places that may hold the settings. A ruleset's own table of that name keeps its meaning. */
export function settingsPaths(tables: readonly string[]): Path[] {
  return placesOf(SPREADSHEETS, tables);
}

/** A scenario's shape with the settings in it. */
export function withSettings(scenario: Shape, tables: readonly string[]): Shape {
  const added = ({ properties, ...map }: Shape): Shape => ({
    ...map,
    properties: { ...properties, [SPREADSHEETS]: properties?.[SPREADSHEETS] ?? spreadsheetsShape(tables) },
  });
  return added({
    ...scenario,
    properties: { ...scenario.properties, options: added(scenario.properties?.options ?? {}) },
  });
}

export function isSetting(path: Path, tables: readonly string[]): boolean {
  return settingsPaths(tables).some((start) => start.every((step, i) => path[i] === step));
}

export function headerKey(header: string): string {
  return loosely(header).replaceAll(".", "");
}

/** Throws the mistakes in what was written at `path`, since the sheet cannot be read without it. */
export function checkSettings(node: Node, path: Path, tables: readonly string[]): void {
  const misfits: Misfit[] = [];
  conform(node, spreadsheetsShape(tables), path, { misfits, params: new Map(), namesIn: () => new Set() });
  const mistakes = misfits.map(({ place, path: at, message }): Mistake => {
    const advice = `name the file and its sheet where the table is, as in ${at.at(-2)}: game.xlsx#Heroes`;
    const isLink = at.length === path.length + 2 && /^(?:sheet|file)$/.test(String(at.at(-1)));
    return mistakeAt(place, at, isLink ? advice : message);
  });
  if (mistakes.length > 0) throw new InputError(mistakes);
}

export function settingsFrom(node: Node | undefined, path: Path): Settings {
  const given = fieldsOf(node);
  const columns = [...fieldsOf(childOf(node, "columns"))];
  const skipped = given.get("skipColumns");
  const headers = isList(skipped?.value) ? skipped.value.map(wordOf) : skipped ? wordOf(skipped).split(",") : [];
  return {
    path,
    columns: new Map(columns.map(([header, field]) => [headerKey(header), { header, field }])),
    skipColumns: new Set(headers.map(headerKey)),
    defaults: given.get("defaults"),
    rows: given.get("rows"),
    skipRows: given.get("skipRows"),
    empty: given.get("empty"),
    split: given.get("split"),
    computed: given.get("computed"),
    id: textOf(given.get("id")) ?? "id",
    numberRepeats: FLAGS.get(textOf(given.get("numberRepeats"))?.toLowerCase() ?? "") ?? false,
  };
}

export function wordOf({ text, value }: Node): string {
  return (text ?? String(value)).trim();
}

/** How a message tells the user to write a setting. */
export function settingText(table: string, setting: string): string {
  return `${SPREADSHEETS}: {${table}: {${setting}}}`;
}
