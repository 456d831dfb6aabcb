import { hash } from "node:crypto";
import { onceEach } from "../../once-each.js";
import type { Course, Setting } from "../../scenario/course.js";
import { membersOf, type PackedArchetype, type PackedMatchup, type PackedSide } from "../../scenario/packed-matchup.js";

// Which matchups a lesson serves: those that differ from what was learned by small steps in their numbers.

/** A step is small if it is within this share of the number, or is 1 between whole numbers, or is this much. */
const [MOST_SHARE, MOST_FRACTION] = [0.2, 0.05];
/** A number that is no part of a name. Those of dice are. */
const NUMBER = /(?:(?<![\w.-])-?|(?<=\b\d*d))\d+(?:\.\d+)?(?:e[+-]?\d+)?/g;
const COMMENT_OR_SPACE = /(?:^|\s)#.*|\s+/gm;
const TEXT = /"(?:[^"\\]|\\.)*"/g;

/** A side or a setting, in brief. */
export interface Outline {
  /** Both are hashes: of who fights at which level, and of all else but the numbers. */
  readonly cast: string;
  readonly shape: string;
  readonly numbers: readonly number[];
}

export interface Scope {
  readonly setting: Outline;
  readonly sides: readonly (Outline & { readonly name: string })[];
  /** It serves any two of its sides, and not just the first against the last. */
  readonly isShared: boolean;
}

export const digestOf = (data: unknown): string => hash("sha256", JSON.stringify(data), "base64url").slice(0, 12);

function outlineOf(cast: unknown, text: string, parts: readonly Outline[] = []): Outline {
  return {
    cast: digestOf([cast, parts.map((part) => part.cast)]),
    shape: digestOf([text.replace(NUMBER, "#"), parts.map((part) => part.shape)]),
    numbers: [...(text.match(NUMBER) ?? []).map(Number), ...parts.flatMap((part) => part.numbers)],
  };
}

const undescribed = (data: unknown): string =>
  JSON.stringify(data, (key, value) => (key === "description" ? undefined : value));

/** Outlines what is played by one rulebook. Of its tables, only the entries that a side names bear on that side. */
class Outliner {
  private readonly entries = new Map<string, string>();
  private readonly rules: unknown;

  constructor(readonly rulebook: string) {
    const { rules, ...tables } = JSON.parse(rulebook) as Record<string, object | undefined>;
    this.rules = rules;
    for (const [name, entry] of Object.values(tables).flatMap((table) => Object.entries(table ?? {})))
      this.entries.set(JSON.stringify(name), (this.entries.get(JSON.stringify(name)) ?? "") + undescribed(entry));
  }

  private withEntries(text: string): string {
    const named = new Set(text.match(TEXT));
    // A set's loop also visits what is added on the way.
    for (const name of named) for (const more of this.entries.get(name)?.match(TEXT) ?? []) named.add(more);
    return text + [...named].map((name) => this.entries.get(name) ?? "").join("");
  }

  private readonly member = onceEach(({ name, data, without, skill = {} }: PackedArchetype): Outline => {
    const own = JSON.parse(data) as { moves?: unknown };
    const cast = [name, skill.ai, skill.effort, skill.ai === "expert" && own.moves];
    return outlineOf(cast, this.withEntries(undescribed([own, without, skill.mistakes ?? 0])));
  });

  side(side: PackedSide): Outline {
    const { members, slots = [], encounters = [] } = side;
    const sizes = [members.length, slots.map(({ count }) => count), encounters.map((each) => each.members.length)];
    const loadouts = this.withEntries(JSON.stringify(slots.map((slot) => slot.loadouts)));
    const parts = membersOf(side).map(this.member);
    return outlineOf([side.name, sizes], loadouts, parts);
  }

  setting({ ruleset, maxRounds, summoned = [], maps }: Setting, inputs: string): Outline {
    const game = outlineOfGame(ruleset);
    const parts = [game, ...summoned.map(this.member)];
    return outlineOf(maps ? [inputs, maps] : inputs, undescribed([this.rules, maxRounds]), parts);
  }
}

