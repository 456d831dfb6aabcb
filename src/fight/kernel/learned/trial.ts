import { addressOf, at, copyBytes, type Inline, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { CHOICE, HEAD } from "../../codes.js";
import { moveCardOf } from "../cards/spreads.js";
import type { Item, Menu } from "../choices/menu.js";
import { SAMPLES, seedDice } from "../generator.js";
import { desk, matchup } from "../host.js";
import { reserve } from "../limits.js";
import { walkTo } from "../map/paths.js";
import { makeMoveAt } from "../moves.js";
import { type Fight, type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { practice } from "./journal.js";
import { addHead, addSignals, clearRow, copyRow, type Row, worthOfUnits } from "./network.js";
import { isDecided, rewardOf } from "./reward.js";
import { look, openSight, type Sight } from "./sight.js";

// A move is tried by making it, valuing the fight as that leaves it, and putting the fight back from a copy. All moves are
// tried on the same few samples of dice, which are the trial's own and tell nothing of those to come.

/** So many steps of the rules count for as much work as a look at one fighter. */
const BITS_OF_STEPS = 6;
/** A move is dropped if it trails the best by this much for each pass to come, in standard deviations of a win. */
const DOUBT = 0.03;
const DOUBT_IN_DUEL = 0.32;

/** It lies in scratch memory. */
interface Trial {
  sight: Sight;
  /** With the trial's dice. */
  copy: Fight;
  bytes: Int;
  /** The hidden units as the fight stands and after a move, and their weights. */
  readonly rows: Inline<Row, 3>;
}

/** Sets the worth of each move on the menu. */
export function tryMoves(menu: Menu, self: Fighter): void {
  const trial = at<Trial>(reserve(sizeOf<Trial>()));
  const sight = openSight(self);
  const { rows } = sight.network;
  trial.sight = sight;
  clearRow(trial.rows[0]);
  addSignals(trial.rows[0], rows, sight.signals);
  clearRow(trial.rows[2]);
  addHead(trial.rows[2], rows, HEAD.value, self.archetype.firstRow);

  const first = fight.dice[0];
  const second = fight.dice[1];
  const third = fight.dice[2];
  const fourth = fight.dice[3];
  seedDice(second, third, fourth, first, 1);
  trial.bytes = fight.end - addressOf(fight);
  trial.copy = at<Fight>(reserve(trial.bytes));
  copyBytes(addressOf(trial.copy), addressOf(fight), trial.bytes);
  desk.isTrying = true;
  trySamples(trial, menu, matchup.fighters[self.number]);
  desk.isTrying = false;
  fight.dice[0] = first;
  fight.dice[1] = second;
  fight.dice[2] = third;
  fight.dice[3] = fourth;
}

/** Passes take 2, 4, 12 and then all of the samples, each time spread evenly. */
function strideOf(pass: Int): Int {
  return pass === 0 ? 12 : pass === 1 ? 6 : 4 - pass;
}

/** Each pass is only for the moves that may still be the best. In a duel a trial is cheap, and one roll counts for more. */
function trySamples(trial: Trial, menu: Menu, self: Fighter): void {
  const passes = trial.sight.network.passes + (matchup.isDuel ? 1 : 0);
  for (let i = 0; i < menu.count; i++) {
    menu.items[i].samples = 0;
    menu.items[i].isSettled = false;
  }
  for (let pass = 0; pass < passes; pass++) {
    let best: Real = 0;
    for (let i = 0; i < menu.count; i++) {
      const item = menu.items[i];
      if (!item.isSettled) takePass(trial, menu, item, self, pass);
      best = Math.max(best, item.worth);
    }
    const least = best - (matchup.isDuel ? DOUBT_IN_DUEL : DOUBT) * (passes - 1 - pass) * Math.sqrt(best * (1 - best));
    let left = 0;
    for (let i = 0; i < menu.count; i++) {
      if (menu.items[i].worth < least) menu.items[i].isSettled = true;
      else left++;
    }
    if (left < 2) return;
  }
}

/** One sample is enough if it rolls nothing. */
function takePass(trial: Trial, menu: Menu, item: Item, self: Fighter, pass: Int): void {
  const { copy } = trial;
  for (let sample = 0; sample < SAMPLES && !item.isSettled; sample += strideOf(pass)) {
    if (pass > 0 && sample % strideOf(pass - 1) === 0) continue;
    desk.sample = sample;
    desk.draws = 0;
    if (rules.piles > 0 && menu.kind === CHOICE.card) moveCardOf(menu.spread, item.choice);
    else if (rules.hasMap && menu.kind === CHOICE.walk) walkTo(menu.walk, item.choice);
    else {
      if (rules.hasMap) self.chosenSpot = item.square;
      makeMoveAt(self.archetype.tactics.defaults[item.choice].move.slot, self, item.other);
    }
    const worth = worthOfOutcome(trial);
    item.samples++;
    item.worth = item.samples === 1 ? worth : item.worth + (worth - item.worth) / item.samples;
    item.isSettled = desk.draws === 0;
    practice.work += fight.fighters.length + ((copy.stepsLeft - fight.stepsLeft) >>> BITS_OF_STEPS);
    copyBytes(addressOf(fight), addressOf(copy), trial.bytes);
  }
}

/** @apart */
function worthOfOutcome(trial: Trial): Real {
  const { sight } = trial;
  const { network } = sight;
  if (isDecided()) return rewardOf(sight.chooser.side, network.leadWeight);
  look(sight);
  copyRow(trial.rows[1], trial.rows[0]);
  addSignals(trial.rows[1], network.rows, sight.signals);
  return worthOfUnits(trial.rows[1], trial.rows[2], network.floors);
}
