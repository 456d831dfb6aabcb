import type { Figures } from "../../engine/api/definition.js";
import type { Technique } from "./moves.js";
import { BIOMETRICS, CATEGORIES, PERKS_OF } from "./schema.js";
import type { Sheet } from "./sheet.js";

export function figures(sheet: Sheet): Figures {
  const biometrics = BIOMETRICS.map((name) => {
    const perks = PERKS_OF[name].filter((perk) => sheet[perk] > 0).map((perk) => `${perk} +${sheet[perk]}`);
    return [name, perks.length > 0 ? `${sheet[name]} (${perks.join(", ")})` : sheet[name]];
  });
  return {
    ...Object.fromEntries(biometrics),
    life: sheet.life,
    actions: sheet.actions,
    initiative: sheet.initiative,
    soak: sheet.soak,
    ...Object.fromEntries(
      CATEGORIES.map((name) => [
        `${name} defense`,
        `${sheet[`${name}Defense`].number} ${sheet[`${name}Defense`].manner}`,
      ]),
    ),
    dodge: sheet.dodge.number,
    awareness: sheet.awareness,
    willpower: sheet.willpower,
    STUN: sheet.stun,
    KNOCKDOWN: sheet.knockdown,
    BREAK: sheet.break,
    "credits spent": `${sheet.cost} of ${sheet.credits}`,
  };
}

export function moveFigures(move: Technique): Figures {
  const flags = (["stunCheck", "hold", "knockdown", "edged"] as const).filter((flag) => move[flag]);
  return {
    type: move.type,
    style: `${move.style} ${move.rank}`,
    attack: move.attackNumber,
    damage: move.damage?.toString() ?? "none",
    notes: [...(move.signature > 0 ? [`signature +${move.signature}`] : []), ...flags].join(", "),
  };
}
