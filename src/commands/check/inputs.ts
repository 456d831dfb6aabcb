import { plainText } from "../../output/outline/prose.js";
import type { Observer } from "../../output/task.js";
import { readingFor } from "../../results/figures/figure.js";
import { goalSubject, versus } from "../../results/phrases.js";
import { provenanceOf, RESULTS_FORMAT } from "../../results/results.js";
import { gameOfCreation, rootOf } from "../../rules-file/root.js";
import { matchupKey } from "../../scenario/matchups.js";
import { isOutcome } from "../../scenario/measures.js";
import type { Scenario } from "../../scenario/resolve.js";
import { inputError } from "../../text/mistake.js";
import { counted, quoted } from "../../text/wording.js";
import { BASELINE_FORMAT, readSampleSet, type Unusable } from "./baseline-file.js";
import type { CheckOptions } from "./check.js";
import { inputChanges, isSameRuleset } from "./judge/input-changes.js";
import type { SampleSet } from "./judge/sample.js";
import { changeLine } from "./report/wording.js";

const REMEDIES: Record<Unusable["kind"] | "foreign", string> = {
  missing: "write one with --update and commit it, or judge the goals alone with --no-baseline",
  unreadable: "name another with --baseline",
  damaged: "restore it from version control, or write it again with --update",
  newer: "upgrade fairfight, or write it again with --update",
  foreign: "name this scenario's with --baseline, or write it again with --update",
};

function otherRuleset(stored: SampleSet, scenario: Scenario): string | undefined {
  if (isSameRuleset(stored, provenanceOf(scenario))) return undefined;
  return `is of the ruleset ${quoted(stored.scenario.ruleset)}, not ${quoted(scenario.resolved.ruleset)}`;
}

/** House rules are an edit of their game, so its baseline shows what they change. */
function isCopyOf(game: string, { loaded: { source } }: Scenario): boolean {
  return source.rules !== undefined && gameOfCreation(rootOf(source.rules, source.name)) === game;
}

/** Undefined if `--update` is to write one where there is none of any use. */
export function loadBaseline(path: string, scenario: Scenario, options: CheckOptions): SampleSet | undefined {
  const refuse = (kind: keyof typeof REMEDIES, problem: string): undefined => {
    if (options.update && kind === "missing") return undefined;
    // With --only, the other matchups would have to come from the file.
    const isPartial = options.update && options.only?.length;
    if (!options.update || isPartial || kind === "unreadable")
      throw inputError(path, `the baseline ${problem}; ${REMEDIES[kind]}${isPartial ? " (without --only)" : ""}`);
    options.onWarning?.(`${path}: the baseline that is to be replaced ${problem}`);
    return undefined;
  };
  const stored = readSampleSet(path, BASELINE_FORMAT);
  if ("problem" in stored) return refuse(stored.kind, stored.problem);
  const foreign = !isCopyOf(stored.scenario.ruleset, scenario) && otherRuleset(stored, scenario);
  return foreign ? refuse("foreign", foreign) : stored;
}

/** The scenario's matchups from a `results.json`, which must have been played from the same inputs. */
export function loadResults(path: string, scenario: Scenario, { onWarning }: Observer): SampleSet {
  const refusal = (problem: string, remedy = "write it again with run or merge"): Error =>
    inputError(path, `the results file ${problem}; ${remedy}`);
  const stored = readSampleSet(path, RESULTS_FORMAT);
  if ("problem" in stored) {
    const isAbsent = stored.kind === "missing" || stored.kind === "unreadable";
    if (isAbsent) throw refusal(stored.problem, "name a results.json that run or merge wrote");
    throw refusal(stored.problem, stored.kind === "newer" ? "upgrade fairfight" : undefined);
  }
  const foreign = otherRuleset(stored, scenario);
  if (foreign) throw refusal(foreign);

  const current = provenanceOf(scenario);
  // Goals change no fight, so new ones may be tried on old results.
  const played = { ...stored, scenario: { ...stored.scenario, goals: current.scenario.goals } };
  const changes = inputChanges(played, current).filter(({ kind }) => kind !== "version");
  if (changes.length > 0) {
    const more = changes.length > 1 ? `, and ${counted(changes.length - 1, "other difference")}` : "";
    throw refusal(
      `is not of this scenario (${plainText(changeLine(changes[0]))}${more})`,
      "give check the same --set as the run, or run the scenario again",
    );
  }
  const samples = new Map(stored.matchups.map((sample) => [matchupKey(sample), sample]));
  const matchups = scenario.matchups.map((matchup) => {
    const sample = samples.get(matchupKey(matchup));
    if (sample) return sample;
    throw refusal(`lacks ${versus(matchup)}`, "give check the same --only as the run, or run the whole scenario");
  });
  for (const goal of scenario.goals) {
    if (!goal.matchup || isOutcome(goal)) continue;
    const { figures = [] } = samples.get(matchupKey(goal.matchup)) ?? {};
    // A figure of an encounter that was never reached is rightly absent.
    const isUnreached = goal.encounter !== undefined && figures.some(({ encounter }) => encounter !== undefined);
    if (!isUnreached && readingFor(goal, figures).fights === 0)
      throw refusal(`lacks a goal's figure (${goalSubject(goal)})`);
  }
  if (stored.version !== current.version)
    onWarning?.(`${path}: these results were played by fairfight ${stored.version}, and this is ${current.version}`);
  return { ...played, matchups };
}
