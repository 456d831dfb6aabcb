import { type Int, type Real, toInt } from "../../../compiler/lift/subset.js";
import { GROUP, REHEARSALS } from "../../codes.js";
import { isInGroup, listOfGroup, summonsIn } from "../groups.js";
import { host, matchup } from "../host.js";
import type { Estimate, Move } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { type Group, rules } from "../rules.js";

// `defaultMove: best` plays the move that gains most now, in life, by what it did in rehearsal.

/** In tenths of the fighter's best blow. */
const TENTHS = { turnOfStatus: 4, lostTurn: 9, arrival: 30 };
/** Healing is worth this much damage to a fighter under half its life, and nothing to any other. */
const HEALING = 2;
const MOST_WORTH = 2 ** 30;

export function rehearsedWorth(move: Move, self: Fighter, target: Fighter): Int {
  const group = rules.among(move.aim);
  if (!rules.reachesEach(move.aim)) return worthOn(move, group, self, target);
  let sum: Real = 0;
  for (const it of listOfGroup(group as Group, self)) {
    if (!isInGroup(group as Group, self, it) || !rules.aimAllows(move.aim, it, self, move)) continue;
    const worth = worthOn(move, group, self, it);
    sum += group === GROUP.everyone && it.side === self.side ? -worth : worth;
  }
  return bounded(sum);
}

function bounded(worth: Real): Int {
  return Math.max(-MOST_WORTH, Math.min(MOST_WORTH - 1, toInt(worth)));
}

/** It holds until the next is asked for. */
function estimateOf(move: Move, self: Fighter, target: Fighter): Estimate {
  const { estimates } = matchup;
  const archetypes = matchup.archetypes.length;
  const other = target === self ? undefined : target.archetype;
  const estimate =
    estimates[(move.number * (archetypes + 1) + (other ? other.number : archetypes)) & (estimates.length - 1)];
  if (estimate.move !== move || estimate.target !== other) {
    estimate.move = move;
    estimate.target = other;
    host.rehearse(estimate, self.archetype);
  }
  return estimate;
}

function worthOn(move: Move, group: Int, self: Fighter, target: Fighter): Int {
  const estimate = estimateOf(move, self, target);
  const { damage, healing, arrivals } = estimate;
  const needy = group === GROUP.enemies ? self : target;
  // Damage beyond the target's life counts a little, since it makes the kill surer.
  let worth = Math.min(damage, (target.life as Real) * REHEARSALS + Math.floor(damage / 16));
  if (healing > 0 && 2 * needy.life < needy.maxLife)
    worth += HEALING * Math.min(healing, ((needy.maxLife - needy.life) as Real) * REHEARSALS);
  let tenths = arrivals > 0 && (group === GROUP.fallen || summonsIn(self) === 0) ? TENTHS.arrival * toInt(arrivals) : 0;
  for (let status = 0; status < rules.statuses; status++) {
    const turns = target.statuses[status].turns === 0 ? estimate.turns[status] : 0;
    tenths += turns * (rules.losesTurn(status) ? TENTHS.lostTurn : TENTHS.turnOfStatus);
  }
  if (tenths > 0) worth += (tenths * bestBlow(self, target)) / (10 * REHEARSALS);
  return bounded(worth);
}

/** Against the target, or if that is no enemy, against the enemy with the greatest life. */
function bestBlow(self: Fighter, target: Fighter): Real {
  let enemy = target;
  if (target.side === self.side) {
    enemy = self.enemies[0];
    for (const it of self.enemies) if (it.maxLife > enemy.maxLife) enemy = it;
  }
  let best: Real = REHEARSALS;
  for (const move of self.archetype.moves)
    if (rules.among(move.aim) === GROUP.enemies) best = Math.max(best, estimateOf(move, self, enemy).damage);
  return best;
}
