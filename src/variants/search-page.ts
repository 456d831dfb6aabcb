import { parse } from "node:path";
import { type Content, type Html, html } from "../output/page/html.js";
import { page, type Section } from "../output/page/page.js";
import type { Scenario } from "../scenario/resolve.js";
import { VERSION } from "../version.js";

/** The page of `sweep`, `weights`, `tune` or `explore`, whose script has the command's name. */
export function searchPage(
  command: string,
  { file, resolved }: Scenario,
  answer: Content,
  sections: readonly (Section | false)[],
  data: unknown,
): string {
  return page({
    title: `${parse(file).name}: ${command}`,
    summary: html`<p>${answer}</p><p class="note">Ruleset ${resolved.ruleset}, seed ${resolved.seed}.</p>`,
    version: VERSION,
    script: command,
    sections,
    data,
  });
}

/** Where the page's script draws a chart, with what it shows. */
export function figure(id: string, caption: string): Html {
  return html`<figure class="scripted"><div id="${id}"></div><figcaption class="note">${caption}</figcaption></figure>`;
}
