import type { MapView } from "../map/scene.js";
import { type Counts, mergeCounts } from "./distribution.js";

export interface Scores {
  readonly fights: number;
  readonly aWins: number;
  readonly draws: number;
}

/** The fights on one map. */
export interface MapTally extends Scores {
  readonly map: MapView;
  /** Those that ran out of rounds with no damage dealt. */
  readonly unmet: number;
  /** Fights beside the counted ones, in which the sides traded starting squares, or the map had no terrain, if it has any. */
  readonly swapped: Scores;
  readonly bare?: Scores;
  /** By the place of each square, for side A and side B: the turns that ended there, and the falls. */
  readonly stood: readonly [Counts, Counts];
  readonly fell: readonly [Counts, Counts];
}

function mergeScores(x: Scores, y: Scores): Scores {
  return { fights: x.fights + y.fights, aWins: x.aWins + y.aWins, draws: x.draws + y.draws };
}

export function mergeMaps(x: MapTally, y: MapTally): MapTally {
  const bySide = (key: "stood" | "fell"): [Counts, Counts] => [
    mergeCounts(x[key][0], y[key][0]),
    mergeCounts(x[key][1], y[key][1]),
  ];
  return {
    map: x.map,
    ...mergeScores(x, y),
    unmet: x.unmet + y.unmet,
    swapped: mergeScores(x.swapped, y.swapped),
    bare: x.bare && y.bare && mergeScores(x.bare, y.bare),
    stood: bySide("stood"),
    fell: bySide("fell"),
  };
}
