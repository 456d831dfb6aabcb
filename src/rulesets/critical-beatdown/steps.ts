import { type Attack, type Brawler, differenceOf, isHelpless } from "./game.js";

/** What an attack roll comes to. A `roll` is its pair of dice, from 0 for double 1 to 35 for double 6. */
export type Result = "botch" | "defended" | "landed" | "critical";

export function isContested({ state }: Brawler, target: Brawler): boolean {
  return !state.opening && !isHelpless(target);
}

export function marginOf(attacker: Brawler, move: Attack, target: Brawler, roll: number): number {
  const edge = isContested(attacker, target) ? move.sheet.attackNumber - move.against(target).number : 0;
  return edge + differenceOf(roll) - attacker.state.penalty;
}

export function resultOf(roll: number, contested: boolean, margin: number): Result {
  if (roll === 0) return "botch";
  if (roll === 35) return "critical";
  return !contested || margin >= 0 ? "landed" : "defended";
}

/** Only a Brutal target is hurt by an attack that does not land. */
export function hurts(move: Attack, target: Brawler, result: Result): boolean {
  return result === "defended" ? move.against(target).manner === "Brutal" : result !== "botch";
}

export function absorptionOf(move: Attack, target: Brawler, result: Result): number {
  const { sheet } = target;
  const soak = move.sheet.edged ? sheet.soak - sheet.traits.tough : sheet.soak;
  if (result !== "defended" && !isHelpless(target)) return soak;
  return move.against(target).manner === "Slick" ? 0 : sheet.traits.body + soak;
}
