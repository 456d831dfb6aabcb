import { median, sum } from "simple-statistics";
import { readingNamed } from "../results/figures/figure.js";
import { gainerFirst, type PairResult } from "../results/figures/pairs.js";
import type { PickResult } from "../results/figures/picks.js";
import { versus, withInterval } from "../results/phrases.js";
import { fightersOf } from "../results/results.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import type { Relation } from "../scenario/measures.js";
import { itemsOf } from "../scenario/sides/drafts.js";
import { type Estimate, widened, zFor } from "../statistics/intervals.js";
import { grouped, listed, percent } from "../text/wording.js";
import { type Sentence, sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

/** How far a pick must surely be from an average one. */
const PICK_GAP = 0.05;
/** How large an effect must surely be. What is smaller may come from how a game's strengths add up. */
const PAIR_GAP = 0.02;
/** A stat is worth naming if it is this many times the draft's median, or that much less. */
const ODD_RATIO = 1.2;

/** All picks and pairs of a run share a chance of one false alarm in 100. */
export function sure({ results: { picks = [], pairs = [] } }: FindingContext, estimate: Estimate): Estimate {
  return widened(estimate, zFor(0.99, picks.length + pairs.length));
}

/** Whether a goal on that pick or pair says that it is as the designer wants it. */
function isIntended({ results }: FindingContext, matchup: Matchup, measure: string, ...names: string[]): boolean {
  return results.goals.some(
    (goal) =>
      goal.measure === measure &&
      names.every((name) => name === goal.of || name === goal.what) &&
      goal.matchup?.a === matchup.a &&
      goal.matchup.b === matchup.b &&
      goal.estimate.value >= goal.low &&
      goal.estimate.value <= goal.high,
  );
}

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

/** The figure of its sheet that is furthest above the draft's median, or below it. */
function oddStatOf(
  context: FindingContext,
  { name: hero, ...matchup }: PickResult,
  sign: number,
): { stat: string; text: string } | undefined {
  const mates = matesOf(context, matchup, hero);
  const sheets = context.setup.sheets.filter(({ name }) => mates.has(name));
  const [odd] = Object.entries(sheets.find(({ name }) => name === hero)?.figures ?? {})
    .flatMap(([stat, value]) => {
      const all = sheets.map(({ figures }) => figures[stat]).filter((each) => typeof each === "number");
      const usual = all.length > 0 ? median(all) : 0;
      return typeof value === "number" && value > 0 && usual > 0
        ? { stat, value, usual, ratio: (value / usual) ** sign }
        : [];
    })
    .filter(({ ratio }) => ratio >= ODD_RATIO)
    .sort((x, y) => y.ratio - x.ratio);
  const short = (value: number): string => grouped(Number(value.toPrecision(10)));
  return (
    odd && {
      stat: odd.stat,
      text: `Its ${odd.stat} is ${short(odd.value)}, where the draft's median is ${short(odd.usual)}.`,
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

function outlyingPicks(context: FindingContext, sign: 1 | -1): RawFinding | undefined {
  const gap = ({ score, even }: PickResult): number => sign * (score.value - even);
  const found = (context.results.picks ?? [])
    .map((pick) => ({ ...pick, score: sure(context, pick.score) }))
    .filter((pick) => (sign > 0 ? pick.score.low - pick.even : pick.even - pick.score.high) > PICK_GAP)
    .filter((pick) => !isIntended(context, pick, "score", pick.name))
    .sort((x, y) => gap(y) - gap(x));
  if (found.length === 0) return undefined;
  const [worst, ...others] = found;
  const verdict = sign > 0 ? "too strong" : "too weak";
  const record = (pick: PickResult): string =>
    `${pick.kind === "item" ? "the item " : ""}${pick.name} is ${verdict} in ${pick.a === pick.b ? pick.a : versus(pick)}: a side with it scores ${withInterval("score", pick.score)}` +
    (pick.a === pick.b ? "" : `, and one with an average pick ${percent(pick.even)}`);
  const levers =
    worst.kind === "item" ? [] : [ownMoveOf(context, worst, worst.name)?.move, oddStatOf(context, worst, sign)?.stat];
  const start = levers.filter(Boolean).join(" or its ");
  return {
    kind: sign > 0 ? "strong-pick" : "weak-pick",
    severity: "high",
    summary: sentences(
      `${record(worst).replace(/^the item/, "The item")}.`,
      others.length > 0 &&
        `Also ${verdict}: ${listed(
          others.map(({ name, score }) => `${name} (${percent(score.value)})`),
          3,
        )}.`,
    ),
    causes: pickCauses(context, worst, sign),
    advice: sentences(
      `${sign > 0 ? "Weaken" : "Strengthen"} ${worst.name}${start && `, starting with its ${start}`}.`,
      worst.kind === "hero"
        ? "The weights command shows what each of its stats and moves is worth."
        : "The sweep command shows what a change to it does.",
    ),
    ...casesOf(found, (pick) => ({
      sides: [pick.name],
      about: [versus(pick)],
      text: record(pick),
      estimate: pick.score,
      ...(sign < 0 && { tooLow: true as const }),
      matchup: namesOf(pick),
    })),
  };
}

export function strongPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPicks(context, 1);
}

export function weakPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPicks(context, -1);
}

/**
 * Part of a pair's gain goes into its two picks' own scores, so each seems to fall a little short with everyone else.
 * That echo has the other sign, and is about the gain shared among the other picks.
 */
function isEcho(pair: PairResult, others: readonly PairResult[], picks: number): boolean {
  const echo = others
    .filter((other) => other !== pair && other.relation === pair.relation && matchupKey(other) === matchupKey(pair))
    .filter((other) => Math.abs(other.effect.value) > Math.abs(pair.effect.value))
    .filter(({ first, second }) => [first, second].some((name) => name === pair.first || name === pair.second))
    .reduce((all, { effect }) => all + Math.abs(effect.value) / Math.max(1, picks - 2), 0);
  return Math.min(Math.abs(pair.effect.low), Math.abs(pair.effect.high)) - echo <= PAIR_GAP;
}

function outlyingPairs(context: FindingContext, relation: Relation): RawFinding | undefined {
  const { pairs = [], picks = [] } = context.results;
  const large = pairs
    .map((pair) => ({ ...pair, effect: sure(context, pair.effect) }))
    .filter((pair) => pair.relation === relation && (pair.effect.low > PAIR_GAP || pair.effect.high < -PAIR_GAP));
  const found = large
    .filter((pair) => !isEcho(pair, large, picks.filter((pick) => matchupKey(pick) === matchupKey(pair)).length))
    .filter((pair) => !isIntended(context, pair, relation, pair.first, pair.second))
    .map(gainerFirst)
    .sort((x, y) => Math.abs(y.effect.value) - Math.abs(x.effect.value));
  if (found.length === 0) return undefined;
  const [worst] = found;
  const record = ({ first, second, effect }: PairResult): string => {
    const points = `${withInterval(relation, effect)} points beyond what each gives alone`;
    if (relation === "against") return `${first} counters ${second}, by ${points}`;
    return `${first} and ${second} are ${effect.value > 0 ? "strong" : "weak"} together: ${points}`;
  };
  const moves = [worst.first, worst.second].map((hero) => ownMoveOf(context, worst, hero));
  return {
    kind: relation === "with" ? "synergy" : "counter-pick",
    severity: relation === "with" ? "medium" : "low",
    summary: sentences(
      `${record(worst)}.`,
      found.length > 1 && `${grouped(found.length - 1)} more ${found.length > 2 ? "pairs stand" : "pair stands"} out.`,
    ),
    causes: moves.map((move) => move?.text),
    advice: `Keep it if drafting should reward it, and say so with a goal on the pair. If not, look at how ${moves[0]?.move ?? worst.first} and ${moves[1]?.move ?? worst.second} act on each other.`,
    ...casesOf(found, (pair) => ({
      sides: [pair.first, pair.second],
      about: [versus(pair)],
      text: record(pair),
      estimate: pair.effect,
      ...(pair.effect.value < 0 && { tooLow: true as const }),
      matchup: namesOf(pair),
    })),
  };
}

export function synergies(context: FindingContext): RawFinding | undefined {
  return outlyingPairs(context, "with");
}

export function counterPicks(context: FindingContext): RawFinding | undefined {
  return outlyingPairs(context, "against");
}
