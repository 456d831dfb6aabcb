import { type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { table } from "../../../output/page/table.js";
import { sheetRows } from "../../../output/sheet-rows.js";
import { fightersOf, type Setup } from "../../../results/results.js";
import type { SheetView } from "../../../results/sheets.js";
import { sideRows } from "../../../results/side-words.js";

function sheet(view: SheetView): Html {
  const { name, description, figures } = view;
  const { labels, moves, choices } = sheetRows(view);
  return html`<details class="sheet"><summary><b>${name}</b> <span class="faint">${description}</span></summary>
<dl class="figures">${Object.entries(figures).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${table({ label: `Moves of ${name}`, head: ["Move", ...labels], rows: moves, align: "l" })}
${table({ label: `Choices of ${name}`, rows: choices, align: "l" })}</details>\n`;
}

export function sheetsSection(setup: Setup): Section {
  const sides = new Set(setup.matchups.flatMap(({ a, b }) => [a, b]));
  const fighters = new Set([...sides].flatMap((side) => fightersOf(setup, side)));
  const { teams = {} } = setup.provenance.scenario;
  const encounters = (setup.gauntlets ?? []).flatMap(({ name, encounters }) => (sides.has(name) ? encounters : []));
  const rows = sideRows({ ...setup, teams }).filter(([name]) => sides.has(name) || encounters.includes(name));
  const body = html`${setup.sheets.filter(({ name }) => fighters.has(name)).map(sheet)}
${rows.length > 0 && table({ label: "Teams", head: ["Team", "Members"], rows, align: "l" })}`;
  return { id: "sheets", heading: "Sheets", body };
}
