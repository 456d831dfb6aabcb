import { table } from "../../output/terminal/table.js";
import { wrapped } from "../../output/terminal/terminal.js";
import type { Verdict } from "./judge/verdict.js";
import { outlineOf, type Section } from "./report/outline.js";
import { plainText } from "./report/prose.js";

export function verdictText(verdict: Verdict): string {
  const { headline, subject, sections, advice } = outlineOf(verdict);
  const width = process.stdout.columns || Number.POSITIVE_INFINITY;
  return [
    `${headline}\n${plainText(subject)}`,
    ...sections.map(sectionText),
    advice.flatMap((text) => wrapped(plainText(text), width)).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function sectionText({ title, columns, rows, more }: Section): string {
  const cells = rows.map((row) => row.map(plainText));
  const body = table(columns ? [columns.names, ...cells] : cells, columns?.align);
  return [title, body, ...(more ? [`  ${more}; --json lists them all`] : [])].join("\n");
}
