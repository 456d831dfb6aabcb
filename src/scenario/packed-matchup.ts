import {
  type Archetype,
  type PreparedMatchup,
  type PreparedSide,
  ROSTER,
  type Slot,
  type Subject,
} from "../engine/fight/prepared-matchup.js";
import type { DrawnMap } from "../engine/map/board.js";
import { inputError } from "../text/mistake.js";
import { formatPath } from "../text/path.js";
import { type Courses, coursesOf } from "./course.js";
import type { ArchetypeData } from "./format.js";
import { type Skill, skillOf } from "./levels.js";
import { bothGauntlets, isRanked, type Matchup } from "./matchups.js";
import { type LoadedRuleset, loadRuleset, type RulesetSource } from "./plugin/load-ruleset.js";
import type { Scenario } from "./resolve.js";
import { type OnRead, type Reviewer, RulebookReader } from "./validate/rulebook.js";

export const COURSE = Symbol("course");

export interface PackedArchetype {
  readonly name: string;
  /** The resolved archetype, as JSON. */
  readonly data: string;
  /** See `Archetype.without`. */
  readonly without?: string;
  /** Absent if it just follows its script. */
  readonly skill?: Skill;
}

interface PackedTeam {
  readonly name: string;
  readonly members: readonly PackedArchetype[];
}

export interface PackedSlot {
  readonly count: number;
  readonly budget?: Slot["budget"];
  readonly from: readonly PackedArchetype[];
  /** Each hero draws one of the `items` for its `field`. */
  readonly loadouts?: readonly { readonly field: string; readonly items: readonly string[] }[];
}

/** A team; or a draft, with its fixed members and its `slots`; or a gauntlet, with only its `encounters`. */
export interface PackedSide extends PackedTeam {
  readonly slots?: readonly PackedSlot[];
  readonly encounters?: readonly PackedTeam[];
}

/** One matchup as plain JSON, which is all that a worker needs to play it. */
export interface PackedMatchup {
  readonly ruleset: RulesetSource;
  /** The resolved `rules` and tables, as JSON. */
  readonly rulebook: string;
  readonly maxRounds: number;
  readonly seed: number;
  readonly a: PackedSide;
  readonly b: PackedSide;
  readonly maps?: readonly DrawnMap[];
  /** Where one side is a whole roster: all of its archetypes as JSON, and whether the other side's is just as it is there. */
  readonly roster?: Subject & { readonly all: { readonly json: string }; readonly isAsListed: boolean };
  /** All that the scenario's archetypes summon, if any do. */
  readonly summoned?: readonly PackedArchetype[];
  /** What its scenario would have learned. JSON leaves this out. */
  readonly [COURSE]?: Courses;
  /** It is one of many that a search tries, and any lesson of the same fighters serves it. */
  readonly holdsLesson?: boolean;
  /** A matchup that holds this one, as a draft holds each of its teams. It is played by the lesson of that. */
  readonly learnsAs?: PackedMatchup;
}

/** Packs the matchup of any two of the scenario's sides. */
export function matchupPacker(scenario: Scenario): (matchup: Matchup) => PackedMatchup {
  const { loaded, resolved, sides, drafts, gauntlets, summoned, maps } = scenario;
  const keys = ["rules", ...Object.keys(loaded.ruleset.tables ?? {})];
  const rulebook = JSON.stringify(Object.fromEntries(keys.map((key) => [key, resolved[key]])));
  const archetypes = new Map(
    Object.entries(resolved.archetypes).map(([name, data]) => {
      const skill = skillOf(scenario.options, name);
      return [name, { name, data: JSON.stringify(data), ...(Object.keys(skill).length > 0 && { skill }) }];
    }),
  );
  const packed = (names: Iterable<string> = []): PackedArchetype[] =>
    [...names].map((name) => archetypes.get(name) as PackedArchetype);
  const side = (name: string): PackedSide => {
    const [draft, gauntlet] = [drafts.get(name), gauntlets.get(name)];
    if (draft)
      return {
        name,
        members: packed(draft.fixed),
        slots: draft.slots.map((slot) => ({ ...slot, from: packed(slot.from) })),
      };
    return gauntlet
      ? { name, members: [], encounters: gauntlet.map(side) }
      : { name, members: packed(sides.get(name)) };
  };
  const { maxRounds, seed } = resolved;
  const summons = summoned.size > 0 && { summoned: packed(summoned) };
  const setting = { ruleset: loaded.source, rulebook, maxRounds, seed, ...summons, ...(maps && { maps }) };
  const courses = coursesOf(scenario, setting, side);
  const { fighters } = scenario.cast;
  const all = isRanked(scenario.allMatchups) ? { json: JSON.stringify(packed(fighters)) } : undefined;
  const places = new Map(all === undefined ? [] : fighters.map((name, place) => [name, place]));
  const rosterOf = ({ a, b }: Matchup): Pick<PackedMatchup, "roster"> | false =>
    all !== undefined &&
    [a, b].includes(ROSTER) && {
      roster: {
        all,
        side: b === ROSTER ? "a" : "b",
        place: places.get(b === ROSTER ? a : b) as number,
        isAsListed: true,
      },
    };
  return ({ a, b }) => ({ ...setting, a: side(a), b: side(b), ...rosterOf({ a, b }), [COURSE]: courses });
}

