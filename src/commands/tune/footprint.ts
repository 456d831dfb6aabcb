import { COURSE, membersOf, type PackedArchetype, type PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { RulebookReader, SILENT } from "../../scenario/validate/rulebook.js";

/**
 * Gives all that decides the fights of a matchup. A built-in ruleset or a rules file reads its tables only as sheets
 * are made, so just the entries read then count, and a change to a move leaves alone the matchups where nobody has it.
 * A plug-in may keep a table and read it in a fight, so there all that is packed counts.
 */
export function footprintsOf({ loaded, resolved }: Scenario): (packed: PackedMatchup) => unknown {
  if (loaded.source.plugin) return (packed) => packed;
  const reader = new RulebookReader(loaded, resolved, SILENT);
  const byFighter = new Map<string, unknown[]>();
  let read: unknown[] = [];
  for (const [key, table] of Object.entries(reader.tables)) {
    const { get } = table;
    table.get = (name) => {
      read.push((resolved[key] as Record<string, unknown>)[name]);
      return get.call(table, name);
    };
  }
  const entriesOf = ({ name }: PackedArchetype): unknown => {
    if (!byFighter.has(name)) {
      read = [];
      reader.archetype(name, resolved.archetypes[name]);
      byFighter.set(name, read);
    }
    return byFighter.get(name);
  };
  const names = Object.values(reader.tables).map((table) => table.names);
  return (packed) => {
    const { rulebook: _, [COURSE]: _courses, ...rest } = packed;
    // A drawn item is read only when it is dealt.
    if ([packed.a, packed.b].some(({ slots }) => slots?.some(({ loadouts }) => loadouts?.length))) return packed;
    return [
      rest,
      resolved.rules,
      names,
      [...membersOf(rest.a), ...membersOf(rest.b), ...(rest.summoned ?? [])].map(entriesOf),
    ];
  };
}
