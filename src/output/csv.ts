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
export type Cell = string | number | bigint | undefined;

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

  rows(rows: readonly (readonly Cell[])[]): void {
    this.folder.append(this.name, rows.map((row) => this.line(row) + LINE_END).join(""));
  }

  /** A row for each value, after the cells that they share. */
  histogram(shared: readonly Cell[], counts: Counts): void {
    const { delimiter } = this;
    const start = this.line([...shared, ""]);
    this.folder.append(
      this.name,
      counts.map(([value, count]) => `${start}${value}${delimiter}${count}${LINE_END}`).join(""),
    );
  }

  private line(row: readonly Cell[]): string {
    return row.map((cell) => this.written(cell)).join(this.delimiter);
  }

  private written(cell: Cell): string {
    if (typeof cell !== "string") return typeof cell === "number" ? decimal(cell, this.point) : String(cell ?? "");
    const { escaped } = this;
    if (escaped.size === MOST_ESCAPED) escaped.clear();
    if (!escaped.has(cell)) escaped.set(cell, stringify([[cell]], this.options));
    return escaped.get(cell) as string;
  }
}

function decimal(value: number, point: string): string {
  if (Number.isInteger(value)) return String(value);
  const text = value.toFixed(DECIMALS).replace(/\.?0+$/, "");
  return text === "-0" ? "0" : text.replace(".", point);
}
