import type { Figures } from "../../engine/api/definition.js";
import type { Sheet, Technique } from "./sheet.js";

function signed(bonus: number): string {
  return bonus < 0 ? `${bonus}` : `+${bonus}`;
}

export function figures(sheet: Sheet): Figures {
  return {
    life: sheet.life,
    posture: sheet.posture,
    size: sheet.size,
    "armor class": sheet.armorClass,
    armor: sheet.armor,
    actions: sheet.actions,
    attack: signed(sheet.attack),
    parry: signed(sheet.parry),
    dodge: signed(sheet.dodge),
    initiative: signed(sheet.initiative),
    reactions: sheet.reactions,
  };
}

export function moveFigures(move: Technique): Figures {
  const notes = [move.ranged && "ranged", !move.parryable && "unparryable", move.inflicts];
  return {
    attack: signed(move.attack),
    damage: move.damage.toString(),
    hits: move.hits,
    weight: move.weight ?? "none",
    "posture damage": move.weight === undefined ? "half the life lost" : `${move.weight >> 1} (monster ${move.weight})`,
    "block cost": move.blockCost,
    notes: notes.filter(Boolean).join(", "),
  };
}
