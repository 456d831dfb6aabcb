import { addressOf, copyBytes, type Int, type Real, wordAt } from "../../../compiler/lift/subset.js";
import { GROUP } from "../../codes.js";
import { findKept, type Kept } from "../averages/kept.js";
import { beginWeighing, endWeighing, nextPath, useKept } from "../averages/weighing.js";
import { isInGroup, listOfGroup } from "../groups.js";
import { desk, host, matchup } from "../host.js";
import { markScratch, release, reserve, spendSteps } from "../limits.js";
import type { Estimate, Move, Watched } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { type Group, rules } from "../rules.js";

// `greedy` is the life that a move takes on average, as things stand. The move is made on a copy of the fight, once for each
// way that its dice can fall. The answer is kept for whenever all that the move can read is the same again.

const STEPS_OF_PATH = 100;

export function greedyWorth(move: Move, self: Fighter, target: Fighter): Real {
  const group = rules.among(move.aim);
  if (!rules.reachesEach(move.aim) || group === GROUP.self) return forecastOf(move, self, target, true);
  let sum: Real = 0;
  for (const it of listOfGroup(group as Group, self))
    if (isInGroup(group as Group, self, it) && rules.aimAllows(move.aim, it, self, move))
      sum += forecastOf(move, self, it, it === target);
  return sum;
}

function keyOfWords(record: Int, watched: readonly Watched[], half: Int): Int {
  let key = 0;
  for (const word of watched) key += Math.imul(wordAt(record + word.offset), word.factors[half]);
  return key;
}

/** One half of a key for all that a move of `self` at that target may read. */
function keyOfSituation(self: Fighter, target: Fighter, half: Int): Int {
  const { situation } = matchup;
  let key = Math.imul(matchup.number, half === 0 ? 0x21f0aaad : 0x735a2d97);
  key += Math.imul(2 * target.archetype.number + (self === target ? 1 : 0), half === 0 ? 0x61c88647 : 0x45d9f3b);
  key += keyOfWords(addressOf(self), situation.ofSelf, half) + keyOfWords(addressOf(target), situation.ofTarget, half);
  key += keyOfWords(addressOf(fight), situation.ofFight, half);
  if (situation.ofEveryone.length === 0) return key;
  for (const it of fight.fighters)
    key = Math.imul(key ^ (key >>> 15), 0x735a2d97) + keyOfWords(addressOf(it), situation.ofEveryone, half);
  return key;
}

/** What the move does before and after its action counts only for the fighter whom it `isAimed` at. */
function forecastOf(move: Move, self: Fighter, target: Fighter, isAimed: boolean): Real {
  // Nothing changes while the moves of one choice are weighed.
  if (desk.surveyed !== target) {
    desk.situation[0] = keyOfSituation(self, target, 0);
    desk.situation[1] = keyOfSituation(self, target, 1);
    desk.surveyed = target;
  }
  const which = 2 * addressOf(move) + (isAimed ? 1 : 0);
  const one = desk.situation[0] + Math.imul(which, 0x2c1b3c6d);
  const two = desk.situation[1] + Math.imul(which, 0x297a2d39);
  return useKept(findKept(one, two) ?? forecastAnew(move, self, target, isAimed, one, two), 0);
}

/**
 * The module that knows a matchup takes it for granted that all is counted, so the host has another do this.
 * @apart
 */
function forecastAnew(move: Move, self: Fighter, target: Fighter, isAimed: boolean, one: Int, two: Int): Kept {
  return host.forecast(move, self, target, isAimed, one, two);
}

export function forecast(move: Move, self: Fighter, target: Fighter, isAimed: boolean, one: Int, two: Int): Kept {
  const { isCounting } = desk;
  const bytes = fight.end - addressOf(fight);
  const copy = reserve(bytes);
  copyBytes(copy, addressOf(fight), bytes);
  desk.isCounting = false;
  desk.rehearsal = matchup.estimates[0];
  desk.rehearser = self.side;
  const weighing = beginWeighing();
  for (;;) {
    const taken = lifeTakenBy(move, self, target, isAimed);
    const { stepsLeft } = fight;
    copyBytes(addressOf(fight), copy, bytes);
    fight.stepsLeft = stepsLeft;
    spendSteps(STEPS_OF_PATH, 0);
    if (!nextPath(weighing, taken)) break;
  }
  const kept = endWeighing(weighing, one, two);
  desk.isCounting = isCounting;
  desk.rehearsal = undefined;
  release(copy);
  return kept;
}

/** Nobody falls meanwhile, so a blow counts in full however little life its target has left. */
function lifeTakenBy(move: Move, self: Fighter, target: Fighter, isAimed: boolean): Real {
  const estimate = desk.rehearsal as Estimate;
  const named = rules.namedBytes > 0 ? reserve(rules.namedBytes) : markScratch();
  estimate.damage = 0;
  fight.together = 1;
  fight.depth = 0;
  rules.pay(move, self);
  const goesOn = rules.beforeAction(self, target, move, named, !self.isOut);
  if (!isAimed) estimate.damage = 0;
  if (goesOn) rules.harmfulAction(self, target, move, named, !self.isOut, 0);
  if (goesOn && isAimed && rules.harmsAfterAction) rules.afterAction(self, target, move, named, !self.isOut);
  release(named);
  return estimate.damage;
}
