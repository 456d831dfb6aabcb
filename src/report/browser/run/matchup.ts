import { type Estimate, score, wilson } from "../../../analysis/intervals.js";
import { grouped } from "../../../engine/wording.js";
import { replayCommand } from "../../commands.js";
import { SERIES_COLORS } from "../../page/colors.js";
import { type Content, type Html, html } from "../../page/html.js";
import { table } from "../../page/table.js";
import { counted, percent, percentInterval } from "../../phrases.js";
import type { MatchupDetail, PageData, PageMatchup, PageMove, PageSide } from "../../run-page/data.js";
import { countOf, Histograms, type Series } from "./histograms.js";

interface Corner {
  /** The side's name, with its letter in a mirror match. */
  readonly label: string;
  readonly color: string;
  readonly side: PageSide;
  moveName(move: PageMove): string;
}

export function showMatchup(holder: HTMLElement, data: PageData, matchup: PageMatchup): void {
  const [a, b, fights, aWins, bWins, draws, meanRounds, detail] = matchup;
  const names = { a: data.words[a], b: data.words[b] };
  const labels = a === b ? [`${names.a} (A)`, `${names.b} (B)`] : [names.a, names.b];
  const tile = (key: string, label: string, value: string, note: Content): Html =>
    html`<div data-figure="${key}"><dt>${label}</dt><dd><b>${value}</b> <span class="faint">${note}</span></dd></div>`;
  const rate = (key: string, label: string, estimate: Estimate): Html =>
    tile(key, label, percent(estimate.value), percentInterval(estimate));
  const decided = fights - draws;
  const command = (fight: number): string => replayCommand(data.file, names, fight, data.seed, data.set);
  const histograms = new Histograms();

  holder.innerHTML =
    html`${detail?.probe && html`<p class="note">A short mirror match, played for the findings. It is in no table.</p>`}
<dl class="tiles">
${rate("a-wins", `${labels[0]} wins`, wilson(aWins / fights, fights))}
${rate("b-wins", `${labels[1]} wins`, wilson(bWins / fights, fights))}
${rate("draws", "Draws", wilson(draws / fights, fights))}
${draws > 0 && rate("a-score", `${labels[0]} scores`, score({ fights, wins: aWins, draws }))}
${detail && decided > 0 && rate("first-actor", "Wins by the first to act", wilson(detail.firstActorWins / decided, decided))}
${tile("rounds", "Mean rounds", meanRounds.toFixed(2), `in ${counted(fights, "fight")}`)}
</dl>
${detail ? html`<div class="columns">${charts(data, matchup, detail, labels, histograms)}${replays(detail, command)}</div>` : html`<pre class="replay">${command(1)}</pre>`}`.markup;
  histograms.drawIn(holder);
}

function charts(
  { words }: PageData,
  matchup: PageMatchup,
  detail: MatchupDetail,
  labels: readonly string[],
  histograms: Histograms,
): Html {
  const fights = matchup[2];
  const corners: Corner[] = detail.sides.map((side, i) => ({
    label: labels[i],
    color: SERIES_COLORS[i],
    side,
    moveName: ([archetype, move]) =>
      archetype === matchup[i]
        ? words[move] || "the fighter"
        : [words[archetype], words[move]].filter(Boolean).join(": "),
  }));
  const both = (figure: "fightDamage" | "lifeLeft"): Series[] =>
    corners.flatMap(({ label, color, side }) => (side[figure] ? { name: label, color, spread: side[figure] } : []));
  const attacks = corners.map(({ color, side, moveName }) =>
    side.moves.flatMap((move) => (move[3] ? { name: moveName(move), color, spread: move[3] } : [])),
  );
  const lifeLeft = both("lifeLeft");
  const lengths = [{ name: "Rounds", color: "#5a6472", spread: detail.rounds }];

  // Histograms are drawn in the order that they are made here, which must be their order on the page.
  return html`${corners.map(
    ({ label, side }, i) => html`<div><h3>Damage of each attack by ${label}</h3>
${attacks[i].length > 0 ? histograms.stack(`Damage of an attack by ${label}`, attacks[i], attacks.flat()) : html`<p class="note">It never attacked.</p>`}
${side.leftOut !== undefined && html`<p class="note">The CSV files have ${counted(side.leftOut, "more move")}.</p>`}</div>`,
  )}
${corners.map((corner) => html`<div><h3>What ${corner.label} does in a fight</h3>${eventTable(corner, words, fights)}</div>`)}
<div><h3>Damage dealt in a fight</h3>${histograms.stack("Damage dealt in a fight", both("fightDamage"))}</div>
<div><h3>The winner's life left</h3>
${lifeLeft.length > 0 ? histograms.stack("Life left", lifeLeft) : html`<p class="note">Nobody won.</p>`}</div>
<div><h3>Fight length</h3>${histograms.stack("Fight length", lengths, lengths, 1)}</div>`;
}

function replays(detail: MatchupDetail, command: (fight: number) => string): Html {
  const titles = ["A typical fight", "The shortest", "The longest"];
  const items = detail.replays.map(
    ([fight, rounds], i) =>
      html`<p class="note">${titles[i]}: ${counted(rounds, "round")}</p><pre class="replay">${command(fight)}</pre>`,
  );
  return html`<div><h3>Replay a fight</h3>${items}</div>`;
}

/** A row for each event and a column for each move, in times a fight. */
function eventTable({ label, side: { moves }, moveName }: Corner, words: readonly string[], fights: number): Html {
  if (moves.length === 0) return html`<p class="note">Nothing was counted.</p>`;
  const perFight = (count: number): string => {
    const mean = count / fights;
    return mean !== 0 && Math.abs(mean) < 0.005 ? "<0.01" : mean.toFixed(2);
  };
  const isChoice = (event: number): number => Number(/^(tactics|defense)[[.]/.test(words[event]));
  const events = [...new Set(moves.flatMap(([, , own]) => own.map(([event]) => event)))];
  const rows = events
    .sort((x, y) => isChoice(x) - isChoice(y))
    .map((event) => [
      isChoice(event) ? `by ${words[event]}` : words[event],
      ...moves.map(([, , own]) => {
        const [, count, total] = own.find(([each]) => each === event) ?? [];
        return (
          count !== undefined &&
          html`${perFight(count)}${total !== undefined && html` <span class="faint">(sum ${perFight(total)})</span>`}`
        );
      }),
    ]);
  const attacks = ["attacks", ...moves.map(([, , , damage]) => damage && perFight(countOf(damage)))];
  // Many rulesets count attacks as their first event, under a name of their own.
  const isCounted = moves.every(
    ([, , own, damage]) =>
      !damage || (own[0]?.[1] === countOf(damage) && own[0][0] === events[0] && !isChoice(events[0])),
  );
  return table({
    label: `Events of ${label}, over ${grouped(fights)} fights`,
    head: ["Times a fight", ...moves.map(moveName)],
    rows: isCounted ? rows : [attacks, ...rows],
  });
}
