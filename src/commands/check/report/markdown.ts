import { appendFileSync, statSync } from "node:fs";
import type { Verdict } from "../judge/verdict.js";
import { outlineOf, type Section } from "./outline.js";
import type { Prose } from "./prose.js";

/** GitHub drops the whole summary of a step that writes more. */
const STEP_SUMMARY_BYTES = 1024 * 1024;

export function verdictMarkdown(verdict: Verdict): string {
  const { headline, subject, sections, advice } = outlineOf(verdict);
  const blocks = [`## ${headline}`, line(subject), ...sections.flatMap(blocksOf), ...advice.map((each) => line(each))];
  return `${blocks.join("\n\n")}\n`;
}

/** Adds the verdict to the summary of a step of GitHub Actions; only its headline, if no more fits. */
export function appendToStepSummary(path: string, verdict: Verdict): void {
  const used = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const whole = `${used > 0 ? "\n\n" : ""}${verdictMarkdown(verdict)}`;
  const text = [whole, whole.split("\n\n", 3).join("\n\n")].find(
    (each) => used + Buffer.byteLength(each) <= STEP_SUMMARY_BYTES,
  );
  if (text === undefined) throw new Error("it is at GitHub's limit of 1 MiB");
  appendFileSync(path, text);
}

function blocksOf({ title, columns, rows, more }: Section): string[] {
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
