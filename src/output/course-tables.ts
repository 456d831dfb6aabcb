import type { Figure } from "../results/figures/figure.js";
import type { MatchupResult } from "../results/matchup-result.js";
import { figureText, withInterval } from "../results/phrases.js";
import { FLOWS, type Measure } from "../scenario/measures.js";
import type { Summary } from "../statistics/summary.js";
import type { TextTable } from "./team-tables.js";

/** Those that are over 0. The second side of a mirror match only repeats the first. */
function figuresOf({ a, b, figures = [] }: MatchupResult, ...measures: Measure[]): Figure[] {
  return figures.filter(
    ({ measure, side, value }) => measures.includes(measure) && value > 0 && (a !== b || side === "a"),
  );
}

function tableOf(head: string[], labels: number, rows: string[][]): TextTable | undefined {
  return rows.length > 0 ? { head, rows, align: "l".repeat(labels).padEnd(head.length, "r") } : undefined;
}

/** With its side, where that has another name. */
export function fighterName(matchup: MatchupResult, side: "a" | "b" = "a", archetype = ""): string {
  return matchup[side] === archetype ? archetype : `${matchup[side]}: ${archetype}`;
}

export function lengthTable(matchup: MatchupResult): TextTable | undefined {
  const { seconds, timeToKill = {} } = matchup;
  const row = (label: string, summary: Summary | undefined): string[][] => {
    if (summary === undefined) return [];
    const { mean: value, meanLow: low, meanHigh: high, p5, p50, p95 } = summary;
    return [
      [label, withInterval("meanSeconds", { value, low, high }), ...[p5, p50, p95].map((each) => each.toFixed(1))],
    ];
  };
  const kills = (["a", "b"] as const).flatMap((side) => row(`${matchup[side]}'s time to kill`, timeToKill[side]));
  return tableOf(["seconds", "mean", "5% under", "median", "95% under"], 1, [...row("the fight", seconds), ...kills]);
}

/** Each fighter's whole damage, then that of each move from the greatest, and then its healing. */
export function perSecondTable(matchup: MatchupResult): TextTable | undefined {
  const byMove = figuresOf(matchup, "damagePerSecondOf").sort((x, y) => y.value - x.value);
  const rows = figuresOf(matchup, "damagePerSecond", "healingPerSecond").flatMap((whole) => {
    const [name, isDamage] = [fighterName(matchup, whole.side, whole.of), whole.measure === "damagePerSecond"];
    const moves = byMove.filter(({ side, of }) => isDamage && side === whole.side && of === whole.of);
    return [
      [name, isDamage ? "all damage" : "healing", withInterval(whole.measure, whole), ""],
      ...moves.map((move) => [
        "",
        move.what ?? "",
        withInterval(move.measure, move),
        figureText("uptime", move.value / whole.value),
      ]),
    ];
  });
  return tableOf(["fighter", "of", "a second", "share"], 2, rows);
}

export function uptimeTable(matchup: MatchupResult): TextTable | undefined {
  const rows = figuresOf(matchup, "uptime", "cannotAct").map((each) => [
    fighterName(matchup, each.side, each.of),
    each.what ?? "(cannot act)",
    withInterval(each.measure, each),
  ]);
  return tableOf(["fighter", "status", `share of its ${matchup.seconds ? "time" : "turns"}`], 2, rows);
}

export function flowTable(matchup: MatchupResult, bookkeeping: readonly string[]): TextTable | undefined {
  const rows = new Map<string, string[]>();
  for (const each of figuresOf(matchup, ...FLOWS).filter(({ what = "" }) => !bookkeeping.includes(what))) {
    const key = JSON.stringify([each.side, each.of, each.what]);
    const row = rows.get(key) ?? [fighterName(matchup, each.side, each.of), each.what ?? "", "0", "0", "0"];
    rows.set(key, row.with(2 + (FLOWS as readonly string[]).indexOf(each.measure), withInterval(each.measure, each)));
  }
  return tableOf(["fighter", "resource", ...FLOWS], 2, [...rows.values()]);
}
