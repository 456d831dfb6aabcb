import { type Content, type Html, html } from "../../../output/page/html.js";
import { faint } from "../../../output/page/parts.js";
import { table } from "../../../output/page/table.js";
import { fixed } from "../../../text/wording.js";
import type { PageData, PageMove } from "../page/data.js";
import { countOf } from "./histograms.js";

/** A choice's event: its entry, and for a defense what was chosen. */
const ENTRY = /^((?:tactics|defense)(?:\[\d+\]|\.default))(?:: (.*))?$/s;

function inAFight(count: number, fights: number): string {
  return count > 0 && count < 0.005 * fights ? "<0.01" : fixed(count / fights, 2);
}

/** A row for each event and a column for each move, in times a fight. */
export function eventTable(
  side: string,
  all: readonly PageMove[],
  moveName: (move: PageMove) => string,
  words: readonly string[],
  fights: number,
): Html {
  const moves = all.filter(
    ([archetype, , events, damage]) =>
      words[archetype] !== "" && (damage || events.some(([event]) => !ENTRY.test(words[event]))),
  );
  if (moves.length === 0) return html`<p class="note">Nothing was counted.</p>`;
  const row = (label: string, counts: readonly (number | undefined)[]): Content[] => [
    label,
    ...counts.map((count) => count !== undefined && inAFight(count, fights)),
  ];
  const cellsOf = (event: number | undefined) => moves.map(([, , own]) => own.find(([each]) => each === event));

  const counted = [...new Set(moves.flatMap(([, , own]) => own.map(([event]) => event)))];
  const timesOf = (event: number): number => cellsOf(event).reduce((sum, cell) => sum + (cell?.[1] ?? 0), 0);
  const events = counted.filter((event) => !ENTRY.test(words[event])).sort((x, y) => timesOf(y) - timesOf(x));
  const rows = events.flatMap((event) => {
    const [counts, totals] = [1, 2].map((part) => cellsOf(event).map((cell) => cell?.[part]));
    const isAmount = totals.some((total) => total !== undefined);
    return [row(words[event], counts), ...(isAmount ? [row(`${words[event]}, total`, totals)] : [])];
  });
  const attacks = moves.map(([, , , damage]) => damage && countOf(damage));
  // Many rulesets count attacks under a name of their own.
  const isCounted = events.some((event) => cellsOf(event).every((cell, i) => cell?.[1] === attacks[i]));
  return table({
    label: `Events of ${side}`,
    head: ["Times in a fight", ...moves.map(moveName)],
    rows: isCounted ? rows : [row("attacks", attacks), ...rows],
  });
}

/** How often each entry of the side's decision lists was played, with the entry as it was written. */
export function choiceTable(
  side: string,
  moves: readonly PageMove[],
  { words, entries }: PageData,
  fights: number,
): Content {
  const written = new Map(entries.map(([archetype, own]) => [archetype, new Map(own)]));
  const isTeam = new Set(moves.map(([archetype]) => words[archetype]).filter(Boolean)).size > 1;
  const choices = moves.flatMap(([archetype, move, events]) =>
    events.flatMap(([event, count]) => {
      const [, entry, choice = words[move]] = ENTRY.exec(words[event]) ?? [];
      if (entry === undefined) return [];
      const text = written.get(archetype)?.get(entry) ?? "the ruleset's own choice, when no entry applies";
      return { owner: words[archetype], entry, choice, count, text };
    }),
  );
  const rank = ({ owner, entry }: (typeof choices)[number]): string =>
    `${owner} ${entry.replace("tactics", "a").replace(".default", "[z")}`;
  const rows = choices
    .sort((x, y) => rank(x).localeCompare(rank(y), "en", { numeric: true }) || y.count - x.count)
    .map(({ owner, entry, choice, count, text }) => [
      isTeam ? `${owner}: ${choice}` : choice,
      inAFight(count, fights),
      html`<code>${entry}</code> ${faint(text)}`,
    ]);
  return (
    rows.length > 0 &&
    table({ label: `Choices made by ${side}`, head: ["Chose", "Times", "By the entry"], rows, align: "lrl" })
  );
}
