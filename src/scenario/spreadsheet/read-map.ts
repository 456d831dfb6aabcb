import { LIMITS } from "../../limits.js";
import { InputError, inputError, mistakeAt } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { quoted } from "../../text/wording.js";
import type { Node } from "../../text/yaml/node.js";
import { placeIn } from "./grid.js";
import { plainGridAt } from "./read-table.js";

/** The rectangle that holds a sheet's values, as rows of marks. An empty cell is open ground. One column may hold whole rows. */
export async function readMap(file: string, link: Node, path: Path): Promise<Node> {
  const grid = await plainGridAt(file, link, String(path.at(-1)));
  const { source, rows } = grid;
  if (rows.length === 0) throw inputError(source, "is empty; expected a mark in a cell for each square");
  const columns = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const [left, right, top] = [Math.min(...columns), Math.max(...columns), rows[0].number];
  const height = rows[rows.length - 1].number - top + 1;
  if (Math.max(height, right - left + 1) > LIMITS.mapSide)
    throw inputError(source, `a map is at most ${LIMITS.mapSide} by ${LIMITS.mapSide} squares`);
  const hasGaps = rows.length < height || rows.some(({ cells }) => cells.size <= right - left);
  if (hasGaps && (top > 1 || left > 0) && rows[0].cells.get(left)?.text !== ".")
    throw inputError(
      source,
      "has empty cells both in its map and around it; put a . in each corner of the map that is open ground, or move the map to A1",
    );
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]));
  const markAt = (row: number, column: number): string => {
    const { text = ".", fault } = byNumber.get(row)?.get(column) ?? {};
    if (fault === undefined && ([...text].length === 1 || columns.size === 1)) return text;
    const message =
      fault ?? `a cell of a map holds one mark, not ${quoted(text)}; keep titles and notes on another sheet`;
    throw new InputError([mistakeAt(placeIn(grid, row, column), path, message)]);
  };
  const value = Array.from({ length: height }, (_, i): Node => {
    const marks = Array.from({ length: right - left + 1 }, (_, column) => markAt(top + i, left + column));
    return { place: { source, line: top + i }, value: marks.join("") };
  });
  return { place: { source }, value };
}
