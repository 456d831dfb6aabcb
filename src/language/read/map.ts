import { RULES_LIMITS } from "../../limits.js";
import { ParseError, quoted } from "../../text/wording.js";
import { type GameMap, GRID_NAMES, type Terrain } from "../tree/game.js";
import { MAP, TERRAIN } from "./grammar.js";
import { countIn, type Part } from "./part.js";

/** A map's own marks. A game may give them more fields. */
const OURS: Readonly<Record<string, Terrain["start"]>> = { ".": undefined, a: "a", b: "b" };
const ANY_NUMBER = 1_000_000;

export interface DeclaredTerrain extends Omit<Terrain, "cost" | "bar"> {
  /** Whom it blocks, if not all. */
  readonly blocksSome?: Part;
  readonly cost?: Part;
  /** The game's own, by their names. */
  readonly fields: ReadonlyMap<string, Part>;
}

export interface DeclaredMap extends Pick<GameMap, "grid" | "through"> {
  readonly reach?: Part;
  /** Open ground is the first. */
  readonly terrains: readonly DeclaredTerrain[];
}

function holdsIn(part: Part | undefined): number | undefined {
  return part?.text?.toLowerCase() === "any" ? ANY_NUMBER : countIn(part, ANY_NUMBER);
}

function terrainOf(mark: string, part: Part | undefined, holds: number): DeclaredTerrain {
  const given = new Map(part?.entries());
  const {
    blocks,
    cost,
    avoid,
    start,
    holds: own,
  } = Object.fromEntries(given) as Partial<Record<keyof typeof TERRAIN, Part>>;
  const blocked = blocks?.isFlag
    ? blocks.flag()
    : ["walking", "sight"].find((word) => word === blocks?.text?.toLowerCase());
  const blocksWalking = blocked === true || blocked === "walking";
  const side = start?.attempt(() => start.oneOf(["a", "b"] as const)) ?? OURS[mark];
  if ([...mark].length !== 1 || /\s/.test(mark))
    part?.reject(`a mark is one letter or sign, as in f or "#", not ${quoted(mark)}`);
  if (blocksWalking && (side || mark === "."))
    blocks?.reject("fighters must be able to stand here; give this another mark");
  return {
    mark,
    cost,
    blocksSome: blocked === undefined ? blocks : undefined,
    start: side,
    holds: blocksWalking ? 0 : (holdsIn(own) ?? holds),
    blocksSight: blocked === true || blocked === "sight",
    isAvoided: avoid?.attempt(() => avoid.flag()) ?? false,
    fields: new Map([...given].filter(([name]) => !Object.hasOwn(TERRAIN, name))),
  };
}

export function readMap(section: Part): DeclaredMap {
  const { grid, terrain, holds, through, reach } = section.keys(MAP);
  const written = new Map(terrain?.entries());
  const marks = [...new Set([...Object.keys(OURS), ...written.keys()])];
  if (marks.length > RULES_LIMITS.terrains)
    terrain?.reject(`over the limit of ${RULES_LIMITS.terrains} kinds of terrain`);
  const named = section.attempt(() => {
    if (!grid) throw new ParseError(`needs a grid, which is one of ${GRID_NAMES.join(", ")}`);
    return grid.oneOf(GRID_NAMES, "grid");
  });
  const usual = holdsIn(holds) ?? 1;
  return {
    grid: named ?? "squares",
    through: through?.attempt(() => through.oneOf(["allies", "nobody", "everyone"] as const)) ?? "allies",
    reach,
    terrains: marks.map((mark) => terrainOf(mark, written.get(mark), usual)),
  };
}
