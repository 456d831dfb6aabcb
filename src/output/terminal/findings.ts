import type { Finding } from "../../results/finding.js";
import { safe, terminalWidth, wrapped } from "./terminal.js";

const MOST_SHOWN = 5;
const WIDEST = 110;
const LABEL_WIDTH = 10;

/** The most serious findings. As many as fit in the lines of `room` have their cause and what to try, and the first always does. */
export function findingsText(findings: readonly Finding[], room = Number.POSITIVE_INFINITY): string {
  if (findings.length === 0) return "Findings: none";
  const width = Math.max(30, Math.min(WIDEST, terminalWidth()) - LABEL_WIDTH);
  const linesOf = (shown: number, explained: number): string[] => {
    const told = findings
      .slice(0, shown)
      .flatMap(({ severity, summary, cause, advice }, place) =>
        [summary, ...(place < explained ? [...(cause ? [cause] : []), `Try: ${advice}`] : [])]
          .flatMap((text) => wrapped(safe(text), width))
          .map((line, i) => (i === 0 ? `  ${severity}` : "").padEnd(LABEL_WIDTH) + line),
      );
    const rest = findings.slice(shown).map(({ kind }) => kind);
    const others = rest.length > 0 ? wrapped(`and in report.html: ${rest.join(", ")}`, width + LABEL_WIDTH - 2) : [];
    return ["Findings", ...told, ...others.map((line) => `  ${line}`)];
  };
  let [shown, explained] = [MOST_SHOWN, MOST_SHOWN];
  while (shown > 1 && linesOf(shown, explained).length > room) {
    if (explained > 1) explained--;
    else shown--;
  }
  return linesOf(shown, explained).join("\n");
}
