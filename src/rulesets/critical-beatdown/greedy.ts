import { Forecast } from "./forecast.js";
import type { Attack, Brawler } from "./game.js";
import { absorptionOf, hurts, isContested, marginOf, resultOf } from "./steps.js";

const ROLLS = 36;

/** The default tactic's measure: the move's expected damage, as both fighters stand. Each case is worked out once. */
export function expectedDamage(move: Attack, attacker: Brawler, target: Brawler): number {
  const { expected } = forecastOf(move);
  const key = caseOf(move, attacker, target);
  if (key < 0) return workedOut(move, attacker, target);
  return expected.get(key) ?? (expected.set(key, workedOut(move, attacker, target)).get(key) as number);
}

function forecastOf({ sheet }: Attack): Forecast {
  sheet.forecast ??= new Forecast(sheet.damage, sheet.critical);
  return sheet.forecast;
}

/** All that the move's damage depends on, as one number; or -1, if some figure is too large for its nine bits. */
function caseOf(move: Attack, attacker: Brawler, target: Brawler): number {
  const margin = marginOf(attacker, move, target, 0) + 256;
  const landed = absorptionOf(move, target, "landed") + 256;
  const defended = absorptionOf(move, target, "defended") + 256;
  if ((margin | landed | defended) >> 9 !== 0) return -1;
  const flags = (isContested(attacker, target) ? 1 : 0) | (hurts(move, target, "defended") ? 2 : 0);
  return (margin << 20) | (landed << 11) | (defended << 2) | flags;
}

function workedOut(move: Attack, attacker: Brawler, target: Brawler): number {
  const { landed, critical } = forecastOf(move);
  let sum = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    const margin = marginOf(attacker, move, target, roll);
    const result = resultOf(roll, isContested(attacker, target), margin);
    if (!hurts(move, target, result)) continue;
    const added = Math.max(0, margin) - absorptionOf(move, target, result);
    sum += (result === "critical" ? critical : landed).with(added);
  }
  return sum / ROLLS;
}