const outlineOfGame = onceEach(({ rules = "", plugin }: Setting["ruleset"]): Outline => {
  const { shape, numbers } = outlineOf("", rules.replace(COMMENT_OR_SPACE, " ").replace(/ +/g, " "));
  return { cast: "", shape: digestOf([shape, Object.values(plugin?.files ?? {})]), numbers };
});

let latest: Outliner | undefined;

function outlinerOf({ rulebook }: Setting): Outliner {
  if (latest?.rulebook !== rulebook) latest = new Outliner(rulebook);
  return latest;
}

/** `inputs` are those of the game's networks. */
export function scopeOf({ setting, sides, isShared }: Omit<Course, "pairs">, inputs: string): Scope {
  const outliner = outlinerOf(setting);
  return {
    setting: outliner.setting(setting, inputs),
    sides: sides.map((side) => ({ name: side.name, ...outliner.side(side) })),
    isShared,
  };
}

export function scopeOfOne(packed: PackedMatchup, inputs: string): Scope {
  return scopeOf({ setting: packed, sides: [packed.a, packed.b], isShared: false }, inputs);
}

function isSmallStep(from: number, to: number): boolean {
  const least = Number.isInteger(from) && Number.isInteger(to) ? 1 : MOST_FRACTION;
  return Math.abs(to - from) <= Math.max(least, MOST_SHARE * Math.abs(from)) + 1e-9;
}

const placesIn = onceEach(({ sides }: Scope) => new Map(sides.map(({ name }, place) => [name, place])));

/** How like what was learned a matchup must be: in everything, but for small steps, or only in who fights. */
export type Match = "exactly" | "nearly" | "roughly";

function matches(learned: Outline | undefined, asked: Outline, match: Match): boolean {
  if (learned?.cast !== asked.cast) return false;
  const isLike = (from: number, i: number): boolean =>
    match === "exactly" ? from === asked.numbers[i] : isSmallStep(from, asked.numbers[i]);
  return match === "roughly" || (learned.shape === asked.shape && learned.numbers.every(isLike));
}

/** The places in the scope of a matchup's two sides, if it serves that. */
export function placesServing(
  scope: Scope,
  { setting, sides }: Scope,
  match: Match,
): [a: number, b: number] | undefined {
  const [a = -1, b = -1] = scope.isShared
    ? sides.map(({ name }) => placesIn(scope).get(name))
    : [0, scope.sides.length - 1];
  const serves = matches(scope.sides[a], sides[0], match) && matches(scope.sides[b], sides[1], match);
  return serves && matches(scope.setting, setting, match) ? [a, b] : undefined;
}

/**
 * The matchups of a course that differ from what was `learned`, by small steps. For its sides it gives their places in that, and
 * which of them were edited.
 */
export function editedPart(
  whole: Course,
  scope: Scope,
  learned: Scope,
): { course: Course; places: number[]; edited: Set<number> } {
  const places = new Map<number, number>();
  const pairs = whole.pairs.filter((pair) => {
    const asked = { ...scope, sides: pair.map((side) => scope.sides[side]) };
    const served = placesServing(learned, asked, "exactly") ? undefined : placesServing(learned, asked, "nearly");
    for (const [letter, place] of served?.entries() ?? []) places.set(pair[letter], place);
    return served !== undefined;
  });
  const sides = [...places.keys()];
  const placeOf = new Map(sides.map((side, place) => [side, place]));
  const isEdited = (side: number): boolean =>
    !matches(learned.sides[places.get(side) as number], scope.sides[side], "exactly");
  return {
    course: {
      ...whole,
      sides: sides.map((side) => whole.sides[side]),
      pairs: pairs.map(([a, b]) => [placeOf.get(a) as number, placeOf.get(b) as number]),
    },
    places: [...places.values()],
    edited: new Set(sides.flatMap((side, place) => (isEdited(side) ? place : []))),
  };
}
