import type { SheetContext } from "../../engine/api/definition.js";
import { type Technique, techniquesOf } from "./moves.js";
import type { Character, Rules, Tables } from "./schema.js";

export type Context = SheetContext<Rules, Tables>;

const SKILL_OF = { artful: "melee", brutal: "fight", ranged: "ranged" } as const;
const BARE_HANDS = { name: "unarmed", kind: "brutal", speed: 15, strike: 0, damage: -5, twoHanded: false } as const;

/** A weapon in one fighter's hands. */
export interface Weapon extends ReturnType<Context["tables"]["weapons"]["get"]> {
  readonly skill: (typeof SKILL_OF)[keyof typeof SKILL_OF];
  readonly pool: number;
}

export interface Sheet extends Readonly<Omit<Character, "weapon" | "moves">> {
  /** The same object as `unarmed`, if it has none. */
  readonly weapon: Weapon;
  readonly unarmed: Weapon;
  readonly isArmed: boolean;
  readonly moves: readonly Technique[];
}

export function sheetOf(character: Character, context: Context): Sheet {
  const { skills } = character;
  const wielded = ({ name, kind, speed, strike, damage, twoHanded }: Omit<Weapon, "skill" | "pool">): Weapon => {
    const skill = SKILL_OF[kind];
    return { name, kind, speed, strike, damage, twoHanded, skill, pool: skills[skill] };
  };
  const unarmed = wielded(BARE_HANDS);
  const weapon = character.weapon === undefined ? unarmed : wielded(context.tables.weapons.get(character.weapon));
  warnOfWaste(character, weapon, context);
  return {
    ...character,
    weapon,
    unarmed,
    isArmed: weapon !== unarmed,
    moves: techniquesOf(character, weapon, context),
  };
}

function warnOfWaste({ aura, chi, jade, river, skills }: Character, weapon: Weapon, { warn }: Context): void {
  if (aura > 0 && chi + jade === 0) warn(["aura"], "cancels nothing without chi or jade to pay for it");
  if (river > 0 && skills.initiative === 1) {
    warn(["river"], "stays empty: it is filled from initiative, which needs 2 dice or more for that");
  }
  const trained = Object.values(SKILL_OF).find((skill) => skills[skill] > 1);
  if (weapon.pool === 1 && trained !== undefined) {
    warn(
      ["skills", trained],
      `is not what it attacks with: ${weapon.name} is ${weapon.kind}, and rolls ${weapon.skill}, which has 1 die`,
    );
  }
}
