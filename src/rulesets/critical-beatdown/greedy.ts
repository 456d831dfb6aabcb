import { type Attack, BOTCH, type Brawl, type Brawler, CRITICAL, DIFFERENCE, isHelpless } from "./game.js";
import { INJURIES_WEIGHED } from "./pairing.js";
import type { Rules } from "./schema.js";

/** The default tactic's measure: the move's expected damage, as both fighters stand. Each case is worked out once. */
export function expectedDamage(move: Attack, attacker: Brawler, target: Brawler, fight: Brawl): number {
  const { injuries, opening } = attacker.state;
  const situation = isHelpless(target) ? 2 : opening ? 1 : 0;
  const { expected } = move.against(target);
  const index = 3 * Math.min(injuries, INJURIES_WEIGHED) + situation;
  expected[index] ??= workedOut(move, attacker, target, fight.rules);
  return expected[index];
}

function workedOut(move: Attack, { state }: Brawler, target: Brawler, rules: Rules): number {
  const { damage, critical } = move.sheet;
  if (damage === undefined) return 0;
  const pairing = move.against(target);
  const penalty = state.penalty - rules.furtherInjury * Math.max(0, state.injuries - INJURIES_WEIGHED);
  const contested = !state.opening && !isHelpless(target);
  const absorbed = isHelpless(target) ? pairing.helplessAbsorption : pairing.absorption;

  let sum = 0;
  for (let roll = BOTCH + 1; roll <= CRITICAL; roll++) {
    const margin = (contested ? pairing.edge : 0) + DIFFERENCE[roll] - penalty;
    if (!contested || margin >= 0 || roll === CRITICAL) {
      const rolled = roll === CRITICAL ? damage.plus(critical) : damage;
      sum += rolled.expect((total) => Math.max(0, total + Math.max(0, margin) - absorbed));
    } else if (pairing.glances) {
      sum += damage.expect((total) => Math.max(0, total - pairing.glancingAbsorption));
    }
  }
  return sum / DIFFERENCE.length;
}
