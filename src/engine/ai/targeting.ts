import type { Dice } from "../dice/dice.js";
import type { FighterInPlay } from "../fight/fighter.js";

/** The enemy that the fighter's policy picks; at least one must be in. Ties go to the first listed. */
export function pickTarget({ enemies, policy }: FighterInPlay, dice: Dice): FighterInPlay {
  const standing = enemies[0].squad.standing;
  let skip = policy === "random" && standing > 1 ? dice.die(standing) - 1 : 0;
  let picked: FighterInPlay | undefined;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (enemy.isOut || skip-- > 0) continue;
    if (picked === undefined) picked = enemy;
    else if (policy === "weakest" ? enemy.life < picked.life : policy === "strongest" && enemy.life > picked.life) {
      picked = enemy;
    }
  }
  return picked as FighterInPlay;
}
