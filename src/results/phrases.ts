import type { ChoiceTally } from "../engine/tally/tally.js";
import type { Goal, Measure } from "../scenario/goals.js";
import { type Matchup, opponentOf } from "../scenario/matchups.js";
import type { Estimate } from "../statistics/intervals.js";
import { exactPercent, percent } from "../text/wording.js";
import type { Standing } from "./standings.js";

/** "54.1% to 56.3%", with a second decimal where one would hide the width. */
export function percentInterval({ low, high }: Estimate): string {
  const decimals = high - low < 0.003 ? 2 : 1;
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}

/** "boxer", or "boxer *" with `partialNote` to explain it. */
export function standingName({ name, partial }: Standing): string {
  return partial ? `${name} *` : name;
}

export function partialNote(standings: readonly Standing[]): string | false {
  return (
    standings.some(({ partial }) => partial) && "* only the matchups that --only kept, so not its overall strength"
  );
}

export function versus({ a, b }: Matchup): string {
  return `${a} vs ${b}`;
}

export const MEASURE_NAMES: Record<Measure, string> = {
  score: "score",
  winRate: "win rate",
  drawRate: "draw rate",
  meanRounds: "mean rounds",
};

/** "55.2% (54.1% to 56.3%)", or "4.17 (4.15 to 4.18)" for rounds. */
export function withInterval(measure: Measure, estimate: Estimate): string {
  const { value, low, high } = estimate;
  if (measure !== "meanRounds") return `${percent(value)} (${percentInterval(estimate)})`;
  return `${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
}

/** "boxer: score", or "boxer vs wrestler: win rate", with the side whose figure it is first. */
export function goalSubject({ side, matchup, measure }: Goal): string {
  const who = matchup ? versus({ a: side, b: opponentOf(side, matchup) }) : side;
  return `${who}: ${MEASURE_NAMES[measure]}`;
}

/** "45% to 55%", as the designer wrote it. */
export function goalBand({ measure, low, high }: Goal): string {
  const edge = (value: number): string => (measure === "meanRounds" ? String(value) : exactPercent(value));
  return `${edge(low)} to ${edge(high)}`;
}

/** An entry of a decision list as `--set` would name it, or `tactics.default`. */
export function entryLabel({ list, entry }: Pick<ChoiceTally, "list" | "entry">): string {
  return entry === "default" ? `${list}.default` : `${list}[${entry}]`;
}
