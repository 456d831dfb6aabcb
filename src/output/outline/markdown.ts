import type { Outline, OutlineSection } from "./outline.js";
import type { Prose } from "./prose.js";

export function outlineMarkdown({ headline, subject, sections, advice }: Outline): string {
  const blocks = [`## ${headline}`, line(subject), ...sections.flatMap(blocksOf), ...advice.map((each) => line(each))];
  return `${blocks.join("\n\n")}\n`;
}

function blocksOf({ title, columns, rows, more }: OutlineSection): string[] {
  const tableRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const lines = columns
    ? [
        tableRow(columns.names),
        tableRow([...columns.align].map((letter) => (letter === "r" ? "--:" : "---"))),
        ...rows.map((row) => tableRow(row.map(cell))),
      ]
    : rows.map(([item]) => `- ${line(item)}`);
  return [`### ${title}`, lines.join("\n"), ...(more ? [more] : [])];
}

function line(words: Prose): string {
  return words.map((part) => (typeof part === "string" ? part.replaceAll("<", "&lt;") : code(part.literal))).join("");
}

/** Renderers disagree on whether a backslash before an escaped pipe undoes the escape, so it is spelled out. */
function cell(words: Prose): string {
  return line(words).replaceAll("\\|", "\\u005c|").replaceAll("|", "\\|");
}

/** Only in a code span do GitHub and GitLab leave @mentions, #references, :emoji: and addresses alone. */
function code(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  const padding = text === "" || (/^[` ]|[` ]$/.test(text) && /[^ ]/.test(text)) ? " " : "";
  return `${fence}${padding}${text}${padding}${fence}`;
}
