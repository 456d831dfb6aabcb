import * as say from "./commentary.js";
import { type Battle, type Defense, type Warrior, weaponInHand } from "./game.js";
import {
  attackPenalties,
  costOf,
  defenseBonus,
  defensePenalties,
  defensePool,
  lightfootOf,
  skillPenalties,
} from "./modifiers.js";
import type { Skill } from "./schema.js";
import { faceOf, rollPool, sizeOf, worthWith } from "./sets.js";

/** An empty River takes what it can of the best set, and the dice that remain are read. */
export function initiativeRoll(fighter: Warrior, fight: Battle): number {
  const { sheet, state } = fighter;
  const pool = sheet.skills.initiative;
  let worth = rollPool(fight.dice, pool);
  const banked = state.riverDice === 0 && sizeOf(worth) >= 2 ? Math.min(sizeOf(worth), sheet.river, pool - 1) : 0;
  if (banked > 0) {
    state.riverDice = banked;
    state.riverFace = faceOf(worth);
    worth = worthWith(-banked, state.riverFace);
  }
  const penalties = skillPenalties(fighter, "initiative");
  const total = worth + weaponInHand(fighter).speed - costOf(penalties, fight.rules);
  fight.narrate?.(say.initiative(fighter, banked, worth, penalties, total, fight));
  return total;
}

/** The whole River joins the roll, if that raises its worth. */
export function attackRoll(attacker: Warrior, target: Warrior, fight: Battle): number {
  const { state } = attacker;
  const { pool, strike } = weaponInHand(attacker);
  const rolled = rollPool(fight.dice, pool);
  const worth = state.riverDice > 0 ? worthWith(state.riverDice, state.riverFace) : rolled;
  const penalties = attackPenalties(attacker, target);
  const total = worth + strike - costOf(penalties, fight.rules);
  fight.narrate?.(say.attackRoll(attacker, worth > rolled, worth, penalties, total, fight));
  if (worth > rolled) state.riverDice = state.riverFace = 0;
  return total;
}

export function defenseRoll(defense: Defense, defender: Warrior, attacker: Warrior, fight: Battle): number {
  const worth = rollPool(fight.dice, defensePool(defense, defender));
  const penalties = defensePenalties(defense, defender, attacker);
  const bonus = defenseBonus(defense, defender, penalties);
  const total = worth + bonus - costOf(penalties, fight.rules);
  fight.narrate?.(say.defenseRoll(defense, defender, worth, bonus, penalties, total, fight));
  return total;
}

/** Any other roll. `purpose` completes "rolls athletics ..." in the commentary. */
export function skillRoll(fighter: Warrior, skill: Skill, purpose: string, fight: Battle): number {
  const worth = rollPool(fight.dice, fighter.sheet.skills[skill]);
  const penalties = skillPenalties(fighter, skill);
  const bonus = skill === "athletics" ? lightfootOf(fighter) : 0;
  const total = worth + bonus - costOf(penalties, fight.rules);
  fight.narrate?.(say.skillRoll(fighter, skill, purpose, worth, bonus, penalties, total, fight));
  return total;
}

export function passes(fighter: Warrior, skill: Skill, difficulty: number, purpose: string, fight: Battle): boolean {
  const total = skillRoll(fighter, skill, purpose, fight);
  fight.narrate?.(say.check(total, difficulty));
  return total >= difficulty;
}
