import type { Figures } from "../../engine/api/definition.js";
import type { Route, Sheet, Technique } from "./sheet.js";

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
    aim: move.point,
    "to hit": `${move.chance}%`,
    damage: move.damage.plus(move.feat).toString(),
    strike: `${strike} x${move.multiplier}`,
    guard: AGAINST_GUARD[move.route],
    ...(effect && { effect: `${effect.kind}${amount} for ${effect.turns} turn${effect.turns === 1 ? "" : "s"}` }),
  };
}
