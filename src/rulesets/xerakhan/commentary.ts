import { type Attack, type Warrior, weakenOf } from "./game.js";
import type { Effect } from "./schema.js";

function term(label: string, value: number): string {
  return value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${label} ${Math.abs(value)}`;
}

export function turnsOf({ turns }: Effect): string {
  return `${turns} turn${turns === 1 ? "" : "s"}`;
}

export function order({ name, sheet }: Warrior): string {
  return `${name}: speed ${sheet.speed}`;
}

export function attack(attacker: Warrior, move: Attack, target: Warrior, roll: number): string {
  const { type, aim, toHit } = move.sheet;
  const { chance, strike } = move.against(target);
  const { accuracy } = attacker.sheet;
  const { evasion } = target.sheet;
  const limit = chance === toHit - evasion ? "" : ", held at the limit";
  const sum = `${aim} ${toHit - accuracy}${term("accuracy", accuracy)}${term("evasion", -evasion)}${limit}`;
  const result = roll > chance ? "a miss" : `a ${strike} strike`;
  return `${attacker.name} uses ${move.name} (${type}) on ${target.name}\n  roll ${roll} against ${chance}% (${sum}): ${result}`;
}

export function damage(attacker: Warrior, move: Attack, target: Warrior, base: number, total: number): string {
  const { damage, feat } = move.sheet;
  const { bonus, multiplier } = move.against(target);
  const rolled = `base ${base}${damage.formula.diceCount > 0 ? ` (${damage.formula})` : ""}`;
  const terms = term("feat", feat) + term("flaw", bonus - feat) + term("weaken", -weakenOf(attacker));
  const sum = multiplier === 1 ? rolled + terms : `${terms ? `(${rolled}${terms})` : rolled} x ${multiplier}`;
  return `  ${sum} = damage ${total}`;
}

export function guard(move: Attack, target: Warrior, damage: number, lost: number): string {
  const { name, state } = target;
  const { route } = move.against(target);
  const change = `(${state.guard} -> ${state.guard - lost})`;
  if (lost === 0) return `  it passes by ${name}'s guard of ${state.guard}`;
  if (route === "skill") return `  it passes by ${name}'s guard, and breaks it too ${change}`;
  const excess = route === "martial-elsewhere" && damage > lost ? `, and the other ${damage - lost} is lost` : "";
  return `  ${name}'s guard takes ${lost}${lost === state.guard ? " and breaks" : ""} ${change}${excess}`;
}

export function effect(effect: Effect, { name }: Warrior): string {
  const { kind, amount } = effect;
  const condition =
    kind === "stun" ? "stunned" : kind === "burn" ? `burning, at ${amount} a turn,` : `weakened by ${amount}`;
  return `  ${name} is ${condition} for ${turnsOf(effect)}`;
}
