import type { Side } from "../engine/api/game.js";
import type { EncounterResult } from "../results/figures/encounters.js";
import type { Figure } from "../results/figures/figure.js";
import { gainerFirst, type PairResult } from "../results/figures/pairs.js";
import type { PickResult } from "../results/figures/picks.js";
import type { TeamResult } from "../results/figures/strongest-teams.js";
import type { MatchupResult } from "../results/matchup-result.js";
import { figureText, percentInterval, withInterval } from "../results/phrases.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import { isEffect, type Measure } from "../scenario/measures.js";
import { type Estimate, widened, zFor } from "../statistics/intervals.js";
import { percent } from "../text/wording.js";

/** A table of text, for the terminal and the page alike. */
export interface TextTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly align: string;
  readonly note?: string;
}

function textTable(head: readonly string[], rows: TextTable["rows"], note?: string): TextTable {
  return { head, rows, align: `l${"r".repeat(head.length - 1)}`, note };
}

export function byMatchup<Row extends Matchup>(rows: readonly Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = matchupKey(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** Whether a side is more than one archetype alone. */
export function isTeamFight(matchup: MatchupResult): boolean {
  return (matchup.figures ?? []).some(({ side, of }) => side !== undefined && of !== undefined && of !== matchup[side]);
}

export function pickTable(picks: readonly PickResult[]): TextTable {
  const hasItems = picks.some(({ kind }) => kind === "item");
  const isMirror = picks[0].a === picks[0].b;
  return textTable(
    ["pick", "score", "95% interval", ...(isMirror ? [] : ["an average pick"])],
    picks.map(({ name, kind, score, even }) => [
      hasItems && kind === "item" ? `${name} (item)` : name,
      percent(score.value),
      percentInterval(score),
      ...(isMirror ? [] : [percent(even)]),
    ]),
  );
}

/** The pairs whose effect stands out from the luck of so many, and is a point or more. */
export function notablePairs(pairs: readonly PairResult[]): PairResult[] {
  const z = zFor(0.99, Math.max(1, pairs.length));
  return pairs.filter(({ effect }) => {
    const { low, high } = widened(effect, z);
    return (low > 0 || high < 0) && Math.abs(effect.value) >= 0.01;
  });
}

export function pairTable(pairs: readonly PairResult[]): TextTable {
  return textTable(
    ["pair", "effect (95% interval)"],
    pairs
      .map(gainerFirst)
      .map(({ first, relation, second, effect }) => [`${first} ${relation} ${second}`, withInterval(relation, effect)]),
  );
}

export function teamTable(teams: readonly TeamResult[]): TextTable {
  const hasBoth = teams.some(({ side }) => side !== teams[0].side);
  return textTable(
    ["team", "score", "95% interval"],
    teams.map((team) => [
      `${hasBoth ? `${team[team.side]}: ` : ""}${team.members.join(", ")}`,
      percent(team.score.value),
      percentInterval(team.score),
    ]),
  );
}

function figureIn(measure: Measure, estimate: Estimate | undefined, withIntervals: boolean): string {
  if (estimate === undefined) return "-";
  return withIntervals ? withInterval(measure, estimate) : figureText(measure, estimate.value);
}

export function encounterTable(
  encounters: readonly EncounterResult[],
  withIntervals: boolean,
  bookkeeping: readonly string[] = [],
): TextTable {
  const resources = encounters[0].left.map(({ name }) => name).filter((name) => !bookkeeping.includes(name));
  return textTable(
    ["encounter", "gets past", "if reached", ...resources.map((name) => (withIntervals ? `${name} left` : name))],
    encounters.map(({ encounter, name, passRate, passRateIfReached, left }) => [
      `${encounter}. ${name}`,
      figureIn("passRate", passRate, true),
      figureIn("passRate", passRateIfReached, withIntervals),
      ...resources.map((what) => figureIn("left", left.find((each) => each.name === what)?.mean, withIntervals)),
    ]),
  );
}

const FATE_COLUMNS: readonly (readonly [Measure, string, isMinor?: true])[] = [
  ["fallRate", "falls"],
  ["firstFallRate", "falls first"],
  ["survivalRate", "standing at the end", true],
  ["damageDealt", "deals"],
  ["lifeTaken", "without overkill", true],
  ["damagePerRound", "a round"],
  ["damagePerSecond", "a second"],
  ["damageTaken", "takes"],
  ["healing", "heals"],
  ["friendlyFire", "to own side"],
];

function figuresBy(figures: readonly Figure[], side: Side): Map<string, Figure[]> {
  const fighters = new Map<string, Figure[]>();
  for (const figure of figures) {
    if (figure.side !== side || figure.of === undefined || isEffect(figure.measure)) continue;
    if (!fighters.get(figure.of)?.push(figure)) fighters.set(figure.of, [figure]);
  }
  const dealt = (own: readonly Figure[]): number => own.find(({ measure }) => measure === "damageDealt")?.value ?? 0;
  return new Map([...fighters].sort(([, x], [, y]) => dealt(y) - dealt(x)));
}

/** One who fights on a side and is none of its `members` was summoned. */
function fighterLabel(name: string, members?: readonly string[]): string {
  return members === undefined || members.includes(name) ? name : `${name} (summoned)`;
}

/** A side's fighters, with the one who deals most first. In full, it has every column and interval. */
export function fateTable(
  matchup: MatchupResult,
  side: Side,
  inFull: boolean,
  members?: readonly string[],
): TextTable | undefined {
  const { figures = [] } = matchup;
  const anyFalls = figures.find((figure) => figure.side === side && figure.measure === "anyFalls");
  if (anyFalls === undefined) return undefined;
  const isShown = (measure: Measure): boolean =>
    measure.startsWith("damagePer")
      ? measure === (matchup.seconds ? "damagePerSecond" : "damagePerRound")
      : (measure !== "healing" && measure !== "friendlyFire") ||
        figures.some((figure) => figure.side === side && figure.measure === measure && figure.value > 0);
  const columns = FATE_COLUMNS.filter(([measure, , isMinor]) => (inFull || !isMinor) && isShown(measure));
  return textTable(
    [
      "fighter",
      ...columns.map(([measure, title]) => (inFull && measure === "fallRate" ? "falls at some point" : title)),
    ],
    [...figuresBy(figures, side)].map(([name, own]) => [
      fighterLabel(name, members),
      ...columns.map(([measure]) =>
        figureIn(
          measure,
          own.find((figure) => figure.measure === measure),
          inFull,
        ),
      ),
    ]),
    `someone in ${matchup[side]} falls in ${withInterval("anyFalls", anyFalls)} of the fights`,
  );
}

/** What the ruleset counts, for one fighter in one fight. Events that never happened on the side are left out. */
export function countTable(
  { figures = [] }: MatchupResult,
  side: Side,
  members?: readonly string[],
): TextTable | undefined {
  const counts = figures.filter((figure) => figure.side === side && figure.measure === "count" && figure.value !== 0);
  const events = [...new Set(counts.map(({ what }) => what as string))];
  if (events.length === 0) return undefined;
  return textTable(
    ["fighter", ...events],
    [...figuresBy(figures, side)].map(([name, own]) => {
      const byEvent = new Map(
        own.filter(({ measure, value }) => measure === "count" && value !== 0).map((figure) => [figure.what, figure]),
      );
      return [fighterLabel(name, members), ...events.map((event) => figureIn("count", byEvent.get(event), true))];
    }),
  );
}
