import type { Fight, Fighter } from "fairfight/ruleset";
import type { Purse } from "./purse.js";

export function mend(fighter: Fighter<{ state: Purse }>, fight: Fight<{ state: Purse }>): number {
  if (2 * fighter.life > fighter.maxLife) return 0;
  const healed = fight.heal(fighter, fighter.state.drafts);
  fighter.state.drafts = 0;
  return healed;
}
