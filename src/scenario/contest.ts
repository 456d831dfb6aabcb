import type { Archetype, Lineup, Team } from "../engine/lineup.js";
import { type LoadedRuleset, loadRuleset, type RulesetSource } from "./load-ruleset.js";
import type { Matchup } from "./matchups.js";
import { formatPath } from "./path.js";
import type { Scenario } from "./resolve.js";
import { type Reviewer, RulebookReader } from "./rulebook.js";

export interface Entrant {
  readonly name: string;
  /** The resolved archetype, as JSON. */
  readonly data: string;
  /** See `Archetype.without`. */
  readonly without?: string;
}

/** One matchup as plain JSON, which is all that a worker needs to play it. */
export interface Contest {
  readonly ruleset: RulesetSource;
  /** The resolved `rules` and tables, as JSON. */
  readonly rulebook: string;
  readonly maxRounds: number;
  readonly seed: number;
  readonly a: { readonly name: string; readonly members: readonly Entrant[] };
  readonly b: { readonly name: string; readonly members: readonly Entrant[] };
}

/** Makes the contest of any two of the scenario's sides. */
export function contestsOf({ loaded, resolved, sides }: Scenario): (matchup: Matchup) => Contest {
  const keys = ["rules", ...Object.keys(loaded.ruleset.tables ?? {})];
  const rulebook = JSON.stringify(Object.fromEntries(keys.map((key) => [key, resolved[key]])));
  const entrants = new Map(
    Object.entries(resolved.archetypes).map(([name, data]) => [name, { name, data: JSON.stringify(data) }]),
  );
  const side = (name: string): Contest["a"] => ({
    name,
    members: (sides.get(name) ?? []).map((member) => entrants.get(member) as Entrant),
  });
  const { maxRounds, seed } = resolved;
  return ({ a, b }) => ({ ruleset: loaded.source, rulebook, maxRounds, seed, a: side(a), b: side(b) });
}

/** The contest with one archetype changed, wherever it fights. */
export function withEntrant(contest: Contest, name: string, change: Partial<Entrant>): Contest {
  const changed = (side: Contest["a"]): Contest["a"] => ({
    ...side,
    members: side.members.map((member) => (member.name === name ? { ...member, ...change } : member)),
  });
  return { ...contest, a: changed(contest.a), b: changed(contest.b) };
}

/** The data was checked when it was loaded, so a mistake now means that the ruleset does not repeat itself. */
const STRICT: Reviewer = {
  reject(path, message) {
    throw new Error(`${formatPath(path)}: ${message}`);
  },
  warn() {},
  isFaulty: () => false,
};

const MOST_KEPT = 256;

/** Turns contests into lineups, keeping the latest rulebook and its archetypes, which the next contest mostly shares. */
export class LineupReader {
  private readonly rulesets = new Map<string, Promise<LoadedRuleset>>();
  private readonly archetypes = new Map<string, Archetype>();
  private latest: { loaded: LoadedRuleset; text: string; rulebook: RulebookReader } | undefined;

  load(source: RulesetSource): Promise<LoadedRuleset> {
    const key = JSON.stringify(source);
    const loading = this.rulesets.get(key) ?? loadRuleset(source);
    this.rulesets.set(key, loading);
    return loading;
  }

  read(contest: Contest, loaded: LoadedRuleset): Lineup {
    if (this.latest?.loaded !== loaded || this.latest.text !== contest.rulebook) {
      const rulebook = new RulebookReader(loaded, JSON.parse(contest.rulebook), STRICT);
      this.latest = { loaded, text: contest.rulebook, rulebook };
      this.archetypes.clear();
    }
    const { rulebook } = this.latest;
    const member = ({ name, data, without }: Entrant): Archetype => {
      const key = `${data}${name}`;
      const archetype = this.archetypes.get(key) ?? (rulebook.archetype(name, JSON.parse(data)) as Archetype);
      if (this.archetypes.size >= MOST_KEPT) this.archetypes.clear();
      this.archetypes.set(key, archetype);
      return without === undefined ? archetype : { ...archetype, without };
    };
    const team = ({ name, members }: Contest["a"]): Team => ({ name, members: members.map(member) });
    const { maxRounds, seed, a, b } = contest;
    return { ruleset: loaded.ruleset, rules: rulebook.rules, maxRounds, seed, a: team(a), b: team(b) };
  }
}

/** A matchup, ready to play in this thread. */
export function lineupOf(scenario: Scenario, matchup: Matchup): Lineup {
  return new LineupReader().read(contestsOf(scenario)(matchup), scenario.loaded);
}