/** The matchup with one archetype changed, wherever it fights. */
export function withArchetype(packed: PackedMatchup, name: string, change: Partial<PackedArchetype>): PackedMatchup {
  const changed = (member: PackedArchetype): PackedArchetype =>
    member.name === name ? { ...member, ...change } : member;
  const team = (own: PackedTeam): PackedTeam => ({ name: own.name, members: own.members.map(changed) });
  const side = ({ slots, encounters, ...own }: PackedSide): PackedSide => ({
    ...team(own),
    ...(slots && { slots: slots.map((slot) => ({ ...slot, from: slot.from.map(changed) })) }),
    ...(encounters && { encounters: encounters.map(team) }),
  });
  const { a, b, summoned, roster } = packed;
  return {
    ...packed,
    a: side(a),
    b: side(b),
    ...(roster && { roster: { ...roster, isAsListed: false } }),
    ...(summoned && { summoned: summoned.map(changed) }),
  };
}

/** The matchup in which its experts follow their scripts. */
export function withoutExperts(packed: PackedMatchup): PackedMatchup {
  return everyoneOf(packed)
    .filter(isExpert)
    .reduce((left, { name, skill }) => withArchetype(left, name, { skill: { ...skill, ai: undefined } }), packed);
}

/** Everyone who may fight on the side. */
export function membersOf({ members, slots = [], encounters = [] }: PackedSide): PackedArchetype[] {
  return [...members, ...slots.flatMap(({ from }) => from), ...encounters.flatMap((each) => each.members)];
}

export function everyoneOf({ a, b, summoned = [] }: PackedMatchup): PackedArchetype[] {
  return [...membersOf(a), ...membersOf(b), ...summoned];
}

export const isExpert = ({ skill }: PackedArchetype): boolean => skill?.ai === "expert";

/** Whether it may have to be learned before it is played. */
export function needsLesson(packed: PackedMatchup): boolean {
  if (packed.roster) return false;
  const everyone = everyoneOf(packed);
  const isOpen = packed[COURSE]?.hasOpenChoices === true && everyone.some(({ skill }) => skill?.ai !== "random");
  return isOpen || everyone.some(isExpert);
}

/** An archetype's data with a drawn item, which joins a list, and otherwise takes the field. */
export function withItem(data: ArchetypeData, field: string, item: string): ArchetypeData {
  const own = data[field];
  return { ...data, [field]: Array.isArray(own) ? [...new Set([...own, item])] : item };
}

/** Every way to draw the loadouts' items for a hero, with the last loadout changing fastest. */
export function buildsOf(
  hero: ArchetypeData,
  loadouts: PackedSlot["loadouts"] = [],
): { data: ArchetypeData; items: string[] }[] {
  return loadouts.reduce(
    (builds, { field, items: choices }) =>
      builds.flatMap(({ data, items }) =>
        choices.map((item) => ({ data: withItem(data, field, item), items: [...items, item] })),
      ),
    [{ data: hero, items: [] as string[] }],
  );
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

  read(packed: PackedMatchup, loaded: LoadedRuleset, onRead?: OnRead): PreparedMatchup {
    if (this.latest?.loaded !== loaded || this.latest.text !== packed.rulebook) {
      const rulebook = new RulebookReader(loaded, JSON.parse(packed.rulebook), STRICT);
      this.latest = { loaded, text: packed.rulebook, rulebook };
      this.archetypes.clear();
    }
    const { rulebook } = this.latest;
    rulebook.onRead = onRead;
    onRead?.(rulebook.rules, "rules");
    const member = ({ name, data, without, skill }: PackedArchetype): Archetype => {
      const key = `${data}${name}`;
      const archetype = this.archetypes.get(key) ?? (rulebook.archetype(name, JSON.parse(data)) as Archetype);
      if (this.archetypes.size >= MOST_KEPT) this.archetypes.clear();
      this.archetypes.set(key, archetype);
      return without === undefined && skill === undefined ? archetype : { ...archetype, ...skill, without };
    };
    const slot = ({ count, budget, from, loadouts = [] }: PackedSlot): Slot => ({
      count,
      budget,
      loadouts: loadouts.map(({ items }) => items),
      from: from.map((hero) =>
        loadouts.length === 0
          ? [member(hero)]
          : buildsOf(JSON.parse(hero.data), loadouts).map(({ data, items }) => ({
              ...member({ ...hero, data: JSON.stringify(data) }),
              items,
            })),
      ),
    });
    const team = ({ name, members, slots, encounters }: PackedSide): PreparedSide => ({
      name,
      members: members.map(member),
      slots: slots?.map(slot),
      encounters: encounters?.map(team),
    });
    const { maxRounds, seed, a, b, roster } = packed;
    const listed = roster && (JSON.parse(roster.all.json) as PackedArchetype[]).map((each) => [member(each)]);
    const sideOf = (side: PackedSide): PreparedSide => {
      if (!roster || !listed) return team(side);
      const from = side.name === ROSTER ? listed : listed.with(roster.place, side.members.map(member));
      return { name: side.name, members: [], slots: [{ count: 1, loadouts: [], from }] };
    };
    return {
      ruleset: loaded.ruleset,
      rules: rulebook.rules,
      maxRounds,
      seed,
      a: sideOf(a),
      b: sideOf(b),
      subject: roster && { side: roster.side, place: roster.place },
      summoned: packed.summoned?.map(member),
      maps: packed.maps,
    };
  }
}

/** A matchup, ready to play in this thread. */
export function prepareMatchup(scenario: Scenario, matchup: Matchup, onRead?: OnRead): PreparedMatchup {
  if (scenario.gauntlets.has(matchup.a) && scenario.gauntlets.has(matchup.b))
    throw inputError(scenario.file, bothGauntlets(matchup));
  return new MatchupPreparer().read(matchupPacker(scenario)(matchup), scenario.loaded, onRead);
}
