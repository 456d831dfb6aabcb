import { writtenSettings } from "../scenario/as-written.js";
import type { ResolvedScenario } from "../scenario/format.js";
import type { Goal } from "../scenario/goals.js";
import type { Matchup } from "../scenario/matchups.js";
import { filesOf } from "../scenario/plugin/load-ruleset.js";
import type { Prices } from "../scenario/prices.js";
import type { Scenario } from "../scenario/resolve.js";
import { heroesOf } from "../scenario/sides/drafts.js";
import { withoutPlace } from "../text/mistake.js";
import { VERSION } from "../version.js";
import type { SpecialSides } from "./figures/figures.js";
import type { Finding } from "./finding.js";
import type { JudgedGoal } from "./goals.js";
import { type Levers, leversOf } from "./levers.js";
import type { MatchupResult } from "./matchup-result.js";
import type { Metagame } from "./metagame.js";
import type { PriceResults } from "./prices.js";
import { subjectsOf } from "./probes.js";
import { type SheetView, sheetsOf } from "./sheets.js";
import type { Standing } from "./standings.js";
import type { StatWorth } from "./stat-worths.js";
import type { TeamResults } from "./team-results.js";

export const RESULTS_FORMAT = 1;

/** What every stored result says of where it came from. */
export interface Provenance {
  /** The version of fairfight. */
  readonly version: string;
  readonly seed: number;
  /** The scenario with includes, `--set`, `extends`, params and defaults applied. */
  readonly scenario: ResolvedScenario;
  /** For a plug-in, a hash of it and of each local file that it imports. */
  readonly rulesetFiles?: Readonly<Record<string, string>>;
}

/** What `run` found. `results.json` holds this, with a `detail` added to each matchup. */
export interface Results extends Provenance, TeamResults {
  readonly formatVersion: typeof RESULTS_FORMAT;
  readonly matchups: readonly MatchupResult[];
  readonly standings: readonly Standing[];
  /** Only for a full round robin. */
  readonly metagame?: Metagame;
  readonly prices?: PriceResults;
  /** In a large roster. */
  readonly statWorths?: readonly StatWorth[];
  /** The counters that the rules keep out of tables. Their figures are here like any other. */
  readonly bookkeeping?: readonly string[];
  readonly goals: readonly JudgedGoal[];
  /** The most serious first. */
  readonly findings: readonly Finding[];
  readonly warnings: readonly string[];
}

/** All that the reports need besides tallies. It is plain JSON, so that they can be written where no ruleset is at hand. */
export interface Setup extends SpecialSides {
  readonly provenance: Provenance;
  /** The scenario's path and each `--set`, as they were typed. */
  readonly file: string;
  readonly set: readonly string[];
  /** See `writtenSettings`. Shards of earlier versions have none. */
  readonly settings?: Readonly<Record<string, string>>;
  readonly asymmetric: boolean;
  readonly hasClock?: true;
  readonly bookkeeping?: readonly string[];
  readonly prices?: Prices;
  readonly sheets: readonly SheetView[];
  /** Of each hero of a draft. Shards from before version 0.3 have none. */
  readonly levers?: readonly Levers[];
  readonly matchups: readonly Matchup[];
  /** The sides that play all of their matchups, which under `--only` not all do. */
  readonly subjects: readonly string[];
  readonly goals: readonly Goal[];
  readonly warnings: readonly string[];
}

export function provenanceOf({ resolved, loaded: { source } }: Scenario): Provenance {
  return {
    version: VERSION,
    seed: resolved.seed,
    scenario: resolved,
    ...(filesOf(source) ? { rulesetFiles: filesOf(source) } : {}),
  };
}

export function setupOf(scenario: Scenario, set: readonly string[] = []): Setup {
  const { file, matchups, goals, warnings, loaded } = scenario;
  const { bookkeeping = [] } = loaded.ruleset.compiled ?? {};
  return {
    provenance: provenanceOf(scenario),
    file,
    set,
    settings: writtenSettings(scenario),
    asymmetric: loaded.ruleset.asymmetric ?? false,
    ...(loaded.ruleset.compiled?.hasClock && { hasClock: true }),
    ...(bookkeeping.length > 0 && { bookkeeping }),
    ...(scenario.prices && { prices: scenario.prices }),
    sheets: sheetsOf(scenario),
    levers: leversOf(scenario),
    matchups,
    subjects: subjectsOf(scenario),
    goals,
    warnings: warnings.map(withoutPlace),
    ...specialSidesOf(scenario),
  };
}

export function specialSidesOf({ drafts, gauntlets }: Scenario): SpecialSides {
  return {
    ...(drafts.size > 0 && { drafts: [...drafts.values()] }),
    ...(gauntlets.size > 0 && { gauntlets: [...gauntlets].map(([name, encounters]) => ({ name, encounters })) }),
  };
}

/** Everyone who may fight on a side. */
export function fightersOf(setup: Setup, side: string): readonly string[] {
  const {
    drafts = [],
    gauntlets = [],
    provenance: {
      scenario: { teams = {} },
    },
  } = setup;
  const draft = drafts.find(({ name }) => name === side);
  if (draft) return [...draft.fixed, ...heroesOf(draft)];
  const encounters = gauntlets.find(({ name }) => name === side)?.encounters ?? [side];
  return encounters.flatMap((name) => (Object.hasOwn(teams, name) ? teams[name] : name));
}
