import type { Character, MoveFields } from "./schema.js";
import { FACES, setWorth } from "./sets.js";
import type { Context, Weapon } from "./sheet.js";

/** More rounds than any fight has. The rules file knows it as `forGood`. */
export const FOR_GOOD = 100_000_000;

/** The rules give everybody these. */
const BASIC_MOVES = ["extinguish", "endure"];

export interface Technique {
  readonly name: string;
  readonly critical: MoveFields["critical"];
  readonly inflicts: MoveFields["inflicts"];
  /** How long its burning or blindness lasts. */
  readonly rounds: number;
  readonly area: boolean;
  readonly calledShot: number | undefined;
}

function technique(name: string, fields: Partial<MoveFields>): Technique {
  const { critical, inflicts, rounds = inflicts === "burning" ? 1 : FOR_GOOD, area = false, calledShot } = fields;
  return { name, critical, inflicts, rounds, area, calledShot };
}

export function techniquesOf(character: Character, weapon: Weapon, { tables, warn, reject }: Context): Technique[] {
  if (character.moves === undefined) return [technique("attack", {})];
  const riverDice = Math.min(character.river, character.skills.initiative - 1);
  const bestAttack = setWorth(weapon.pool + riverDice, FACES - 1) + weapon.strike;

  return character.moves.flatMap((name, index) => {
    const path = ["moves", index];
    if (BASIC_MOVES.includes(name)) {
      reject(path, `${name} is an action that every fighter already has; give this move another name`);
      return [];
    }
    const move = tables.moves.get(name);
    if (move.critical === "grapple" && character.weapon !== undefined) {
      warn(path, `${name} grapples only when unarmed, and this fighter holds ${weapon.name}`);
    }
    if (move.calledShot !== undefined && move.calledShot > bestAttack) {
      warn(path, `${name} needs a total of ${move.calledShot}, but this fighter's best is ${bestAttack}`);
    }
    if (move.rounds !== undefined && move.inflicts !== "burning" && move.inflicts !== "blindness") {
      warn(path, `the rounds of ${name} do nothing: only burning and blindness take a length from the move`);
    }
    return [technique(name, move)];
  });
}
