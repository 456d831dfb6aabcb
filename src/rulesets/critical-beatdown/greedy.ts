import { type Attack, type Brawler, stanceOf } from "./game.js";
import { absorptionOf, hurts, isContested, marginOf, resultOf } from "./steps.js";

const ROLLS = 36;

/** The default tactic's measure: the move's expected damage, as both fighters stand. Each case is worked out once. */
export function expectedDamage(move: Attack, attacker: Brawler, target: Brawler): number {
  const { expected } = move.against(target);
  const stance = stanceOf(attacker, target);
  expected[stance] ??= workedOut(move, attacker, target);
  return expected[stance];
}

function workedOut(move: Attack, attacker: Brawler, target: Brawler): number {
  const { damage, critical } = move.sheet;
  let sum = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    const margin = marginOf(attacker, move, target, roll);
    const result = resultOf(roll, isContested(attacker, target), margin);
    if (damage === undefined || !hurts(move, target, result)) continue;
    const added = Math.max(0, margin) - absorptionOf(move, target, result);
    sum += (result === "critical" ? damage.plus(critical) : damage).expect((rolled) => Math.max(0, rolled + added));
  }
  return sum / ROLLS;
}
