import { createContext, Script } from "node:vm";
import { InputError } from "../../text/mistake.js";
import type { RulesetSource } from "./load-ruleset.js";

/** A step of a ruleset, such as a round, that takes this long is taken to be endless. */
export const STUCK_SECONDS = 4;

export function stuckMessage(step: string): string {
  return `is stuck: ${step} has gone on for ${STUCK_SECONDS} seconds, so it probably loops for ever`;
}

/** A plug-in that never finished an archetype's sheet. Unlike another mistake, it ends a search. */
export class StuckError extends InputError {}

// The context is no sandbox: it is there for its timeout, which can stop a loop in this thread.
let context: { call?: () => unknown } | undefined;
const CALL = new Script("call()");

/**
 * Gives what `work` gives, or what `ifStuck` does once one step of it has gone on for too long. `work` calls `step`
 * as each step begins. It may be started again, since work that was stopped while it was only slow cannot be resumed.
 */
export function unlessStuck<Result>(
  source: RulesetSource,
  work: (step: () => void) => Result,
  ifStuck: () => Result,
): Result {
  if (source.plugin === undefined) return work(() => {});
  context ??= createContext();
  let reached = 0;
  for (;;) {
    // Time to get well past the step that was stopped, and for that step to prove stuck if it is.
    const timeout = Math.ceil(3 * reached) + 1000 * (STUCK_SECONDS + 1);
    const started = performance.now();
    let since = started;
    context.call = () =>
      work(() => {
        since = performance.now();
      });
    try {
      return CALL.runInContext(context, { timeout, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      if (performance.now() - since >= 1000 * STUCK_SECONDS) return ifStuck();
      reached = since - started;
    } finally {
      context.call = undefined;
    }
  }
}

/** Calls a member of a ruleset, and throws if it is stuck. */
export function promptly<Result>(source: RulesetSource, member: string, call: () => Result): Result {
  return unlessStuck(source, call, () => {
    throw new Error(`it ${stuckMessage(`${member}()`)}`);
  });
}
