import { join } from "node:path";
import type { JudgedGoal } from "../../results/goals.js";
import { provenanceOf } from "../../results/results.js";
import type { Goal } from "../../scenario/goals.js";
import { narrowed } from "../../scenario/load.js";
import { rankedSides } from "../../scenario/matchups.js";
import { resolveScenario, type Scenario } from "../../scenario/resolve.js";
import { inputError } from "../../text/mistake.js";
import { ALL_PICKS, figuresNamed } from "../../variants/figure-option.js";
import { type SearchOptions, spaceToPlay, withVariants } from "../../variants/search.js";
import { requireAxes, type Space } from "../../variants/space.js";
import { allMet, type Candidate, Candidates, MOST_CONFIRMATIONS } from "./candidates.js";
import { TUNE_FILES, writeTune } from "./files.js";
import { PatchedCopy } from "./patched-copy.js";
import { changesOf, type TuneResults } from "./patches.js";
import { isTriedWhole, nearest, passing } from "./search.js";
import { sideEffectsOf } from "./side-effects.js";

const DEFAULT_BAND = { measure: "score", low: 0.45, high: 0.55 } as const;
const NOT_OF_THE_GAME: readonly unknown[] = ["seed", "fights", "precision", "goals", "matchups", "groups"];

/**
 * Searches the `vary` values for the fewest and smallest changes that meet the scenario's goals, and writes a patched
 * copy of it. If there are none it gives the nearest, with `met` false.
 */
export async function tune(file: string, options: SearchOptions): Promise<TuneResults> {
  const space = await spaceToPlay(file, options);
  requireAxes(space, "tune");
  for (const { source, path } of space.axes) {
    if (NOT_OF_THE_GAME.includes(path[0])) throw inputError(source, "tune changes the game, and not how it is judged");
  }
  const goals = goalsToMeet(space, options.only);
  const copy = new PatchedCopy(file, options.set);

  return withVariants(space, options, [...Object.values(TUNE_FILES), copy.name], async (variants, folder) => {
    const candidates = new Candidates(space, goals, variants, options.allowWarnings ?? false);
    const { chosen, before, after, confirmations, isCutShort } = await choose(candidates);
    const { all, knobs } = candidates;
    const teams = space.teamsChangedBy(space.variant(chosen.set) as Scenario);
    const findings = await sideEffectsOf(space, chosen.set, variants);
    const results: TuneResults = {
      formatVersion: 1,
      ...provenanceOf(space.base),
      met: allMet(after),
      changes: changesOf(knobs, chosen.patch),
      set: chosen.set,
      ...(teams.length > 0 && { teams: Object.fromEntries(teams) }),
      before,
      after,
      patched: join(folder.path, copy.name),
      warnings: chosen.warnings,
      findings,
      choosers: variants.choosers,
      search: {
        exhaustive: isTriedWhole(candidates) && !isCutShort,
        tried: all.filter(({ stage, cost }) => stage >= 0 && cost.changes > 0).length,
        illegal: all.filter(({ verdict }) => verdict === "illegal").length,
        warned: all.filter(({ verdict }) => verdict === "warned").length,
        confirmations,
        fights: variants.fights,
      },
    };
    for (const warning of chosen.warnings) options.onWarning?.(`with the patch, ${warning}`);
    folder.append(copy.name, await copy.text(chosen.set, folder.path, options.onWarning));
    writeTune(folder, space.base, results, { ...options, warnings: variants.warnings, choosers: results.choosers });
    return results;
  });
}

interface Decision {
  readonly chosen: Candidate;
  readonly before: JudgedGoal[];
  readonly after: JudgedGoal[];
  readonly confirmations: number;
  /** The confirmations ran out before the candidates did. */
  readonly isCutShort?: true;
}

async function choose(candidates: Candidates): Promise<Decision> {
  const confirmed = new Map<Candidate, JudgedGoal[]>();
  async function confirm(chosen: Candidate): Promise<Decision> {
    const after = confirmed.get(chosen) ?? (await candidates.confirm(chosen));
    confirmed.set(chosen, after);
    const [before] = confirmed.values();
    return { chosen, before, after, confirmations: confirmed.size };
  }

  const unchanged = await confirm(candidates.unchanged);
  if (allMet(unchanged.after)) return unchanged;
  for await (const candidate of passing(candidates)) {
    const choice = await confirm(candidate);
    if (allMet(choice.after)) return choice;
    // The last confirmation is kept for the nearest.
    if (confirmed.size === MOST_CONFIRMATIONS - 1)
      return { ...(await confirm(await nearest(candidates))), isCutShort: true };
  }
  return confirm(await nearest(candidates));
}

/** The scenario's goals, or else an even score for each pick of a draft that plays itself, or each archetype, or each team. */
function goalsToMeet({ source }: Space, only?: readonly string[]): readonly Goal[] {
  const whole = resolveScenario(source);
  const ranked = new Set(whole.cast.contests(whole.matchups).flatMap(rankedSides));
  const archetypes = [...whole.archetypes.keys()].filter((name) => ranked.has(name));
  const picks = figuresNamed(whole, ALL_PICKS).filter(({ matchup: { a, b } }) => a === b);
  const sides = (archetypes.length > 0 ? archetypes : [...ranked]).map((side) => ({ side }));
  const even = (picks.length > 0 ? picks : sides).map((figure) => ({ ...figure, ...DEFAULT_BAND }));
  const { goals } = narrowed({ ...whole, goals: whole.goals.length > 0 ? whole.goals : even }, only);
  if (goals.length > 0) return goals;
  throw inputError(whole.file, "no goal bears on the matchups to be played; add one under goals");
}
