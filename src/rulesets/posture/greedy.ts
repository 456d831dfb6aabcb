import {
  type Attack,
  canParry,
  chillOf,
  type Defense,
  type Duel,
  type Duelist,
  incoming,
  isStaggered,
} from "./game.js";
import { CERTAIN } from "./throw.js";

/** Worth is in whole parts of a life, since a fraction that a function returns is allocated. */
const PARTS = 10_000;

/** What an attack counts for where it should take no life: just enough that the strongest such attack is chosen. */
const TIE_BREAK = 0.01;

/** The default attack's measure: the life that the move should take, as both fighters stand. */
export function expectedDamage(move: Attack, attacker: Duelist, target: Duelist, { rules }: Duel): number {
  const { hits, attack, blockCost } = move.sheet;
  const hit = move.against(target);
  const { posture, bracing, hasParried } = target.state;
  const chance = rules.throw.chanceOf(target.sheet.armorClass - attack + chillOf(attacker, rules)) / CERTAIN;

  let damage = hits * hit.life;
  if (bracing) {
    if (hits * blockCost < posture) damage *= TIE_BREAK;
    else damage = hit.fullDamage + (hits - Math.ceil(posture / blockCost)) * hit.life;
  } else if (hasParried && canParry(target, move, attacker)) {
    damage *= TIE_BREAK;
  } else if (rules.staggerRepeatsDamage && !isStaggered(target) && hits * hit.posture >= posture) {
    damage += hit.fullDamage;
  }
  return Math.round(PARTS * chance * damage);
}

/**
 * The default defense's measure: the less it should lose, the better. A loss is the life that the attack takes, the
 * Burning still to come, and posture, of which all that the defender has left is priced at the attack's full damage.
 */
export function defenseWorth(defense: Defense, defender: Duelist, attacker: Duelist, fight: Duel): number {
  const { rules } = fight;
  const move = incoming(attacker);
  const needed = attacker.state.attackThrow + chillOf(defender, rules);
  if (defense === "none") return 0 - lossToPlainHits(move, defender, true, fight);
  if (defense === "parry")
    return 0 - lossToParry(move, defender, rules.throw.chanceOf(needed - defender.sheet.parry), fight);
  const failure = 1 - rules.throw.chanceOf(needed - defender.sheet.dodge) / CERTAIN;
  return 0 - Math.round(failure * lossToPlainHits(move, defender, rules.failedDodgeCostsPosture, fight));
}

function lossToPlainHits(move: Attack, defender: Duelist, takesPosture: boolean, { rules }: Duel): number {
  const { hits, inflicts } = move.sheet;
  const hit = move.against(defender);
  const { posture, burningTurns } = defender.state;
  const share = takesPosture && !isStaggered(defender) ? Math.min(1, (hits * hit.posture) / posture) : 0;
  const repeat = share === 1 && rules.staggerRepeatsDamage ? hit.fullDamage : 0;
  const burning = (inflicts === "burning" ? rules.conditionTurns : burningTurns) * hit.burn;
  return Math.round(PARTS * (hits * hit.life + repeat + burning + share * hits * hit.fullDamage));
}

function lossToParry(move: Attack, defender: Duelist, chance: number, { rules }: Duel): number {
  const { hits } = move.sheet;
  const hit = move.against(defender);
  const { posture, burningTurns } = defender.state;
  const success = chance / CERTAIN;
  const share = Math.min(1, (hits * success * rules.parryCost) / posture);

  // The hits after the success that staggers get through. Which throw that is has a negative binomial distribution.
  let through = 0;
  if ((hits - 1) * rules.parryCost >= posture) {
    const successes = Math.ceil(posture / rules.parryCost);
    let staggersNow = success ** successes;
    for (let thrown = successes; thrown < hits; thrown++) {
      through += staggersNow * (hits - thrown);
      staggersNow *= ((1 - success) * thrown) / (thrown - successes + 1);
    }
  }
  return Math.round(PARTS * (through * hit.life + burningTurns * hit.burn + share * hits * hit.fullDamage));
}
