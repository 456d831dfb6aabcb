import type { Rulebook } from "../engine/definition.js";
import type { Shape } from "../engine/fields.js";
import { LIMITS } from "../engine/limits.js";
import type { Archetype } from "../engine/lineup.js";
import { grouped } from "../engine/wording.js";
import { type Conforming, conform, type Misfit } from "./conform.js";
import { DEFAULT_FIGHTS, type ResolvedScenario, scenarioShape } from "./format.js";
import { type Goal, goalsOf } from "./goals.js";
import { withInheritance } from "./inheritance.js";
import type { LoadedRuleset } from "./load-ruleset.js";
import { Cast, type Matchup, matchupsOf } from "./matchups.js";
import { InputError, type Mistake, mistakeAt } from "./mistake.js";
import { childOf, fieldsOf, isMap, type Node, placeOf, withField } from "./node.js";
import { type Override, overridden } from "./overrides.js";
import { Review } from "./review.js";
import { RulebookReader } from "./rulebook.js";
import type { ScenarioSource } from "./source.js";

/** A scenario with no mistake in it. */
export interface Scenario {
  readonly file: string;
  readonly loaded: LoadedRuleset;
  readonly resolved: ResolvedScenario;
  readonly rulebook: Rulebook;
  /** Fights for each matchup; with a `precision`, the cap. */
  readonly fights: number;
  /** Those that fight, in the order written. */
  readonly archetypes: ReadonlyMap<string, Archetype>;
  /** Each archetype and team, with its fighters. */
  readonly sides: ReadonlyMap<string, readonly string[]>;
  readonly groups: ReadonlyMap<string, readonly string[]>;
  readonly matchups: readonly Matchup[];
  readonly goals: readonly Goal[];
  readonly warnings: readonly Mistake[];
}

/** Applies the source's overrides and then `more`, and checks the result. Throws every mistake in one `InputError`. */
export function resolveScenario(source: ScenarioSource, more: readonly Override[] = []): Scenario {
  const { file, loaded } = source;
  const mistakes = [...source.mistakes];
  const tables = ["archetypes", "params", "teams", "groups", ...Object.keys(loaded.ruleset.tables ?? {})];
  let root = [...source.overrides, ...more].reduce((node, set) => overridden(node, set, tables, mistakes), source.root);

  const table = childOf(root, "archetypes");
  const written = fieldsOf(table);
  if (written.size > LIMITS.archetypes) {
    const message = `${grouped(written.size)} archetypes is over the limit of ${grouped(LIMITS.archetypes)}`;
    throw new InputError([mistakeAt(placeOf(root, ["archetypes"]), ["archetypes"], message)]);
  }
  if (isMap(table?.value))
    root = withField(root, "archetypes", { place: table.place, value: withInheritance(written, mistakes) });

  const { data, templates, misfits } = conformed(root, scenarioShape(loaded.ruleset));
  const review = new Review(root, mistakes, misfits);
  const resolved = tidied(data, templates, loaded);
  for (const name of Object.keys(resolved.params ?? {})) {
    if (!/^[\p{L}\p{N}_]+$/u.test(name))
      review.reject(["params", name], "a param's name may hold only letters, digits and _");
  }

  const rulebook = new RulebookReader(loaded, resolved, review);
  rulebook.checkTables();
  const archetypes = new Map<string, Archetype>();
  for (const [name, fields] of Object.entries(resolved.archetypes)) {
    const archetype = rulebook.archetype(name, fields);
    if (archetype) archetypes.set(name, archetype);
  }

  const fighters = [...written.keys()].filter((name) => !templates.has(name));
  if (fighters.length === 0 && !review.isFaulty(["archetypes"]))
    review.reject(["archetypes"], "has no archetype that fights");
  const cast = new Cast(fighters, templates, resolved, review);
  const matchups = matchupsOf(resolved.matchups, cast, loaded.ruleset.asymmetric ?? false, review);
  const goals = goalsOf(resolved.goals ?? [], cast, matchups, review);
  const { sides, groups } = cast;
  const fights = resolved.fights ?? LIMITS.fights;
  return {
    file,
    loaded,
    resolved,
    rulebook,
    fights,
    archetypes,
    sides,
    groups,
    matchups,
    goals,
    warnings: review.conclude(),
  };
}

function conformed(root: Node, shape: Shape): { data: ResolvedScenario; templates: Set<string>; misfits: Misfit[] } {
  const names = new Map<string, Set<string>>();
  const params = new Map<string, number>();
  const context: Conforming = {
    params,
    misfits: [],
    namesIn(table) {
      if (!names.has(table)) names.set(table, new Set(fieldsOf(childOf(root, table)).keys()));
      return names.get(table) as Set<string>;
    },
  };
  // A bad param is reported with the rest; 1 stands in for it, so that its uses are not reported too.
  for (const [name, node] of fieldsOf(childOf(root, "params"))) {
    params.set(name, (conform(node, { type: "number" }, [], { ...context, misfits: [] }) as number | undefined) ?? 1);
  }
  const data = conform(root, shape, [], context) as ResolvedScenario;
  const templates = new Set(
    Object.entries(data.archetypes ?? {}).flatMap(([name, { abstract }]) => (abstract ? [name] : [])),
  );
  const isLeftToHeirs = ({ kind, path }: Misfit): boolean =>
    kind === "missing" && path[0] === "archetypes" && templates.has(String(path[1]));
  return { data, templates, misfits: context.misfits.filter((misfit) => !isLeftToHeirs(misfit)) };
}

/** Drops what only said how to put the scenario together. */
function tidied(data: ResolvedScenario, templates: ReadonlySet<string>, { source }: LoadedRuleset): ResolvedScenario {
  const { include: _include, formatVersion, description, ruleset: _ruleset, seed, fights, ...rest } = data;
  const archetypes = Object.entries(data.archetypes ?? {})
    .filter(([name]) => !templates.has(name))
    .map(([name, { extends: _extends, abstract: _abstract, ...fields }]) => [name, fields]);
  return {
    formatVersion,
    ...(description === undefined ? {} : { description }),
    ruleset: source.name,
    seed,
    ...(fights === undefined && data.precision !== undefined ? {} : { fights: fights ?? DEFAULT_FIGHTS }),
    ...rest,
    archetypes: Object.fromEntries(archetypes),
  };
}
