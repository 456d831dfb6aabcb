import type { Finding } from "../../results/finding.js";
import { safe, terminalWidth, wrapped } from "./terminal.js";

const MOST_SHOWN = 5;
const WIDEST = 110;
const LABEL_WIDTH = 10;

/** The most serious findings, each with its cause and what to try. */
export function findingsText(findings: readonly Finding[]): string {
  if (findings.length === 0) return "Findings: none";
  const width = Math.max(30, Math.min(WIDEST, terminalWidth()) - LABEL_WIDTH);
  const shown = findings.slice(0, MOST_SHOWN).map(({ severity, summary, cause, advice }) =>
    [summary, ...(cause ? [cause] : []), `Try: ${advice}`]
      .flatMap((text) => wrapped(safe(text), width))
      .map((line, i) => (i === 0 ? `  ${severity}` : "").padEnd(LABEL_WIDTH) + line)
      .join("\n"),
  );
  const rest = findings.slice(MOST_SHOWN).map(({ kind }) => kind);
  return ["Findings", ...shown, ...(rest.length > 0 ? [`  and in report.html: ${rest.join(", ")}`] : [])].join("\n");
}
