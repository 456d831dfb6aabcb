import { percent } from "../text/wording.js";
import type { Examined } from "./evidence.js";
import type { SideSummary, TellingMove } from "./side-summary.js";

/** A side that deals no damage in this share of its fights is being shut out. */
const SHUT_OUT = 0.5;
/** With fewer moves than this in a fight, it never had the chance. */
const FAIR_CHANCE = 2;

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

/** In a mirror match it is side A's, unless `isB`. */
export function viewpoint(matchup: Examined, name: string, isB = name !== matchup.a): Viewpoint {
  const { a, b, aConduct, bConduct } = matchup;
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

/** The move that deals most of a side's damage. */
export function weaponOf({ name, conduct: { mostDamaging } }: Viewpoint): string | undefined {
  return mostDamaging && moveName(mostDamaging, name);
}

/** Its opponent gets its moves in, and they do nothing. */
export function isUntouchable({ matchup: { fights }, opposition }: Viewpoint): boolean {
  return opposition.harmlessFights >= SHUT_OUT * fights && opposition.uses >= FAIR_CHANCE * fights;
}

/** What a side wins by: its defense if it cannot be hurt, and otherwise its main weapon. */
export function edgeOf(winner: Viewpoint): string | undefined {
  return isUntouchable(winner) && winner.conduct.defense ? winner.conduct.defense : weaponOf(winner);
}

/** "used 2.1 times a round (per 100 uses: 97 landed, 80 stuns)". */
function habit({ uses, events }: TellingMove, { rounds }: Examined): string {
  const rate = uses / (rounds.mean * rounds.count);
  const outcomes = events.map(([event, count]) => `${Math.round((100 * count) / uses)} ${event}`).join(", ");
  return `used ${rate.toFixed(rate < 0.095 ? 2 : 1)} times a round${outcomes && ` (per 100 uses: ${outcomes})`}`;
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
  const source = `${name} deals ${portion(move.damage / damage)} of its damage${opponent === name ? "" : ` to ${opponent}`} with ${moveName(move, name)}`;
  return `${source}, ${habit(move, matchup)}.`;
}

/** What a side spends its turns on, and what comes of it. */
export function howItFails({ matchup, name, conduct, opponent, opposition }: Viewpoint): string {
  const { mostUsed: move, uses, damage, harmlessFights } = conduct;
  if (move === undefined) return `${name} never makes a move.`;
  const isShutOut = harmlessFights >= SHUT_OUT * matchup.fights;
  const dealt = isShutOut
    ? noDamage(harmlessFights / matchup.fights)
    : `${(damage / (matchup.rounds.mean * matchup.fights)).toFixed(1)} damage a round`;
  const choice = `${moveName(move, name)} makes up ${portion(move.uses / uses)} of its moves, ${habit(move, matchup)}`;
  const defense =
    opposition.defense &&
    `, and ${opponent === name ? "its mirror" : opponent}'s usual defense is ${opposition.defense}`;
  return `${name} deals ${dealt}: ${choice}${defense ?? ""}.`;
}

/** How the winner wins, and why the loser cannot answer if it is shut out. */
export function whyItWins(winner: Viewpoint): Sentence[] {
  const { matchup, opponent, opposition } = winner;
  const harmless = opposition.harmlessFights / matchup.fights;
  if (isUntouchable(winner)) return [howItFails(viewpoint(matchup, opponent)), howItHurts(winner)];
  return [howItHurts(winner), harmless >= SHUT_OUT && `${opponent} deals ${noDamage(harmless)}.`];
}

/** How often one side or the other does not get a blow in. */
export function unanswered({ aConduct, bConduct, fights, draws }: Examined): Sentence {
  // In a draw both may be harmless, and would be counted twice.
  const share = (aConduct.harmlessFights + bConduct.harmlessFights - draws) / fights;
  return share >= SHUT_OUT && `In ${portion(Math.min(1, share))} of these fights one side deals no damage.`;
}
