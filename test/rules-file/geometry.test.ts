import { describe, expect, test } from "vitest";
import { luckOf } from "../generated/luck.js";
import { play, said } from "./support.js";

// Ways, sight and areas are held to brute force on random maps: distances by flooding, and lines by looking at many points of them.

const POINTS = 1009;
const A_HAIR = 1e-7;
const FIGHTERS = 12;

const rulesOf = (
  grid,
) => `map: { grid: ${grid}, terrain: { "#": { blocks: true }, "~": { blocks: walking }, s: { blocks: sight } } }
turns: { initiative: 0 - place - 100 * (side == b) }
turn:
  - to: everyone
    do:
      - let: { toward: target }
      - say: "= pair {square.row} {square.column} {target.square.row} {target.square.column} {distance(target)} {way(target)} {0 + sees(target)}"
      - to: everyone
        do:
          - say: "= area {target.square.row} {target.square.column} {0 + inLine(target, toward)} {0 + inCone(target, toward)} {0 + inCone(target, toward, 180)}"`;

/** A map as a plane, in which neighbors' centers are 1 apart. */
function planeOf(grid, rows) {
  const isHexes = grid === "hexes";
  const rise = isHexes ? Math.sqrt(3) / 2 : 1;
  const center = ([row, column]) => [column + (isHexes ? (row & 1) / 2 : 0), row * rise];
  const apart = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
  const around = ([row, column]) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [row + y, column + x]));
  const markAt = ([row, column]) => rows[row]?.[column];
  const isOpen = (square) => ".abs".includes(markAt(square) ?? "#");
  const isOpaque = (square) => "#s".includes(markAt(square) ?? "#");
  /** The pairs of squares between which a line passes from corner to corner. */
  const corners = (from, to) =>
    along(from, to, 1).flatMap(([p], i, all) => {
      const q = all[i + 1]?.[0] ?? p;
      const isThrough =
        (p[0] + q[0] - 2 * from[0]) * (to[1] - from[1]) === (p[1] + q[1] - 2 * from[1]) * (to[0] - from[0]);
      return isThrough && p[0] !== q[0] && p[1] !== q[1]
        ? [
            [
              [p[0], q[1]],
              [q[0], p[1]],
            ],
          ]
        : [];
    });
  const neighbors = (square) =>
    around(square).filter((other) => apart(center(square), center(other)) < (grid === "diagonals" ? 1.5 : 1.1));
  const under = (point) =>
    around([Math.round(point[1] / rise), Math.round(point[0])]).reduce((best, square) =>
      apart(center(square), point) < apart(center(best), point) ? square : best,
    );
  const flood = (from, mayStep) => {
    const steps = new Map([[String(from), 0]]);
    for (const [key, count] of steps) {
      const square = key.split(",").map(Number);
      for (const next of neighbors(square))
        if (!steps.has(String(next)) && mayStep(square, next)) steps.set(String(next), count + 1);
    }
    return steps;
  };
  /** The squares a hair to the left and to the right of each point of a line, for so many times its length. */
  const along = (from, to, times) => {
    const [p, q] = [center(from), center(to)];
    const [dx, dy] = [q[0] - p[0], q[1] - p[1]];
    return Array.from({ length: POINTS }, (_, i) => (times * (i + Math.SQRT1_2)) / POINTS).map((t) =>
      [A_HAIR, -A_HAIR].map((off) => under([p[0] + t * dx - off * dy, p[1] + t * dy + off * dx])),
    );
  };
  return {
    distances: (from) => flood(from, (_, next) => Math.abs(next[0] - 3) < 9 && Math.abs(next[1] - 3) < 9),
    ways: (from) =>
      flood(from, (p, q) => isOpen(q) && (grid !== "diagonals" || (isOpen([p[0], q[1]]) && isOpen([q[0], p[1]])))),
    sees: (from, to) =>
      !along(from, to, 1).some((sides) => sides.every(isOpaque)) &&
      !(grid === "diagonals" && corners(from, to).some((pair) => pair.every(isOpaque))),
    line: (from, to) =>
      new Set(along(from, to, 10 / apart(center(from), center(to))).flatMap((sides) => sides.map(String))),
    degrees(square, from, to) {
      const [first, second] = [square, to]
        .map(center)
        .map(([x, y]) => Math.atan2(y - center(from)[1], x - center(from)[0]));
      return (Math.acos(Math.cos(first - second)) * 180) / Math.PI;
    },
  };
}

/** Fighters start on squares that can all be walked to from each other. */
function randomMap(grid, seed) {
  const { oneOf, shuffled } = luckOf(seed, 5);
  const [height, width] = grid === "line" ? [1, 9] : [7, 7];
  const marks = [...(grid === "line" ? "....s" : ".......##~s")];
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => oneOf(marks)));
  rows[height >> 1][3] = ".";
  const joined = [
    ...planeOf(grid, rows)
      .ways([height >> 1, 3])
      .keys(),
  ].map((key) => key.split(",").map(Number));
  const starts = shuffled(joined.filter(([row, column]) => rows[row][column] === ".")).slice(0, FIGHTERS);
  for (const [i, [row, column]] of starts.entries()) rows[row][column] = i === 0 ? "b" : "a";
  return starts.length < 4
    ? randomMap(grid, seed + 100)
    : { rows: rows.map((row) => row.join("")), count: starts.length };
}

describe.each(["squares", "diagonals", "hexes", "line"])("on %s", (grid) => {
  test.each([1, 2, 3])("ways, sight and areas of random map %i are those of brute force", async (seed) => {
    const { rows, count } = randomMap(grid, seed);
    const plane = planeOf(grid, rows);
    const scenario = `maps: { m: ${JSON.stringify(rows)} }
archetypes: { one: { life: 1 }, b: { life: 1 } }
teams: { a: [${Array(count - 1).fill("one")}] }`;
    const lines = said(await play(rulesOf(grid), scenario));
    const [ours, theirs, sights] = [[], [], new Map()];
    let [from, to, line] = [];
    for (const text of lines) {
      const [kind, ...words] = text.split(" ");
      const [row, column, ...rest] = words.map(Number);
      const square = [row - 1, column - 1];
      if (kind === "pair") {
        [from, to] = [square, [rest[0] - 1, rest[1] - 1]];
        line = String(from) === String(to) ? undefined : plane.line(from, to);
        sights.set(`${from} ${to}`, rest[4]);
        ours.push([from, to, ...rest.slice(2)]);
        const steps = [plane.distances(from), plane.ways(from)].map((each) => each.get(String(to)));
        theirs.push([from, to, ...steps, +plane.sees(from, to)]);
        continue;
      }
      const counts = line !== undefined && String(square) !== String(from);
      const isWithin = (angle) => +(counts && plane.degrees(square, from, to) <= angle / 2 + 1e-4);
      ours.push([from, to, square, ...rest]);
      theirs.push([
        from,
        to,
        square,
        +(counts && line.has(String(square))),
        isWithin(grid === "hexes" ? 60 : 90),
        isWithin(180),
      ]);
    }
    expect(ours.length).toBe(count ** 3 + count ** 2);
    expect(ours.map(String)).toEqual(theirs.map(String));
    for (const [pair, sees] of sights) expect(sights.get(pair.split(" ").reverse().join(" "))).toBe(sees);
  });
});
