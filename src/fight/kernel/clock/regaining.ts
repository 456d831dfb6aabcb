import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { HAIR } from "../../../language/arithmetic.js";
import { LIMITS } from "../../../limits.js";
import { NO_TIME, SECOND } from "../../codes.js";
import { type Fighter, fight } from "../records/state.js";
import { boundResource } from "../resources.js";
import { rules } from "../rules.js";

// Resources that come and go steadily. They are brought up to date only when something happens.

export function regainOver(time: Int): void {
  for (const it of fight.fighters) {
    for (let resource = 0; resource < rules.regaining; resource++) {
      if (!rules.regains(resource) || it.isOut) continue;
      const sum = it.regained[resource] + (rules.perSecond(resource, it) * time) / SECOND;
      const whole: Real = sum < 0 ? Math.ceil(sum - HAIR.least) : Math.floor(sum + HAIR.least);
      const gain = intOfWhole(Math.max(-LIMITS.life, Math.min(LIMITS.life, whole)));
      it.regained[resource] = sum - whole;
      if (gain !== 0) it.resources[resource] = boundResource(resource, it, it.resources[resource] + gain);
    }
  }
}

/** The time until one of its resources next changes in that way. */
export function timeToRegain(self: Fighter): Int {
  let soonest: Real = NO_TIME;
  for (let resource = 0; resource < rules.regaining; resource++) {
    const rate = rules.regains(resource) ? rules.perSecond(resource, self) : 0;
    const bounds = self.archetype.resources[resource];
    if (rate === 0 || self.resources[resource] === (rate > 0 ? bounds.most : bounds.least)) continue;
    const lacking = (rate > 0 ? 1 - HAIR.least : HAIR.least - 1) - self.regained[resource];
    soonest = Math.min(soonest, Math.ceil((SECOND * lacking) / rate));
  }
  return Math.max(1, intOfWhole(soonest));
}
