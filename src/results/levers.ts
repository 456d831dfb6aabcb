import type { ArchetypeInPlay } from "../engine/api/definition.js";
import type { ArchetypeData } from "../scenario/format.js";
import type { Scenario } from "../scenario/resolve.js";
import { heroesOf } from "../scenario/sides/drafts.js";

/** `target.might` or `it.might`, with whatever follows. */
const OF_ANOTHER = /\b(?:target|it)(?:\.[\p{L}\p{M}\p{N}_]+)+/giu;

/** The stats of a hero that a rule is known to read, and that advice may therefore name. */
export interface Levers {
  readonly name: string;
  readonly stats: readonly string[];
}

/** For each hero of a draft. Only a rules file can say what its rules read. */
export function leversOf({ drafts, resolved, loaded: { ruleset } }: Scenario): Levers[] {
  const { statsRead } = ruleset;
  if (statsRead === undefined) return [];
  const slots = [...drafts.values()].flatMap((draft) => draft.slots);
  const everyCondition = Object.values(resolved.archetypes).flatMap(conditionsOf);
  const ofOthers = new Set(everyCondition.flatMap((text) => text.match(OF_ANOTHER) ?? []));
  return heroesOf({ slots }).map((name) => {
    const written = resolved.archetypes[name];
    const archetype: Record<string, unknown> = { ...written };
    for (const { from, loadouts = [] } of slots)
      for (const { field, items } of from.includes(name) ? loadouts : [])
        archetype[field] = [archetype[field] ?? [], items].flat();
    const conditions = [...conditionsOf(written), ...ofOthers];
    const tables = resolved as unknown as ArchetypeInPlay["tables"];
    return { name, stats: statsRead({ archetype, tables, rules: resolved.rules, conditions }) };
  });
}

/** In a game with no reactions, `defense` may be a stat. */
function conditionsOf({ tactics = [], defense }: ArchetypeData): string[] {
  return [...tactics, ...(Array.isArray(defense) ? defense : [])].flatMap((entry) => {
    if (typeof entry === "string") return [];
    const { when = [], aim = [] } = entry;
    return [when, typeof aim === "string" ? aim : Object.values(aim)].flat().map(String);
  });
}
