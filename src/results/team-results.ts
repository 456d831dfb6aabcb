import type { Side } from "../engine/api/game.js";
import type { Tally } from "../engine/tally/tally.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import { isEffect } from "../scenario/measures.js";
import { score } from "../statistics/intervals.js";
import { type TimelineResult, timelineResults } from "./figures/course.js";
import { type EncounterResult, encounterResults } from "./figures/encounters.js";
import type { Reading } from "./figures/figure.js";
import { makeupOf, readingsOf, type SpecialSides } from "./figures/figures.js";
import { type SquaresResult, squaresResults } from "./figures/maps.js";
import { type PairResult, pairResults } from "./figures/pairs.js";
import { type PickResult, pickResults } from "./figures/picks.js";
import type { TeamResult } from "./figures/strongest-teams.js";
import { learningOf } from "./learning.js";

const [MOST_MATCHUPS, MOST_SQUARES, MOST_TIMELINES] = [40, 30_000, 60];

/** What a run's drafts, gauntlets and maps gave, in the order of their matchups. A list that would be empty is absent. */
export interface TeamResults {
  readonly picks?: readonly PickResult[];
  readonly pairs?: readonly PairResult[];
  readonly strongestTeams?: readonly TeamResult[];
  readonly encounters?: readonly EncounterResult[];
  /** Of the first matchups, as far as a page can show them. */
  readonly squares?: readonly SquaresResult[];
  readonly timelines?: readonly TimelineResult[];
}

/** One of the teams that a side of a matchup can draw. */
export interface DrawnTeam {
  readonly side: Side;
  readonly members: readonly string[];
}

/** Gathers those results from a run's tallies. */
export class TeamGatherer {
  private readonly picks: PickResult[][] = [];
  private readonly pairs: PairResult[][] = [];
  private readonly encounters: EncounterResult[][] = [];
  private readonly squares: SquaresResult[][] = [];
  private readonly timelines: TimelineResult[][] = [];
  private squaresKept = 0;
  private readonly teams = new Map<string, TeamResult[]>();

  constructor(private readonly sides: SpecialSides) {}

  /** Gives all the matchup's named figures. */
  addMatchup(matchup: Matchup, tally: Tally): Reading[] {
    const makeup = makeupOf(this.sides, matchup);
    const readings = readingsOf(tally, makeup);
    if (tally.picks) {
      this.picks.push(pickResults(matchup, tally, makeup.slots));
      this.pairs.push(
        pairResults(
          matchup,
          readings.filter(({ measure }) => isEffect(measure)),
        ),
      );
    }
    if (tally.encounters) this.encounters.push(encounterResults(matchup, tally, makeup.carried));
    if (tally.maps && this.squares.length < MOST_MATCHUPS && this.squaresKept < MOST_SQUARES) {
      this.squares.push(squaresResults(matchup, tally));
      this.squaresKept += tally.maps.flatMap(({ map }) => map.rows).join("").length;
    }
    if (this.timelines.length < MOST_MATCHUPS)
      this.timelines.push(timelineResults(matchup, tally).slice(0, MOST_TIMELINES));
    return readings;
  }

  addTeam({ a, b }: Matchup, { side, members }: DrawnTeam, tally: Tally): void {
    const { fights, draws } = tally;
    const key = matchupKey({ a, b }) + side;
    const team = {
      a,
      b,
      side,
      members,
      fights,
      score: score({ fights, wins: tally[side].wins, draws, luck: learningOf(tally).learning?.rateLuck }),
    };
    this.teams.set(
      key,
      [...(this.teams.get(key) ?? []), team].sort((x, y) => y.score.value - x.score.value),
    );
  }

  results(): TeamResults {
    const { picks, pairs, encounters, squares, timelines } = this;
    const lists = Object.entries({
      picks,
      pairs,
      strongestTeams: [...this.teams.values()],
      encounters,
      squares,
      timelines,
    });
    return Object.fromEntries(lists.map(([name, list]) => [name, list.flat()]).filter(([, list]) => list.length > 0));
  }
}
