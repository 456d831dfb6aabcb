import { SERIES_COLORS } from "../../../output/page/colors.js";
import { type Content, type Html, html } from "../../../output/page/html.js";
import { copyable } from "../../../output/page/parts.js";
import { replayCommand } from "../../../output/printed-commands.js";
import { percentInterval } from "../../../results/phrases.js";
import { type Estimate, score, wilson, worth } from "../../../statistics/intervals.js";
import { counted, percent } from "../../../text/wording.js";
import type { Histogram, MatchupDetail, PageData, PageMatchup, PageMove, PageSide } from "../page/data.js";
import { choiceTable, eventTable } from "./event-table.js";
import { countOf, HistogramCharts, type NamedHistogram } from "./histograms.js";
import { whyUnscored } from "./roster.js";

/** With more moves, a table of events needs the whole width. */
const MOST_SIDE_BY_SIDE = 4;

const NOTES = {
  probe: "A short mirror match, played for the findings. It is in no table.",
  dummy: "A dummy never falls, so nobody wins. What counts here is the damage.",
};

interface ShownSide {
  /** The side's name, with its letter in a mirror match. */
  readonly label: string;
  readonly color: string;
  readonly side: PageSide;
  moveName(move: PageMove): string;
}

/** The same matchup with side B first. */
function turned([a, b, fights, aWins, bWins, draws, meanLength, detail]: PageMatchup): PageMatchup {
  return [
    b,
    a,
    fights,
    bWins,
    aWins,
    draws,
    meanLength,
    detail && { ...detail, sides: [detail.sides[1], detail.sides[0]] },
  ];
}

export function showMatchup(holder: HTMLElement, data: PageData, played: PageMatchup, isBFirst: boolean): void {
  const matchup = isBFirst ? turned(played) : played;
  const [a, b, fights, aWins, bWins, draws, meanLength, detail] = matchup;
  const names = { a: data.words[played[0]], b: data.words[played[1]] };
  const labels = a === b ? [`${names.a} (A)`, `${names.b} (B)`] : [data.words[a], data.words[b]];
  const tile = (key: string, label: string, value: string, note: Content): Html =>
    html`<div data-figure="${key}"><dt>${label}</dt><dd><b>${value}</b> <span class="faint">${note}</span></dd></div>`;
  const rate = (key: string, label: string, estimate: Estimate): Html =>
    tile(key, label, percent(estimate.value), percentInterval(estimate));
  const trials = worth(fights, detail?.luck);
  const decided = fights - draws;
  const command = (fight: number): string => replayCommand(data.file, names, fight, data.seed, data.set);
  const histograms = new HistogramCharts();
  const unscored = whyUnscored(data, played);
  const outcomes = [
    rate("a-wins", `${labels[0]} wins`, wilson(aWins / fights, trials)),
    rate("b-wins", `${labels[1]} wins`, wilson(bWins / fights, trials)),
    rate("draws", "Draws", wilson(draws / fights, trials)),
    draws > 0 && rate("a-score", `${labels[0]} scores`, score({ fights, wins: aWins, draws, luck: detail?.luck })),
  ];

  holder.innerHTML = html`${unscored && html`<p class="note">${NOTES[unscored]}</p>`}
<dl class="tiles">
${unscored !== "dummy" && outcomes}
${detail?.firstActorWins !== undefined && rate("first-actor", "Wins by the first to act", wilson(detail.firstActorWins / decided, decided))}
${tile("rounds", data.hasClock ? "Mean seconds" : "Mean rounds", meanLength.toFixed(2), `in ${counted(fights, "fight")}`)}
</dl>
${detail ? html`<div class="columns">${charts(data, matchup, detail, labels, histograms)}${replays(detail, command, data.hasClock)}</div>` : copyable(command(1), "replay")}`.markup;
  histograms.drawIn(holder);
}

function charts(
  data: PageData,
  matchup: PageMatchup,
  detail: MatchupDetail,
  labels: readonly string[],
  histograms: HistogramCharts,
): Html {
  const { words } = data;
  const fights = matchup[2];
  const sides: ShownSide[] = detail.sides.map((side, i) => ({
    label: labels[i],
    color: SERIES_COLORS[i],
    side,
    moveName: ([archetype, move]) =>
      words[archetype] === ""
        ? `${words[move]} (dealt by nobody)`
        : archetype === matchup[i]
          ? words[move] || "the fighter"
          : [words[archetype], words[move]].filter(Boolean).join(": "),
  }));
  const both = (figure: "fightDamage" | "lifeLeft"): NamedHistogram[] =>
    sides.flatMap(({ label, color, side }) => (side[figure] ? { name: label, color, histogram: side[figure] } : []));
  const attacks = sides.map(({ color, side, moveName }) => {
    const totalOf = (histogram: Histogram): number => histogram[0] * countOf(histogram);
    // The heaviest blow is often not from the one who deals most, so each is listed by its share of the side's damage.
    return side.moves
      .flatMap((move) => (move[3] ? { name: moveName(move), color, histogram: move[3] } : []))
      .map((series) => ({ ...series, share: Math.min(1, totalOf(series.histogram) / totalOf(side.fightDamage)) || 0 }))
      .sort((x, y) => y.share - x.share);
  });
  const isWide = detail.sides.some(({ moves }) => moves.length > MOST_SIDE_BY_SIDE);
  const lifeLeft = both("lifeLeft");
  const lengths = [{ name: data.hasClock ? "Seconds" : "Rounds", color: "var(--faint)", histogram: detail.rounds }];

  // Histograms are drawn in the order that they are made here, which must be their order on the page.
  return html`${sides.map(
    ({ label, side }, i) => html`<div><h3>Damage of each attack by ${label}</h3>
${attacks[i].length > 0 ? histograms.stack(`Damage of an attack by ${label}`, attacks[i], attacks.flat()) : html`<p class="note">It never attacked.</p>`}
${side.leftOut !== undefined && html`<p class="note">The CSV files have ${counted(side.leftOut, "more move")}.</p>`}</div>`,
  )}
${sides.map(
  (shown) => html`<div${isWide && html` class="wide"`}><h3>What ${shown.label} does in a fight</h3>
${eventTable(shown.label, shown.side.moves, shown.moveName, words, fights)}${choiceTable(shown.label, shown.side.moves, data, fights)}</div>`,
)}
<div><h3>Damage dealt in a fight</h3>${histograms.stack("Damage dealt in a fight", both("fightDamage"))}</div>
<div><h3>The winner's life left</h3>
${lifeLeft.length > 0 ? histograms.stack("Life left", lifeLeft) : html`<p class="note">Nobody won.</p>`}</div>
<div><h3>Fight length</h3>${histograms.stack("Fight length", lengths, lengths, data.hasClock ? 0 : 1)}</div>`;
}

function replays(detail: MatchupDetail, command: (fight: number) => string, hasClock = false): Html {
  const titles = ["A typical fight", "The shortest", "The longest"];
  const items = detail.replays.map(
    ([fight, rounds], i) =>
      html`<p class="note">${titles[i]}: ${hasClock ? `${rounds - 1} to ${rounds} seconds` : counted(rounds, "round")}</p>${copyable(command(fight), "replay")}`,
  );
  return html`<div><h3>Replay a fight</h3>${items}</div>`;
}
