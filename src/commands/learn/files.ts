import { parse } from "node:path";
import { CsvFile, type CsvOptions } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { type Html, html } from "../../output/page/html.js";
import { page, type Section } from "../../output/page/page.js";
import { copyable, faint, panels } from "../../output/page/parts.js";
import { setNote, settingsSection, warningsSection } from "../../output/page/settings.js";
import { table } from "../../output/page/table.js";
import { percentInterval } from "../../results/phrases.js";
import { writtenSettings } from "../../scenario/as-written.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Estimate } from "../../statistics/intervals.js";
import { withoutPlace } from "../../text/mistake.js";
import { counted, percent } from "../../text/wording.js";
import { VERSION } from "../../version.js";
import type { LearnResults, PickScores } from "./results.js";
import { adviceLine, LOWER_BOUND, mirrorNote, PASTE_NOTES, points, scriptedNote } from "./wording.js";

export const LEARN_FILES = { table: "learn.csv", page: "learn.html" } as const;

const SCORES = [
  ["random", "random"],
  ["scripted", "scripted"],
  ["expert", "expert"],
  ["learnsAlone", "learns_alone"],
] as const;

export function writeLearned(
  folder: OutputFolder,
  scenario: Scenario,
  results: LearnResults,
  options: CsvOptions & { readonly set?: readonly string[] },
): void {
  const { file, resolved, warnings } = scenario;
  const { standings, advice, findings, fights } = results;
  const names = SCORES.map(([, column]) => column);
  const intervals = [...names, "with_list"].flatMap((column) => [`${column}_ci_low`, `${column}_ci_high`]);
  new CsvFile(folder, LEARN_FILES.table, ["name", ...names, "with_list", ...intervals], options).rows(
    [...standings, ...results.picks.map((pick) => ({ ...pick, learnsAlone: undefined }))].map((side) => {
      const scores = [
        ...SCORES.map(([key]) => side[key]),
        advice.find(({ archetype }) => archetype === side.name)?.score,
      ];
      return [side.name, ...scores.map((each) => each?.value), ...scores.flatMap((each) => [each?.low, each?.high])];
    }),
  );

  const { set = [] } = options;
  const note = `Ruleset ${resolved.ruleset}, seed ${resolved.seed}, ${counted(fights, "fight")} a matchup at each level. ${scriptedNote(results)} ${LOWER_BOUND}`;
  const found = html`<ul>${findings.slice(1).map(({ text }) => html`<li>${text}</li>`)}</ul>`;
  folder.append(
    LEARN_FILES.page,
    page({
      title: `${parse(file).name}: learn`,
      summary: html`<p class="answer">${findings[0]?.text}</p><p class="note">${note}</p>${setNote(set)}`,
      version: VERSION,
      style: "learn",
      sections: [
        findings.length > 1 && { id: "findings", heading: "Findings", body: found },
        levelsSection(results),
        listsSection(results),
        usesSection(results),
        warningsSection([...warnings.map(withoutPlace), ...results.warnings]),
        settingsSection(file, resolved, set, writtenSettings(scenario)),
      ],
    }),
  );
}

function levelsSection(results: LearnResults): Section {
  const { standings } = results;
  const cell = (score: Estimate): Html => html`${percent(score.value)}<br>${faint(percentInterval(score))}`;
  const rows = standings.map((side) => [
    side.name,
    cell(side.expert),
    track(side),
    cell(side.random),
    cell(side.scripted),
    cell(side.learnsAlone),
    points(side.learnsAlone.value - side.scripted.value),
  ]);
  for (const pick of results.picks)
    rows.push([pick.name, cell(pick.expert), track(pick), cell(pick.random), cell(pick.scripted), "", ""]);
  const key = html`<span class="level-key"><i class="random"></i> random <i class="scripted-level"></i> scripted <i class="expert"></i> expert</span>`;
  const head = ["name", "expert", key, "random", "scripted", "learns alone", "gain, in points"];
  const note =
    "Each side's score, with its 95% interval, when everyone plays at that level. The track runs from 0% to 100%, and its shaded part is the side's band. A side that learns alone is an expert among scripts.";
  return {
    id: "levels",
    heading: "Standings at each level",
    body: html`<p class="note">${note} ${mirrorNote(results)}</p>${table({ label: "Standings at each level", head, rows, align: "lrlr" })}`,
  };
}

function track({ band, random, scripted, expert }: PickScores): Html {
  const at = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const dot = (kind: string, { value }: Estimate): Html => html`<i class="${kind}" style="left:${at(value)}"></i>`;
  return html`<div class="levels" aria-hidden="true">${band && html`<b style="left:${at(band[0])};width:${at(band[1] - band[0])}"></b>`}${dot("random", random)}${dot("scripted-level", scripted)}${dot("expert", expert)}</div>`;
}

function listsSection({ advice }: LearnResults): Section | false {
  const note =
    "A list takes the place of the archetype's fields of those names, so take those out. Each was measured by itself against the other scripts, so run learn again after pasting several.";
  const lists = advice.map(
    (each) =>
      html`<p>${adviceLine(each)}</p>${each.paste && html`<p class="note">${PASTE_NOTES[each.paste.form]}</p>${copyable(each.paste.text, each.paste.form === "lines" ? "yaml" : "")}`}`,
  );
  return (
    advice.length > 0 && { id: "lists", heading: "Better tactics", body: html`<p class="note">${note}</p>${lists}` }
  );
}

function usesSection({ uses }: LearnResults): Section | false {
  const bodies = [...new Set(uses.map(({ archetype }) => archetype))].map((name) => {
    const rows = uses
      .filter(({ archetype }) => archetype === name)
      .map(({ list, choice, scripted, expert }) => [
        list === "defense" ? `${choice} (defense)` : choice,
        percent(expert),
        percent(scripted),
      ]);
    return { name, body: table({ label: `Choices of ${name}`, head: [name, "expert", "scripted"], rows }) };
  });
  const note =
    "Each choice's share of the archetype's moves or defenses, when everyone is an expert and when everyone follows a script.";
  return (
    uses.length > 0 && {
      id: "choices",
      heading: "What experts choose",
      body: html`<p class="note">${note}</p>${panels("archetype", "Archetype", bodies)}`,
    }
  );
}
