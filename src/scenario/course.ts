import type { Compiled } from "../engine/api/definition.js";
import type { Learnable } from "../engine/learning/lesson.js";
import { skillOf } from "./levels.js";
import type { Matchup } from "./matchups.js";
import type { PackedMatchup, PackedSide } from "./packed-matchup.js";
import type { Scenario } from "./resolve.js";

/** Experts learn each matchup apart, unless there are more than this. */
const MOST_APART = 66;

/** All of a matchup but its sides. */
export type Setting = Pick<PackedMatchup, "ruleset" | "rulebook" | "maxRounds" | "seed" | "summoned" | "maps">;

/** Matchups that are learned together. */
export interface Course {
  readonly setting: Setting;
  readonly sides: readonly PackedSide[];
  /** The places of each matchup's sides. */
  readonly pairs: readonly (readonly [a: number, b: number])[];
  /** What is learned serves any two of its sides. */
  readonly isShared: boolean;
}

/** What a scenario has to learn. */
export interface Courses {
  readonly learnable: Learnable;
  /** Its default is `best`, and someone may have a choice. */
  readonly hasOpenChoices: boolean;
  /** Someone on the side has several moves, and nobody on it has tactics. */
  hasNoTactics(side: string): boolean;
  /** The one course of all its matchups that have no experts, or of all that have; or none if those are learned apart. */
  shared(isOfExperts: boolean): Course | undefined;
}

/** They take in the matchups that `--only` leaves out, so that it changes no figure. */
export function coursesOf(scenario: Scenario, setting: Setting, pack: (side: string) => PackedSide): Courses {
  const { loaded, options, sides, archetypes, summoned, allMatchups } = scenario;
  const { learning, map } = loaded.ruleset.compiled as Compiled;
  const isExpert = (name: string): boolean => skillOf(options, name).ai === "expert";
  const mayChoose =
    loaded.ruleset.defense !== undefined ||
    map?.hasOpenWalk ||
    summoned.size > 0 ||
    sides.size > archetypes.size ||
    [...archetypes.values()].some(({ moves }) => moves.length > 1);
  const made = new Map<boolean, Course | undefined>();

  function courseOf(isOfExperts: boolean): Course | undefined {
    const hasExperts = new Set([...sides].flatMap(([name, all]) => ([...all, ...summoned].some(isExpert) ? name : [])));
    const matchups = allMatchups.filter(({ a, b }) => (hasExperts.has(a) || hasExperts.has(b)) === isOfExperts);
    if (matchups.length <= (isOfExperts ? MOST_APART : 0)) return undefined;
    const names = [...new Set(matchups.flatMap(({ a, b }) => [a, b]))];
    const places = new Map(names.map((name, place) => [name, place]));
    const pairOf = ({ a, b }: Matchup) => [places.get(a) as number, places.get(b) as number] as const;
    return { setting, sides: names.map(pack), pairs: matchups.map(pairOf), isShared: true };
  }
  return {
    learnable: learning,
    hasOpenChoices: learning.learnsDefault && mayChoose,
    hasNoTactics(side) {
      const members = (sides.get(side) ?? []).flatMap((name) => archetypes.get(name) ?? []);
      return members.some(({ moves }) => moves.length > 1) && members.every(({ tactics }) => tactics.length === 0);
    },
    shared: (isOfExperts) =>
      (made.has(isOfExperts) ? made : made.set(isOfExperts, courseOf(isOfExperts))).get(isOfExperts),
  };
}

export function courseOfOne({ a, b, ruleset, rulebook, maxRounds, seed, summoned, maps }: PackedMatchup): Course {
  const isMirror = JSON.stringify(a) === JSON.stringify(b);
  const setting = { ruleset, rulebook, maxRounds, seed, summoned, ...(maps && { maps }) };
  return { setting, sides: isMirror ? [a] : [a, b], pairs: [[0, isMirror ? 0 : 1]], isShared: false };
}

export function matchupIn({ setting, sides, pairs }: Course, place: number): PackedMatchup {
  return { ...setting, a: sides[pairs[place][0]], b: sides[pairs[place][1]] };
}
