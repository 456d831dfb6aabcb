import type { Figures } from "fairfight/ruleset";
import { turnsOf } from "./commentary.js";
import { type Route, routeOf } from "./pairing.js";
import { multiplierOf, type Sheet, type Technique } from "./sheet.js";

const AGAINST_GUARD: Readonly<Record<Route, string>> = {
  "martial-core": "passes by",
  "martial-elsewhere": "stopped",
  skill: "passes by, may break",
  "guard-first": "excess to life",
};

function byType(amounts: Sheet["feats"]): string[] {
  return Object.entries(amounts).flatMap(([type, amount]) =>
    amount ? `${type} ${amount > 0 ? "+" : ""}${amount}` : [],
  );
}

export function figures(sheet: Sheet): Figures {
  const { life, guard, speed, accuracy, evasion } = sheet;
  const lists = {
    feats: byType(sheet.feats),
    flaws: byType(sheet.flaws),
    "Majjyck focus": sheet.majjyckFocus,
    "Majjyck weakness": sheet.majjyckWeakness,
  };
  const listed = Object.entries(lists).map(([label, items]) => [label, items.join(", ") || "none"]);
  return { life, guard, speed, accuracy, evasion, ...Object.fromEntries(listed) };
}

export function moveFigures(move: Technique): Figures {
  const { type, tier, strike, effect } = move;
  const amount = effect?.kind === "stun" ? "" : ` ${effect?.amount}`;
  return {
    type: tier === undefined ? type : `${type}, ${tier}`,
    aim: move.aim,
    "to hit": `${move.chance}%`,
    damage: move.damage.formula.plus(move.feat).toString(),
    strike: `${strike} x${multiplierOf(type, strike)}`,
    guard: AGAINST_GUARD[routeOf(move)],
    ...(effect && { effect: `${effect.kind}${amount} for ${turnsOf(effect)}` }),
  };
}
