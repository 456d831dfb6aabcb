import { readText } from "../../../scenario/read/read-file.js";
import { bodyOf } from "../../../scenario/spreadsheet/entries.js";
import { type Cell, type Grid, LINK, RECORDS_LINK } from "../../../scenario/spreadsheet/grid.js";
import { transposed } from "../../../scenario/spreadsheet/layout.js";
import { plainGridAt, plainTable } from "../../../scenario/spreadsheet/read-table.js";
import { findRecords } from "../../../scenario/spreadsheet/records/find-records.js";
import { cellOf, picked } from "../../../scenario/spreadsheet/records/paths.js";
import { withKeys } from "../../../scenario/spreadsheet/records/records-grid.js";
import { inputError } from "../../../text/mistake.js";
import { parseNumber } from "../../../text/numbers.js";
import { childOf, fieldsOf, isList, isMap, type Node, textOf } from "../../../text/yaml/node.js";
import { roleOf } from "./roles.js";

const MOST_TITLE_ROWS = 50;
/** How far into a record to look for stats, and the longest list of numbers to take for some. */
const NESTED = { depth: 3, numbers: 12 };

/** One column of the designer's table, with a place for each row. */
export interface Surveyed {
  readonly header: string;
  readonly cells: readonly (Cell | undefined)[];
  /** It is a path into a record. */
  readonly isNested?: boolean;
}

export interface Survey {
  readonly columns: readonly Surveyed[];
  /** Of a text file. */
  readonly delimiter?: string;
  /** The sheet of a workbook that was read. */
  readonly sheet?: string;
  readonly records?: readonly Node[];
}

/** The columns of a table of whose game nothing is known. */
export async function surveyOf(link: string): Promise<Survey> {
  const [, workbook] = LINK.exec(link) ?? [];
  if (LINK.test(link)) {
    const grid = await plainGridAt("", { place: { source: "--from" }, value: link }, "archetypes");
    const sheet = workbook && grid.source.slice(grid.source.lastIndexOf("#") + 1);
    return { columns: columnsOfSheet(grid), delimiter: grid.delimiter, sheet };
  }
  const [, file, key] = RECORDS_LINK.exec(link) ?? [];
  if (!file) throw inputError(`--from ${link}`, "expected a .csv, .tsv, .xlsx, .ods, .json or .yaml file");
  const found = findRecords(readText(file), file, key, "archetypes");
  const records = withKeys(found, plainTable("archetypes"))
    .map(({ node }) => node)
    .filter((node) => !childOf(node, "name") || cellOf(childOf(node, "name")));
  return { columns: columnsOfRecords(records), records };
}

function columnsOfSheet(found: Grid): Surveyed[] {
  const [across, down] = [found, transposed(found)].map((grid) => ({ grid, row: headerIn(grid) }));
  const roles = ({ row }: typeof across): number =>
    new Set([...(row?.cells.values() ?? [])].flatMap(({ text }) => roleOf(text) ?? [])).size;
  const { grid, row } = roles(down) > Math.max(1, roles(across)) ? down : across;
  const body = row ? bodyOf({ grid, header: { row, labels: new Map(), known: 0 } }) : [];
  if (row === undefined || body.length === 0)
    throw inputError(grid.source, "expected a row of headers, and under it a row for each fighter");
  const [first] = row.cells.keys();
  const isCornerEmpty = body.every(({ cells }) => /^\p{L}/u.test(cells.get(first - 1)?.text ?? ""));
  const hasNames = [...row.cells.values()].some(({ text }) => roleOf(text) === "name");
  const headers = isCornerEmpty && !hasNames ? [[first - 1, { text: "name" }] as const, ...row.cells] : [...row.cells];
  return headers.map(([column, { text }]) => ({ header: text, cells: body.map(({ cells }) => cells.get(column)) }));
}

/** The first row of words that is nearly as wide as any, which a title is not. */
function headerIn({ rows }: Grid): Grid["rows"][number] | undefined {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const texts = top.map(({ cells }) => [...new Set([...cells.values()].map(({ text }) => text))]);
  const words = texts.map((all) => all.filter((text) => parseNumber(text) === undefined).length);
  const widest = Math.max(...texts.map(({ length }) => length));
  return top.find((_, i) => words[i] > widest * 0.6) ?? top.find((_, i) => words[i] > 1);
}

function columnsOfRecords(records: readonly Node[]): Surveyed[] {
  const keys = new Set(records.flatMap((record) => [...fieldsOf(record).keys()]));
  const counts = new Map<string, number>();
  for (const record of records) {
    const paths = [...fieldsOf(record)].flatMap(([key, field]) => (/[.[\]]/.test(key) ? [] : pathsIn(field, key, 1)));
    for (const path of new Set(paths)) counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  const common = [...counts].filter(([path, count]) => !keys.has(path) && count * 2 >= records.length);
  return [
    ...[...keys].map((header) => ({ header, cells: records.map((record) => cellOf(childOf(record, header))) })),
    ...common.map(([header]) => ({
      header,
      isNested: true,
      cells: records.map((record) => cellOf(picked(record, header))),
    })),
  ];
}

/** The paths to the plain values in a field. Through a list of maps, one leads to the first item that has the value. */
function pathsIn(node: Node, path: string, depth: number, end = ""): string[] {
  const { value } = node;
  if (!isList(value) && !isMap(value)) return [path + end];
  if (depth > NESTED.depth) return [];
  if (isMap(value)) {
    const fields = [...value].filter(([key]) => !/[.[\]]|^\d+$/.test(key));
    return fields.flatMap(([key, field]) => pathsIn(field, `${path}.${key}`, depth + 1, end));
  }
  if (value.every((item) => parseNumber(textOf(item) ?? "") !== undefined))
    return value.length <= NESTED.numbers && !end ? value.map((_, i) => `${path}[${i}]`) : [];
  return value.flatMap((item) => (isMap(item.value) ? pathsIn(item, path, depth, "[0]") : []));
}
