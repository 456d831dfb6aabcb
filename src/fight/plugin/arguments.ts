import { LIMITS } from "../../limits.js";
import { grouped } from "../../text/wording.js";
import type { Address } from "../host/heap.js";
import { PluginFighter, PluginMove } from "./fighter.js";

// The kernel takes what it is given on trust, so all that a plug-in passes to a fight's method is checked first.

function refuse(method: string, parameter: string, given: unknown, wanted: string): never {
  const found = typeof given === "object" && given !== null ? "another kind of object" : String(given);
  throw new TypeError(`the ${parameter} given to fight.${method} is ${found}, but must be ${wanted}`);
}

export function addressOf(fighter: unknown, method: string, parameter: string): Address {
  return fighter instanceof PluginFighter ? fighter.address : refuse(method, parameter, fighter, "a fighter");
}

export function addressOfMove(move: unknown): Address {
  if (move instanceof PluginMove) return move.address;
  return refuse("deal", "move", move, "one of fighter.moves; chooseMove gives undefined if none is legal");
}

export function nameOfSource(source: unknown): string {
  return typeof source === "string" ? source : refuse("harm", "source", source, 'a name, such as "burning"');
}

export function damageOf(source: string, damage: number): number {
  return (damage | 0) === damage && damage >= 0 && damage <= LIMITS.damage ? damage : refuseDamage(source, damage);
}

function refuseDamage(source: string, damage: number): never {
  throw new RangeError(
    Number.isInteger(damage) && damage > 0
      ? `the damage of ${source} is ${grouped(damage)}, over the limit of ${grouped(LIMITS.damage)}`
      : `the damage of ${source} is ${String(damage)}, but must be a whole number, 0 or more`,
  );
}

export function lifeOf(what: string, life: number, least: number): number {
  if (Number.isInteger(life) && life >= least) return Math.min(life, LIMITS.life);
  throw new RangeError(`${what} is ${String(life)}, but must be a whole number, ${least} or more`);
}
