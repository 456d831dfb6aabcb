import { addressOf, at, type Inline, type Int, sizeOf } from "../../../compiler/lift/subset.js";
import { SECOND, TRIGGER } from "../../codes.js";
import { isOnTurn, takeTime } from "../clock/time.js";
import { narrator } from "../host.js";
import { comeBack, goDeeper, noteSteps, release, reserve } from "../limits.js";
import { lineUp, openLineup, releaseLineup, shuffle } from "../lineup.js";
import type { Square, Walk } from "../records/map.js";
import type { Fighter } from "../records/state.js";
import { rules, type Trigger } from "../rules.js";
import { losesTurn } from "../statuses/lost-turns.js";
import { runTrigger, setOff } from "../triggers.js";
import { hasEnded } from "../winner.js";
import { distance } from "./geometry.js";
import { hasRoomBesides, standNear, winsTie } from "./room.js";
import { costsFor } from "./walks.js";
import { sees } from "./ways.js";

// Going from square to square, and what that sets off.

/** For each stop of a walk: the fewest hazards on a cheapest path to it, and the next stop on the path that is taken. */
interface Leg {
  hazards: Int;
  next: Int;
}

interface Path {
  readonly legs: Inline<Leg, 0>;
}

function hasReach(): boolean {
  return rules.has(TRIGGER.onEnemyLeaving) || rules.has(TRIGGER.onEnemyEntering);
}

/** Unless it sets something off, it is of no account which path a walk takes. */
export function walkTo(walk: Walk, place: Int): void {
  const self = walk.walker;
  if (place === 0) return;
  narrator?.walks(self, walk.stops[place].square);
  if (hasReach() || rules.has(TRIGGER.onEnteringSquare) || rules.has(TRIGGER.onLeavingSquare)) followPath(walk, place);
  else {
    self.square = walk.stops[place].square;
    self.walked = walk.walked + walk.stops[place].cost;
  }
  if (!rules.timesWalks || !isOnTurn(self)) return;
  self.isTurnEnded = true;
  takeTime(self, Math.max(1, self.walked - walk.walked) * Math.max(1 / SECOND, rules.strideOf(self)));
}

function isInReach(square: Square, of: Fighter): boolean {
  return !of.isOut && distance(square, of.square) <= of.reach && sees(square, of.square);
}

function setsOff(trigger: Trigger, of: Fighter, from: Square, to: Square): boolean {
  const isLeaving = trigger === TRIGGER.onEnemyLeaving;
  return rules.has(trigger) && isInReach(from, of) === isLeaving && isInReach(to, of) !== isLeaving;
}

function hazardsOf(self: Fighter, from: Square, to: Square): Int {
  let hazards = to.isAvoided ? 1 : 0;
  for (const it of self.enemies)
    if (setsOff(TRIGGER.onEnemyLeaving, it, from, to) || setsOff(TRIGGER.onEnemyEntering, it, from, to)) hazards++;
  return hazards;
}

/** Of the cheapest paths it takes one with the fewest hazards. */
function findPath(walk: Walk, end: Int): Path {
  const self = walk.walker;
  const path = at<Path>(reserve(walk.count * sizeOf<Leg>()));
  const costs = costsFor(self);
  for (const it of self.enemies) if (hasReach() && !it.isOut) it.reach = rules.reachOf(it);
  for (let i = 0; i < end + 1; i++) walk.stops[i].square.mark = i + 1;
  path.legs[0].hazards = 0;
  for (let i = 1; i <= end; i++) stepBack(walk, path, i, costs.byKind[walk.stops[i].square.kind], false);
  for (let i = end; i > 0; ) {
    const before = stepBack(walk, path, i, costs.byKind[walk.stops[i].square.kind], true);
    path.legs[before].next = i;
    i = before;
  }
  for (let i = 0; i < end + 1; i++) walk.stops[i].square.mark = 0;
  noteSteps(8 * end * self.enemies.length);
  return path;
}

/** Finds the hazards of a stop, whose last step has that cost. Gives the stop before it. */
function stepBack(walk: Walk, path: Path, place: Int, cost: Int, drawsTies: boolean): Int {
  const stop = walk.stops[place];
  let before = 0;
  let ties = 0;
  for (const square of stop.square.exits) {
    const from = square.mark - 1;
    if (from < 0 || !walk.stops[from].isOpen || walk.stops[from].cost + cost !== stop.cost) continue;
    const hazards = path.legs[from].hazards + hazardsOf(walk.walker, square, stop.square);
    if (!drawsTies && (ties === 0 || hazards < path.legs[place].hazards)) path.legs[place].hazards = hazards;
    if (hazards !== path.legs[place].hazards) continue;
    ties++;
    if (drawsTies && winsTie(ties)) before = from;
  }
  return before;
}

/** @apart */
function followPath(walk: Walk, end: Int): void {
  const self = walk.walker;
  const path = findPath(walk, end);
  let place = 0;
  let lastFree = self.square;
  self.isHalted = false;
  goDeeper(0);
  while (place !== end && goesOn(self, walk.stops[place].square)) {
    const from = self.square;
    const stop = walk.stops[path.legs[place].next];
    alertEnemies(TRIGGER.onEnemyLeaving, self, from, stop.square);
    if (goesOn(self, from)) setOff(TRIGGER.onLeavingSquare, self);
    if (!goesOn(self, from)) break;
    place = path.legs[place].next;
    self.square = stop.square;
    self.walked = walk.walked + stop.cost;
    lastFree = stop.isFree ? stop.square : lastFree;
    setOff(TRIGGER.onEnteringSquare, self);
    if (!self.isOut && self.square === stop.square) alertEnemies(TRIGGER.onEnemyEntering, self, from, stop.square);
  }
  comeBack();
  if (!self.isOut && !hasRoomBesides(self.square, self)) standNear(self, lastFree);
  if (!self.isOut && self.square !== walk.stops[end].square) narrator?.stops(self);
  release(addressOf(path));
}

function goesOn(self: Fighter, square: Square): boolean {
  return self.square === square && !self.isOut && !self.isHalted && !losesTurn(self) && !hasEnded();
}

/** Those whose reach the step leaves or enters, in a drawn order. */
function alertEnemies(trigger: Trigger, self: Fighter, from: Square, to: Square): void {
  if (!rules.has(trigger)) return;
  const lineup = openLineup(undefined);
  for (const it of self.enemies) {
    if (!it.isOut) it.reach = rules.reachOf(it);
    if (setsOff(trigger, it, from, to)) lineUp(lineup, it);
  }
  shuffle(lineup);
  for (let i = 0; i < lineup.size; i++) {
    const { fighter } = lineup.each[i];
    if (!fighter.isOut && !self.isOut && !losesTurn(fighter))
      runTrigger(trigger, fighter, self, undefined, 0, fighter.givings);
  }
  releaseLineup(lineup);
}

export function haltWalk(self: Fighter): void {
  self.isHalted = true;
}
