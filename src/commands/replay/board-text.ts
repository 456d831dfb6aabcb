import { marksOf, xOf } from "../../engine/map/board.js";
import type { MapView, Piece } from "../../engine/map/scene.js";
import { columnLetters } from "../../text/wording.js";

/** Of a larger map, only the part round the fighters is shown. */
const MOST_SHOWN = 24;
const MARGIN = 2;

function span(size: number, places: readonly number[]): number[] {
  const all = [...Array(size).keys()];
  return size <= MOST_SHOWN
    ? all
    : all.slice(Math.max(0, Math.min(...places) - MARGIN), Math.max(...places) + MARGIN + 1);
}

/** The board with a tag for each fighter, and beside it who they are. Where several share a square, it shows how many. */
export function boardText({ grid, rows }: MapView, pieces: readonly Piece[]): string {
  const marks = rows.map(marksOf);
  const width = grid === "hexes" || pieces.some(({ tag }) => tag.length > 2) ? 4 : 3;
  const columns = span(
    Math.max(...marks.map(({ length }) => length)),
    pieces.map(({ column }) => column),
  );
  const line = (head: string, row: number, cells: readonly string[]): string =>
    `${head.padStart(3)} ${xOf(grid, rows, row, 0) > 0 ? "  " : ""}${cells.map((cell) => cell.padEnd(width)).join("")}`;
  const cell = (row: number, column: number): string => {
    const here = pieces.filter((piece) => piece.row === row && piece.column === column);
    const mark = marks[row][column] ?? "";
    return here.length > 1 ? `x${here.length}` : (here[0]?.tag ?? (mark === "a" || mark === "b" ? "." : mark));
  };
  const shown = span(
    rows.length,
    pieces.map(({ row }) => row),
  );
  const lines = [
    line("", shown[0], columns.map(columnLetters)),
    ...shown.map((row) =>
      line(
        String(row + 1),
        row,
        columns.map((column) => cell(row, column)),
      ),
    ),
  ];
  const legend = pieces.map(
    ({ tag, name, life, maxLife, row, column }) =>
      `${tag} ${name} ${life}/${maxLife} on ${columnLetters(column)}${row + 1}`,
  );
  const across = Math.max(...lines.map(({ length }) => length)) + 2;
  return Array.from({ length: Math.max(lines.length, legend.length) }, (_, i) =>
    `${(lines[i] ?? "").padEnd(across)}${legend[i] ?? ""}`.trimEnd(),
  ).join("\n");
}
