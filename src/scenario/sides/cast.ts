import type { Path } from "../../text/path.js";
import { hint, quoted } from "../../text/wording.js";
import type { ResolvedScenario } from "../format.js";
import type { Options } from "../options.js";
import type { LoadedRuleset } from "../plugin/load-ruleset.js";
import { priceOf, shapeOfPrice } from "../prices.js";
import type { Reviewer } from "../validate/rulebook.js";
import { type Draft, type DraftNames, heroesOf, readDraft } from "./drafts.js";
import { loadoutReader } from "./loadouts.js";

/** The archetypes of a scenario, those with mistakes too. */
export interface Roster {
  /** All that are not templates. */
  readonly fighters: readonly string[];
  readonly templates: ReadonlySet<string>;
  /** Fighters that come only with another, and so stay out of default matchups and "*". */
  readonly followers: ReadonlySet<string>;
  readonly dummies: readonly string[];
  summonsOf(archetype: string): readonly string[];
}

/** Who can be named in a scenario: archetypes, teams, drafts and gauntlets, which are sides, and groups of those. */
export class Cast {
  /** Each side's fighters. For a draft or a gauntlet, everyone who may fight on it, once. */
  readonly sides = new Map<string, readonly string[]>();
  readonly groups = new Map<string, readonly string[]>();
  readonly drafts = new Map<string, Draft>();
  /** Each gauntlet's encounters, which are archetypes or teams. */
  readonly gauntlets = new Map<string, readonly string[]>();
  /** The archetypes that stand on their own. */
  readonly fighters: readonly string[];
  private readonly archetypes: ReadonlySet<string>;
  /** Where a side that had a mistake may have been written. */
  private readonly tables: readonly Path[];

  constructor(
    private readonly roster: Roster,
    resolved: ResolvedScenario,
    { drafts, gauntlets, sidePlaces, price }: Options,
    loaded: LoadedRuleset,
    private readonly reviewer: Reviewer,
  ) {
    const { sides, groups } = this;
    this.tables = [["teams"], ["groups"], ...sidePlaces];
    this.archetypes = new Set(roster.fighters);
    this.fighters = roster.fighters.filter((name) => !roster.followers.has(name));
    for (const name of roster.fighters) sides.set(name, [name]);
    for (const [name, members] of Object.entries(resolved.teams ?? {}))
      sides.set(this.fresh(name, ["teams", name]), this.among(this.archetypes, members, ["teams", name], "archetype"));

    const teams = new Set(sides.keys());
    for (const { name, path, data } of gauntlets) {
      const encounters = this.among(teams, data, path, "archetype or team");
      sides.set(this.fresh(name, path), [...new Set(encounters.flatMap((each) => sides.get(each) ?? []))]);
      this.gauntlets.set(name, encounters);
    }
    // A group may hold a draft, and a draft draws from groups, so drafts are named first and read last.
    for (const { name, path } of drafts) sides.set(this.fresh(name, path), []);
    const known = new Set(sides.keys());
    for (const [name, members] of Object.entries(resolved.groups ?? {})) {
      const valid = this.among(known, members, ["groups", name], "archetype or team");
      groups.set(this.fresh(name, ["groups", name]), [...new Set(valid)]);
    }
    const names: DraftNames = {
      member: (name, path) =>
        this.archetypes.has(name) ? [name] : this.refuse(name, path, "archetype", [this.archetypes]),
      pool: (name, path) => this.pool(name, path),
      costs(heroes, field = price?.data, path) {
        if (field === undefined)
          reviewer.reject(path.slice(0, -1), "a budget needs the stat that members cost, as in cost: gold");
        if (field === undefined || !shapeOfPrice(field, path, loaded.ruleset, reviewer)) return undefined;
        const costs = heroes.map((hero) => priceOf({ field }, resolved.archetypes[hero]) ?? Number.NaN);
        const odd = heroes.find((hero, i) => !(costs[i] >= 0) && !reviewer.isFaulty(["archetypes", hero]));
        if (odd !== undefined)
          reviewer.reject(["archetypes", odd], `a draft with a budget needs its ${field} to be 0 or more`);
        return costs.every((cost) => cost >= 0) ? costs : undefined;
      },
      ...loadoutReader(loaded, resolved, reviewer),
    };
    for (const { name, path, data } of drafts) {
      const draft = readDraft(name, data, path, names, reviewer);
      this.drafts.set(name, draft);
      sides.set(name, [...new Set([...draft.fixed, ...heroesOf(draft)])]);
    }
  }

  isOfDummies(side: string): boolean {
    const members = this.sides.get(side) ?? [];
    return members.length > 0 && members.every((name) => this.roster.dummies.includes(name));
  }

  /** The matchups that somebody can win. Only these count for a score. */
  contests<Each extends { readonly a: string; readonly b: string }>(matchups: readonly Each[]): Each[] {
    return matchups.filter(({ a, b }) => !this.isOfDummies(a) && !this.isOfDummies(b));
  }

  /** What "*" stands for in a goal. */
  get everyone(): string[] {
    return [...this.sides.keys()].filter((name) => !this.roster.followers.has(name));
  }

  /** A side's fighters, and all that they may summon. */
  withSummons(side: string): Set<string> {
    const all = new Set(this.sides.get(side));
    for (const name of all) for (const summon of this.roster.summonsOf(name)) all.add(summon);
    return all;
  }

  /** The sides that a name stands for. */
  expand(name: string, path: Path, reviewer = this.reviewer): readonly string[] {
    const sides = this.sides.has(name) ? [name] : this.groups.get(name);
    return (
      sides ?? this.refuse(name, path, "archetype, team or group", [this.sides.keys(), this.groups.keys()], reviewer)
    );
  }

  private pool(name: string, path: Path): readonly string[] {
    if (name === "*") return this.fighters;
    const sides = this.expand(name, path);
    const odd = sides.find((side) => !this.archetypes.has(side));
    if (odd === undefined) return sides;
    const what =
      odd === name ? `${quoted(name)} is a whole side` : `${quoted(name)} holds the whole side ${quoted(odd)}`;
    this.reviewer.reject(path, `${what}, but a draft draws single archetypes; name a group of those`);
    return [];
  }

  private fresh(name: string, path: Path): string {
    if (this.sides.has(name) || this.roster.templates.has(name)) {
      const kinds = path.length > 2 || !["teams", "groups"].includes(String(path[0])) ? ", drafts, gauntlets" : "";
      this.reviewer.reject(path, `duplicate name; archetypes, teams${kinds} and groups all need names of their own`);
    }
    return name;
  }

  private among(known: ReadonlySet<string>, names: readonly string[], path: Path, expected: string): string[] {
    return names.flatMap((name, i) => (known.has(name) ? name : this.refuse(name, [...path, i], expected, [known])));
  }

  private refuse(name: string, path: Path, expected: string, known: Iterable<string>[], reviewer = this.reviewer): [] {
    if (reviewer.isFaulty(path) || this.tables.some((table) => reviewer.isFaulty([...table, name]))) return [];
    const problem = this.roster.templates.has(name)
      ? `${quoted(name)} is abstract, so it does not fight`
      : `there is no ${expected} ${quoted(name)}; ${hint(name, ...known)}`;
    reviewer.reject(path, problem);
    return [];
  }
}
