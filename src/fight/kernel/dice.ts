import type { Int, Real } from "../../compiler/lift/subset.js";
import { SURE } from "../../language/arithmetic.js";
import { isWeighing, mayFork, weighedChance, weighedDie, weighedSum } from "./averages/weighing.js";
import { DRAWS, drawBits, fairDie } from "./generator.js";
import { desk, host, narrator } from "./host.js";

export function areDiceScripted(): boolean {
  return narrator !== undefined && desk.hasScript && !isWeighing();
}

export function die(sides: Int): Int {
  if (isWeighing()) return weighedDie(sides);
  return areDiceScripted() ? host.scriptedDie(sides) : fairDie(sides);
}

export function sumOfDice(count: Int, sides: Int): Int {
  if (isWeighing()) return weighedSum(count, sides);
  let total = 0;
  for (let i = 0; i < count; i++) total += areDiceScripted() ? host.scriptedDie(sides) : fairDie(sides);
  return total;
}

/** One that is sure either way rolls nothing. */
export function chance(rate: Real): boolean {
  if (!(rate > SURE)) return false;
  if (rate > 1 - SURE) return true;
  if (isWeighing() && mayFork(2)) return weighedChance(rate);
  return areDiceScripted() ? host.scriptedChance(rate) : drawBits() >>> 2 < rate * DRAWS;
}
