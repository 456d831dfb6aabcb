import { InputError, inputError, type Place } from "../../../text/mistake.js";
import { quoted } from "../../../text/wording.js";
import { childOf, fieldsOf, isMap, type Node } from "../../../text/yaml/node.js";
import { headersReadBy } from "../computed.js";
import { type Cell, excessOf, type Grid, type Row, type SheetTarget } from "../grid.js";
import { loneColumn, meaningOf } from "../header.js";
import { headerKey } from "../settings.js";
import type { DataRecord } from "./find-records.js";
import { cellOf, picked, startOf } from "./paths.js";

/** Records as a sheet, with a column for each of their fields and for each path that the settings name. */
export function recordsGrid(found: readonly DataRecord[], source: string, table: SheetTarget): Grid {
  const records = withKeys(found, table);
  const keys = new Set(records.flatMap(({ node }) => [...(node.value as Map<string, Node>).keys()]));
  const known = new Set([...keys].map(headerKey));
  const paths = new Map(pathsIn(table).map((path) => [headerKey(path), path]));
  const inner = [...paths].filter(([key, path]) => !known.has(key) && known.has(headerKey(startOf(path))));
  const headers = [...keys, ...inner.map(([, path]) => path)];
  const excess = excessOf(records.length, headers.length);
  if (excess) throw inputError(source, excess);

  const valueAt = (node: Node, column: number): Node | undefined =>
    column < keys.size ? childOf(node, headers[column]) : picked(node, headers[column]);
  const names = headers.flatMap((header, column) => (meaningOf([header], table) === "name" ? column : []));
  const rows = records.flatMap(({ number, node }): Row[] => {
    const cells = new Map<number, Cell>();
    for (const column of headers.keys()) {
      const cell = cellOf(valueAt(node, column));
      if (cell) cells.set(column, cell);
    }
    // An editor keeps an unused slot as a record whose name is there but empty.
    const isSlot = names.length > 0 && !cells.has(names[0]) && valueAt(node, names[0]) !== undefined;
    return isSlot ? [] : [{ number, cells }];
  });
  // A path that picks nothing is a header that the sheet lacks.
  const isThere = (column: number): boolean => column < keys.size || records.some(({ node }) => valueAt(node, column));
  const header = new Map(headers.flatMap((text, column) => (isThere(column) ? [[column, { text }] as const] : [])));

  const byNumber = new Map(records.map((record) => [record.number, record]));
  const locate = (row: number, column: number): Place => {
    const record = byNumber.get(row);
    if (record === undefined) return { source };
    const { place } = valueAt(record.node, column) ?? record.node;
    return { ...place, record: `record ${record.key === undefined ? row : quoted(record.key)}, ${headers[column]}` };
  };
  return { source, rows: [{ number: 0, cells: header }, ...rows], isRecords: true, locate };
}

function pathsIn({ settings }: SheetTarget): string[] {
  const { columns, rows, skipRows, empty, split, computed, id } = settings;
  return [
    ...[...columns.values()].map(({ header }) => header),
    ...[rows, skipRows, empty, split].flatMap((setting) => [...fieldsOf(setting).keys()]),
    ...[...fieldsOf(computed).values()].flatMap(headersReadBy),
    id,
  ];
}

/** Each record as a map. Its key is its name, or its id if it has a name of its own. */
export function withKeys(records: readonly DataRecord[], table: SheetTarget): DataRecord[] {
  const headers = new Set(records.flatMap(({ node }) => [...fieldsOf(node).keys()]));
  const isMapped = (header: string): boolean => table.settings.columns.has(headerKey(header));
  const hasNames = [...headers, ...pathsIn(table)].some((header) => meaningOf([header], table) === "name");
  const hasIds = [...headers].some((header) => headerKey(header) === "id");
  const keyHeader = !hasNames ? "name" : hasIds || isMapped("key") ? "key" : "id";
  const lone = loneColumn(table);
  return records.map((record) => {
    const { key, node } = record;
    const { place } = node;
    const fields = isMap(node.value) ? node.value : lone && key !== undefined ? new Map([[lone, node]]) : undefined;
    if (fields === undefined) {
      const message = `expected a record with fields, such as {"name": "imp", "life": 5}, not ${quoted(node.value)}`;
      throw new InputError([{ ...place, message }]);
    }
    const own: [string, Node][] = key === undefined ? [] : [[keyHeader, { place, value: key }]];
    return { ...record, node: { place, value: new Map([...own, ...fields]) } };
  });
}
