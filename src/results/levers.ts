import type { WrittenArchetype } from "../engine/api/definition.js";
import type { ArchetypeData } from "../scenario/format.js";
import type { Scenario } from "../scenario/resolve.js";
import { heroesOf } from "../scenario/sides/drafts.js";

/** `target.might` or `it.might`, with whatever follows. */
const OF_ANOTHER = /\b(?:base\()?(?:target|it)(?:\.[\p{L}\p{M}\p{N}_]+)+/giu;

/** The stats of a hero that a rule is known to read, and that advice may therefore name. */
export interface Levers {
  readonly name: string;
  readonly stats: readonly string[];
}

/** For each hero of a draft. */
export function leversOf(scenario: Scenario): Levers[] {
  const read = statsReader(scenario);
  const heroes = new Set([...scenario.drafts.values()].flatMap(heroesOf));
  return read ? [...heroes].map((name) => ({ name, stats: read(name, scenario.resolved.archetypes[name]) })) : [];
}

/** Gives the stats that are read of an archetype with that name and data. Only a rules file can say. */
export function statsReader({
  drafts,
  resolved,
  loaded: { ruleset },
}: Scenario): ((name: string, written: ArchetypeData) => readonly string[]) | undefined {
  const statsRead = ruleset.compiled?.statsRead;
  if (statsRead === undefined) return undefined;
  const slots = [...drafts.values()].flatMap((draft) => draft.slots);
  // Anyone's tactics and formulas may read the stats of this one.
  const ofOthers = new Set(JSON.stringify(resolved).match(OF_ANOTHER));
  const tables = resolved as unknown as WrittenArchetype["tables"];
  return (name, written) => {
    const archetype: Record<string, unknown> = { ...written };
    for (const { from, loadouts = [] } of slots)
      for (const { field, items } of from.includes(name) ? loadouts : [])
        archetype[field] = [archetype[field] ?? [], items].flat();
    return statsRead({ archetype, tables, rules: resolved.rules, conditions: [...conditionsOf(written), ...ofOthers] });
  };
}

/** In a game with no reactions, `defense` may be a stat. */
function conditionsOf({ tactics = [], defense, stand }: ArchetypeData): string[] {
  return [
    ...tactics,
    ...(Array.isArray(defense) ? defense : []),
    ...(typeof stand === "string" ? [{ when: stand, aim: undefined }] : []),
  ].flatMap((entry) => {
    if (typeof entry === "string") return [];
    const { when = [], aim = [] } = entry;
    return [when, typeof aim === "string" ? aim : Object.values(aim)].flat().map(String);
  });
}
