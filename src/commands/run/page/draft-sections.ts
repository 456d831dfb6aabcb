import { type Content, type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { faint, folded, spot } from "../../../output/page/parts.js";
import { table } from "../../../output/page/table.js";
import { notablePairs, pairTable, teamTable } from "../../../output/team-tables.js";
import type { PairResult } from "../../../results/figures/pairs.js";
import type { PickResult } from "../../../results/figures/picks.js";
import { figureText, percentInterval, withInterval } from "../../../results/phrases.js";
import type { Results } from "../../../results/results.js";
import { RELATIONS, type Relation } from "../../../scenario/measures.js";
import { grouped, percent } from "../../../text/wording.js";
import { sectionByMatchup } from "./by-matchup.js";

const MOST_MAPPED = 20;
const MOST_LISTED = 30;
/** The bars reach at least this far each way, so that an even roster looks even. */
const LEAST_REACH = 0.1;
/** An effect of this size has the map's deepest color. */
const DEEPEST = 0.08;

export function picksSection({ picks = [] }: Results): Section | false {
  const note = "Each score is that of the side that has the pick, in the fights where the other side does not.";
  return sectionByMatchup({ id: "picks", heading: "Picks", note, file: "picks.csv" }, picks, (rows) => {
    const reach = Math.max(LEAST_REACH, ...rows.map(({ score, even }) => Math.abs(score.value - even)));
    return (["hero", "item"] as const).map((kind) => {
      const own = rows.filter((pick) => pick.kind === kind);
      const title = kind === "hero" ? "Hero" : "Item";
      const evens = new Set(own.map(({ even }) => percent(even)));
      const head = [
        title,
        "Score",
        "95% interval",
        `Against an average pick${evens.size === 1 ? ` (${[...evens]})` : ""}`,
      ];
      const cells = own.map((pick) => [
        html`<span ${spot(pick.name)}>${pick.name}</span>`,
        percent(pick.score.value),
        faint(percentInterval(pick.score)),
        bar(pick, reach),
      ]);
      return own.length > 0 && table({ label: `${title} scores`, head, rows: cells, align: "lrrl" });
    });
  });
}

/** From the middle to the score, with a line for its interval. */
function bar({ score, even }: PickResult, reach: number): Html {
  const place = (value: number): number => Math.min(100, Math.max(0, 50 + (45 * (value - even)) / reach));
  const span = (from: number, to: number): string =>
    `left:${place(Math.min(from, to)).toFixed(1)}%;width:${Math.abs(place(to) - place(from)).toFixed(1)}%`;
  return html`<div class="gap" role="img" aria-label="${figureText("with", score.value - even)} points"><i class="${score.value < even ? "loss" : "gain"}" style="${span(even, score.value)}"></i><b style="${span(score.low, score.high)}"></b></div>`;
}

export function pairsSection({ pairs = [], picks = [] }: Results): Section | false {
  const note =
    "Points of score beyond what each of the two gives alone. Blue is a gain for the row, and orange a loss. An effect that could be luck, or is under a point, has no color.";
  return sectionByMatchup({ id: "pairs", heading: "Pairs", note, file: "pairs.csv" }, pairs, (rows) => {
    const { a, b } = rows[0];
    const notable = notablePairs(rows);
    const inPairs = new Set([...notable, ...rows].flatMap(({ first, second }) => [first, second]));
    const mapped = new Set([...inPairs].slice(0, MOST_MAPPED));
    const names = picks.filter((pick) => pick.a === a && pick.b === b && mapped.has(pick.name)).map(({ name }) => name);
    const listed = pairTable(notable.slice(0, MOST_LISTED));
    const title = `${notable.length > MOST_LISTED ? `The ${MOST_LISTED} largest of the` : "The"} ${grouped(notable.length)} effects that have a color`;
    return html`${inPairs.size > mapped.size && html`<p class="note">The maps have the ${MOST_MAPPED} picks with the largest effects, and pairs.csv has all.</p>`}
<div class="pair-maps">${RELATIONS.map((relation) => pairMap(relation, names, rows, new Set(notable)))}</div>
${notable.length > 0 ? folded(title, listed.rows.length, table({ label: "Largest effects", ...listed })) : html`<p>No pair stands out.</p>`}`;
  });
}

function pairMap(
  relation: Relation,
  names: readonly string[],
  pairs: readonly PairResult[],
  notable: ReadonlySet<PairResult>,
): Content {
  const found = new Map(
    pairs.filter((pair) => pair.relation === relation).map((pair) => [JSON.stringify([pair.first, pair.second]), pair]),
  );
  const cell = (row: string, column: string): Html => {
    const pair = found.get(JSON.stringify([row, column])) ?? found.get(JSON.stringify([column, row]));
    if (pair === undefined) return html`<td></td>`;
    const { value, low, high } = pair.effect;
    const effect =
      relation === "against" && pair.first !== row ? { value: -value, low: -high, high: -low } : pair.effect;
    const depth = `--depth:${Math.round(15 + 50 * Math.min(1, Math.abs(value) / DEEPEST))}%`;
    const look = notable.has(pair)
      ? html`class="${effect.value < 0 ? "loss" : "gain"}" style="${depth}"`
      : html`class="faint"`;
    return html`<td ${look} ${spot(row, relation, column)} title="${row} ${relation} ${column}: ${withInterval(relation, effect)}">${figureText(relation, effect.value)}</td>`;
  };
  const title = relation === "with" ? "On the same side" : "The row against the column";
  return (
    found.size > 0 &&
    html`<div class="scroll" role="region" aria-label="${title}" tabindex="0"><h3>${title}</h3><table class="pair-map">
<thead><tr><td></td>${names.map((name) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>
<tbody>${names.map((row) => html`<tr><th scope="row">${row}</th>${names.map((column) => cell(row, column))}</tr>\n`)}</tbody></table></div>`
  );
}

export function strongestTeamsSection({ strongestTeams = [] }: Results): Section | false {
  const note = "A pilot run chose these teams, and each was then played against the same opponent on fresh dice.";
  const about = { id: "strongest-teams", heading: "Strongest teams", note, file: "strongest-teams.csv" };
  return sectionByMatchup(about, strongestTeams, (rows) => table({ label: "Strongest teams", ...teamTable(rows) }));
}
