import type { Batch } from "../runner/simulate.js";
import type { Matchup } from "../scenario/matchups.js";
import type { Scenario } from "../scenario/resolve.js";
import { leastShareOf } from "../scenario/sides/drafts.js";
import { halfWidth, score, wilson, Z95 } from "../statistics/intervals.js";
import { counted, exactPercent } from "../text/wording.js";
import { estimateAt, type Reading } from "./figures/figure.js";
import { allPickReadings } from "./figures/picks.js";
import { versus } from "./phrases.js";

/** Stages are whole blocks of this many fights, and no matchup stops on less than one. */
const BLOCK = 1_000;

type Outcomes = Readonly<Record<"fights" | "aWins" | "draws", number>> & { readonly figures?: readonly Reading[] };

/** The widest of the half-widths of side A's win rate and score, and in a draft of each pick's score. */
export function precisionOf({ fights, draws, aWins: wins, figures = [] }: Outcomes): number {
  const picks = figures.filter(({ measure }) => measure === "score").map((pick) => estimateAt(pick));
  return Math.max(...[wilson(wins / fights, fights), score({ fights, wins, draws }), ...picks].map(halfWidth));
}

/** How many fights a matchup of the scenario gets: a fixed number, or stages until its `precision` or its cap. */
export function stagesOf({ fights: cap, resolved: { precision } }: Scenario): Pick<Batch, "fights" | "more"> {
  if (precision === undefined) return { fights: cap };
  return {
    fights: Math.min(BLOCK, cap),
    more(tally) {
      const outcomes = { ...tally, aWins: tally.a.wins, figures: allPickReadings(tally) };
      const shortfall = (precisionOf(outcomes) / precision) ** 2 - 1;
      if (shortfall <= 0) return 0;
      // An early estimate of what is needed is rough, so a stage at most doubles the fights.
      const wanted = Math.ceil((tally.fights * Math.min(1, shortfall)) / BLOCK) * BLOCK;
      return Math.min(wanted, cap - tally.fights);
    },
  };
}

/** The most fights that a matchup of the scenario is likely to take, which is what an even one needs. */
export function mostFightsOf({ fights, matchups, drafts, resolved: { precision } }: Scenario): number {
  if (precision === undefined) return fights;
  const played = [...drafts.values()].filter(({ name }) => matchups.some(({ a, b }) => a === name || b === name));
  const share = Math.min(1, ...played.map(leastShareOf));
  return Math.min(fights, Math.ceil((Z95 / (2 * precision)) ** 2 / share / BLOCK) * BLOCK);
}

/** Names the matchups that stopped at the cap on fights, short of the precision asked for, if any did. */
export function cappedWarnings(played: readonly (Matchup & Outcomes)[], precision: number | undefined): string[] {
  const capped = played.filter((outcomes) => precisionOf(outcomes) > (precision ?? 1));
  const [first] = capped;
  if (precision === undefined || first === undefined) return [];
  const who = capped.length === 1 ? versus(first) : `${counted(capped.length, "matchup")}, such as ${versus(first)},`;
  const cap = counted(first.fights, "fight");
  return [`${who} reached the cap of ${cap} before a precision of ${exactPercent(precision)}; raise --fights`];
}
