import Table from "cli-table3";
import { fitsTerminal, safe, wrapped } from "./terminal.js";

const BORDERS = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const NO_LINES = Object.fromEntries(
  [...BORDERS, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"].map((part) => [part, ""]),
);

/** An interval in parentheses stays on one line. */
const BREAKS = / (?![^(]{0,30}\))/;
const WIDEST_FOLD = 60;
const NARROWEST_FOLD = 10;

type Rows = readonly (readonly (string | number)[])[];

/** As `grid`, but folds the longest texts where that makes the table fit the terminal. */
export function table(rows: Rows, align = ""): string {
  const whole = grid(rows, align);
  if (fitsTerminal(whole)) return whole;
  for (let width = WIDEST_FOLD; width >= NARROWEST_FOLD; width--) {
    const folded = grid(rows, align, width);
    if (fitsTerminal(folded)) return folded;
  }
  return whole;
}

/** Columns two spaces apart. `align` has an "l" or an "r" for each column; the "l" ones are folded at `width`. */
export function grid(rows: Rows, align = "", width = Number.POSITIVE_INFINITY): string {
  const fold = (text: string, column: number): string =>
    align[column] === "r" || text.length <= width ? text : wrapped(text, width, BREAKS).join("\n");
  const layout = new Table({
    chars: { ...NO_LINES, middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: [...align].map((letter) => (letter === "r" ? "right" : "left")),
  });
  for (const row of rows) layout.push(row.map((cell, column) => fold(safe(String(cell)), column)));
  return layout
    .toString()
    .split("\n")
    .map((line) => `  ${line}`.trimEnd())
    .join("\n");
}
