import type { SheetContext } from "../../engine/api/definition.js";
import type { Formula } from "../../engine/expression/formula.js";
import type { Character, Rules, Tables } from "./schema.js";

type Context = SheetContext<Rules, Tables>;

/** A move in one fighter's hands. */
export interface Technique {
  readonly name: string;
  readonly damage: Formula;
  readonly diceCount: number;
  readonly weight: number | undefined;
  readonly hits: number;
  /** The fighter's bonus and the move's together. */
  readonly attack: number;
  /** The posture that blocking one hit takes. */
  readonly blockCost: number;
  readonly ranged: boolean;
  readonly parryable: boolean;
  readonly inflicts: "burning" | "chill" | undefined;
}

export interface Sheet extends Readonly<Omit<Character, "reactions" | "moves">> {
  readonly reactions: number;
  readonly moves: readonly Technique[];
}

export function sheetOf(character: Character, context: Context): Sheet {
  const { size, attack } = character;
  const reactions = character.reactions ?? (size === "monster" ? 0 : 1);
  const moves = character.moves.map((name): Technique => {
    const { damage, weight, hits, bonus, ranged, parryable, inflicts } = context.tables.moves.get(name);
    const { diceCount } = damage;
    const blockCost = (weight ?? 1) * diceCount;
    return { name, damage, diceCount, weight, hits, attack: attack + bonus, blockCost, ranged, parryable, inflicts };
  });
  const sheet = { ...character, reactions, moves };
  warnOfWaste(sheet, context);
  return sheet;
}

function warnOfWaste(sheet: Sheet, { rules, warn }: Context): void {
  if (sheet.reactions === 0) {
    const cause = sheet.size === "monster" ? "; a monster has none unless you give it reactions" : "";
    for (const defense of ["parry", "dodge"] as const) {
      if (sheet[defense] !== 0) warn([defense], `is never used by a fighter with no reactions${cause}`);
    }
  } else if (sheet.parry > 0 && sheet.posture <= rules.parryCost) {
    warn(
      ["posture"],
      `a parry costs ${rules.parryCost}, so any success staggers this fighter and gives no counterattack`,
    );
  }
  sheet.moves.forEach(({ name, damage, weight, inflicts }, index) => {
    if (weight === undefined && inflicts === undefined && damage.expect((total) => Math.max(0, total)) === 0) {
      warn(["moves", index], `a hit with ${name} does nothing: ${damage} is never over 0, and it has no weight`);
    }
  });
}
