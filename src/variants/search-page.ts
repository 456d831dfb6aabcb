import { parse } from "node:path";
import { type Content, html } from "../output/page/html.js";
import { page, type Section } from "../output/page/page.js";
import { setNote, settingsSection, warningsSection } from "../output/page/settings.js";
import { type Choosers, chooserNote } from "../results/choosers.js";
import { writtenSettings } from "../scenario/as-written.js";
import type { Scenario } from "../scenario/resolve.js";
import { withoutPlace } from "../text/mistake.js";
import { counted } from "../text/wording.js";
import { VERSION } from "../version.js";

/** What a reader must know besides the scenario. */
export interface PageNotes {
  readonly set?: readonly string[];
  /** Beyond the scenario's own. */
  readonly warnings?: readonly string[];
  readonly choosers: Choosers;
}

/** The page of `sweep`, `weights`, `tune` or `explore`, whose script has the command's name. */
export function searchPage(
  command: string,
  scenario: Scenario,
  answer: Content,
  sections: readonly (Section | false)[],
  data: unknown,
  { set = [], warnings: more = [], choosers }: PageNotes,
): string {
  const { file, resolved, warnings: own } = scenario;
  const warnings = [...own.map(withoutPlace), ...more];
  const doubt = warnings.length > 0 && html` See the <a href="#warnings">${counted(warnings.length, "warning")}</a>.`;
  return page({
    title: `${parse(file).name}: ${command}`,
    summary: html`<p class="answer">${answer}</p><p class="note">Ruleset ${resolved.ruleset}, seed ${resolved.seed}. ${chooserNote(choosers)}${doubt}</p>${setNote(set)}`,
    version: VERSION,
    script: command,
    sections: [...sections, warningsSection(warnings), settingsSection(file, resolved, set, writtenSettings(scenario))],
    data,
  });
}
