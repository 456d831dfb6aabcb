import type { Real } from "../../../compiler/lift/subset.js";
import { matchup } from "../host.js";
import { fight, type Side } from "../records/state.js";

/** The share that it has left of its life. A gauntlet has all of that of the encounters to come. */
function lifeLeftOf(side: Side): Real {
  let life: Real = 0;
  let most: Real = 0;
  for (const it of side.fighters) {
    life += it.summoner ? 0 : it.life;
    most += it.summoner ? 0 : it.maxLife;
  }
  if (!matchup.party || side === matchup.party) return life / most;
  return (life / most + matchup.encounters.length - fight.encounter) / matchup.encounters.length;
}

/** From -1 to 1. */
export function leadOf(side: Side): Real {
  const lead = lifeLeftOf(fight.a) - lifeLeftOf(fight.b);
  return side === fight.a ? lead : -lead;
}

/** Nothing that is still to come can change who wins. */
export function isDecided(): boolean {
  const { party } = matchup;
  return fight.isSettled && !(party && fight.winner === party && fight.encounter < matchup.encounters.length);
}

/** From 0 to 1. The lead gives a side that always loses something to go by. To run out of rounds is to lose, so nobody stalls. */
export function rewardOf(side: Side, leadWeight: Real): Real {
  const score = fight.winner === side ? 1 : fight.isOver && !fight.winner ? 0.5 : 0;
  return (1 - leadWeight) * score + leadWeight * 0.5 * (1 + leadOf(side));
}
