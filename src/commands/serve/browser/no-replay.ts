import { LIMITS } from "../../../limits.js";
import { grouped } from "../../../text/wording.js";
import type { Phase } from "./connection.js";

/** Why a fight that was asked for did not come. */
export function whyNoReplay(fight: number, phase: Phase): string {
  if (!Number.isInteger(fight) || fight < 1 || fight > LIMITS.fights)
    return `There is no such fight. Its number is a whole number from 1 to ${grouped(LIMITS.fights)}.`;
  if (phase === "stopped") return "No fight can be replayed, since the server has stopped.";
  if (phase === "stale") return "No fight can be replayed until the mistake above is mended.";
  return "The server gave no replay of this fight. Reload the page to ask again.";
}
