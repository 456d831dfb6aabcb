import type { Int } from "../../compiler/lift/subset.js";
import { countLeftInHand } from "./cards/playing.js";
import { targetOfPlan } from "./choices/plans.js";
import { chooseAction } from "./choices/player.js";
import { desk, host, matchup, narrator } from "./host.js";
import { type Decision, takeAwaited } from "./learned/journal.js";
import { noteSteps } from "./limits.js";
import { makeMoveAt } from "./moves.js";
import type { Move } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";
import { rules } from "./rules.js";
import { losesTurn } from "./statuses/lost-turns.js";
import { hasEnded } from "./winner.js";

/**
 * Chooses a move, pays for it and makes it. Says whether there was one, other than to pass. Under `chooseFirst` a fighter makes its plan at the
 * first `act` of its turn whose test that passes, and one who chose nothing gets no move.
 */
export function act(self: Fighter, phase: Int): boolean {
  if (losesTurn(self) || hasEnded() || desk.forecaster) return false;
  noteSteps(fight.fighters.length);
  if (rules.hasPhases) self.phase = phase;
  const { plan } = self;
  const isBound = rules.choosesFirst && self.isActing;
  let move = plan;
  let target: Fighter | undefined;
  let decision: Decision | undefined;
  if (isBound && plan && !self.isPlanMade && rules.fitsPhase(plan, self, self.planTarget)) {
    self.isPlanMade = true;
    target = targetOfPlan(self, plan);
    if (!target) return lackMove(self, phase);
  } else {
    const option = !isBound || plan ? chooseAction(self, true) : undefined;
    if (!option) return lackMove(self, phase);
    move = option.move;
    target = option.target;
    if (rules.hasClock) self.castWish = option.wish;
    if (matchup.isLearned) decision = takeAwaited();
  }
  makeMoveAt((move as Move).slot, self, target);
  if (matchup.isLearned && decision) host.noteOutcome(decision, self);
  if (rules.passing === 0 || !self.hasPassed) return true;
  self.hasPassed = false;
  countLeftInHand(self);
  return false;
}

function lackMove(self: Fighter, phase: Int): boolean {
  if (rules.piles > 0) countLeftInHand(self);
  if (rules.hasClock) self.hasLacked = true;
  else if (phase === 0) narrator?.hasNoMove(self);
  return false;
}
