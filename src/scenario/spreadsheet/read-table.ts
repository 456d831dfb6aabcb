import { INPUT_LIMITS } from "../../limits.js";
import { InputError, inputError, type Mistake, mistakeAt, stopIfSwamped } from "../../text/mistake.js";
import { hint, listed, quoted } from "../../text/wording.js";
import { fieldsOf, type Node, textOf } from "../../text/yaml/node.js";
import { decodeText } from "../read/decode-text.js";
import { besides } from "../read/includes.js";
import { readInput, readText } from "../read/read-file.js";
import { type Columns, columnsOf } from "./columns.js";
import { readDelimited } from "./delimited.js";
import { bodyOf, entriesOf, totalsIn } from "./entries.js";
import { type Cell, type Grid, LINK, RECORDS_LINK, type Row, rowName, type SheetTarget, wordsOf } from "./grid.js";
import { columnOf, entryShape, isUnknown } from "./header.js";
import { layoutOf } from "./layout.js";
import { columnsNamed, pickRows } from "./pick-rows.js";
import { findRecords } from "./records/find-records.js";
import { recordsGrid } from "./records/records-grid.js";
import { reshaped } from "./reshape.js";
import { settingsFrom, settingText, wordOf } from "./settings.js";
import type { ReadSheet } from "./with-sheets.js";

const MOST_LISTED = 24;
/** These say how an entry is put together, and nothing of how it fights. */
const BOOKKEEPING = ["extends", "abstract", "description", "options", "ai", "mistakes", "effort"];

/** The spreadsheet that `link` names in `file`, as in `roster.csv` or `roster.xlsx#Heroes`. */
export async function readTable(file: string, link: Node, table: SheetTarget, mistakes: Mistake[]): Promise<ReadSheet> {
  checkMapping(table);
  const found = await gridAt(file, link, table);
  const asWritten = layoutOf(found, table);
  if (asWritten === undefined) throw inputError(found.source, found.excess ?? noHeader(found, table));
  const layout = reshaped(asWritten, table);
  const { id, path } = table.settings;
  if (id !== "id" && columnsNamed(id, layout).length === 0) {
    const texts = [...layout.header.labels.values()].map(({ text }) => text);
    throw new InputError([mistakeAt(link.place, [...path, "id"], `the sheet has no such header; ${hint(id, texts)}`)]);
  }
  const { grid } = layout;
  const warnings: Mistake[] = [];
  const body = bodyOf(layout);
  const picked = pickRows(layout, body, table, warnings);
  const totals = picked.at(-1) === body.at(-1) ? totalsIn(body, layout) : undefined;
  const rows = picked.filter((row) => row !== totals);
  const columns = columnsOf(layout, rows, table, mistakes);
  stopIfSwamped(mistakes);
  const { node, ids, shortened } = entriesOf(layout, rows, columns, table, mistakes);
  if (grid.excess) throw inputError(grid.source, grid.excess);

  const { column: noun } = wordsOf(grid);
  const lacking = fieldsLacking(columns, table);
  const ignored = listed(columns.ignored, MOST_LISTED);
  const isBare = ({ cells }: Row): boolean => ![...columns.fields.keys()].some((column) => cells.has(column));
  const bareRows = table.name === "archetypes" && columns.fields.size > 1 ? rows.filter(isBare) : [];
  const bare = bareRows.flatMap(({ cells }) => cells.get(columns.names[0])?.text ?? []);
  const skip = settingText(table.name, `skipRows: [${bare.slice(0, MOST_LISTED).map(quoted).join(", ")}]`);
  const headings = `if a ${wordsOf(grid).row} with only a name is a heading, write ${skip}`;
  const remarks = [
    grid.choice,
    ignored && `ignored the ${noun}${columns.ignored.length > 1 ? "s" : ""} ${ignored}`,
    columns.absent.length > 0 && `found no ${noun} ${listed(columns.absent)}, which the scenario maps`,
    ignored && lacking.length > 0 && `left at their defaults: ${listed(lacking, MOST_LISTED)}`,
    bare.length > 0 && headings,
    totals && `passed over the totals in ${rowName(grid, totals.number)}`,
    shortened.length > 0 && `read ${listed(shortened, MOST_LISTED)}, and others like it in the same way`,
  ].filter(Boolean);
  if (remarks.length > 0) warnings.push(mistakeAt({ source: grid.source }, [table.name], remarks.join("; ")));

  const advice = (field: string): string =>
    ignored
      ? `if one of ${ignored} holds it, write ${settingText(table.name, `columns: {HEADER: ${field}}`)}; or give a value under defaults there`
      : `add one, or write ${settingText(table.name, `defaults: {${field}: VALUE}`)}`;
  const whyMissing = (name: string, field: string): string | undefined => {
    if (lacking.includes(field)) return `is missing, since no ${noun} gives it; ${advice(field)}`;
    return bare.includes(name) ? `is missing; ${headings}` : undefined;
  };
  return { table: table.name, entries: node, ids, warnings, whyMissing };
}

