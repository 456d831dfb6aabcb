import type { ChoiceTally } from "../engine/tally/tally.js";
import { LIMITS } from "../limits.js";
import type { Goal, Measure } from "../scenario/goals.js";
import { type Matchup, opponentOf } from "../scenario/matchups.js";
import {
  type FigureName,
  isDifference,
  isEffect,
  isLength,
  isOfCard,
  isOfCourse,
  isOfMap,
  isOfPick,
  isRate,
} from "../scenario/measures.js";
import type { Estimate } from "../statistics/intervals.js";
import { timeText } from "../text/times.js";
import { exactPercent, fixed, percent, signed } from "../text/wording.js";
import type { Standing } from "./standings.js";

/** "54.1% to 56.3%", with a second decimal where one would hide the width. */
export function percentInterval({ low, high }: Estimate): string {
  const decimals = high - low < 0.003 ? 2 : 1;
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}

/** "boxer", or "boxer *" with `partialNote` to explain it. */
export function standingName({ name, partial }: Pick<Standing, "name" | "partial">): string {
  return partial ? `${name} *` : name;
}

export function partialNote(standings: readonly Pick<Standing, "partial">[]): string | false {
  return (
    standings.some(({ partial }) => partial) && "* only the matchups that --only kept, so not its overall strength"
  );
}

export const DRAWN_NOTE =
  "Each archetype met opponents that were drawn from the whole roster, one for each fight, in place of a round robin.";

export function versus({ a, b }: Matchup): string {
  return `${a} vs ${b}`;
}

export const MEASURE_NAMES: Record<Measure, string> = {
  score: "score",
  winRate: "win rate",
  drawRate: "draw rate",
  meanRounds: "mean rounds",
  meanSeconds: "mean seconds",
  timeToKill: "seconds to kill",
  damagePerSecond: "damage a second",
  healingPerSecond: "healing a second",
  damagePerSecondOf: "damage a second with",
  cannotAct: "share unable to act",
  uptime: "uptime of",
  gained: "gain of",
  spent: "spending of",
  wasted: "waste of",
  anyFalls: "chance that anyone falls",
  fallRate: "fall rate",
  firstFallRate: "rate of falling first",
  survivalRate: "survival rate",
  damageDealt: "damage dealt",
  lifeTaken: "damage without overkill",
  damageTaken: "damage taken",
  healing: "healing",
  damagePerRound: "damage per round",
  friendlyFire: "damage to its own side",
  count: "count",
  with: "effect with",
  against: "effect against",
  passRate: "chance to get past",
  passRateIfReached: "chance, once there, to get past",
  left: "left after",
  drawn: "draws of",
  played: "plays of",
  leftInHand: "unplayed copies of",
  offered: "offers of",
  takeRate: "rate of taking",
  worth: "worth of a copy of",
  offerGain: "gain from taking",
  together: "gain from the pair",
  mapScore: "score on",
  terrainGain: "gain from the terrain of",
  startGain: "gain from its starting squares on",
  unmetRate: "rate of never meeting on",
};

/** "win rate", "wizard's fall rate" or "life left after encounter 2". `user` sets off each word that is the user's. */
export function figureWords<Word>(
  { measure, of, what = "", encounter }: FigureName,
  user: (text: string) => Word,
): (string | Word)[] {
  const name = MEASURE_NAMES[measure];
  const owner = of === undefined ? [] : [user(of), "'s "];
  if (measure === "count") return [...owner, user(what), " per fight"];
  if (isEffect(measure) || isOfCard(measure) || isOfMap(measure) || isOfCourse(measure))
    return [...owner, `${name} `, user(what)];
  if (encounter === undefined) return [...owner, name];
  return [...(measure === "left" ? [user(what), " "] : []), `${name} encounter ${encounter}`];
}

export function figureName(name: FigureName): string {
  return figureWords(name, String).join("");
}

/** An amount has fewer decimals the larger it is. */
function decimalsOf(measure: Measure, value: number): number {
  return measure === "meanRounds" || isLength(measure) || Math.abs(value) < 10 ? 2 : Math.abs(value) < 1000 ? 1 : 0;
}

/** "55.2%", "+3.1" for an effect in points, or "4.17". */
export function figureText(measure: Measure, value: number, decimals = decimalsOf(measure, value)): string {
  if (isDifference(measure)) return signed(100 * value, 1);
  return isRate(measure) ? percent(value) : fixed(value, decimals);
}

/** "55.2% (54.1% to 56.3%)", or "4.17 (4.15 to 4.18)" for rounds. */
export function withInterval(measure: Measure, estimate: Estimate): string {
  const { value, low, high } = estimate;
  if (high === LIMITS.damage && value === 0) return "not seen in any fight";
  if (isRate(measure) && !isDifference(measure)) return `${percent(value)} (${percentInterval(estimate)})`;
  const [middle, from, to] = [value, low, high].map((each) => figureText(measure, each, decimalsOf(measure, value)));
  return `${middle} (${from} to ${to})`;
}

/** The matchup of a goal, with the side whose figure it is first. */
export function seenFrom(goal: Pick<Goal, "side" | "matchup"> & FigureName): Matchup | undefined {
  const { side, matchup } = goal;
  return matchup && (isOfPick(goal) ? matchup : { a: side, b: opponentOf(side, matchup) });
}

/** "boxer: score", "boxer vs wrestler: win rate" or "party vs ogre: wizard's fall rate". */
export function goalSubject(goal: Omit<Goal, "low" | "high">): string {
  const matchup = seenFrom(goal);
  return `${matchup && !(goal.of !== undefined && matchup.a === matchup.b) ? versus(matchup) : goal.side}: ${figureName(goal)}`;
}

/** "boxer's score against wrestler is", or "wizard's fall rate in party vs ogre is". */
export function goalStatement(goal: Goal): string {
  const { side, measure, of } = goal;
  const matchup = seenFrom(goal);
  const verb = measure === "meanRounds" || isLength(measure) ? "are" : "is";
  if (of === undefined) return `${side}'s ${figureName(goal)}${matchup ? ` against ${matchup.b}` : ""} ${verb}`;
  return `${figureName(goal)} in ${matchup && matchup.a !== matchup.b ? versus(matchup) : side} ${verb}`;
}

/** "45% to 55%", as the designer wrote it. */
export function goalBand({ measure, low, high }: Goal): string {
  const edge = (value: number): string =>
    isRate(measure) ? exactPercent(value) : isLength(measure) ? timeText(value) : String(value);
  return `${edge(low)} to ${edge(high)}`;
}

/** An entry of a decision list as `--set` would name it, or `tactics.default`. */
export function entryLabel({ list, entry }: Pick<ChoiceTally, "list" | "entry">): string {
  return entry === "default" ? `${list}.default` : `${list}[${entry}]`;
}
