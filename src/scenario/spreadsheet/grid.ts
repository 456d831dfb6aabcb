import type { Shape } from "../../engine/api/fields.js";
import { INPUT_LIMITS } from "../../limits.js";
import type { Place } from "../../text/mistake.js";
import { columnLetters, grouped } from "../../text/wording.js";
import type { Node } from "../../text/yaml/node.js";
import type { Settings } from "./settings.js";

/** A workbook and its sheet, or a text file. */
export const LINK = /^(?:(.+?\.(?:xls[xm]|ods))(?:#(.*))?|(.+\.(?:csv|tsv|txt)))$/is;
/** A JSON or YAML file, and the key that holds its records. */
export const RECORDS_LINK = /^(.+?\.(?:json|ya?ml))(?:#(.*))?$/is;
const ERROR_VALUE = /^(?:#(?:[A-ZÀ-Ü¡¿/]{3,}0?[!?]|N\/A|NV)|Err:\d{3})$/;

/** One of the scenario's tables, which a sheet is to fill. */
export interface SheetTarget {
  readonly name: string;
  readonly entry: Shape;
  readonly settings: Settings;
  /** The scenario's other tables, whose sheets may be in the same workbook. */
  readonly others: readonly SheetTarget[];
  namesIn(table: string): ReadonlySet<string>;
  /** The names of the rows that have this id, in the sheets of that table which were read so far. */
  namesWithId?(table: string, id: string): readonly string[];
}

/** A cell with something in it. */
export interface Cell {
  readonly text: string;
  /** Where a workbook stores a number, and not text that looks like one. */
  readonly number?: number;
  /** That number as the cell shows it, if that is with a percent sign: 30 for 30%. */
  readonly percent?: number;
  /** The list or the map that a record has here. */
  readonly node?: Node;
  /** Why the cell has no value that could be used. */
  readonly fault?: string;
}

/** A row with something in it. A merged cell is the same object in every place that it covers. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number;
  /** By column, from 0. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** In a text file, how many cells the row has, empty ones too. */
  readonly width?: number;
}

export interface Grid {
  /** The file, and in a workbook the sheet: `roster.xlsx#Heroes`. */
  readonly source: string;
  readonly rows: readonly Row[];
  /** Of a text file. */
  readonly delimiter?: string;
  /** The limit that the sheet goes on past. */
  readonly excess?: string;
  /** Which sheet of several was read, where the scenario names none. */
  readonly choice?: string;
  /** Each of `rows` is a column of the sheet. */
  readonly isTransposed?: boolean;
  /** It was made of JSON or YAML records, and its first row is their fields. */
  readonly isRecords?: boolean;
  /** Where a cell is, if not in that row and column of a sheet. */
  locate?(row: number, column: number): Place;
}

export function isErrorValue(text: string): boolean {
  return ERROR_VALUE.test(text);
}

export function errorCell(text: string): Cell {
  return { text, fault: `the cell shows the error ${text}` };
}

export function placeIn({ source, isTransposed, locate }: Grid, row: number, column: number): Place {
  if (locate) return locate(row, column);
  const [line, across] = isTransposed ? [column + 1, row - 1] : [row, column];
  return { source, line, column: across + 1, cell: `${columnLetters(across)}${line}` };
}

/** What the user sees the grid's rows and columns as. */
export function wordsOf({ isTransposed, isRecords }: Grid): { row: string; column: string } {
  if (isRecords) return { row: "record", column: "key" };
  return isTransposed ? { row: "column", column: "row" } : { row: "row", column: "column" };
}

export function rowName(grid: Grid, row: number): string {
  return grid.isTransposed ? `column ${columnLetters(row - 1)}` : `${wordsOf(grid).row} ${row}`;
}

export function columnName({ isTransposed, isRecords }: Grid, column: number): string {
  if (isRecords) return `key ${column + 1}`;
  return isTransposed ? `row ${column + 1}` : `column ${columnLetters(column)}`;
}

/** What is wrong with a sheet whose values reach this far, if anything. */
export function excessOf(rows: number, columns: number): string | undefined {
  const [size, most, unit] =
    rows > INPUT_LIMITS.sheetRows
      ? [rows, INPUT_LIMITS.sheetRows, "rows"]
      : columns > INPUT_LIMITS.sheetColumns
        ? [columns, INPUT_LIMITS.sheetColumns, "columns"]
        : [rows * columns, INPUT_LIMITS.sheetCells, "cells"];
  return size > most ? `the sheet is over the limit of ${grouped(most)} ${unit}` : undefined;
}