/** For reading a sheet whose fields are not known. */
export function plainTable(name: string): SheetTarget {
  return { name, entry: {}, settings: settingsFrom(undefined, []), others: [], namesIn: () => new Set() };
}

/** A sheet that holds no table, but one value of that name. */
export async function plainGridAt(file: string, link: Node, name: string): Promise<Grid> {
  const grid = await gridAt(file, link, plainTable(name));
  if (grid.excess) throw inputError(grid.source, grid.excess);
  return grid;
}

async function gridAt(file: string, link: Node, table: SheetTarget): Promise<Grid> {
  const written = textOf(link) ?? "";
  const [, workbook, sheet, delimited] = LINK.exec(written) ?? [];
  const [, records, key] = RECORDS_LINK.exec(written) ?? [];
  if (records && !workbook && !delimited) {
    const path = besides(file, records);
    return recordsGrid(findRecords(readText(path, link.place), path, key?.trim(), table.name), path, table);
  }
  if (!workbook && !delimited) {
    const advice = /\.(?:xlsb?|fods|numbers|jsonl|ndjson)\b/i.test(written) ? "; save it as one of those" : "";
    const message = `expected a map, or the path of a .csv, .tsv, .xlsx, .ods, .json or .yaml file, not ${quoted(written)}${advice}`;
    throw new InputError([mistakeAt(link.place, [table.name], message)]);
  }
  const path = besides(file, workbook ?? delimited);
  if (!workbook) return readDelimited(decodeText(readInput(path, link.place), path), path, table);
  const { readWorkbook } = await import("./workbook/read-workbook.js");
  return readWorkbook(readInput(path, link.place, INPUT_LIMITS.workbookBytes), path, sheet?.trim(), table);
}

function checkMapping(table: SheetTarget): void {
  const mistakes = [...table.settings.columns.values()].flatMap(({ header, field }) => {
    const column = columnOf(wordOf(field), table);
    if (!isUnknown(column)) return [];
    const advice = isUnknown(columnOf(header, table))
      ? column.problem
      : `write the header first, as in ${wordOf(field)}: ${header}`;
    const message = `there is no field ${quoted(wordOf(field))}; ${advice}`;
    return [mistakeAt(field.place, [...table.settings.path, "columns", header], message)];
  });
  if (mistakes.length > 0) throw new InputError(mistakes);
}

function fieldsLacking({ fields }: Columns, table: SheetTarget): string[] {
  const given = [...[...fields.values()].map(({ path }) => path[0]), ...fieldsOf(table.settings.defaults).keys()];
  return Object.keys(entryShape(table).properties ?? {}).filter(
    (field) => !given.includes(field) && !BOOKKEEPING.includes(field),
  );
}

function noHeader({ rows, isRecords }: Grid, table: SheetTarget): string {
  if (rows.length === 0) return "is empty; expected a header row with a name column";
  const row = rows.find(({ cells }) => new Set(cells.values()).size > 1) ?? rows[0];
  const start = [...row.cells.values()].slice(0, 3).map(({ text }) => quoted(text));
  const next = rows[rows.indexOf(row) + 1];
  const holdsWords = ([column]: [number, Cell]): boolean => /^\p{L}/u.test(next?.cells.get(column)?.text ?? "");
  const [, likely] = [...row.cells].find(holdsWords) ?? [...row.cells][0];
  const advice = `if a header stands for the name, write ${settingText(table.name, `columns: {${quoted(likely.text)}: name}`)}`;
  if (isRecords) return `its records have no name; their keys start with ${start.join(", ")}; ${advice}`;
  return `has no header row with a name column; row ${row.number} starts with ${start.join(", ")}; ${advice}`;
}
