import { addressOf, type Int, type Real } from "../../../compiler/lift/subset.js";
import { CHOICE, GROUP, NO_WAY } from "../../codes.js";
import { isPass } from "../cards/playing.js";
import { addItem, addUnlike, openMenu, pickItem } from "../choices/menu.js";
import { isLegalOption } from "../choices/script.js";
import { areDiceScripted, die } from "../dice.js";
import { scramble } from "../generator.js";
import { desk, host, matchup } from "../host.js";
import { takeAwaited } from "../learned/journal.js";
import { noteSteps, release } from "../limits.js";
import { workOut } from "../phrases.js";
import type { Walk } from "../records/map.js";
import type { Move } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { rules } from "../rules.js";
import { losesTurn } from "../statuses/lost-turns.js";
import { hasEnded } from "../winner.js";
import { findsSquare } from "./aiming.js";
import { walkTo } from "./paths.js";
import { isWeapon, threatenedBy, threatens } from "./threats.js";
import { rankStop, supposeAt } from "./walks.js";
import { nearestEnemy, wayToEnemy } from "./ways.js";

// Where to walk: as the archetype's `stand` says, or else the step's own formula, or else the default.

/** Farther ways are all alike to the learned player's menu. */
const FAR = 12;
/** Between the plain default's ranks for one move and the next. It is over any cost of a walk. */
const RANK_OF_MOVE = 2 ** 32;

export function mayWalk(self: Fighter, budget: Int): boolean {
  return budget > 0 && !self.isOut && !losesTurn(self) && !hasEnded();
}

export function followsStep(self: Fighter): boolean {
  return !self.archetype.stand;
}

/** It `isRanked` if the step has a formula. `number` tells the game's `walk` steps apart, from 1. */
export function takeWalk(walk: Walk, self: Fighter, isRanked: boolean, number: Int): void {
  const { stand, hasMenu } = self.archetype;
  self.walkStep = number;
  if (stand || !isRanked) rankStops(walk, self);
  let place = highestStop(walk);
  supposeAt(walk, 0, self);
  if (hasMenu && !desk.forecaster) place = stopFromMenu(walk, self, place, rules.learnsDefault && !isRanked && !stand);
  const decision = matchup.isLearned && !desk.isTrying ? takeAwaited() : undefined;
  walkTo(walk, place);
  if (matchup.isLearned && decision) host.noteOutcome(decision, self);
  self.walkStep = 0;
  release(addressOf(walk));
}

/** @apart */
function rankStops(walk: Walk, self: Fighter): void {
  const { stand, moves } = self.archetype;
  const { phase } = self;
  self.phase = 0;
  noteSteps(walk.count * moves.length * self.enemies.length);
  for (let i = 0; i < walk.count; i++) {
    if (!supposeAt(walk, i, self)) continue;
    rankStop(walk, i, stand ? workOut(stand, self, nearestEnemy(self) ?? self) : plainRank(self, walk.stops[i].cost));
  }
  self.phase = phase;
}

/**
 * No farther than it must to follow the earliest entry of its tactics that it can, or else to attack with the earliest of its moves.
 * Otherwise, or while an entry with no condition waits for an enemy to attack, it goes as near to one as it can.
 */
function plainRank(self: Fighter, cost: Int): Real {
  const { moves, tactics } = self.archetype;
  const shunned = self.square.isAvoided ? 0.5 : 0;
  let isWaiting = false;
  desk.choices++;
  for (let i = 0; i < tactics.offers.length; i++) {
    const offer = tactics.offers[i];
    for (const option of offer.options) {
      const { move } = option;
      if (isPass(move) || (rules.among(move.aim) === GROUP.self && !isWeapon(move, self))) continue;
      if (isLegalOption(CHOICE.move, option, offer, self, self))
        return (moves.length + tactics.offers.length - i - shunned) * RANK_OF_MOVE - cost;
      isWaiting = isWaiting || (!offer.when && !offer.against && isArmedWith(move, self));
    }
  }
  for (const move of moves) {
    if (isWaiting || !isArmedWith(move, self)) continue;
    if (rules.aimsAtSquare(move.aim) ? findsSquare(move, self) : threatenedBy(move, self) !== 0)
      return (moves.length - move.slot - shunned) * RANK_OF_MOVE - cost;
  }
  return -wayToEnemy(self) - 3 * shunned - cost / RANK_OF_MOVE;
}

function isArmedWith(move: Move, self: Fighter): boolean {
  return isWeapon(move, self) && rules.canPay(move, self) && rules.allowsMove(move, self);
}

function highestStop(walk: Walk): Int {
  let highest = walk.stops[0].rank;
  let ties = 0;
  let place = 0;
  for (let i = 0; i < walk.count; i++) {
    const { isFree, rank } = walk.stops[i];
    if (!isFree || !(rank >= highest)) continue;
    if (rank > highest) {
      highest = rank;
      ties = 0;
      place = i;
    }
    ties++;
  }
  let left = ties > 1 && !areDiceScripted() ? die(ties) - 1 : 0;
  while (left > 0) {
    place++;
    left -= walk.stops[place].isFree && walk.stops[place].rank === highest ? 1 : 0;
  }
  return place;
}

/**
 * The learned player tries one square of each kind.
 * @apart
 */
function stopFromMenu(walk: Walk, self: Fighter, scripted: Int, isOpen: boolean): Int {
  const menu = openMenu(CHOICE.walk, self, isOpen, true);
  if (!menu) return scripted;
  menu.walk = walk;
  addItem(menu, scripted, self, true);
  for (let i = 0; i < walk.count; i++) {
    if (i === scripted || !supposeAt(walk, i, self)) continue;
    if (menu.isByChance || i === 0) addItem(menu, i, self, false);
    else addUnlike(menu, i, self, undefined, likenessOfPlace(self));
  }
  supposeAt(walk, 0, self);
  return pickItem(menu, self).choice;
}

/** Its terrain, whom it could attack from there and who could attack it, and how near the enemy is. */
function likenessOfPlace(self: Fighter): Int {
  let likeness = scramble(self.square.kind * NO_WAY + Math.min(FAR, wayToEnemy(self)));
  for (const move of self.archetype.moves)
    if (isWeapon(move, self)) likeness = scramble(likeness + threatenedBy(move, self));
  for (const it of self.enemies) {
    let isThreat = false;
    for (const move of it.archetype.moves)
      isThreat = isThreat || (!it.isOut && isWeapon(move, it) && threatens(move, it, self));
    likeness += isThreat ? 1 : 0;
  }
  return likeness;
}
