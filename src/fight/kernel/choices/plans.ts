import { isPass, lookAtHand } from "../cards/playing.js";
import { narrator } from "../host.js";
import type { Move } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { losesTurn } from "../statuses/lost-turns.js";
import { chooseAction, chooseLegalTarget } from "./player.js";
import { isReady } from "./script.js";
import { markLegal } from "./targeting.js";

// Under `chooseFirst`, a fighter's plan is the move that it chose as the round began.

/** Nobody sees a plan until all have chosen. */
export function makePlans(): void {
  for (const fighter of fight.fighters) fighter.plan = undefined;
  for (const fighter of fight.fighters) {
    fighter.phase = rules.phaseOfPlans;
    const option = fighter.isOut || fight.isOver || losesTurn(fighter) ? undefined : chooseAction(fighter, false);
    fighter.secretPlan = option ? option.move : undefined;
    if (option) fighter.planTarget = option.target;
  }
  for (const fighter of fight.fighters) {
    fighter.plan = fighter.secretPlan;
    fighter.isPlanMade = false;
    if (fighter.plan) narrator?.chooses(fighter, fighter.plan);
  }
}

export function plannedMove(self: Fighter): Move {
  return self.plan ?? self.archetype.noMove;
}

/** The plan's target if the move may still be aimed there, and otherwise one that is chosen anew. */
export function targetOfPlan(self: Fighter, plan: Move): Fighter | undefined {
  lookAtHand(self);
  if (!isReady(plan, self)) return undefined;
  if (isPass(plan)) return self;
  for (const it of markLegal(self, plan)) if (it.isCandidate && it === self.planTarget) return it;
  return chooseLegalTarget(self, plan);
}
