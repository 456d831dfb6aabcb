import { TRIGGER } from "../../codes.js";
import { replaceFallen } from "../bench.js";
import { makePlans } from "../choices/plans.js";
import { chartRound, countLostTurn } from "../counts/course.js";
import { countSquare } from "../counts/map.js";
import { desk, narrator } from "../host.js";
import { allowSteps, spendSteps } from "../limits.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { countDown, runEndings } from "../statuses/endings.js";
import { costOfTurn, losesTurn } from "../statuses/lost-turns.js";
import { rollCall, setOff, setOffForAll } from "../triggers.js";
import { holdWinner, releaseWinner } from "../winner.js";
import { beginTicks, spendGauge } from "./gauge.js";
import { settleOrder } from "./order.js";

/** What a turn counts for, besides its own steps. */
const STEPS_OF_TURN = 200;

export function startRound(): void {
  fight.round++;
  allowSteps();
  if (rules.hasGauge) beginTicks();
  if (!rules.hasClock) narrator?.round(fight.round);
  if (desk.isCharted && !rules.hasClock) chartRound(fight.earlierRounds + fight.round - 1);
  const mayFall = rules.isPlugin || rules.endsAtRoundStart || rules.has(TRIGGER.roundStart);
  if (mayFall) holdWinner();
  for (const fighter of fight.fighters) if (!fighter.isOut) countDown(TRIGGER.roundStart, fighter);
  if (rules.endsAtRoundStart) {
    rollCall(TRIGGER.onEnd);
    // One who has gone out meanwhile was not called.
    for (const fighter of fight.fighters) runEndings(fighter);
  }
  setOffForAll(TRIGGER.roundStart);
  if (mayFall) releaseWinner();
  if (rules.hasBench) replaceFallen();
  if (rules.choosesFirst) makePlans();
  if (rules.hasGauge || rules.hasClock || fight.isOver) return;
  settleOrder();
  noteActor(fight.order[0]);
}

function noteActor(fighter: Fighter): void {
  if (!fight.firstActor && fight.encounter === 1) fight.firstActor = fighter;
}

export function takeTurn(self: Fighter): void {
  if (rules.hasGauge) spendGauge(self);
  if (!openTurn(self)) return;
  doTurn(self);
  closeTurn(self);
}

/** Says whether the turn goes on. */
export function openTurn(self: Fighter): boolean {
  spendSteps(STEPS_OF_TURN, rules.lineOfTurns);
  narrator?.beginsTurn(self);
  if ((rules.hasGauge || rules.hasClock) && !fight.firstActor) noteActor(self);
  if (rules.has(TRIGGER.downTurn) && self.isOut) {
    setOff(TRIGGER.downTurn, self);
    return false;
  }
  self.isTurnEnded = false;
  if (!rules.hasClock) self.age++;
  if (rules.piles > 0) self.cardsPlayed = 0;
  if (rules.hasMap) self.walked = 0;
  countDown(TRIGGER.turnStart, self);
  runEndings(self);
  setOff(TRIGGER.turnStart, self);
  if (fight.isOver || self.isOut) return false;
  self.isActing = true;
  rules.gainEachTurn(self);
  return true;
}

export function doTurn(self: Fighter): void {
  if (losesTurn(self)) narrator?.losesTurn(self, costOfTurn(self));
  if (losesTurn(self) || self.isTurnEnded) countLostTurn(self);
  else rules.turn(self);
}

export function closeTurn(self: Fighter): void {
  if (rules.has(TRIGGER.turnEnd)) fight.wasOverAtTurnEnd = fight.isOver;
  setOff(TRIGGER.turnEnd, self);
  self.isActing = false;
  self.turnsDone++;
  if (self.isOut) return;
  if (rules.hasMap) countSquare(fight.ground.stood, self);
  countDown(TRIGGER.turnEnd, self);
  runEndings(self);
}

export function endTurn(self: Fighter): void {
  narrator?.endsTurn(self);
  self.isTurnEnded = true;
}
