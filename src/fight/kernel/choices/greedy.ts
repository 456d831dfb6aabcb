import { addressOf, at, copyBytes, type Int, type Real, sizeOf, wordAt } from "../../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../../limits.js";
import { GROUP } from "../../codes.js";
import { findKept, type Kept, keep } from "../averages/kept.js";
import { beginWeighing, endWeighing, nextPath, useKept } from "../averages/weighing.js";
import { scramble } from "../generator.js";
import { isInGroup, listOfGroup } from "../groups.js";
import { desk, host, matchup } from "../host.js";
import { markScratch, release, reserve, spendSteps } from "../limits.js";
import { likelySquare } from "../map/aiming.js";
import type { Move, Watched } from "../records/sheets.js";
import { type Fight, type Fighter, fight } from "../records/state.js";
import { type Group, rules } from "../rules.js";

// `greedy` is the life that a move takes on average, as things stand. The move is made on a copy of the fight, once for each
// way that its dice can fall. The answer is kept for whenever all that the move can read is the same again.

const STEPS_OF_PATH = 100;

export function greedyWorth(move: Move, self: Fighter, target: Fighter): Real {
  return rules.hasMap ? worthOnMap(move, self, target) : worthOfAim(move, self, target);
}

/** @apart */
function worthOnMap(move: Move, self: Fighter, target: Fighter): Real {
  const { spot } = self;
  let sum: Real = 0;
  self.spot = (rules.aimsAtSquare(move.aim) ? likelySquare(move, self) : undefined) ?? target.square;
  desk.surveyed = undefined;
  if (rules.hasArea(move.aim)) {
    let isFirst = true;
    for (const it of self.side.everyone) {
      if (it.isOut || !rules.isInArea(move.aim, it, self, move)) continue;
      sum += forecastOf(move, self, it, isFirst);
      isFirst = false;
    }
  } else sum = worthOfAim(move, self, target);
  self.spot = spot;
  return sum;
}

function worthOfAim(move: Move, self: Fighter, target: Fighter): Real {
  const group = rules.among(move.aim);
  if (!rules.reachesEach(move.aim) || group === GROUP.self) return forecastOf(move, self, target, true);
  let sum: Real = 0;
  for (const it of listOfGroup(group as Group, self))
    if (isInGroup(group as Group, self, it) && rules.aimAllows(move.aim, it, self, move))
      sum += forecastOf(move, self, it, it === target);
  return sum;
}

/** Of a fighter that is held in a word, it only counts whether that is one of these two. */
function addWords(record: Int, watched: readonly Watched[], self: Fighter, target: Fighter): void {
  let one = desk.situation[0];
  let two = desk.situation[1];
  for (const word of watched) {
    const value = wordAt(record + word.offset);
    const seen = !word.isFighter ? value : value === addressOf(self) ? 1 : value === addressOf(target) ? 2 : value;
    one += Math.imul(seen, word.factor);
    two += Math.imul(seen, word.otherFactor);
  }
  desk.situation[0] = one;
  desk.situation[1] = two;
}

/** @apart */
function keyOfPiles(half: Int): Int {
  let key = half;
  for (const it of fight.fighters) {
    for (const pile of it.piles) {
      key = scramble(scramble(key + pile.low) + pile.high);
      for (const card of pile.cards) key = scramble(key + card.name);
    }
  }
  return key;
}

/** Finds both halves of a key for all that a move of `self` at that target may read. */
function surveySituation(self: Fighter, target: Fighter): void {
  const { situation } = matchup;
  const standing = 4 * fight.fighters.length + (self === target ? 1 : 0) + (self.side === target.side ? 2 : 0);
  desk.situation[0] = Math.imul(standing, 0x61c88647) + Math.imul(target.archetype.likeness, 0x21f0aaad);
  desk.situation[1] = Math.imul(standing, 0x45d9f3b) + Math.imul(target.archetype.otherLikeness, 0x21f0aaad);
  desk.surveyed = target;
  addWords(addressOf(self), situation.ofSelf, self, target);
  addWords(addressOf(target), situation.ofTarget, self, target);
  addWords(addressOf(fight), situation.ofFight, self, target);
  if (situation.ofEveryone.length === 0) return;
  if (rules.piles > 0 && situation.readsPiles)
    for (let half = 0; half < 2; half++) desk.situation[half] += keyOfPiles(half);
  for (const it of fight.fighters) {
    for (let half = 0; half < 2; half++)
      desk.situation[half] = Math.imul(desk.situation[half] ^ (desk.situation[half] >>> 15), 0x735a2d97);
    addWords(addressOf(it), situation.ofEveryone, self, target);
  }
}

/** What the move does before and after its action counts only for the fighter whom it `isAimed` at. */
function forecastOf(move: Move, self: Fighter, target: Fighter, isAimed: boolean): Real {
  // Nothing changes while the moves of one choice are weighed.
  if (desk.surveyed !== target) surveySituation(self, target);
  const one = desk.situation[0] + move.likeness + (isAimed ? 0x2c1b3c6d : 0);
  const two = desk.situation[1] + move.otherLikeness;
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
  desk.forecaster = self.side;
  const weighing = beginWeighing();
  for (;;) {
    const taken = lifeTakenBy(move, self, target, isAimed);
    const { stepsLeft } = fight;
    if (matchup.situation.staysWithTwo) {
      putBack(addressOf(fight), copy, sizeOf<Fight>());
      putBack(addressOf(self), copy, sizeOf<Fighter>());
      putBack(addressOf(target), copy, sizeOf<Fighter>());
    } else putBack(addressOf(fight), copy, bytes);
    fight.stepsLeft = stepsLeft;
    spendSteps(STEPS_OF_PATH, 0);
    if (!nextPath(weighing, taken)) break;
  }
  const kept = endWeighing(weighing, one, two);
  desk.isCounting = isCounting;
  desk.forecaster = undefined;
  release(copy);
  return kept;
}

/**
 * After a rule has failed in the forecast whose copy lay at `copy`. Since nobody falls in one, that may never happen in a
 * fight. The move is worth what it had taken by then.
 */
export function endFailedForecast(copy: Int, one: Int, two: Int): Kept {
  const steps = RULES_LIMITS.steps - fight.stepsLeft;
  copyBytes(addressOf(fight), copy, at<Fight>(copy).end - addressOf(fight));
  desk.weighing = undefined;
  desk.forecaster = undefined;
  release(copy);
  return keep(one, two, desk.lifeTaken, steps);
}

/** Part of the state, from a copy of all of it. */
function putBack(address: Int, copy: Int, bytes: Int): void {
  copyBytes(address, copy + address - addressOf(fight), bytes);
}

/** Nobody falls meanwhile, so a blow counts in full however little life its target has left. */
function lifeTakenBy(move: Move, self: Fighter, target: Fighter, isAimed: boolean): Real {
  const named = rules.namedBytes > 0 ? reserve(rules.namedBytes) : markScratch();
  desk.lifeTaken = 0;
  fight.together = 1;
  fight.depth = 0;
  if (rules.hasClock) fight.onTurn = undefined;
  rules.pay(move, self);
  const goesOn = rules.beforeAction(self, target, move, named, !self.isOut);
  if (!isAimed) desk.lifeTaken = 0;
  if (goesOn) rules.harmfulAction(self, target, move, named, !self.isOut, 0);
  if (goesOn && isAimed && rules.harmsAfterAction) rules.afterAction(self, target, move, named, !self.isOut);
  release(named);
  return desk.lifeTaken;
}
