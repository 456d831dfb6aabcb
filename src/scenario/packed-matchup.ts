import type { Archetype, PreparedMatchup, PreparedSide } from "../engine/fight/prepared-matchup.js";
import { formatPath } from "../text/path.js";
import type { Matchup } from "./matchups.js";
import { type LoadedRuleset, loadRuleset, type RulesetSource } from "./plugin/load-ruleset.js";
import type { Scenario } from "./resolve.js";
import { type Reviewer, RulebookReader } from "./validate/rulebook.js";

export interface PackedArchetype {
  readonly name: string;
  /** The resolved archetype, as JSON. */
  readonly data: string;
  /** See `Archetype.without`. */
  readonly without?: string;
}

/** One matchup as plain JSON, which is all that a worker needs to play it. */
export interface PackedMatchup {
  readonly ruleset: RulesetSource;
  /** The resolved `rules` and tables, as JSON. */
  readonly rulebook: string;
  readonly maxRounds: number;
  readonly seed: number;
  readonly a: { readonly name: string; readonly members: readonly PackedArchetype[] };
  readonly b: { readonly name: string; readonly members: readonly PackedArchetype[] };
  /** All that the scenario's archetypes summon, if any do. */
  readonly summoned?: readonly PackedArchetype[];
}

/** Packs the matchup of any two of the scenario's sides. */
export function matchupPacker({ loaded, resolved, sides, summoned }: Scenario): (matchup: Matchup) => PackedMatchup {
  const keys = ["rules", ...Object.keys(loaded.ruleset.tables ?? {})];
  const rulebook = JSON.stringify(Object.fromEntries(keys.map((key) => [key, resolved[key]])));
  const archetypes = new Map(
    Object.entries(resolved.archetypes).map(([name, data]) => [name, { name, data: JSON.stringify(data) }]),
  );
  const side = (name: string): PackedMatchup["a"] => ({
    name,
    members: (sides.get(name) ?? []).map((member) => archetypes.get(member) as PackedArchetype),
  });
  const { maxRounds, seed } = resolved;
  const summons = summoned.size > 0 && {
    summoned: [...summoned].map((name) => archetypes.get(name) as PackedArchetype),
  };
  return ({ a, b }) => ({ ruleset: loaded.source, rulebook, maxRounds, seed, a: side(a), b: side(b), ...summons });
}

/** The matchup with one archetype changed, wherever it fights. */
export function withArchetype(packed: PackedMatchup, name: string, change: Partial<PackedArchetype>): PackedMatchup {
  const changed = (member: PackedArchetype): PackedArchetype =>
    member.name === name ? { ...member, ...change } : member;
  const side = (own: PackedMatchup["a"]): PackedMatchup["a"] => ({ ...own, members: own.members.map(changed) });
  const { a, b, summoned } = packed;
  return { ...packed, a: side(a), b: side(b), ...(summoned && { summoned: summoned.map(changed) }) };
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

/** Prepares packed matchups, keeping the latest rulebook and its archetypes, which the next matchup mostly shares. */
export class MatchupPreparer {
  private readonly rulesets = new Map<string, Promise<LoadedRuleset>>();
  private readonly archetypes = new Map<string, Archetype>();
  private latest: { loaded: LoadedRuleset; text: string; rulebook: RulebookReader } | undefined;

  load(source: RulesetSource): Promise<LoadedRuleset> {
    const key = JSON.stringify(source);
    const loading = this.rulesets.get(key) ?? loadRuleset(source);
    this.rulesets.set(key, loading);
    return loading;
  }

  read(packed: PackedMatchup, loaded: LoadedRuleset): PreparedMatchup {
    if (this.latest?.loaded !== loaded || this.latest.text !== packed.rulebook) {
      const rulebook = new RulebookReader(loaded, JSON.parse(packed.rulebook), STRICT);
      this.latest = { loaded, text: packed.rulebook, rulebook };
      this.archetypes.clear();
    }
    const { rulebook } = this.latest;
    const member = ({ name, data, without }: PackedArchetype): Archetype => {
      const key = `${data}${name}`;
      const archetype = this.archetypes.get(key) ?? (rulebook.archetype(name, JSON.parse(data)) as Archetype);
      if (this.archetypes.size >= MOST_KEPT) this.archetypes.clear();
      this.archetypes.set(key, archetype);
      return without === undefined ? archetype : { ...archetype, without };
    };
    const team = ({ name, members }: PackedMatchup["a"]): PreparedSide => ({ name, members: members.map(member) });
    const { maxRounds, seed, a, b } = packed;
    return {
      ruleset: loaded.ruleset,
      rules: rulebook.rules,
      maxRounds,
      seed,
      a: team(a),
      b: team(b),
      summoned: packed.summoned?.map(member),
    };
  }
}

/** A matchup, ready to play in this thread. */
export function prepareMatchup(scenario: Scenario, matchup: Matchup): PreparedMatchup {
  return new MatchupPreparer().read(matchupPacker(scenario)(matchup), scenario.loaded);
}
