import { type Attack, type Warrior, weakenOf } from "./game.js";

/** What a strike's size counts for beside the life that it takes: enough to choose among those that guard would stop. */
const TIE_BREAK = 0.001;

/** The default tactic's measure: the life that the move should take, as both fighters stand. */
export function expectedDamage(move: Attack, attacker: Warrior, target: Warrior): number {
  const { damage } = move.sheet;
  const { chance, bonus, multiplier, route } = move.against(target);
  const { guard } = target.state;
  const reduction = multiplier * (weakenOf(attacker) - bonus);
  const size = damage.meanOver(reduction, multiplier);

  let life = size;
  if (guard > 0 && route === "guard-first") life = damage.meanOver(reduction + guard, multiplier);
  else if (guard > 0 && route === "martial-elsewhere") life = 0;
  return Math.round(chance * (life + TIE_BREAK * size));
}
