import type { Int } from "../../compiler/lift/subset.js";
import { GROUP } from "../codes.js";
import { isPass, putAway, takeFromHand } from "./cards/playing.js";
import { onlyTarget, scriptedTarget } from "./choices/targeting.js";
import { inMilliseconds, isOnTurn, putOff, takeTime } from "./clock/time.js";
import { isInGroup, listToAimAt } from "./groups.js";
import { beginTogether, endTogether } from "./hits.js";
import { narrator } from "./host.js";
import { comeBack, goDeeper, markScratch, release, reserve } from "./limits.js";
import { closeLineup, type Lineup, lineUp, openLineup } from "./lineup.js";
import { aimMove } from "./map/aiming.js";
import { goToBeat } from "./patterns.js";
import type { Move } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";
import { useUp } from "./resources.js";
import { type Aim, type Group, rules } from "./rules.js";
import { hasEnded, holdWinner, releaseWinner } from "./winner.js";

const AT_ONCE = -1;

/** Pays for a move and makes it. Found by its slot, it is one of a few: the module that knows the matchup has a version for each. */
export function makeMoveAt(slot: Int, self: Fighter, target: Fighter): void {
  makeMove(self, self.archetype.moves[slot], target);
}

function makeMove(self: Fighter, move: Move, target: Fighter): void {
  if (isPass(move)) {
    narrator?.passes(self);
    self.hasPassed = true;
    return;
  }
  const { phase, spot } = self;
  const isCard = rules.piles > 0 && takeFromHand(move, self);
  if (rules.hasMap) aimMove(move, self, target);
  const cast = timeToCast(self, move);
  announce(self, move, target, cast);
  rules.pay(move, self);
  useUp(move, self);
  carryOut(self, onlyTarget(self, move) ?? target, move, cast);
  if (rules.hasMap) self.spot = spot;
  if (isCard) putAway(move, self, phase);
  if (fight.isSettled) self.isTurnEnded = true;
}

/** On a clock, only a move of its own turn takes time. For any other this is `AT_ONCE`. */
function timeToCast(self: Fighter, move: Move): Int {
  return isOnTurn(self) ? Math.max(0, inMilliseconds(rules.castOf(move, self))) : AT_ONCE;
}

function carryOut(self: Fighter, target: Fighter, move: Move, cast: Int): void {
  if (cast > 0) {
    self.casting = move;
    self.castTarget = target;
    self.castSpot = self.spot;
    self.isTurnEnded = true;
    self.hasMoved = true;
    putOff(self, cast);
    return;
  }
  const { onTurn } = fight;
  if (rules.hasClock) fight.onTurn = undefined;
  perform(self, target, move);
  if (rules.hasClock) fight.onTurn = onTurn;
  if (cast !== AT_ONCE) takeTime(self, rules.recoveryOf(move, self));
}

/** @apart */
export function landCast(slot: Int, self: Fighter, target: Fighter): void {
  const move = self.archetype.moves[slot];
  if (rules.hasMap) self.spot = rules.aimsAtSquare(move.aim) ? self.castSpot : target.square;
  announce(self, move, target, 0);
  carryOut(self, target, move, 0);
}

function announce(self: Fighter, move: Move, target: Fighter, cast: Int): void {
  if (cast > 0)
    narrator?.casts(
      self,
      move,
      rules.retargets || rules.reachesEach(move.aim) || target === self ? undefined : target,
      cast,
    );
  else if (rules.aimsAtSquare(move.aim)) narrator?.usesAt(self, move, self.spot);
  else narrator?.uses(self, move, rules.reachesEach(move.aim) || target === self ? undefined : target);
}

/** Makes a basic move at no cost. They are the last of a fighter's moves. */
export function useBasicMove(self: Fighter, target: Fighter, fromEnd: Int, line: Int): void {
  const { moves } = self.archetype;
  useMove(self, moves[moves.length - fromEnd], target, line);
}

/** Makes any move at no cost. Unless a `target` is given, it is aimed as a script would, and is left out if there is nobody. */
export function useMove(self: Fighter, move: Move, target: Fighter | undefined, line: Int): void {
  const aimed = move.name === 0 ? undefined : (target ?? scriptedTarget(move.aim, self, move, undefined));
  if (!aimed || isPass(move)) return;
  const { spot, chosenSpot } = self;
  if (rules.hasMap) self.chosenSpot = undefined;
  if (!rules.hasMap || aimMove(move, self, aimed)) {
    const cast = timeToCast(self, move);
    if (cast > 0) self.castWish = undefined;
    announce(self, move, aimed, cast);
    goDeeper(line);
    carryOut(self, aimed, move, cast);
    comeBack();
  }
  if (rules.hasMap) self.spot = spot;
  if (rules.hasMap) self.chosenSpot = chosenSpot;
}

/** The move after it is known from the moment that this one begins. */
export function followPattern(self: Fighter, target: Fighter | undefined, line: Int): void {
  const move = self.nextMove;
  if (!move || hasEnded()) return;
  goToBeat(self, self.beat + 1);
  useMove(self, self.archetype.moves[move.slot], target, line);
}

/** Does a move's steps: those before it, its action to each fighter aimed at, and those after it. */
function perform(self: Fighter, aimed: Fighter, move: Move): void {
  const named = rules.namedBytes > 0 ? reserve(rules.namedBytes) : markScratch();
  const isArea = rules.hasArea(move.aim) || (rules.reachesEach(move.aim) && rules.among(move.aim) !== GROUP.self);
  const area = isArea ? lineUpArea(move.aim, self, move) : undefined;
  // One who is out may still make a move, as it falls or while it is down.
  const wasIn = !self.isOut;
  if (rules.beforeAction(self, aimed, move, named, wasIn)) {
    if (isArea) strikeArea(groupOfArea(move.aim), area as Lineup, self, move, named, wasIn);
    else if (!(wasIn && self.isOut)) rules.action(self, aimed, move, named, wasIn, 0);
    rules.afterAction(self, aimed, move, named, wasIn);
  }
  release(named);
  narrator?.endsMove();
}

function groupOfArea(aim: Aim): Group {
  return rules.hasArea(aim) ? GROUP.everyone : rules.among(aim);
}

function lineUpArea(aim: Aim, self: Fighter, move: Move): Lineup {
  const group = groupOfArea(aim);
  const lineup = openLineup(self);
  for (const it of listToAimAt(group, self)) {
    if (!isInGroup(group, self, it)) continue;
    if (rules.hasArea(aim) ? rules.isInArea(aim, it, self, move) : rules.aimAllows(aim, it, self, move))
      lineUp(lineup, it);
  }
  closeLineup(lineup);
  return lineup;
}

/** One who has left the group since the move began is passed over. */
function strikeArea(group: Int, area: Lineup, self: Fighter, move: Move, named: Int, wasIn: boolean): void {
  const lineOfTogether = rules.lineOfStrikingAtOnce(move);
  if (lineOfTogether > 0) beginTogether();
  if (group === GROUP.everyone) holdWinner();
  for (let i = 0; i < area.size; i++) {
    if (wasIn && self.isOut) break;
    const { fighter, place } = area.each[i];
    if (!isInGroup(group as Group, self, fighter)) continue;
    narrator?.reaches(fighter);
    rules.action(self, fighter, move, named, wasIn, place);
  }
  if (lineOfTogether > 0) endTogether(lineOfTogether);
  if (group === GROUP.everyone) releaseWinner();
}
