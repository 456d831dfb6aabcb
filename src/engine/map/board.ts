import type { GameMap, Terrain } from "../../language/tree/game.js";
import type { Side } from "../api/game.js";

/** A map as a scenario has it. Hexes begin with a space in the first row if that, and not the second, is shifted. */
export interface DrawnMap {
  readonly name: string;
  readonly rows: readonly string[];
}

export interface Square {
  /** From 0. On hexes `x` is twice the column, and one more in a row that is shifted. */
  readonly row: number;
  readonly column: number;
  readonly x: number;
  /** Its place among the game's. */
  readonly kind: number;
  readonly terrain: Terrain;
  /** The places of the squares that a step leads to. */
  readonly exits: readonly number[];
}

export interface Board {
  /** In the order of reading. */
  readonly squares: readonly Square[];
  /** One more than the greatest `x`, and the number of rows. */
  readonly width: number;
  readonly height: number;
  readonly starts: Readonly<Record<Side, readonly number[]>>;
}

/** Across and down. */
const STRAIGHT = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const SLANTED = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const STEPS = {
  squares: STRAIGHT,
  line: STRAIGHT,
  diagonals: [...STRAIGHT, ...SLANTED],
  hexes: [[-2, 0], [2, 0], ...SLANTED],
};

export function marksOf(row: string): string[] {
  return [...row.trimStart()];
}

export function xOf(grid: GameMap["grid"], rows: readonly string[], row: number, column: number): number {
  return grid === "hexes" ? 2 * column + ((row + Number(rows[0].startsWith(" "))) % 2) : column;
}

/** Every mark must be one of the game's. If the board `isBare`, all of it is open ground. */
export function boardOf({ grid, terrains }: GameMap, rows: readonly string[], isBare = false): Board {
  const kinds = new Map(terrains.map(({ mark }, kind) => [mark, kind]));
  const drawn = rows.flatMap((text, row) =>
    marksOf(text).map((mark, column) => ({
      row,
      column,
      x: xOf(grid, rows, row, column),
      kind: kinds.get(mark) as number,
    })),
  );
  const width = drawn.reduce((most, { x }) => Math.max(most, x + 1), 0);
  const kindAt = (place: number): number => (isBare ? 0 : drawn[place].kind);
  const open = new Map(
    drawn.flatMap(({ x, row }, place) => (terrains[kindAt(place)].holds > 0 ? [[row * width + x, place]] : [])),
  );
  const openAt = (x: number, row: number): number | undefined =>
    x < 0 || x >= width ? undefined : open.get(row * width + x);
  const squares = drawn.map(({ row, column, x }, place): Square => {
    // A slanted step does not cut the corner of a wall.
    const mayStep = ([across, down]: number[]): boolean =>
      openAt(x, row) !== undefined &&
      (grid !== "diagonals" || (openAt(x + across, row) !== undefined && openAt(x, row + down) !== undefined));
    const exits = STEPS[grid].filter(mayStep).flatMap(([across, down]) => openAt(x + across, row + down) ?? []);
    return { row, column, x, kind: kindAt(place), terrain: terrains[kindAt(place)], exits };
  });
  const startsOf = (side: Side): number[] =>
    [...drawn.keys()].filter((place) => terrains[drawn[place].kind].start === side);
  return { squares, width, height: rows.length, starts: { a: startsOf("a"), b: startsOf("b") } };
}

/** Whether anything but starting squares sets the map apart from open ground. */
export function hasTerrain({ rows }: DrawnMap): boolean {
  return rows.some((row) => /[^ .ab]/.test(row));
}
