import type { Int, Real } from "../../../compiler/lift/subset.js";
import { CHOICE, HEAD } from "../../codes.js";
import type { Menu } from "../choices/menu.js";
import { DRAWS, drawBits, fairDie } from "../generator.js";
import { matchup } from "../host.js";
import { markScratch, release } from "../limits.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { curiousPick } from "./curiosity.js";
import { type Decision, keepSignals, openDecision, practice } from "./journal.js";
import { isDecided } from "./reward.js";
import { bytesOfSignals, lookCloser, openSight } from "./sight.js";
import { tryMoves } from "./trial.js";
import { bestOn, headOf, weighUntried } from "./untried.js";

// The learned player's choice, in a fight that counts or at practice.

/** About how many trials a move takes, and the work of learning from a choice, in looks at each fighter. */
const USUAL_TRIALS = 3;
const LOOKS_OF_STUDY = 8;

/** Gives the place of a choice on the menu. */
export function appraise(menu: Menu, self: Fighter): Int {
  // One who walks at random seldom meets the enemy, and so would learn nothing.
  if (rules.hasMap && practice.isOn && menu.kind === CHOICE.walk && drawBits() >>> 2 < practice.guidance * DRAWS) {
    menu.items[menu.scripted].samples = 0;
    return noted(menu, self, menu.scripted, -1);
  }
  if (practice.isSurveying) {
    practice.work += menu.count * (menu.isTried ? USUAL_TRIALS * fight.fighters.length : 1);
    return noted(menu, self, fairDie(menu.count) - 1, -1);
  }
  let pick = 0;
  if (menu.isTried) {
    tryMoves(menu, self);
    pick = bestOn(menu);
  } else pick = weighUntried(menu, self);
  if (!practice.isOn) return pick;
  const curious = curiousPick(menu, self, pick);
  return noted(menu, self, curious, curious === pick ? -1 : menu.items[pick].worth);
}

/** @apart */
function noted(menu: Menu, self: Fighter, pick: Int, forgone: Real): Int {
  if (self.side === fight.a) practice.choicesOfA++;
  else practice.choicesOfB++;
  practice.work += LOOKS_OF_STUDY * fight.fighters.length;
  const decision = openDecision();
  if (!decision) return pick;
  decision.isOfSideA = self.side === fight.a;
  decision.firstRow = self.archetype.firstRow;
  decision.forgone = forgone;
  decision.expected = menu.isTried && matchup.isDuel && menu.items[pick].samples > 1 ? menu.items[pick].worth : -1;
  decision.head = menu.isTried ? HEAD.value : headOf(menu, pick, self);
  decision.isScripted = !menu.isTried && pick === menu.scripted;
  if (menu.isTried) practice.awaited = decision;
  else {
    const sight = openSight(self);
    lookCloser(sight, menu.kind, menu.items[pick].other);
    keepSignals(decision, sight.signals, bytesOfSignals(sight.signals.count));
  }
  return pick;
}

/** When the move of that decision has been made. */
export function noteOutcome(decision: Decision, self: Fighter): void {
  if (isDecided()) return;
  const mark = markScratch();
  const { signals } = openSight(self);
  keepSignals(decision, signals, bytesOfSignals(signals.count));
  release(mark);
}
