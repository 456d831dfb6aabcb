import * as say from "./commentary.js";
import type { Attack, Battle, Warrior } from "./game.js";

function spendable({ state }: Warrior): number {
  return state.poisoned > 0 ? 0 : state.chi + state.jade;
}

/** Pays a cost in any chi, jade last, if it can be paid in full. */
export function pays(fighter: Warrior, cost: number): boolean {
  if (cost > spendable(fighter)) return false;
  const { state } = fighter;
  const fromChi = Math.min(cost, state.chi);
  state.chi -= fromChi;
  state.jade -= cost - fromChi;
  return true;
}

export function regainChi(fighter: Warrior, fight: Battle): void {
  const { sheet, state } = fighter;
  if (state.poisoned > 0 || (state.chi === sheet.chi && state.jade === sheet.jade)) return;
  state.chi = Math.min(sheet.chi, state.chi + fight.rules.chiPerRound);
  state.jade = Math.min(sheet.jade, state.jade + fight.rules.chiPerRound);
  fight.narrate?.(`${fighter.name} regains chi ${say.chiLeft(fighter)}`);
}

/** The most points of the next hit that its Chi Aura can cancel. */
export function auraOf(fighter: Warrior): number {
  return fighter.state.disoriented > 0 ? 0 : Math.min(fighter.sheet.aura, spendable(fighter));
}

/** The points that get through the fighter's Chi Aura. Those that do not are added to `cancelled`. */
export function pastAura(
  fighter: Warrior,
  points: number,
  cancelled: Attack["amounts"]["auraCancelled"],
  fight: Battle,
): number {
  const cost = Math.min(points, auraOf(fighter));
  if (cost === 0) return points;
  pays(fighter, cost);
  cancelled.add(cost);
  fight.narrate?.(`  ${fighter.name}'s Chi Aura cancels ${cost} ${say.chiLeft(fighter)}`);
  return points - cost;
}
