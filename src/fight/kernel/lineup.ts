import { addressOf, at, type Inline, type Int, sizeOf } from "../../compiler/lift/subset.js";
import { areDiceScripted, die } from "./dice.js";
import { placeInTeam } from "./groups.js";
import { release, reserve } from "./limits.js";
import { type Fighter, fight } from "./records/state.js";
import { rules } from "./rules.js";
import { holdWinner, settleWinner } from "./winner.js";

export interface Reached {
  fighter: Fighter;
  /** Its place in its team, and what is to be done to it, as they were before anyone was touched. */
  place: Int;
  amount: Int;
}

/** The fighters whom a move or a step goes through. It lies in scratch memory. */
export interface Lineup {
  size: Int;
  actor: Fighter | undefined;
  hasActor: boolean;
  holdsWinner: boolean;
  readonly each: Inline<Reached, 0>;
}

/** The `actor` comes last, so that what it does to itself changes nothing for the others. */
export function openLineup(actor: Fighter | undefined): Lineup {
  const lineup = at<Lineup>(reserve(sizeOf<Lineup>() + fight.fighters.length * sizeOf<Reached>()));
  lineup.size = 0;
  lineup.actor = actor;
  lineup.hasActor = false;
  return lineup;
}

export function lineUp(lineup: Lineup, fighter: Fighter): void {
  if (fighter === lineup.actor) lineup.hasActor = true;
  else append(lineup, fighter);
}

function append(lineup: Lineup, fighter: Fighter): void {
  lineup.each[lineup.size].fighter = fighter;
  lineup.size++;
}

export function closeLineup(lineup: Lineup): void {
  if (lineup.hasActor) append(lineup, lineup.actor as Fighter);
  if (!rules.settlesPlaces) return;
  for (let i = 0; i < lineup.size; i++) lineup.each[i].place = placeInTeam(lineup.each[i].fighter);
}

export function releaseLineup(lineup: Lineup): void {
  release(addressOf(lineup));
}

/** Scripted dice leave it as listed, so that a script holds no rolls for it. */
export function shuffle(lineup: Lineup): void {
  if (areDiceScripted()) return;
  let first = 0;
  for (let i = 1; i < lineup.size; i++) {
    const { fighter } = lineup.each[i];
    if (rules.isAsymmetric && fighter.side !== lineup.each[first].fighter.side) first = i;
    const place = i === first ? i : first + die(i - first + 1) - 1;
    lineup.each[i].fighter = lineup.each[place].fighter;
    lineup.each[place].fighter = fighter;
  }
}

/** Begins a step to a group. Nobody has won until the last one is reached, whoever falls before that. */
export function beginGroupStep(lineup: Lineup): void {
  closeLineup(lineup);
  lineup.holdsWinner = true;
  holdWinner();
}

export function reachedAt(lineup: Lineup, place: Int): Reached {
  return lineup.each[place];
}

/** The winner is then left to the next fall, or to the end of the step. */
export function reach(lineup: Lineup, place: Int): void {
  if (place < lineup.size - 1 || !lineup.holdsWinner) return;
  lineup.holdsWinner = false;
  fight.holds--;
}

export function endGroupStep(lineup: Lineup): void {
  reach(lineup, lineup.size);
  releaseLineup(lineup);
  settleWinner();
}
