import { marksOf, xOf } from "../../engine/map/board.js";
import type { MapView } from "../../engine/map/scene.js";
import { columnLetters } from "../../text/wording.js";
import { type Content, type Html, html } from "./html.js";

// A map as SVG, in which neighbors are 1 apart.

const ROW_OF_HEXES = Math.sqrt(3) / 2;
const OUTLINES = { square: "m-.5-.5h1v1h-1z", hex: "m0-.577.5.289v.577l-.5.289-.5-.289v-.577z" };
/** A larger map is drawn with no letters. */
const MOST_LABELED = 40;
const PIXELS_OF_SQUARE = 34;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centerOf({ grid, rows }: MapView, row: number, column: number): Point {
  const x = xOf(grid, rows, row, column);
  return grid === "hexes" ? { x: x / 2, y: Number((row * ROW_OF_HEXES).toFixed(3)) } : { x, y: row };
}

/** In the order of reading. */
export function squaresOf(map: MapView): (Point & { mark: string; name: string })[] {
  return map.rows.flatMap((text, row) =>
    marksOf(text).map((mark, column) => ({
      mark,
      name: `${columnLetters(column)}${row + 1}`,
      ...centerOf(map, row, column),
    })),
  );
}

export function outlineOf({ grid }: MapView, { x, y }: Point): string {
  return `M${x} ${y}${grid === "hexes" ? OUTLINES.hex : OUTLINES.square}`;
}

/** With room for the letters and the numbers. */
export function viewBoxOf(map: MapView): [left: number, top: number, width: number, height: number] {
  const ends = map.rows.map((text, row) => centerOf(map, row, marksOf(text).length - 1));
  return [-1.3, -1.3, Math.max(...ends.map(({ x }) => x)) + 2, ends[ends.length - 1].y + 2];
}

/** `over` is drawn between the ground and its marks. */
export function boardMarkup(map: MapView, label: string, over: Content = ""): Html {
  const squares = squaresOf(map);
  const [left, top, width, height] = viewBoxOf(map);
  const isLabeled = Math.max(width, height) <= MOST_LABELED;
  const kindOf = (mark: string): string =>
    map.walls.includes(mark) ? "wall" : ".ab".includes(mark) ? "open" : "terrain";
  const ground = ["open", "terrain", "wall"].map((kind) => {
    const own = squares.filter(({ mark }) => kindOf(mark) === kind);
    return own.length > 0 && html`<path class="${kind}" d="${own.map((each) => outlineOf(map, each)).join("")}"/>`;
  });
  const text = ({ x, y }: Point, shown: string | number): Html => html`<text x="${x}" y="${y}">${shown}</text>`;
  const labels = [
    ...squares.flatMap((each) => (each.mark === "." || kindOf(each.mark) === "wall" ? [] : text(each, each.mark))),
    ...marksOf(map.rows[0]).map((_, column) =>
      text({ x: centerOf(map, 0, column).x, y: -0.95 }, columnLetters(column)),
    ),
    ...map.rows.map((_, row) => text({ x: -0.9, y: centerOf(map, row, 0).y }, row + 1)),
  ];
  return html`<svg class="board" role="img" aria-label="${label}" viewBox="${left} ${top} ${width} ${height}" width="${Math.round(PIXELS_OF_SQUARE * width)}">${ground}${over}${isLabeled && labels}</svg>`;
}
