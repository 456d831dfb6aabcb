import { settingsIn } from "../../scenario/as-written.js";
import type { ResolvedScenario } from "../../scenario/format.js";
import { exactPercent, grouped } from "../../text/wording.js";
import { type Content, html } from "./html.js";
import type { Section } from "./page.js";
import { table } from "./table.js";

export function warningsSection(warnings: readonly string[]): Section | false {
  const body = html`<ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`;
  return warnings.length > 0 && { id: "warnings", heading: "Warnings", body };
}

/** What was played. `file` and `set` are as they were typed. */
export function settingsSection(
  file: string,
  scenario: ResolvedScenario,
  set: readonly string[],
  settings = settingsIn(scenario),
): Section {
  const { ruleset, seed, fights, precision } = scenario;
  const rows = [
    ["scenario", file],
    ["ruleset", ruleset],
    ["seed", seed],
    ...(fights === undefined ? [] : [["fights", grouped(fights)]]),
    ...(precision === undefined ? [] : [["precision", exactPercent(precision)]]),
    ...set.map((text) => ["--set", text]),
    ...Object.entries(settings),
  ];
  return { id: "settings", heading: "Settings", body: table({ label: "Settings", rows, align: "l" }) };
}

/** The `--set` values, for under a page's title: without them, its figures would pass for the file's own. */
export function setNote(set: readonly string[]): Content {
  return (
    set.length > 0 && html`<p class="note">With ${set.map((text, i) => html`${i > 0 && ", "}<code>${text}</code>`)}</p>`
  );
}
