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
const LINE_END = "\r\n";

export class CsvFile {
  private readonly options: Options;

  constructor(
    private readonly folder: OutputFolder,
    private readonly name: string,
    columns: readonly string[],
    { decimalComma = false, bom = false }: CsvOptions,
  ) {
    this.options = {
      delimiter: decimalComma ? ";" : ",",
      record_delimiter: LINE_END,
      // A spreadsheet may split at another mark than ours, and would find a formula in the rest of "a;=b".
      quoted_match: /[\r\n\t;]|,(?!\d)/,
      escape_formulas: true,
      cast: {
        bigint: (value) => ({ value: String(value), escape_formulas: false }),
        number: (value) => ({ value: decimal(value, decimalComma ? "," : "."), escape_formulas: false }),
      },
    };
    if (bom) folder.append(name, "\ufeff");
    this.rows([columns]);
  }

  rows(rows: readonly (readonly Cell[])[]): void {
    this.folder.append(this.name, stringify(rows as Cell[][], this.options));
  }

  /** A row for each value. Histograms are most of what is written, so the cells that the rows share are escaped once. */
  histogram(shared: readonly Cell[], counts: Counts): void {
    if (counts.length === 0) return;
    const { delimiter } = this.options;
    const start = stringify([[...shared, ""]], this.options).slice(0, -LINE_END.length);
    this.folder.append(
      this.name,
      counts.map(([value, count]) => `${start}${value}${delimiter}${count}${LINE_END}`).join(""),
    );
  }
}

function decimal(value: number, point: string): string {
  if (Number.isInteger(value)) return String(value);
  const text = value.toFixed(DECIMALS).replace(/\.?0+$/, "");
  return text === "-0" ? "0" : text.replace(".", point);
}
