import type { Figures } from "../../engine/api/definition.js";
import { FOR_GOOD, type Technique } from "./moves.js";
import { meanWorth } from "./sets.js";
import type { Sheet } from "./sheet.js";

function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** A pool with its bonus, and the mean total that they give without the River or any penalty. */
function roll(pool: number, bonus = 0): string {
  const mean = meanWorth(pool) + bonus;
  return `${pool} ${pool === 1 ? "die" : "dice"}${bonus === 0 ? "" : ` ${signed(bonus)}`}, mean ${mean.toFixed(1)}`;
}

export function figures(sheet: Sheet): Figures {
  const { life, chi, jade, aura, river, armor, lightfoot, weakness, skills, weapon, unarmed } = sheet;
  const traits = (["ambush", "blind"] as const).filter((trait) => sheet[trait]);
  return {
    life,
    chi,
    jade,
    aura,
    river,
    armor,
    lightfoot,
    weakness,
    weapon: weapon === unarmed ? "none" : `${weapon.name} (${weapon.kind}${weapon.twoHanded ? ", two-handed" : ""})`,
    damage: signed(weapon.damage),
    initiative: roll(skills.initiative, weapon.speed),
    attack: roll(weapon.pool, weapon.strike),
    unarmed: roll(unarmed.pool, unarmed.strike),
    dodge: roll(skills.dodge, lightfoot),
    athletics: roll(skills.athletics, lightfoot),
    finesse: roll(skills.finesse),
    hardiness: roll(skills.hardiness),
    awareness: roll(skills.awareness),
    tactics: skills.tactics > 0 ? roll(skills.tactics) : "none",
    ...(traits.length > 0 ? { traits: traits.join(", ") } : {}),
  };
}

export function moveFigures(move: Technique): Figures {
  const { critical = "", inflicts = "", rounds, area, calledShot } = move;
  const lasting = rounds === FOR_GOOD ? "the whole fight" : `${rounds} round${rounds === 1 ? "" : "s"}`;
  const notes = [area && "area", calledShot !== undefined && `called shot ${calledShot}`];
  return {
    critical,
    inflicts: inflicts === "burning" || inflicts === "blindness" ? `${inflicts} for ${lasting}` : inflicts,
    notes: notes.filter(Boolean).join(", "),
  };
}

export const basicFigures: Readonly<Record<string, Figures>> = {
  extinguish: { critical: "", inflicts: "", notes: "ends burning" },
  endure: { critical: "", inflicts: "", notes: "resists the next round's hazard" },
};
