import {
  type Attack,
  canParry,
  canReact,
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

/** What all the posture that a defender has left is worth, as a share of the attack's full damage. */
const POSTURE_PRICE = 0.5;

/** The default attack's measure: the life that the move should take, as both fighters stand. */
export function expectedDamage(move: Attack, attacker: Duelist, target: Duelist, fight: Duel): number {
  const { hits, blockCost } = move.sheet;
  const hit = move.against(target);
  const { posture, bracing, hasParried } = target.state;
  const chance = chanceToHit(move, attacker, target, fight) / CERTAIN;

  let damage = hits * hit.life;
  if (bracing) {
    if (hits * blockCost < posture) damage *= TIE_BREAK;
    else damage = hit.fullDamage + (hits - Math.ceil(posture / blockCost)) * hit.life;
  } else if (hasParried && canParry(target, move, attacker)) {
    damage *= TIE_BREAK;
  } else if (fight.rules.staggerRepeatsDamage && !isStaggered(target) && hits * hit.posture >= posture) {
    damage += hit.fullDamage;
  }
  return Math.round(PARTS * chance * damage);
}

/** The default defense's measure: what a counterattack should take, less what the defender should lose. */
export function defenseWorth(defense: Defense, defender: Duelist, attacker: Duelist, fight: Duel): number {
  const { rules } = fight;
  const move = incoming(attacker);
  if (defense === "none") return 0 - lossToPlainHits(move, defender, true, fight);

  const bonus = defense === "parry" ? defender.sheet.parry : defender.sheet.dodge;
  const chance = rules.throw.chanceOf(attacker.state.attackThrow - bonus + chillOf(defender, rules));
  if (defense === "parry")
    return gainOfCounter(move, defender, attacker, chance, fight) - lossToParry(move, defender, chance, fight);
  const loss = (1 - chance / CERTAIN) * lossToPlainHits(move, defender, rules.failedDodgeCostsPosture, fight);
  return 0 - Math.round(loss) - priceOfReaction(move, defender, attacker, fight);
}

/** All that the default defense depends on, as one number; or -1, if some figure is too large for its bits. */
export function defenseSituation(defender: Duelist, attacker: Duelist): number {
  if (!canReact(defender)) return 0;
  const { posture, burningTurns, chillTurns, reactions } = defender.state;
  const { attackThrow, counter } = attacker.state;
  const move = attacker.moves.indexOf(incoming(attacker));
  if ((posture | attackThrow) >> 8 !== 0 || (burningTurns | move) >> 5 !== 0) return -1;
  const flags =
    (counter ? 1 : 0) |
    (reactions > attacker.sheet.actions ? 2 : 0) |
    (chillTurns > 0 ? 4 : 0) |
    (attacker.state.chillTurns > 0 ? 8 : 0);
  return (posture << 22) | (attackThrow << 14) | (burningTurns << 9) | (move << 4) | flags;
}

function chanceToHit(move: Attack, attacker: Duelist, target: Duelist, { rules }: Duel): number {
  return rules.throw.chanceOf(target.sheet.armorClass - move.sheet.attack + chillOf(attacker, rules));
}

/** The life that an attack should take if nothing answers it. */
function unanswered(move: Attack, attacker: Duelist, target: Duelist, fight: Duel): number {
  const chance = chanceToHit(move, attacker, target, fight) / CERTAIN;
  return Math.round(PARTS * chance * move.sheet.hits * move.against(target).life);
}

/** A reaction spent on a counterattack is gone for the attacker's own turn, where it could have parried the like. */
function priceOfReaction(move: Attack, defender: Duelist, attacker: Duelist, fight: Duel): number {
  const hasSpare = defender.state.reactions > attacker.sheet.actions;
  return attacker.state.counter && move.sheet.parryable && !hasSpare ? unanswered(move, attacker, defender, fight) : 0;
}

/** A counterattack takes one success or more, but too few to stagger. */
function gainOfCounter(move: Attack, defender: Duelist, attacker: Duelist, chance: number, fight: Duel): number {
  const { moves, state } = defender;
  let best = 0;
  for (let i = 0; i < moves.length; i++) {
    if (!moves[i].sheet.ranged) best = Math.max(best, unanswered(moves[i], defender, attacker, fight));
  }
  const { hits } = move.sheet;
  const success = chance / CERTAIN;
  let counters = 0;
  let ways = 1;
  for (let successes = 1; successes <= hits && successes * fight.rules.parryCost < state.posture; successes++) {
    ways *= (hits - successes + 1) / successes;
    counters += ways * success ** successes * (1 - success) ** (hits - successes);
  }
  return Math.round(counters * best);
}

function lossToPlainHits(move: Attack, defender: Duelist, takesPosture: boolean, { rules }: Duel): number {
  const { hits, inflicts } = move.sheet;
  const hit = move.against(defender);
  const { posture, burningTurns } = defender.state;
  const share = takesPosture && !isStaggered(defender) ? Math.min(1, (hits * hit.posture) / posture) : 0;
  const repeat = share === 1 && rules.staggerRepeatsDamage ? hit.fullDamage : 0;
  const burning = (inflicts === "burning" ? rules.conditionTurns : burningTurns) * hit.burn;
  return Math.round(PARTS * (hits * hit.life + repeat + burning + share * POSTURE_PRICE * hits * hit.fullDamage));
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
  return Math.round(
    PARTS * (through * hit.life + burningTurns * hit.burn + share * POSTURE_PRICE * hits * hit.fullDamage),
  );
}
