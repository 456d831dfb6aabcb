import type { Side } from "../../engine/api/game.js";
import type { MapView } from "../../engine/map/scene.js";
import type { MapTally, Scores } from "../../engine/tally/maps.js";
import type { Tally } from "../../engine/tally/tally.js";
import type { Matchup } from "../../scenario/matchups.js";
import { contrast, type Outcomes } from "./contrast.js";
import { type Reading, rateReading } from "./figure.js";

/** Where the fighters of a matchup stood and fell on one map. */
export interface SquaresResult extends Matchup, Pick<MapTally, "fights" | "stood" | "fell"> {
  readonly map: MapView;
}

export function mapReadings({ maps = [] }: Tally, side: Side): Reading[] {
  const outcomes = ({ fights, aWins, draws }: Scores): Outcomes => ({
    fights,
    draws,
    wins: side === "a" ? aWins : fights - aWins - draws,
  });
  return maps.flatMap((each): Reading[] => {
    const [name, own, { fights }] = [{ side, what: each.map.name }, outcomes(each), each];
    if (fights === 0) return [];
    const value = (own.wins + own.draws / 2) / fights;
    const gain = (measure: "terrainGain" | "startGain", control: Scores | undefined): Reading[] =>
      control
        ? contrast({ measure, ...name }, [
            [1, own],
            [-1, outcomes(control)],
          ])
        : [{ measure, ...name, fights, value: 0, sd: 0 }];
    return [
      {
        measure: "mapScore",
        ...name,
        fights,
        value,
        sd: Math.sqrt(Math.max(0, (own.wins + own.draws / 4) / fights - value ** 2)),
      },
      ...gain("terrainGain", each.bare),
      ...gain("startGain", each.swapped),
      rateReading({ measure: "unmetRate", ...name }, each.unmet, fights),
    ];
  });
}

export function squaresResults({ a, b }: Matchup, { maps = [] }: Tally): SquaresResult[] {
  return maps.flatMap(({ map, fights, stood, fell }) => (fights > 0 ? { a, b, map, fights, stood, fell } : []));
}
