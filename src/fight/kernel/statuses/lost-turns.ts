import type { Int } from "../../../compiler/lift/subset.js";
import type { Fighter } from "../records/state.js";
import { rules } from "../rules.js";

export function losesTurn(self: Fighter): boolean {
  for (let status = 0; status < rules.statuses; status++)
    if (rules.losesTurn(status) && self.statuses[status].turns > 0) return true;
  return false;
}

/** The first status that costs the fighter its turn, or -1. */
export function costOfTurn(self: Fighter): Int {
  for (let status = 0; status < rules.statuses; status++)
    if (rules.losesTurn(status) && self.statuses[status].turns > 0) return status;
  return -1;
}
