import { type Html, html } from "../../../output/page/html.js";
import type { Section } from "../../../output/page/page.js";
import { table } from "../../../output/page/table.js";
import { sheetRows } from "../../../output/sheet-rows.js";
import type { Setup } from "../../../results/results.js";
import type { SheetView } from "../../../results/sheets.js";

function sheet(view: SheetView): Html {
  const { name, description, figures } = view;
  const { labels, moves, choices } = sheetRows(view);
  return html`<details class="sheet"><summary><b>${name}</b> <span class="faint">${description}</span></summary>
<dl class="figures">${Object.entries(figures).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${table({ label: `Moves of ${name}`, head: ["Move", ...labels], rows: moves, align: "l" })}
${table({ label: `Choices of ${name}`, rows: choices, align: "l" })}</details>\n`;
}

export function sheetsSection({ sheets, matchups, provenance }: Setup): Section {
  const sides = new Set(matchups.flatMap(({ a, b }) => [a, b]));
  const teams = Object.entries(provenance.scenario.teams ?? {}).filter(([name]) => sides.has(name));
  const fighters = new Set([...sides, ...teams.flatMap(([, members]) => members)]);
  const rows = teams.map(([name, members]) => [name, members.join(", ")]);
  const body = html`${sheets.filter(({ name }) => fighters.has(name)).map(sheet)}
${rows.length > 0 && table({ label: "Teams", head: ["Team", "Members"], rows, align: "l" })}`;
  return { id: "sheets", heading: "Sheets", body };
}
