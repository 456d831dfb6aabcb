import type { Finding } from "../results/finding.js";
import type { Results, Setup } from "../results/results.js";
import { cardPairs, strongCards } from "./cards.js";
import { type Sentence, sentences } from "./causes.js";
import { FindingContext } from "./context.js";
import { idleEntries, unusedMoves } from "./disuse.js";
import type { Evidence } from "./evidence.js";
import { goalsMissed } from "./goals.js";
import { neverMeet, startEdge, terrainEdge } from "./maps.js";
import { firstActorEdge, firstRoundEndings, stalemates } from "./pace.js";
import { counterPicks, synergies } from "./pairs.js";
import { strongPicks, weakPicks } from "./picks.js";
import { overpriced, strongestOfRoster, underpriced, weakestOfRoster } from "./roster.js";
import { counterCycles, dominant, dominated, lopsided } from "./strength.js";
import { tooFewFights } from "./too-few-fights.js";

/** In order of seriousness within a severity. Broken fights come before uneven ones, which they often explain. */
const KINDS = [
  goalsMissed,
  neverMeet,
  stalemates,
  firstRoundEndings,
  underpriced,
  overpriced,
  dominant,
  dominated,
  strongestOfRoster,
  weakestOfRoster,
  strongPicks,
  weakPicks,
  strongCards,
  cardPairs,
  startEdge,
  terrainEdge,
  tooFewFights,
  lopsided,
  synergies,
  firstActorEdge,
  counterCycles,
  counterPicks,
  idleEntries,
  unusedMoves,
];

/** Where prices follow strength, that is meant to differ. */
const OF_STRENGTH = [dominant, dominated, lopsided, strongPicks, weakPicks];

const SEVERITIES: readonly Finding["severity"][] = ["high", "medium", "low"];

/** At most one finding of each kind, the most serious first. docs/guides/report.md gives the thresholds. */
export function findingsOf(setup: Setup, results: Omit<Results, "findings">, evidence: Evidence): Finding[] {
  const context = new FindingContext(setup, results, evidence);
  const isPriced = results.prices?.units[0].fairPrice !== undefined;
  const found = KINDS.filter((find) => !(isPriced && OF_STRENGTH.includes(find)))
    .flatMap((find) => find(context) ?? [])
    .sort((x, y) => SEVERITIES.indexOf(x.severity) - SEVERITIES.indexOf(y.severity));
  // One matchup is often behind several findings of strength, and its cause is told once.
  const told = new Set<Sentence>();
  return found.map(({ kind, severity, summary, causes = [], ...rest }) => {
    const isOfPace = kind === "stalemate" || kind === "first-round";
    const cause = sentences(...causes.filter((sentence) => isOfPace || !told.has(sentence)));
    for (const sentence of causes) told.add(sentence);
    return { kind, severity, summary, ...(cause && { cause }), ...rest };
  });
}
