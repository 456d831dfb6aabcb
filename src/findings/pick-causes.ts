import { median, sum } from "simple-statistics";
import { readingNamed } from "../results/figures/figure.js";
import type { PickResult } from "../results/figures/picks.js";
import { fightersOf } from "../results/results.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import { itemsOf } from "../scenario/sides/drafts.js";
import { grouped, percent } from "../text/wording.js";
import type { Sentence } from "./causes.js";
import type { FindingContext } from "./context.js";

/** A stat is worth naming if it is this many times the draft's median, or that much less. */
const ODD_RATIO = 1.2;

/** The heroes who may stand beside this one. */
function matesOf({ setup }: FindingContext, { a, b }: Matchup, hero: string): Set<string> {
  return new Set([a, b].map((side) => fightersOf(setup, side)).find((fighters) => fighters.includes(hero)));
}

/** The move that the hero uses most among those that few others have. Damage counts before uses. */
export function ownMoveOf(
  context: FindingContext,
  matchup: Matchup,
  hero: string,
): { move: string; text: string } | undefined {
  const mates = matesOf(context, matchup, hero);
  const sheets = context.setup.sheets.filter(({ name }) => mates.has(name));
  const owners = (move: string): number => sheets.filter(({ moves }) => moves.some(({ name }) => name === move)).length;
  const drawn = new Set(context.setup.drafts?.flatMap(itemsOf));
  const known = sheets
    .find(({ name }) => name === hero)
    ?.moves.filter(({ name, innate }) => !innate && !drawn.has(name));
  const ofBothSides = (context.evidence.drafted.get(matchupKey(matchup)) ?? []).filter(
    ({ archetype }) => archetype === hero,
  );
  const all = [...new Set(ofBothSides.map(({ move }) => move))].map((move) => {
    const own = ofBothSides.filter((use) => use.move === move);
    return {
      move,
      uses: sum(own.map(({ uses, attacks }) => uses || attacks)),
      damage: sum(own.map(({ damage }) => damage)),
    };
  });
  const [uses, damage] = (["uses", "damage"] as const).map((key) => sum(all.map((use) => use[key])));
  const weight = (use: (typeof all)[number]): number =>
    Math.max(use.damage / (damage || 1), use.uses / (uses || 1)) / owners(use.move);
  const [best] = all
    .filter(
      (use) =>
        use.uses > 0 &&
        known?.some(({ name }) => name === use.move) &&
        owners(use.move) <= Math.max(1, sheets.length / 3),
    )
    .sort((x, y) => weight(y) - weight(x));
  if (best === undefined || sheets.length < 2) return undefined;
  const rarity = owners(best.move) === 1 ? "which no other hero has" : "which few other heroes have";
  const deals = best.damage > 0 ? ` and deals ${percent(best.damage / damage, 0)} of its damage` : "";
  return {
    move: best.move,
    text: `${hero}'s ${best.move}, ${rarity}, makes up ${percent(best.uses / uses, 0)} of its moves${deals}.`,
  };
}

/** Whether a rule is known to read that figure of the hero's sheet. */
export function isLever({ setup }: FindingContext, hero: string, stat: string): boolean {
  return stat === "life" || (setup.levers?.find(({ name }) => name === hero)?.stats.includes(stat) ?? false);
}

/** Of the figures of its sheet that a rule reads and that are the draft's highest, or its lowest, the one furthest from the median. */
export function oddStatOf(
  context: FindingContext,
  { name: hero, ...matchup }: PickResult,
  sign: number,
): { stat: string; text: string } | undefined {
  const mates = matesOf(context, matchup, hero);
  const sheets = context.setup.sheets.filter(({ name }) => mates.has(name));
  const [odd] = Object.entries(sheets.find(({ name }) => name === hero)?.figures ?? {})
    .filter(([stat]) => isLever(context, hero, stat))
    .flatMap(([stat, value]) => {
      const all = sheets.map(({ figures }) => figures[stat]).filter((each) => typeof each === "number");
      const usual = all.length > 0 ? median(all) : 0;
      if (typeof value !== "number" || value <= 0 || usual <= 0) return [];
      const isExtreme = all.every((other) => sign * value >= sign * other);
      return isExtreme ? { stat, value, usual, ratio: (value / usual) ** sign } : [];
    })
    .filter(({ ratio }) => ratio >= ODD_RATIO)
    .sort((x, y) => y.ratio - x.ratio);
  const short = (value: number): string => grouped(Number(value.toPrecision(10)));
  return (
    odd && {
      stat: odd.stat,
      text: `Its ${odd.stat} of ${short(odd.value)} is the draft's ${sign > 0 ? "highest" : "lowest"}, and the median is ${short(odd.usual)}.`,
    }
  );
}

/** Why a pick is strong (`sign` 1) or weak (-1), as far as the tallies show. */
export function pickCauses(context: FindingContext, pick: PickResult, sign: number): Sentence[] {
  if (pick.kind === "item") return [];
  const { figures = [] } = context.results.matchups.find((each) => matchupKey(each) === matchupKey(pick)) ?? {};
  const [side] = (["a", "b"] as const).filter((each) => fightersOf(context.setup, pick[each]).includes(pick.name));
  const [dealt, falls] = (["damageDealt", "fallRate"] as const).map((measure) => {
    const all = figures
      .filter((figure) => figure.side === side && figure.measure === measure)
      .map(({ value }) => value);
    const own = readingNamed(figures, { measure, side, of: pick.name });
    return own && [own.value, median(all)];
  });
  return [
    ownMoveOf(context, pick, pick.name)?.text,
    oddStatOf(context, pick, sign)?.text,
    dealt &&
      falls &&
      `${pick.name} deals ${grouped(Number(dealt[0].toPrecision(3)))} damage a fight and falls in ${percent(falls[0], 0)} of them; the median hero deals ${grouped(Number(dealt[1].toPrecision(3)))} and falls in ${percent(falls[1], 0)}.`,
  ];
}
