import { ROSTER } from "../engine/fight/prepared-matchup.js";
import { meanLength, unitOf } from "../results/matchup-result.js";
import { grouped, percent } from "../text/wording.js";
import type { Examined } from "./evidence.js";
import { type SideSummary, type TellingMove, timesOf } from "./side-summary.js";

/** A side that deals no damage in this share of its fights is being shut out. */
const SHUT_OUT = 0.5;
/** With fewer moves than this in a fight, it never had the chance. */
const FAIR_CHANCE = 2;
/** Healing, or friendly fire, is part of the cause if it comes to this share of the damage. */
const TELLING_SHARE = 0.25;

/** `false` or `undefined` where there is nothing to say. */
export type Sentence = string | false | undefined;

/** One side of a matchup, and the other. */
export interface Viewpoint {
  readonly matchup: Examined;
  readonly name: string;
  readonly conduct: SideSummary;
  readonly opponent: string;
  readonly opposition: SideSummary;
}

/** Drawn opponents' moves are counted as one, so there is none to name. */
function conductOf(side: string, conduct: SideSummary): SideSummary {
  return side === ROSTER
    ? { ...conduct, mostUsed: undefined, mostUsedHarmless: undefined, mostDamaging: undefined }
    : conduct;
}

/** In a mirror match it is side A's, unless `isB`. */
export function viewpoint(matchup: Examined, name: string, isB = name !== matchup.a): Viewpoint {
  const { a, b } = matchup;
  const [aConduct, bConduct] = [conductOf(a, matchup.aConduct), conductOf(b, matchup.bConduct)];
  return isB
    ? { matchup, name, conduct: bConduct, opponent: a, opposition: aConduct }
    : { matchup, name, conduct: aConduct, opponent: b, opposition: bConduct };
}

export function winnersViewpoint(matchup: Examined): Viewpoint {
  const isB = matchup.bWins > matchup.aWins;
  return viewpoint(matchup, isB ? matchup.b : matchup.a, isB);
}

/** Joins the sentences that there are. */
export function sentences(...parts: readonly Sentence[]): string {
  return parts.filter(Boolean).join(" ");
}

/** In a team, a move is named with its owner. */
export function moveName({ archetype, move }: TellingMove, side: string): string {
  return archetype === side || archetype === "" ? move : `${archetype}'s ${move}`;
}

/** The move that deals more of a side's damage than any other. */
export function weaponOf({ name, conduct: { mostDamaging } }: Viewpoint): string | undefined {
  return mostDamaging && moveName(mostDamaging, name);
}

/** The same, but only if it deals more than all the others together. */
export function mainWeaponOf(side: Viewpoint): string | undefined {
  const { mostDamaging, damage } = side.conduct;
  return 2 * (mostDamaging?.damage ?? 0) > damage ? weaponOf(side) : undefined;
}

/** It regains much of the damage that it is dealt. */
export function isHealed({ conduct: { healing }, opposition }: Viewpoint): boolean {
  return healing > 0 && healing >= TELLING_SHARE * opposition.damage;
}

/** Its opponent gets its moves in, and they do nothing. */
export function isUntouchable({ matchup: { fights }, opposition }: Viewpoint): boolean {
  return opposition.harmlessFights >= SHUT_OUT * fights && opposition.actions >= FAIR_CHANCE * fights;
}

/** What a side wins by: its defense if it cannot be hurt, and otherwise its main weapon. */
export function edgeOf(winner: Viewpoint): string | undefined {
  return isUntouchable(winner) && winner.conduct.defense ? winner.conduct.defense : weaponOf(winner);
}

function perRound(total: number, matchup: Examined): string {
  const rate = total / (meanLength(matchup) * matchup.fights || 1);
  if (rate >= 1_000) return grouped(Math.round(rate));
  return rate > 0 && rate < 0.095 ? String(Number(rate.toPrecision(1))) : rate.toFixed(1);
}

/** "used 2.1 times a round (per 100 uses: 300 attacks, 97 landed)", or without known uses "with 6.3 attacks a round". */
function habit(move: TellingMove, matchup: Examined): string {
  const { uses, attacks, events } = move;
  const hundredths = (count: number): number => Math.round((100 * count) / timesOf(move));
  const counts = hundredths(attacks) > 100 ? [["attacks", attacks] as const, ...events] : events;
  const outcomes = counts.map(([event, count]) => `${hundredths(count)} ${event}`).join(", ");
  const rate = perRound(timesOf(move), matchup);
  const [pace, unit] =
    uses > 0
      ? [`used ${rate} times a ${unitOf(matchup)}`, "uses"]
      : [`in ${rate} attacks a ${unitOf(matchup)}, counting each target`, "attacks"];
  return `${pace}${outcomes && ` (per 100 ${unit}: ${outcomes})`}`;
}

