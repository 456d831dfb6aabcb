import { POINTS } from "./charts.js";
import type { Effect, Rules } from "./schema.js";
import { held, multiplierOf, type Sheet, type Strike, type Technique } from "./sheet.js";

/** How a strike meets guard. Majjyck, Melee and Tech go to guard first. */
export type Route = "martial-core" | "martial-elsewhere" | "skill" | "guard-first";

/** What is constant for one move against one target. */
export interface Pairing {
  /** In percent. */
  readonly chance: number;
  readonly strike: Strike;
  /** The attacker's feat plus the target's flaw. */
  readonly bonus: number;
  readonly multiplier: number;
  readonly route: Route;
  /** The move's effect, if this strike applies it. */
  readonly effect: Effect | undefined;
}

export function pairingOf(move: Technique, _attacker: Sheet, target: Sheet, rules: Rules): Pairing {
  const { type, aim } = move;
  const strike = type === "majjyck" && target.majjyckWeakness.includes(aim) ? "hypercritical" : move.strike;
  return {
    chance: held(move.toHit - target.evasion, rules),
    strike,
    bonus: move.feat + (target.flaws[type] ?? 0),
    multiplier: multiplierOf(type, strike),
    route: routeOf(move),
    effect: strike === "normal" ? undefined : move.effect,
  };
}

export function routeOf({ type, aim }: Technique): Route {
  if (type === "martial") return POINTS[aim].core ? "martial-core" : "martial-elsewhere";
  return type === "skill" ? "skill" : "guard-first";
}

/** The life that a strike of that size takes from a target with that much guard left. */
export function lifeLost(route: Route, damage: number, guard: number): number {
  if (route === "guard-first") return Math.max(0, damage - guard);
  return route === "martial-elsewhere" && guard > 0 ? 0 : damage;
}

export function guardLost(route: Route, damage: number, guard: number): number {
  if (route === "skill") return damage >= guard ? guard : 0;
  return route === "martial-core" ? 0 : Math.min(damage, guard);
}
