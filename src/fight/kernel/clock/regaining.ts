import { type Int, intOfWhole, type Real } from "../../../compiler/lift/subset.js";
import { HAIR } from "../../../language/arithmetic.js";
import { LIMITS } from "../../../limits.js";
import { NO_TIME, SECOND } from "../../codes.js";
import { type Fighter, fight } from "../records/state.js";
import { boundResource } from "../resources.js";
import { type Resource, rules } from "../rules.js";

// Resources that come and go steadily. They are brought up to date only when something happens.

/** Where a rate changes as time passes, it is read anew so often. */
const SLICE = 10;

export function regainUntil(instant: Int): void {
  while (fight.now < instant) {
    const end = rules.regainsUnevenly ? Math.min(instant, fight.now + SLICE - (fight.now % SLICE)) : instant;
    for (const it of fight.fighters)
      for (let resource = 0; resource < rules.regaining; resource++)
        if (rules.regains(resource) && !it.isOut)
          regain(resource, it, (rules.perSecond(resource, it) * (end - fight.now)) / SECOND);
    fight.now = end;
  }
}

function wholePart(sum: Real): Real {
  return sum < 0 ? Math.ceil(sum - HAIR.least) : Math.floor(sum + HAIR.least);
}

function regain(resource: Resource, self: Fighter, amount: Real): void {
  const { least, most } = self.archetype.resources[resource];
  let sum = self.regained[resource] + amount;
  // A full resource starts its next point afresh once it is spent.
  const isFull = sum > 0 && self.resources[resource] + wholePart(sum) >= most;
  if (isFull) sum += self.spilt[resource];
  const whole = wholePart(sum);
  const gain = intOfWhole(Math.max(-LIMITS.life, Math.min(LIMITS.life, whole)));
  if (gain !== 0) self.resources[resource] = boundResource(resource, self, gain);
  if (isFull) self.spilt[resource] = sum - whole;
  self.regained[resource] = isFull || (sum < 0 && self.resources[resource] === least) ? 0 : sum - whole;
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
  return rules.regainsUnevenly ? SLICE - (fight.now % SLICE) : Math.max(1, intOfWhole(soonest));
}
