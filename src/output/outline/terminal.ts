import { table } from "../terminal/table.js";
import { wrapped } from "../terminal/terminal.js";
import type { Outline, OutlineSection } from "./outline.js";
import { plainText } from "./prose.js";

export function outlineText({ headline, subject, sections, advice }: Outline): string {
  const width = process.stdout.columns || Number.POSITIVE_INFINITY;
  return [
    `${headline}\n${plainText(subject)}`,
    ...sections.map(sectionText),
    advice.flatMap((text) => wrapped(plainText(text), width)).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function sectionText({ title, columns, rows, more }: OutlineSection): string {
  const cells = rows.map((row) => row.map(plainText));
  const body = table(columns ? [columns.names, ...cells] : cells, columns?.align);
  return [title, body, ...(more ? [`  ${more}; --json lists them all`] : [])].join("\n");
}
