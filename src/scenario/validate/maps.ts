import type { Ruleset } from "../../engine/api/definition.js";
import { type Board, boardOf, type DrawnMap, marksOf } from "../../engine/map/board.js";
import type { GameMap } from "../../language/tree/game.js";
import { LIMITS } from "../../limits.js";
import type { Path } from "../../text/path.js";
import { counted, grouped, listed, quoted } from "../../text/wording.js";
import type { ResolvedScenario } from "../format.js";
import type { Matchup } from "../matchups.js";
import type { Cast } from "../sides/cast.js";
import type { Reviewer } from "./rulebook.js";

/** The row from 0, and what is wrong there. */
type Flaw = readonly [row: number, message: string];

interface Played {
  readonly cast: Cast;
  readonly matchups: readonly Matchup[];
}

const SIDES = ["a", "b"] as const;

/** On hexes, rows that are all one shorter than the others are the ones that are shifted. */
function withShift(rows: readonly string[]): readonly string[] {
  const [first, second] = rows.map((row) => marksOf(row).length);
  return second === first + 1 ? rows.with(0, ` ${rows[0].trimStart()}`) : rows;
}

function flawOfRows({ grid, terrains }: GameMap, rows: readonly string[]): Flaw | undefined {
  const lengths = rows.map((row) => marksOf(row).length);
  const [most, known] = [LIMITS.mapSide, terrains.map(({ mark }) => mark)];
  if (rows.length === 0) return [0, "has no rows"];
  if (rows.length > most) return [most, `is over the limit of ${most} rows`];
  if (grid === "line" && rows.length > 1) return [1, "has a second row, but the rules say that a map is one line"];
  for (const [row, text] of rows.entries()) {
    if (lengths[row] > most) return [row, `row ${row + 1} is over the limit of ${most} squares`];
    const like = grid === "hexes" && Math.abs(lengths[1] - lengths[0]) === 1 ? row % 2 : 0;
    if (lengths[row] !== lengths[like])
      return [
        row,
        `row ${row + 1} has ${counted(lengths[row], "square")}, but row ${like + 1} has ${lengths[like]}${known.includes("#") ? "; a row with # in it needs quotes" : ""}`,
      ];
    const stray = marksOf(text).find((mark) => !known.includes(mark));
    if (stray !== undefined)
      return [
        row,
        `row ${row + 1} has the mark ${quoted(stray)}, which is no terrain of the rules; choose from ${known.join(" ")}`,
      ];
  }
  return undefined;
}

function flawOfWays({ squares, starts }: Board): Flaw | undefined {
  const lacking = SIDES.find((side) => starts[side].length === 0);
  if (lacking)
    return [0, `has no starting square for side ${lacking.toUpperCase()}; mark one with ${lacking} in any row`];
  const reached = new Set([starts.a[0]]);
  // A set's loop also visits what is added on the way.
  for (const place of reached) for (const exit of squares[place].exits) reached.add(exit);
  const cut = [...starts.b, ...starts.a].find((place) => !reached.has(place));
  if (cut === undefined) return undefined;
  const [from, to] = [starts.a[0], cut].map(
    (place) => `row ${squares[place].row + 1}, column ${squares[place].column + 1}`,
  );
  return [squares[cut].row, `there is no way from the starting square in ${from} to the one in ${to}`];
}

/** How many of a side start at once. */
function sizeOf(side: string, cast: Cast): number {
  const [draft, gauntlet] = [cast.drafts.get(side), cast.gauntlets.get(side)];
  if (draft) return draft.slots.reduce((sum, { count }) => sum + count, draft.fixed.length);
  return gauntlet ? Math.max(...gauntlet.map((each) => sizeOf(each, cast))) : (cast.sides.get(side)?.length ?? 0);
}

function flawOfRoom({ squares, starts }: Board, { cast, matchups }: Played): Flaw | undefined {
  for (const side of SIDES) {
    const own = starts[side].map((place) => squares[place]);
    const room = own.reduce((sum, { terrain }) => sum + terrain.holds, 0);
    const name = [...new Set(matchups.map((matchup) => matchup[side]))].find((each) => sizeOf(each, cast) > room);
    if (name === undefined) continue;
    const rows = [...new Set(own.map(({ row }) => String(row + 1)))];
    const marked = `the starting squares marked ${side}, in ${rows.length > 1 ? "rows" : "row"} ${listed(rows)}`;
    return [
      own[own.length - 1].row,
      `${marked}, have room for ${room}, but ${quoted(name)} has ${sizeOf(name, cast)} fighters`,
    ];
  }
  return undefined;
}

/** Checks every map, and gives those that are played on. */
export function mapsInPlay(
  resolved: ResolvedScenario,
  { compiled }: Ruleset,
  played: Played,
  reviewer: Reviewer,
): DrawnMap[] | undefined {
  const rules = compiled?.map;
  if (rules === undefined) return undefined;
  const all = Object.entries((resolved.maps ?? {}) as Record<string, readonly string[]>);
  const named = [(resolved.map as string | string[] | undefined) ?? (all.length === 1 ? all[0][0] : [])].flat();
  if (named.length === 0 && (all.length === 0 || !reviewer.isFaulty(["map"])) && !reviewer.isFaulty(["maps"])) {
    const advice =
      all.length > 0
        ? `say which to play on, as in map: ${all[0][0]}, or list several there to draw one for each fight`
        : 'draw one with a name, as in maps: { field: ["a....b"] }';
    reviewer.reject(["maps"], `has ${counted(all.length, "map")}; ${advice}`);
  }
  const maps = all.flatMap(([name, typed]): DrawnMap[] => {
    const rows = rules.grid === "hexes" ? withShift(typed) : typed.map((row) => row.trimStart());
    const isPlayed = named.includes(name);
    const ofRows = flawOfRows(rules, rows);
    const board = ofRows || !isPlayed ? undefined : boardOf(rules, rows);
    const flaw =
      ofRows ?? (board && (flawOfWays(board) ?? (compiled?.hasBench ? undefined : flawOfRoom(board, played))));
    const path: Path = ["maps", name, flaw?.[0] ?? 0];
    if (flaw) reviewer.reject(path, flaw[1]);
    return isPlayed ? [{ name, rows }] : [];
  });
  const squares = maps.flatMap(({ rows }) => rows).reduce((sum, row) => sum + marksOf(row).length, 0);
  if (squares > LIMITS.squares)
    reviewer.reject(
      ["map"],
      `these maps have ${grouped(squares)} squares in all, over the limit of ${grouped(LIMITS.squares)}`,
    );
  return maps;
}
