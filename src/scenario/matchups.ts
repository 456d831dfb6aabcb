import { ROSTER } from "../engine/fight/prepared-matchup.js";
import { INPUT_LIMITS, LIMITS } from "../limits.js";
import { grouped, quoted } from "../text/wording.js";
import type { ResolvedScenario } from "./format.js";
import type { Cast } from "./sides/cast.js";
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
  return a === b ? [] : [a, b].filter((side) => side !== ROSTER);
}

/** Each archetype meets opponents that are drawn from the whole roster. */
export function isRanked([first]: readonly Matchup[]): boolean {
  return first?.b === ROSTER;
}

/** In place of a round robin that would be too large. With `opponents: drawn`, in place of any. */
export function againstRoster(
  { fighters, drafts }: Cast,
  asymmetric: boolean,
  opponents: unknown,
): Matchup[] | undefined {
  const isLarge = drafts.size === 0 && countOf(fighters, fighters, asymmetric) > LIMITS.matchups;
  if (fighters.length < 2 || (opponents === undefined ? !isLarge : opponents !== "drawn")) return undefined;
  const names = fighters.toSorted(byName);
  return [...names.map((a) => ({ a, b: ROSTER })), ...(asymmetric ? names.map((b) => ({ a: ROSTER, b })) : [])];
}

export const NO_EXPERTS_IF_DRAWN =
  "experts do not learn against drawn opponents; list the matchups that they are to play";

export function opponentOf(side: string, { a, b }: Matchup): string {
  return side === a ? b : a;
}

export function bothGauntlets({ a, b }: Matchup): string {
  return `${quoted(a)} and ${quoted(b)} are both gauntlets; one side has to go through the other`;
}

/** Orders names by code unit, so that no locale changes a result. */
export function byName(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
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

/** The matchups in the order that they are listed, each once. If none are, each draft plays itself. */
function matchupsOf(
  listed: ResolvedScenario["matchups"],
  cast: Cast,
  asymmetric: boolean,
  reviewer: Reviewer,
  kept?: ReadonlySet<string>,
): Matchup[] | Excess {
  if (listed === undefined && cast.drafts.size > 0)
    return [...cast.drafts.keys()].map((name) => ({ a: name, b: name }));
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
          if (cast.gauntlets.has(a) && cast.gauntlets.has(b)) {
            reviewer.reject(["matchups", i], bothGauntlets({ a, b }));
            return [];
          }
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
