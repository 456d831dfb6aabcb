import { INPUT_LIMITS } from "../../limits.js";
import { InputError, inputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import { quoted } from "../../text/wording.js";
import { type Node, textOf } from "../../text/yaml/node.js";
import { decodeText } from "../read/decode-text.js";
import { besides } from "../read/includes.js";
import { readInput } from "../read/read-file.js";
import { readDelimited } from "./delimited.js";
import { entriesOf } from "./entries.js";
import { excessOf, type Grid, type Table } from "./grid.js";
import { findHeader } from "./header.js";

const LINK = /^(?:(.+?\.xls[xm])(?:#(.*))?|(.+\.(?:csv|tsv|txt)))$/is;

/** The entries of the spreadsheet that `link` names in `file`, as in `roster.csv` or `roster.xlsx#Heroes`. */
export async function readTable(file: string, link: Node, table: Table, mistakes: Mistake[]): Promise<Node> {
  const written = textOf(link) ?? "";
  const [, workbook, sheet, delimited] = LINK.exec(written) ?? [];
  if (!workbook && !delimited) {
    const advice = /\.(?:xlsb?|ods|numbers)\b/i.test(written)
      ? "; save it as one of those"
      : /\.(?:ya?ml|json)$/i.test(written)
        ? "; list a YAML or JSON file under include"
        : "";
    const message = `expected a map, or the path of a .csv, .tsv or .xlsx file, not ${quoted(written)}${advice}`;
    throw new InputError([mistakeAt(link.place, [table.name], message)]);
  }

  const path = besides(file, workbook ?? delimited);
  const bytes = readInput(path, link.place);
  const grid = workbook
    ? await (await import("./workbook/read-workbook.js")).readWorkbook(bytes, path, sheet?.trim(), table)
    : readDelimited(decodeText(bytes, path), path, table);
  const header = findHeader(grid.rows, table)?.row;
  if (header === undefined) throw inputError(grid.source, noHeader(grid));

  const entries = entriesOf(grid, header, table, mistakes);
  if (grid.isCut) throw inputError(grid.source, excessOf(INPUT_LIMITS.sheetRows + 1, 1) as string);
  return entries;
}

function noHeader({ rows: [first] }: Grid): string {
  if (first === undefined) return "is empty; expected a header row with a name column";
  const start = [...first.cells.values()].slice(0, 3).map(({ text }) => quoted(text));
  return `has no header row with a name column; row ${first.number} starts with ${start.join(", ")}`;
}
