import type { Evidence } from "../../analysis/evidence.js";
import type { Finding } from "../../analysis/finding.js";
import type { Results, Setup } from "../../analysis/results.js";
import { type Sentence, sentences } from "./causes.js";
import { idleEntries, unusedMoves } from "./disuse.js";
import { goalsMissed, tooFewFights } from "./goals.js";
import { Inquiry } from "./inquiry.js";
import { firstActorEdge, firstRoundEndings, stalemates } from "./pace.js";
import { counterCycles, dominant, dominated, lopsided } from "./strength.js";

/** In order of seriousness within a severity. Broken fights come before uneven ones, which they often explain. */
const KINDS = [
  goalsMissed,
  stalemates,
  firstRoundEndings,
  dominant,
  dominated,
  tooFewFights,
  lopsided,
  firstActorEdge,
  counterCycles,
  idleEntries,
  unusedMoves,
];

const SEVERITIES: readonly Finding["severity"][] = ["high", "medium", "low"];

/** At most one finding of each kind, the most serious first. docs/report.md gives the thresholds. */
export function findingsOf(setup: Setup, results: Omit<Results, "findings">, evidence: Evidence): Finding[] {
  const inquiry = new Inquiry(setup, results, evidence);
  const drafts = KINDS.flatMap((find) => find(inquiry) ?? []).sort(
    (x, y) => SEVERITIES.indexOf(x.severity) - SEVERITIES.indexOf(y.severity),
  );
  // One matchup is often behind several findings of strength, and its cause is told once.
  const told = new Set<Sentence>();
  return drafts.map(({ kind, severity, summary, causes = [], ...rest }) => {
    const isOfPace = kind === "stalemate" || kind === "first-round";
    const cause = sentences(...causes.filter((sentence) => isOfPace || !told.has(sentence)));
    for (const sentence of causes) told.add(sentence);
    return { kind, severity, summary, ...(cause && { cause }), ...rest };
  });
}
