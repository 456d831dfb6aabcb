import { PULSE } from "../../engine/arena.js";
import { stuckMessage } from "../../scenario/plugin/time-limit.js";

/** The word after an arena's own: which of the job's blocks is being played, from 1, or 0 for none. */
export const BLOCK_UNDER_WAY = PULSE.length;

/** In that word while the ruleset is being loaded. */
export const LOADING = -1;

export const STUCK_MESSAGE = stuckMessage("one round");

export function sharedPulse(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * (BLOCK_UNDER_WAY + 1)));
}
