import { InputError, inputError, mistakeAt } from "../../text/mistake.js";
import { counted, hint, ParseError, quoted } from "../../text/wording.js";
import { fieldsOf, isMap, type Node } from "../../text/yaml/node.js";
import { computation } from "./computed.js";
import { bodyOf } from "./entries.js";
import { type Cell, excessOf, placeIn, type SheetTarget } from "./grid.js";
import { isField, isUnknown, mappingOf, meaningOf } from "./header.js";
import type { Label, Layout } from "./layout.js";
import { columnsNamed } from "./pick-rows.js";
import { itemsOf, startOf } from "./records/paths.js";
import { headerKey, wordOf } from "./settings.js";

const SEPARATOR = /[^\p{L}\p{N}_.\s]+/u;

/** The sheet once the settings `empty`, `split` and `computed` have had their say, in that order. */
export function reshaped(layout: Layout, table: SheetTarget): Layout {
  const { path, empty, split, computed } = table.settings;
  if (!empty && !split && !computed && !layout.grid.isRecords) return layout;
  const body = bodyOf(layout).map((row) => ({ ...row, cells: new Map(row.cells) }));
  const labels = new Map(layout.header.labels);
  const header = { ...layout.header, labels };
  /** For each new column, the one in the file that a message points to. */
  const origins = new Map<number, number>();
  const first = body.reduce((most, { cells }) => Math.max(most, ...cells.keys()), Math.max(...labels.keys())) + 1;

  const columnNamed = (typed: string): number => {
    const [column] = columnsNamed(typed, { ...layout, header });
    if (column !== undefined) return column;
    const texts = [...labels.values()].map(({ text }) => text);
    throw new ParseError(`the sheet has no header ${quoted(typed)}; ${hint(typed, texts)}`);
  };
  /** A column that others are made from is not one that was ignored. */
  const spend = (column: number): void => {
    const label = labels.get(column);
    if (label && isUnknown(label.column)) labels.set(column, { ...label, column: "notes" });
  };
  const add = (text: string, from: number[], make: (cells: (Cell | undefined)[]) => Cell | undefined): void => {
    const [index, column] = [first + origins.size, meaningOf([text], table)];
    const excess = excessOf(body.length, index + 1);
    if (excess) throw inputError(layout.grid.source, excess);
    from.forEach(spend);
    for (const [i, label] of labels) {
      const isRival = isField(column) && isField(label.column) && label.column.path.join() === column.path.join();
      if (label.readings.some((reading) => headerKey(reading) === headerKey(text)))
        labels.set(i, { ...label, readings: [], column: "notes" });
      else if (isRival && (from.includes(i) || !mappingOf(label.readings, table)))
        labels.set(i, { ...label, column: "notes" });
    }
    labels.set(index, { text, readings: [text], column });
    origins.set(index, origins.get(from[0]) ?? from[0] ?? 0);
    for (const { cells } of body) {
      const cell = make(from.map((each) => cells.get(each)));
      if (cell) cells.set(index, cell);
    }
  };
  const forEachOf = (setting: string, given: Node | undefined, apply: (key: string, node: Node) => void): void => {
    for (const [key, node] of fieldsOf(given)) {
      try {
        apply(key, node);
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        throw new InputError([mistakeAt(node.place, [...path, setting, key], error.message)]);
      }
    }
  };
  const clear = (columns: readonly number[], marks: Node): void => {
    const texts = new Set(itemsOf(marks).map((mark) => wordOf(mark).toLowerCase()));
    for (const { cells } of body)
      for (const column of columns) if (texts.has(cells.get(column)?.text.toLowerCase() ?? "")) cells.delete(column);
  };

  for (const { text } of layout.grid.isRecords ? labels.values() : []) {
    if (startOf(text) !== text) columnsNamed(startOf(text), layout).forEach(spend);
  }
  if (empty && !isMap(empty.value)) clear([...labels.keys()], empty);
  forEachOf("empty", empty, (key, marks) => clear([columnNamed(key)], marks));
  forEachOf("split", split, (key, node) => {
    const [from, form] = [columnNamed(key), wordOf(node)];
    const [separator] = SEPARATOR.exec(form) ?? [];
    const parts = separator ? form.split(separator).map((part) => part.trim()) : [""];
    if (!separator || parts.includes(""))
      throw new ParseError("write the new headers with the cells' own mark between them, as in armor/shield");
    for (const [i, part] of parts.entries()) add(part, [from], ([cell]) => cell && partOf(cell, separator, i, parts));
    labels.set(from, { ...(labels.get(from) as Label), column: "notes" });
  });
  forEachOf("computed", computed, (key, node) => {
    const { headers, cellFrom } = computation(wordOf(node));
    add(key, headers.map(columnNamed), cellFrom);
  });

  const locate = (row: number, column: number) => placeIn(layout.grid, row, origins.get(column) ?? column);
  return { grid: { ...layout.grid, rows: body, locate }, header };
}

function partOf(cell: Cell, separator: string, index: number, headers: readonly string[]): Cell | undefined {
  if (cell.fault) return index === 0 ? cell : undefined;
  const parts = cell.text.split(separator).map((part) => part.trim());
  if (parts.length <= headers.length) return parts[index] ? { text: parts[index] } : undefined;
  const fault = `${quoted(cell.text)} has ${counted(parts.length, "part")}, but is split as ${headers.join(separator)}`;
  return { text: cell.text, fault };
}
