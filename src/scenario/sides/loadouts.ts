import { formatPath, type Path } from "../../text/path.js";
import { hint, listed, quoted } from "../../text/wording.js";
import { nodeFrom } from "../../text/yaml/node.js";
import { type ArchetypeData, archetypeShape, ourArchetypeKeys, type ResolvedScenario } from "../format.js";
import { buildsOf } from "../packed-matchup.js";
import type { LoadedRuleset } from "../plugin/load-ruleset.js";
import { conform, type Misfit } from "../validate/conform.js";
import { type Reviewer, RulebookReader, SILENT } from "../validate/rulebook.js";
import { branchOf } from "../validate/scalars.js";
import type { DraftNames } from "./drafts.js";

/** Reads loadouts, and tries each item on each hero who may draw it, so that no fight is the first to find a misfit. */
export function loadoutReader(
  loaded: LoadedRuleset,
  resolved: ResolvedScenario,
  reviewer: Reviewer,
): Pick<DraftNames, "loadouts" | "tryOn"> {
  const { ruleset } = loaded;
  const ours = ourArchetypeKeys(ruleset);
  const fields = new Map(
    Object.entries(archetypeShape(ruleset).properties ?? {}).filter(([key]) => !ours.includes(key)),
  );
  const isTable = (name: string): boolean => Object.hasOwn(ruleset.tables ?? {}, name);
  const namesIn = (table: string): Set<string> => new Set(Object.keys(resolved[table] ?? {}));
  const refuse = (path: Path, message: string): [] => {
    reviewer.reject(path, message);
    return [];
  };

  /** The item as the field stores it. */
  function itemFor(field: string, written: string, path: Path): string[] {
    const whole = fields.get(field) ?? {};
    const misfits: Misfit[] = [];
    const context = { params: new Map(Object.entries(resolved.params ?? {})), misfits, namesIn };
    const item = conform(nodeFrom(written, { source: "" }), branchOf(whole, "array")?.items ?? whole, path, context);
    if (misfits.length > 0) return refuse(path, misfits[0].message);
    if (typeof item !== "string") return refuse(path, `a loadout draws names, and ${quoted(field)} does not hold one`);
    if (!Object.hasOwn(resolved.archetypes, item)) return [item];
    return refuse(path, `${quoted(item)} is also an archetype; heroes and items need names of their own`);
  }

  /** The first thing wrong with the sheet that this data gives. */
  function misfitOf(hero: string, data: ArchetypeData): string | undefined {
    const problems: string[] = [];
    const reject = (path: Path, message: string): void => void problems.push(`${formatPath(path)}: ${message}`);
    new RulebookReader(loaded, resolved, { ...SILENT, reject }).archetype(hero, data);
    return problems[0];
  }

  return {
    loadouts: (written, within) =>
      Object.entries(written).flatMap(([field, names]) => {
        const path = [...within, field];
        if (!fields.has(field))
          return refuse(path, `archetypes have no field ${quoted(field)}; ${hint(field, fields.keys())}`);
        const all = names.length === 1 && isTable(names[0]) ? [...namesIn(names[0])] : names;
        if (all.length === 0) return refuse(path, `the table ${names[0]} is empty, so there is nothing to draw`);
        const items = [...new Set(all.flatMap((name) => itemFor(field, name, path)))];
        return items.length > 0 ? { field, items } : [];
      }),
    tryOn(heroes, loadouts, path) {
      for (const hero of heroes) {
        const data = Object.hasOwn(resolved.archetypes, hero) && resolved.archetypes[hero];
        // A hero with a mistake of its own has been reported already.
        if (!data || reviewer.isFaulty(["archetypes", hero]) || misfitOf(hero, data)) continue;
        const build = buildsOf(data, loadouts).find((each) => misfitOf(hero, each.data));
        if (build)
          refuse(
            path,
            `${quoted(hero)} cannot take ${listed(build.items.map(quoted))} (${misfitOf(hero, build.data)})`,
          );
      }
    },
  };
}
