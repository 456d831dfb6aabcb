import type { Shape } from "../../engine/api/fields.js";
import { INPUT_LIMITS } from "../../limits.js";
import type { Place } from "../../text/mistake.js";
import { grouped } from "../../text/wording.js";

/** One of the scenario's tables, which a sheet is to fill. */
export interface Table {
  readonly name: string;
  readonly entry: Shape;
  namesIn(table: string): ReadonlySet<string>;
}

/** A cell with something in it. */
export interface Cell {
  readonly text: string;
  /** Where a workbook stores a number, and not text that looks like one. */
  readonly number?: number;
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
  /** The sheet goes on past the limit of rows. */
  readonly isCut?: boolean;
}

export function errorCell(text: string): Cell {
  return { text, fault: `the cell shows the error ${text}` };
}

export function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

export function cellPlace(source: string, row: number, column: number): Place {
  return { source, line: row, column: column + 1, cell: `${columnLetters(column)}${row}` };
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