function portion(share: number): string {
  return share === 1 ? "all" : percent(share, 0);
}

function noDamage(share: number): string {
  return `no damage in ${share === 1 ? "any" : percent(share, 0)} of these fights`;
}

/** How a side deals its damage. */
export function howItHurts({ matchup, name, conduct, opponent }: Viewpoint): string | undefined {
  const { mostDamaging: move, damage } = conduct;
  if (move === undefined) return undefined;
  if (move.archetype === "") return `${move.move} deals ${portion(move.damage / damage)} of the damage to ${opponent}.`;
  const source = `${name} deals ${portion(move.damage / damage)} of its damage${opponent === name || opponent === ROSTER ? "" : ` to ${opponent}`} with ${moveName(move, name)}`;
  return move.isSource ? `${source}.` : `${source}, ${habit(move, matchup)}.`;
}

/** How much of the damage a side heals. The tally does not say by which move, so it names the likeliest for what it is. */
export function howItHeals(side: Viewpoint): Sentence {
  if (!isHealed(side)) return undefined;
  const { matchup, name, conduct, opposition } = side;
  const { healing, mostUsedHarmless: move } = conduct;
  const healed = `${name} heals ${perRound(healing, matchup)} life a ${unitOf(matchup)}, against ${perRound(opposition.damage, matchup)} damage taken`;
  if (move === undefined) return `${healed}.`;
  return `${healed}; of its moves that deal no damage it relies most on ${moveName(move, name)}, ${habit(move, matchup)}.`;
}

function howItHarmsItself({ name, conduct: { friendlyFire }, opposition }: Viewpoint): Sentence {
  const share = friendlyFire / (friendlyFire + opposition.damage);
  return share >= TELLING_SHARE && `${name} does ${portion(share)} of the damage that it takes to itself.`;
}

/** What a side spends its turns on, and what comes of it. */
export function howItFails({ matchup, name, conduct, opponent, opposition }: Viewpoint): string {
  const { mostUsed: move, actions, damage, harmlessFights } = conduct;
  const isShutOut = harmlessFights >= SHUT_OUT * matchup.fights;
  const dealt = isShutOut
    ? noDamage(harmlessFights / matchup.fights)
    : `${perRound(damage, matchup)} damage a ${unitOf(matchup)}`;
  if (name === ROSTER) return `${name} deals ${dealt}.`;
  if (move === undefined) return `${name} deals ${dealt}, and never chooses a move or attacks with one.`;
  const choice = `${moveName(move, name)} makes up ${portion(timesOf(move) / actions)} of its ${move.uses > 0 ? "moves" : "attacks"}, ${habit(move, matchup)}`;
  const defense =
    opposition.defense &&
    `, and ${opponent === name ? "its mirror" : opponent}'s most frequent defense is ${opposition.defense}`;
  return `${name} deals ${dealt}: ${choice}${defense ?? ""}.`;
}

/** How the winner wins, and why the loser cannot answer if it is shut out. */
export function whyItWins(winner: Viewpoint): Sentence[] {
  const { matchup, opponent, opposition } = winner;
  const harmless = opposition.harmlessFights / matchup.fights;
  const loser = viewpoint(matchup, opponent);
  if (isUntouchable(winner)) return [howItFails(loser), howItHurts(winner), howItHarmsItself(loser)];
  const shutOut = harmless >= SHUT_OUT && `${opponent} deals ${noDamage(harmless)}.`;
  return [howItHurts(winner), howItHeals(winner), howItHarmsItself(loser), shutOut];
}

/** How often one side or the other does not get a blow in. */
export function unanswered({ aConduct, bConduct, fights, draws, aWins, bWins }: Examined): Sentence {
  const [a, b] = [aConduct.harmlessFights, bConduct.harmlessFights];
  // Both may be harmless in one fight: in a draw, or where a side is seen to win without damage.
  const winsHarmlessly = a > fights - aWins || b > fights - bWins;
  const twice = Math.min(a, b, winsHarmlessly ? fights : draws);
  const share = Math.min(1, (a + b - twice) / fights);
  return (
    share >= SHUT_OUT &&
    `In ${twice > 0 && share < 1 ? "at least " : ""}${portion(share)} of these fights one side deals no damage.`
  );
}
