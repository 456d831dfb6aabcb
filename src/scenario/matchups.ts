import type { Path } from "../engine/definition.js";
import { LIMITS } from "../engine/limits.js";
import { grouped, quoted, suggestion } from "../engine/wording.js";
import type { ResolvedScenario } from "./format.js";
import type { Reviewer } from "./rulebook.js";

export interface Matchup {
  readonly a: string;
  readonly b: string;
}

export function matchupKey({ a, b }: Matchup): string {
  return JSON.stringify([a, b]);
}

/** Orders names by code unit, so that no locale changes a result. */
export function byName(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** Who can be named in a scenario: archetypes and teams, which are sides, and groups of those. */
export class Cast {
  /** Each side's fighters. */
  readonly sides = new Map<string, readonly string[]>();
  readonly groups = new Map<string, readonly string[]>();

  /** `fighters` are all archetypes that are not `templates`, those with mistakes too. */
  constructor(
    readonly fighters: readonly string[],
    private readonly templates: ReadonlySet<string>,
    { teams = {}, groups = {} }: ResolvedScenario,
    private readonly reviewer: Reviewer,
  ) {
    for (const name of fighters) this.sides.set(name, [name]);
    for (const [table, entries, into] of [
      ["teams", teams, this.sides],
      ["groups", groups, this.groups],
    ] as const) {
      const known = [...this.sides.keys()];
      const isKnown = new Set(known);
      for (const [name, members] of Object.entries(entries)) {
        if (isKnown.has(name) || templates.has(name)) {
          reviewer.reject([table, name], "duplicate name; archetypes, teams and groups all need names of their own");
        }
        const expected = table === "teams" ? "archetype" : "archetype or team";
        into.set(
          name,
          members.filter((member, i) => isKnown.has(member) || this.refuse(member, [table, name, i], expected, known)),
        );
      }
    }
  }

  /** The sides that a name stands for. */
  expand(name: string, path: Path): readonly string[] {
    const sides = this.sides.has(name) ? [name] : this.groups.get(name);
    if (sides) return [...new Set(sides)];
    this.refuse(name, path, "archetype, team or group", [...this.sides.keys(), ...this.groups.keys()]);
    return [];
  }

  private refuse(name: string, path: Path, expected: string, known: readonly string[]): false {
    const { reviewer } = this;
    if (reviewer.isFaulty(path) || reviewer.isFaulty(["teams", name]) || reviewer.isFaulty(["groups", name]))
      return false;
    const problem = this.templates.has(name)
      ? `${quoted(name)} is abstract, so it does not fight`
      : `there is no ${expected} ${quoted(name)}; ${suggestion(name, known)}`;
    reviewer.reject(path, problem);
    return false;
  }
}

/** The matchups in the order that they are listed, each once. */
export function matchupsOf(
  listed: ResolvedScenario["matchups"],
  cast: Cast,
  asymmetric: boolean,
  reviewer: Reviewer,
): Matchup[] {
  const matchups = new Map<string, Matchup>();
  const entries = listed?.map((entry = [], i) => entry.map((name, j) => cast.expand(name, ["matchups", i, j])));

  for (const [i, [left = [], right]] of (entries ?? [[cast.fighters]]).entries()) {
    const names = listed?.[i] ?? [];
    if (names.length === 1 && cast.sides.has(names[0])) {
      reviewer.reject(["matchups", i], "needs two sides, as in [boxer, wrestler], or one group for a round robin");
    }
    const isPair = names.length === 2 && names.every((name) => cast.sides.has(name));
    const sideAs = right ? left : left.toSorted(byName);
    const count = right ? left.length * right.length : (left.length * (left.length - 1)) / (asymmetric ? 1 : 2);
    if (count <= LIMITS.matchups) {
      for (const a of sideAs) {
        for (const b of right ?? sideAs) {
          const isMoot = a === b || (!asymmetric && matchups.has(matchupKey({ a: b, b: a })));
          if (isPair || !isMoot) matchups.set(matchupKey({ a, b }), { a, b });
        }
      }
    }
    const most = Math.max(count, matchups.size);
    if (most > LIMITS.matchups) {
      const message = `${grouped(most)} matchups is over the limit of ${grouped(LIMITS.matchups)}; list fewer under matchups`;
      reviewer.reject([listed ? "matchups" : "archetypes"], message);
      return [];
    }
  }
  return [...matchups.values()];
}
