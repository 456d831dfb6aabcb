import type { SheetContext } from "../../engine/api/definition.js";
import type { Formula } from "../../engine/expression/formula.js";
import { type DamageType, HYPERCRITICAL_POINTS, POINTS, type Point, TYPES } from "./charts.js";
import type { Character, Effect, Rules, Tables } from "./schema.js";

type Context = SheetContext<Rules, Tables>;

type Strike = "normal" | "critical" | "hypercritical";

/** How a strike meets guard. Majjyck, Melee and Tech go to guard first. */
export type Route = "martial-core" | "martial-elsewhere" | "skill" | "guard-first";

/** A move in one fighter's hands. */
export interface Technique {
  readonly name: string;
  readonly type: DamageType;
  readonly tier: string | undefined;
  readonly point: Point;
  readonly damage: Formula;
  readonly feat: number;
  /** The point's chance plus accuracy, and the chance that comes of it against no evasion. */
  readonly toHit: number;
  readonly chance: number;
  /** What a hit is, unless the target has a Majjyck weakness there. */
  readonly strike: Strike;
  readonly multiplier: number;
  readonly route: Route;
  readonly effect: Effect | undefined;
}

export interface Sheet extends Readonly<Omit<Character, "moves">> {
  readonly moves: readonly Technique[];
}

export function sheetOf(character: Character, context: Context): Sheet {
  const { accuracy, feats, majjyckFocus } = character;
  const { rules, tables } = context;
  const moves = character.moves.map((name): Technique => {
    const { type, tier, aim, damage, effect } = tables.moves.get(name);
    const toHit = rules.hitChance[aim] + accuracy;
    const strike = strikeAt(aim, type, majjyckFocus, rules);
    const chance = Math.max(rules.minChance, Math.min(rules.maxChance, toHit));
    const [multiplier, route] = [multiplierOf(type, strike), routeOf(type, aim)];
    return {
      name,
      type,
      tier,
      point: aim,
      damage,
      feat: feats[type] ?? 0,
      toHit,
      chance,
      strike,
      multiplier,
      route,
      effect,
    };
  });
  const sheet = { ...character, moves };
  warnOfWaste(sheet, context);
  return sheet;
}

function routeOf(type: DamageType, point: Point): Route {
  if (type === "martial") return POINTS[point].core ? "martial-core" : "martial-elsewhere";
  return type === "skill" ? "skill" : "guard-first";
}

function multiplierOf(type: DamageType, strike: Strike): number {
  if (type === "majjyck") return strike === "hypercritical" ? 2 : 1;
  return strike === "hypercritical" ? 3 : strike === "critical" ? 2 : 1;
}

function strikeAt(aim: Point, type: DamageType, focus: readonly Point[], rules: Rules): Strike {
  if (type === "majjyck" && focus.includes(aim)) return "hypercritical";
  if (HYPERCRITICAL_POINTS[type].includes(aim)) return aim === "head" ? rules.headStrike : "hypercritical";
  return POINTS[aim].core ? "critical" : "normal";
}

function warnOfWaste({ feats, majjyckFocus, moves }: Sheet, { warn }: Context): void {
  for (const type of TYPES) {
    if (feats[type] && !moves.some((move) => move.type === type))
      warn(["feats", type], `is never used: this fighter has no ${type} move`);
  }
  majjyckFocus.forEach((point, index) => {
    if (!moves.some((move) => move.type === "majjyck" && move.point === point))
      warn(["majjyckFocus", index], `is never used: this fighter has no majjyck move aimed at the ${point}`);
  });
  moves.forEach(({ name, point: aim, strike, effect }, index) => {
    if (effect && strike === "normal") {
      const problem = `a strike to the ${aim} is not critical, so ${name} has its effect only on a target with a weakness there`;
      warn(["moves", index], `${problem}; aim at a core point, or add ${aim} to majjyckFocus`);
    }
    if (effect?.kind === "stun" && effect.amount !== 1)
      warn(["moves", index], `the amount of ${name}'s stun does nothing; turns sets its length`);
  });
}
