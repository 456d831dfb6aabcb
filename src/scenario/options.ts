import type { Ruleset } from "../engine/api/definition.js";
import { type Shape, shapeOf } from "../engine/api/fields.js";
import { type Path, valueAt } from "../text/path.js";
import { SKILL, SKILL_KEYS, type Skill, USUAL_SKILL } from "./levels.js";
import type { DraftData, SideTable } from "./sides/format.js";

export const SPREADSHEETS = "spreadsheets";

type Fields = Record<string, unknown>;

export interface Written<Data> {
  readonly name: string;
  readonly path: Path;
  readonly data: Data;
}

/** Our keys whose names a ruleset may also use, read from wherever each was written. */
export interface Options {
  /** What the scenario says for all archetypes. */
  readonly skill: Skill;
  /** Where to set `ai` so that it counts. */
  readonly levelPath: Path;
  /** What each archetype says for itself. */
  readonly archetypes: ReadonlyMap<string, { readonly skill: Skill; readonly memberOf?: string }>;
  readonly drafts: readonly Written<DraftData>[];
  readonly gauntlets: readonly Written<readonly string[]>[];
  readonly opponents?: Written<string>;
  readonly price?: Written<string>;
  /** Where a draft or a gauntlet may have been written. */
  readonly sidePlaces: readonly Path[];
}

/** Where one of our keys may be written, given the names that the ruleset has taken there. The last place counts most. */
export function placesOf(key: string, taken: readonly string[]): Path[] {
  return [...(taken.includes(key) ? [] : [[key]]), ["options", key]];
}

/** The names that a ruleset has taken at the top of a scenario. */
export function ownTables({ tables = {} }: Ruleset): string[] {
  return Object.keys(tables);
}

/** The keys of skill that are ours on an archetype, since the ruleset has no such field. */
export function skillFields({ archetype }: Partial<Ruleset>): (keyof Skill)[] {
  if (archetype === undefined) return [];
  const { properties = {}, additionalProperties } = shapeOf(archetype);
  return additionalProperties ? [] : SKILL_KEYS.filter((key) => !Object.hasOwn(properties, key));
}

/** Those that are ours at the top of a scenario. */
export function skillKeys(ruleset: Ruleset): (keyof Skill)[] {
  return SKILL_KEYS.filter((key) => !ownTables(ruleset).includes(key));
}

/** The shape of a scenario or an archetype with `keys` in it, and all the keys of skill under its `options`. */
export function withSkill(shape: Shape, keys: readonly (keyof Skill)[]): Shape {
  const added = (map: Shape, more: readonly string[]): Shape => ({
    ...map,
    properties: {
      ...map.properties,
      ...Object.fromEntries(more.map((key) => [key, shapeOf(SKILL).properties?.[key] as Shape])),
    },
  });
  const options = added(shape.properties?.options ?? {}, SKILL_KEYS);
  return added({ ...shape, properties: { ...shape.properties, options } }, keys);
}

/** Reads the options of a scenario that has been conformed to its shape, and leaves `data` as it is to be stored. */
export function readOptions(data: Fields, ruleset: Ruleset): Options {
  const taken = ownTables(ruleset);
  const entriesOf = <Data>(table: SideTable): Written<Data>[] =>
    placesOf(table, taken).flatMap((place) =>
      Object.entries(valueAt(data, place) ?? {}).map(([name, entry]) => ({
        name,
        path: [...place, name],
        data: entry,
      })),
    );
  const wordAt = (name: string): Written<string> | undefined =>
    placesOf(name, taken)
      .map((path) => ({ name, path, data: valueAt(data, path) as string }))
      .findLast((each) => each.data !== undefined);
  const ours = skillFields(ruleset);
  const takenFields = SKILL_KEYS.filter((key) => !ours.includes(key));
  const archetypes = Object.entries(data.archetypes ?? {}).map(([name, fields]) => {
    const memberOf = valueAt(fields, ["options", "memberOf"]) as string | undefined;
    return [name, { skill: skillIn(fields, takenFields), memberOf }] as const;
  });
  const levelPlaces = placesOf("ai", taken);
  const options = {
    skill: skillIn(data, taken),
    levelPath: levelPlaces.findLast((place) => valueAt(data, place) !== undefined) ?? levelPlaces[0],
    archetypes: new Map(archetypes),
    opponents: wordAt("opponents"),
    price: wordAt("price"),
    drafts: entriesOf<DraftData>("drafts"),
    gauntlets: entriesOf<readonly string[]>("gauntlets"),
    sidePlaces: [...placesOf("drafts", taken), ...placesOf("gauntlets", taken)],
  };
  tidy(data, options.skill, taken);
  return options;
}

function skillIn(data: unknown, taken: readonly string[]): Skill {
  const written = SKILL_KEYS.flatMap((key) => placesOf(key, taken).map((place) => [key, valueAt(data, place)]));
  return Object.fromEntries(written.filter(([, value]) => value !== undefined));
}

/**
 * Gives the scenario's skill one spelling and drops what says the usual, so that a baseline matches either way. The
 * settings of spreadsheets go too, since the sheets have been read.
 */
function tidy(data: Fields, skill: Skill, taken: readonly string[]): void {
  const remove = (key: string): void => {
    if (!taken.includes(key)) delete data[key];
    const options = data.options as Fields | undefined;
    if (options?.[key] === undefined) return;
    delete options[key];
    if (Object.keys(options).length === 0) delete data.options;
  };
  remove(SPREADSHEETS);
  for (const key of SKILL_KEYS) {
    const value = skill[key];
    remove(key);
    if (value === undefined || value === USUAL_SKILL[key]) continue;
    if (taken.includes(key)) data.options = { ...(data.options as Fields | undefined), [key]: value };
    else data[key] = value;
  }
}
