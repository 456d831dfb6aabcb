import type { Int } from "../../compiler/lift/subset.js";
import { targetOfPlan } from "./choices/plans.js";
import { chooseAction } from "./choices/player.js";
import { onlyTarget } from "./choices/targeting.js";
import { desk, narrator } from "./host.js";
import { noteSteps } from "./limits.js";
import { announce, perform } from "./moves.js";
import type { Move } from "./records/sheets.js";
import { type Fighter, fight } from "./records/state.js";
import { useUp } from "./resources.js";
import { rules } from "./rules.js";
import { losesTurn } from "./statuses/giving.js";
import { hasEnded } from "./winner.js";

/**
 * Chooses a move, pays for it and makes it. Says whether there was one. Under `chooseFirst` a fighter makes its plan at the
 * first `act` of its turn whose test that passes, and one who chose nothing gets no move.
 */
export function act(self: Fighter, phase: Int): boolean {
  if (losesTurn(self) || hasEnded() || desk.rehearsal) return false;
  noteSteps(fight.fighters.length);
  if (rules.hasPhases) self.phase = phase;
  const { plan } = self;
  const isBound = rules.choosesFirst && self.isActing;
  let move = plan;
  let target: Fighter | undefined;
  if (isBound && plan && !self.isPlanMade && rules.fitsPhase(plan, self, self.planTarget)) {
    self.isPlanMade = true;
    target = targetOfPlan(self, plan);
    if (!target) return lackMove(self, phase);
  } else {
    const option = !isBound || plan ? chooseAction(self) : undefined;
    if (!option) return lackMove(self, phase);
    move = option.move;
    target = option.target;
  }
  // Found by its slot, it is one of a few. The module that knows the matchup has a version for each.
  makeMove(self, self.archetype.moves[(move as Move).slot], target);
  return true;
}

function lackMove(self: Fighter, phase: Int): boolean {
  if (phase === 0) narrator?.hasNoMove(self);
  return false;
}

function makeMove(self: Fighter, move: Move, target: Fighter): void {
  announce(self, move, target);
  rules.pay(move, self);
  useUp(move, self);
  perform(self, onlyTarget(self, move) ?? target, move);
  if (fight.isSettled) self.isTurnEnded = true;
}
