import { MAP_TRIGGERS } from "../../language/read/grammar.js";
import type { Game } from "../../language/tree/game.js";
import { list, type Step } from "../../language/tree/steps.js";
import { everyNode } from "../../language/tree/walk.js";
import { onceEach } from "../../once-each.js";

// `greedy` makes a move only as far as it may take life, so that the dice after that are no part of its average.

const TAKING: ReadonlySet<string> = new Set(["hit", "harm", "leave", "win", "use", "useMove", "switch"]);
/** These set off triggers, which may take life. */
const SETTING_OFF: ReadonlySet<string> = new Set(["miss", "give", "remove", "walk", "push", "teleport"]);

export interface Harmful {
  /** The action, and each basic move's own if it has one. */
  readonly action: Step;
  readonly ofBasicMoves: readonly (Step | undefined)[];
  readonly harmsAfterAction: boolean;
}

export const harmfulOf = onceEach(({ action, basicMoves, afterAction, triggers, statuses }: Game): Harmful => {
  const setOff = [triggers, ...statuses.map((status) => status.triggers)].map((each) => [
    each.onMiss,
    each.onBeingMissed,
    each.onGiven,
    each.onEnd,
    ...MAP_TRIGGERS.map((name) => each[name]),
  ]);
  const areTriggersHarmful = everyNode(setOff).some(({ kind }) => TAKING.has(kind));
  const harms = (step: Step): boolean =>
    everyNode(step).some(({ kind }) => TAKING.has(kind) || (areTriggersHarmful && SETTING_OFF.has(kind)));

  function cut(step: Step): Step {
    switch (step.kind) {
      case "list": {
        const last = step.steps.findLastIndex(harms);
        return last < 0 ? list() : { ...step, steps: [...step.steps.slice(0, last), cut(step.steps[last])] };
      }
      case "block":
        return { ...step, step: cut(step.step) };
      case "if":
        return { ...step, step: cut(step.step), otherwise: step.otherwise && cut(step.otherwise) };
      default:
        return harms(step) ? step : list();
    }
  }

  const harmsAfterAction = harms(afterAction);
  const harmful = (step: Step): Step => (harmsAfterAction ? step : cut(step));
  return {
    action: harmful(action.step),
    ofBasicMoves: basicMoves.map((move) => move.action && harmful(move.action.step)),
    harmsAfterAction,
  };
});
