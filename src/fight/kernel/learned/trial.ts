import {
  addressOf,
  at,
  copyBytes,
  type Inline,
  type Int,
  intOfWhole,
  type Real,
  sizeOf,
} from "../../../compiler/lift/subset.js";
import { HEAD } from "../../codes.js";
import type { Item, Menu } from "../choices/menu.js";
import { seedDice } from "../generator.js";
import { desk, matchup } from "../host.js";
import { reserve } from "../limits.js";
import { makeMoveAt } from "../moves.js";
import { type Fight, type Fighter, fight } from "../records/state.js";
import { practice } from "./journal.js";
import { addHead, addSignals, clearRow, copyRow, type Row, worthOfUnits } from "./network.js";
import { isDecided, rewardOf } from "./reward.js";
import { look, openSight, type Sight } from "./sight.js";

// A move is tried by making it, valuing the fight as that leaves it, and putting the fight back from a copy. All moves are
// tried on the same few samples of dice, which are the trial's own and tell nothing of those to come.

/** So many steps of the rules count for as much work as a look at one fighter. */
const BITS_OF_STEPS = 6;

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
  const { rows, samples } = sight.network;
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
  desk.stratum = intOfWhole(2 ** 32 / samples);
  for (let i = 0; i < menu.count; i++) tryMove(trial, menu.items[i], matchup.fighters[self.number]);
  desk.stratum = 0;
  fight.dice[0] = first;
  fight.dice[1] = second;
  fight.dice[2] = third;
  fight.dice[3] = fourth;
}

/** One sample is enough if it rolls nothing. */
function tryMove(trial: Trial, item: Item, self: Fighter): void {
  const { slot } = self.archetype.tactics.defaults[item.choice].move;
  const { copy } = trial;
  let sum: Real = 0;
  let taken = 0;
  let hasRolled = true;
  while (hasRolled && taken < trial.sight.network.samples) {
    desk.sample = taken;
    makeMoveAt(slot, self, item.other);
    sum += worthOfOutcome(trial);
    taken++;
    hasRolled = fight.dice[0] !== copy.dice[0];
    practice.work += fight.fighters.length + ((copy.stepsLeft - fight.stepsLeft) >>> BITS_OF_STEPS);
    copyBytes(addressOf(fight), addressOf(copy), trial.bytes);
  }
  item.worth = sum / taken;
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
