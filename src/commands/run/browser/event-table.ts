import { type Content, type Html, html } from "../../../output/page/html.js";
import { table } from "../../../output/page/table.js";
import type { PageMove } from "../page/data.js";
import { countOf } from "./histograms.js";

const ENTRY = /^(tactics|defense)[[.]/;

/** A row for each event and a column for each move, in times a fight. */
export function eventTable(
  side: string,
  all: readonly PageMove[],
  moveName: (move: PageMove) => string,
  words: readonly string[],
  fights: number,
): Html {
  const moves = all.filter(([archetype]) => words[archetype] !== "");
  if (moves.length === 0) return html`<p class="note">Nothing was counted.</p>`;
  const row = (label: string, counts: readonly (number | undefined)[]): Content[] => [
    label,
    ...counts.map(
      (count) => count !== undefined && (count > 0 && count < 0.005 * fights ? "<0.01" : (count / fights).toFixed(2)),
    ),
  ];
  const cellsOf = (event: number | undefined) => moves.map(([, , own]) => own.find(([each]) => each === event));

  const counted = [...new Set(moves.flatMap(([, , own]) => own.map(([event]) => event)))];
  const timesOf = (event: number): number => cellsOf(event).reduce((sum, cell) => sum + (cell?.[1] ?? 0), 0);
  const events = counted.filter((event) => !ENTRY.test(words[event])).sort((x, y) => timesOf(y) - timesOf(x));
  const entries = counted
    .filter((event) => ENTRY.test(words[event]))
    .sort((x, y) => words[x].localeCompare(words[y], "en", { numeric: true }));
  const rows = [...events, ...entries].flatMap((event) => {
    const [counts, totals] = [1, 2].map((part) => cellsOf(event).map((cell) => cell?.[part]));
    const isAmount = totals.some((total) => total !== undefined);
    return [row(words[event], counts), ...(isAmount ? [row(`${words[event]}, total`, totals)] : [])];
  });
  const attacks = moves.map(([, , , damage]) => damage && countOf(damage));
  // Many rulesets count attacks under a name of their own.
  const isCounted = events.some((event) => cellsOf(event).every((cell, i) => cell?.[1] === attacks[i]));
  return table({
    label: `Events of ${side}`,
    head: ["In a fight", ...moves.map(moveName)],
    rows: isCounted ? rows : [row("attacks", attacks), ...rows],
  });
}
