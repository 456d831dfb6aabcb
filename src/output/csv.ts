import { type Options, stringify } from "csv-stringify/sync";
import type { Counts } from "../engine/tally/distribution.js";
import type { OutputFolder } from "./output-folder.js";

/** How CSV files are written. */
export interface CsvOptions {
  /** Semicolons between fields and decimal commas, as spreadsheets expect in much of Europe and South America. */
  readonly decimalComma?: boolean;
  /** Start each file with a byte order mark, which Excel needs to read names outside ASCII. */
  readonly bom?: boolean;
}

/** Pass numbers as numbers: text that looks like a formula gets an apostrophe before it, and so would "-1". */
export type CsvValue = string | number | bigint | undefined;

const DECIMALS = 8;
const MOST_ESCAPED = 10_000;
const LINE_END = "\r\n";

export class CsvFile {
  private readonly options: Options;
  private readonly delimiter: string;
  private readonly point: string;
  /** The same few names fill most rows, and each call of `stringify` costs more than a row of numbers does. */
  private readonly escaped = new Map<string, string>();

  constructor(
    private readonly folder: OutputFolder,
    private readonly name: string,
    columns: readonly string[],
    { decimalComma = false, bom = false }: CsvOptions,
  ) {
    this.delimiter = decimalComma ? ";" : ",";
    this.point = decimalComma ? "," : ".";
    this.options = {
      delimiter: this.delimiter,
      record_delimiter: LINE_END,
      eof: false,
      // A spreadsheet may split at another mark than ours, and would find a formula in the rest of "a;=b".
      quoted_match: /[\r\n\t;]|,(?!\d)/,
      escape_formulas: true,
    };
    if (bom) folder.append(name, "\ufeff");
    this.rows([columns]);
  }

  /** A line for each row, after the cells that they share. */
  rows(rows: readonly (readonly CsvValue[])[], shared: readonly CsvValue[] = []): void {
    this.append(
      shared,
      rows.map((row) => this.line(row)),
    );
  }

  /** A row for each value, after the cells that they share. */
  histogram(shared: readonly CsvValue[], counts: Counts): void {
    const { delimiter } = this;
    this.append(
      shared,
      counts.map((each) => each[0] + delimiter + each[1]),
    );
  }

  private append(shared: readonly CsvValue[], lines: readonly string[]): void {
    if (lines.length === 0) return;
    const start = shared.length > 0 ? this.line(shared) + this.delimiter : "";
    this.folder.append(this.name, start + lines.join(LINE_END + start) + LINE_END);
  }

  private line(row: readonly CsvValue[]): string {
    let line = this.written(row[0]);
    for (let i = 1; i < row.length; i++) line += this.delimiter + this.written(row[i]);
    return line;
  }

  private written(cell: CsvValue): string {
    if (typeof cell !== "string") return typeof cell === "number" ? decimal(cell, this.point) : String(cell ?? "");
    return this.escaped.get(cell) ?? this.escape(cell);
  }

  private escape(cell: string): string {
    if (this.escaped.size === MOST_ESCAPED) this.escaped.clear();
    const text = stringify([[cell]], this.options);
    this.escaped.set(cell, text);
    return text;
  }
}

function decimal(value: number, point: string): string {
  if (Number.isInteger(value)) return `${value}`;
  const fixed = value.toFixed(DECIMALS);
  const text = fixed.endsWith("0") ? fixed.replace(/\.?0+$/, "") : fixed;
  if (text === "-0") return "0";
  return point === "." ? text : text.replace(".", point);
}
