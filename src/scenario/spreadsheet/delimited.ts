import { CsvError, parse } from "csv-parse/sync";
import { INPUT_LIMITS } from "../../limits.js";
import { InputError, inputError } from "../../text/mistake.js";
import { plainText } from "../../text/typed-text.js";
import { type Cell, errorCell, excessOf, type Grid, isErrorValue, type Row, type SheetTarget } from "./grid.js";
import { layoutOf } from "./layout.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE = { characters: 100_000, rows: 200 };
/** Excel has no more columns than this. */
const MOST_DELIMITERS = 16_384;

/** A CSV or TSV file. Its delimiter is the one that a `sep=` line names, or else the one that gives the best header. */
export function readDelimited(content: string, source: string, table: SheetTarget): Grid {
  const [declaration = "", declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(content) ?? [];
  const text = withoutEmptyEnd(plainText(content.slice(declaration.length)));
  const delimiter = declared ?? likeliestDelimiter(text, table);
  const lines = text.split("\n", INPUT_LIMITS.sheetRows + 1);
  if (lines.some((line) => line.split(delimiter, MOST_DELIMITERS + 1).length > MOST_DELIMITERS)) {
    throw inputError(source, excessOf(1, MOST_DELIMITERS) as string);
  }

  const records = recordsOf(text, source, delimiter);
  const rows = rowsOf(records);
  const excess = excessOf(
    rows.length,
    rows.reduce((most, { cells }) => Math.max(most, ([...cells.keys()].at(-1) ?? 0) + 1), 0),
  );
  const isCut = records.length > INPUT_LIMITS.sheetRows;
  if (excess && !isCut) throw inputError(source, excess);
  return { source, rows, delimiter, excess: isCut ? excessOf(records.length, 1) : undefined };
}

/** A spreadsheet saves every row that was ever formatted, up to a million of them. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t| \n".includes(text[end - 1])) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function likeliestDelimiter(text: string, table: SheetTarget): string {
  const scores = DELIMITERS.map((delimiter) => {
    // Quotes are of no matter in a header, and a broken one further down is reported later.
    const sample = text.slice(0, SAMPLE.characters).replaceAll('"', "");
    const records = sample.split("\n", SAMPLE.rows).map((line) => line.split(delimiter));
    const { header } = layoutOf({ source: "", rows: rowsOf(records) }, table) ?? {};
    return header ? header.known + Number(header.labels.size > 1) : -1 / records.flat().length;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** The second try reads `6'2" tall` and `"Iron" Mike` as typed, unless an open quote has swallowed the end of a line. */
function recordsOf(text: string, source: string, delimiter: string): string[][] {
  const options = { delimiter, record_delimiter: "\n", relax_column_count: true, to: INPUT_LIMITS.sheetRows + 1 };
  let line: number | undefined;
  for (const quotes of [{ trim: true }, { ltrim: true, relax_quotes: true }]) {
    try {
      const records = parse(text, { ...options, ...quotes });
      if (!line || !records.flat().some((cell) => cell.includes("\n") && cell.includes('"'))) return records;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      line ??= Number(error.records) + 1;
    }
  }
  const message = 'a quote in this row is not closed; inside quotes, write a quote as ""';
  throw new InputError([{ source, line, message }]);
}

function rowsOf(records: readonly string[][]): Row[] {
  return records.flatMap((record, index) => {
    const cells = new Map<number, Cell>();
    for (const [column, typed] of record.entries()) {
      // An apostrophe before a sign is how a spreadsheet is told that the cell holds no formula.
      const text = typed.trim().replace(/^'(?=[=+@-])/, "");
      if (text !== "") cells.set(column, isErrorValue(text) ? errorCell(text) : { text });
    }
    return cells.size === 0 ? [] : [{ number: index + 1, cells, width: record.length }];
  });
}
