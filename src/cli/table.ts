import Table from "cli-table3";
import { safe } from "./terminal.js";

const BORDERS = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const NO_LINES = Object.fromEntries(
  [...BORDERS, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"].map((part) => [part, ""]),
);

/** Columns two spaces apart. `align` has an "l" or an "r" for each column. */
export function table(rows: readonly (readonly (string | number)[])[], align = "", indent = "  "): string {
  const layout = new Table({
    chars: { ...NO_LINES, middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: [...align].map((letter) => (letter === "r" ? "right" : "left")),
  });
  for (const row of rows) layout.push(row.map((cell) => safe(String(cell))));
  return layout
    .toString()
    .split("\n")
    .map((line) => `${indent}${line}`.trimEnd())
    .join("\n");
}
