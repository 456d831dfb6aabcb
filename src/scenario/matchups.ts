import { INPUT_LIMITS, LIMITS } from "../limits.js";
import type { Path } from "../text/path.js";
import { grouped, hint, quoted } from "../text/wording.js";
import type { ResolvedScenario } from "./format.js";
import type { Reviewer } from "./validate/rulebook.js";

export interface Matchup {
  readonly a: string;
  readonly b: string;
}

/** The limit that a list of matchups passes, in words. */
type Excess = string;

export function matchupKey({ a, b }: Matchup): string {
  return JSON.stringify([a, b]);
}

/** The sides whose standings the matchup counts toward. A mirror match says nothing of strength. */
export function rankedSides({ a, b }: Matchup): string[] {
  return a === b ? [] : [a, b];
}

export function opponentOf(side: string, { a, b }: Matchup): string {
  return side === a ? b : a;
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

  /** Those who meet by default. A summon fights on its own only where it is named. */
  readonly fighters: readonly string[];

  /** `fighters` are all archetypes that are not `templates`, those with mistakes too. */
  constructor(
    fighters: readonly string[],
    private readonly templates: ReadonlySet<string>,
    { teams = {}, groups = {} }: ResolvedScenario,
    private readonly reviewer: Reviewer,
    summoned: ReadonlySet<string>,
  ) {
    this.fighters = fighters.filter((name) => !summoned.has(name));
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
        const valid = members.filter(
          (member, i) => isKnown.has(member) || this.refuse(member, [table, name, i], expected, known),
        );
        into.set(name, table === "teams" ? valid : [...new Set(valid)]);
      }
    }
  }

  /** The sides that a name stands for. */
  expand(name: string, path: Path): readonly string[] {
    const sides = this.sides.has(name) ? [name] : this.groups.get(name);
    if (sides) return sides;
    this.refuse(name, path, "archetype, team or group", this.sides.keys(), this.groups.keys());
    return [];
  }

  private refuse(name: string, path: Path, expected: string, ...known: Iterable<string>[]): false {
    const { reviewer } = this;
    if (reviewer.isFaulty(path) || reviewer.isFaulty(["teams", name]) || reviewer.isFaulty(["groups", name]))
      return false;
    const problem = this.templates.has(name)
      ? `${quoted(name)} is abstract, so it does not fight`
      : `there is no ${expected} ${quoted(name)}; ${hint(name, ...known)}`;
    reviewer.reject(path, problem);
    return false;
  }
}

/** Every matchup or, where those are over a limit, the ones of the sides and groups in `only`, if that is given. */
export function matchupsWithin(
  listed: ResolvedScenario["matchups"],
  cast: Cast,
  asymmetric: boolean,
  reviewer: Reviewer,
  only?: readonly string[],
): { matchups: Matchup[]; listedSides?: ReadonlySet<string> } {
  const all = matchupsOf(listed, cast, asymmetric, reviewer);
  if (typeof all !== "string") return { matchups: all };
  const kept = only && new Set(only.flatMap((name) => cast.groups.get(name) ?? name));
  const some = kept ? matchupsOf(listed, cast, asymmetric, reviewer, kept) : all;
  const path = [listed ? "matchups" : "archetypes"];
  const advice = "list fewer under matchups, or play some with --only";
  if (typeof some === "string") reviewer.reject(path, `${some}; ${advice}`);
  else if (only?.length === 0) reviewer.warn(path, `${all}; to run it, ${advice}`);
  return { matchups: typeof some === "string" ? [] : some, listedSides: kept ?? new Set() };
}

/** The matchups in the order that they are listed, each once. */
function matchupsOf(
  listed: ResolvedScenario["matchups"],
  cast: Cast,
  asymmetric: boolean,
  reviewer: Reviewer,
  kept?: ReadonlySet<string>,
): Matchup[] | Excess {
  const matchups: Matchup[] = [];
  const opponents = new Map<string, Set<string>>();
  const expand = (name: string, i: number, j: number): readonly string[] =>
    name === "*" && !cast.sides.has(name) && !cast.groups.has(name)
      ? cast.fighters
      : cast.expand(name, ["matchups", i, j]);
  const entries = listed?.map((entry = [], i) => entry.map((name, j) => expand(name, i, j)));
  let pairs = 0;

  for (const [i, [left = [], right]] of (entries ?? [[cast.fighters]]).entries()) {
    const names = listed?.[i] ?? [];
    if (names.length === 1 && cast.sides.has(names[0])) {
      reviewer.reject(["matchups", i], "needs two sides, as in [boxer, wrestler], or one group for a round robin");
    }
    const isPair = names.length === 2 && names.every((name) => cast.sides.has(name));
    const sideAs = right ? left : left.toSorted(byName);
    const sideBs = right ?? sideAs;
    const keptBs = sideBs.filter((b) => kept?.has(b));
    const against = (a: string): readonly string[] => (!kept || kept.has(a) ? sideBs : keptBs);
    const count = kept ? 0 : countOf(sideAs, sideBs, asymmetric);
    pairs += sideAs.reduce((sum, a) => sum + Math.max(1, against(a).length), 0);
    if (count <= LIMITS.matchups) {
      if (pairs > INPUT_LIMITS.pairs)
        return `the entries spell out over the limit of ${grouped(INPUT_LIMITS.pairs)} pairs`;
      for (const a of sideAs) {
        const met = opponents.get(a) ?? new Set();
        opponents.set(a, met);
        for (const b of against(a)) {
          const isMoot = a === b || (!asymmetric && opponents.get(b)?.has(a));
          if (met.has(b) || (isMoot && !isPair)) continue;
          met.add(b);
          matchups.push({ a, b });
        }
      }
    }
    const most = Math.max(count, matchups.length);
    if (most > LIMITS.matchups) return `${grouped(most)} matchups is over the limit of ${grouped(LIMITS.matchups)}`;
  }
  return matchups;
}

/** Each against each, less the mirror matches, and less the return matches of those who are in both lists. */
function countOf(left: readonly string[], right: readonly string[], asymmetric: boolean): number {
  const inLeft = new Set(left);
  const shared = right.filter((name) => inLeft.has(name)).length;
  return left.length * right.length - shared - (asymmetric ? 0 : (shared * (shared - 1)) / 2);
}
