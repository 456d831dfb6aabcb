import { addressOf, copyBytes, type Inline, type Int } from "../../../compiler/lift/subset.js";
import { LIMIT } from "../../codes.js";
import { seedDice } from "../generator.js";
import { host, matchup } from "../host.js";
import { fight } from "../records/state.js";

// A choice comes in the middle of a turn, whose steps under way cannot be copied. So it is tried by going back to a copy from
// the start of the turn, and retracing the same dice and the same picks up to it.

export declare const trial: Trial;

const MOST_PICKS = 65_536;

/** What was picked from a menu, and the dice as the picking left them. */
interface Picked {
  pick: Int;
  readonly dice: Inline<Int, 4>;
}

export interface Trial {
  isUnderWay: boolean;
  /** The choice to try, and what the dice after it are seeded from. */
  choice: Int;
  luck: Int;
  bytesAtStart: Int;
  bytesOfNow: Int;
  retraced: Int;
  /** Those since the copy was taken. */
  picks: Int;
  readonly picked: Inline<Picked, 65_536>;
}

function copyStateTo(copy: Int): Int {
  const bytes = fight.end - addressOf(fight);
  copyBytes(copy, addressOf(fight), bytes);
  return bytes;
}

/** As a turn, or another stage of the fight, begins. */
export function keepCopy(): void {
  if (matchup.copyAtStart === 0 || trial.isUnderWay) return;
  trial.bytesAtStart = copyStateTo(matchup.copyAtStart);
  trial.picks = 0;
}

export function notePick(pick: Int): void {
  if (matchup.copyAtStart === 0 || trial.isUnderWay) return;
  if (trial.picks === MOST_PICKS) host.exceed(LIMIT.memory, 0);
  const picked = trial.picked[trial.picks];
  trial.picks++;
  picked.pick = pick;
  for (let i = 0; i < 4; i++) picked.dice[i] = fight.dice[i];
}

export function isTrying(): boolean {
  return matchup.copyAtStart !== 0 && trial.isUnderWay;
}

export function isRetracing(): boolean {
  return isTrying() && trial.retraced <= trial.picks;
}

/** After the choice itself the dice are the trial's own, so that it never shows those to come. */
export function retracedPick(): Int {
  const picked = trial.picked[trial.retraced];
  trial.retraced++;
  if (trial.retraced > trial.picks) {
    seedDice(5, 6, 7, 8, trial.luck);
    return trial.choice;
  }
  for (let i = 0; i < 4; i++) fight.dice[i] = picked.dice[i];
  return picked.pick;
}

/** Sets the fight aside, and puts the copy in its place. */
export function beginTrial(choice: Int, luck: Int): void {
  trial.bytesOfNow = copyStateTo(matchup.copyOfNow);
  copyBytes(addressOf(fight), matchup.copyAtStart, trial.bytesAtStart);
  trial.isUnderWay = true;
  trial.choice = choice;
  trial.luck = luck;
  trial.retraced = 0;
}

export function endTrial(): void {
  copyBytes(addressOf(fight), matchup.copyOfNow, trial.bytesOfNow);
  trial.isUnderWay = false;
}
