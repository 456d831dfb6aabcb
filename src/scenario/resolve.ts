import type { Rulebook } from "../engine/api/definition.js";
import type { Shape } from "../engine/api/fields.js";
import type { Archetype } from "../engine/fight/prepared-matchup.js";
import { ROSTER } from "../engine/fight/prepared-matchup.js";
import type { DrawnMap } from "../engine/map/board.js";
import { INPUT_LIMITS, LIMITS } from "../limits.js";
import { InputError, type Mistake, mistakeAt } from "../text/mistake.js";
import type { Path } from "../text/path.js";
import { grouped } from "../text/wording.js";
import {
  childOf,
  type Fields,
  fieldsOf,
  isMap,
  type Node,
  placeOf,
  sizeOf,
  textOf,
  withField,
} from "../text/yaml/node.js";
import { withInheritance } from "./compose/inheritance.js";
import { type Override, overridden } from "./compose/overrides.js";
import {
  addedFields,
  DEFAULT_FIGHTS,
  DEFAULT_FIGHTS_OF_ROSTER,
  type ResolvedScenario,
  scenarioShape,
  tablesOf,
} from "./format.js";
import { type Goal, goalsOf } from "./goals.js";
import { skillOf } from "./levels.js";
import { againstRoster, type Matchup, matchupsWithin, NO_EXPERTS_IF_DRAWN } from "./matchups.js";
import { type Options, readOptions } from "./options.js";
import type { LoadedRuleset } from "./plugin/load-ruleset.js";
import { StuckError, stuckMessage, unlessStuck } from "./plugin/time-limit.js";
import { type Prices, pricesOf } from "./prices.js";
import type { ScenarioSource } from "./read/source.js";
import { Cast } from "./sides/cast.js";
import type { Draft } from "./sides/drafts.js";
import { withPlainMembers } from "./sides/members.js";
import { withMissingColumns } from "./spreadsheet/with-sheets.js";
import { type Conforming, conform, type Misfit } from "./validate/conform.js";
import { mapsInPlay } from "./validate/maps.js";
import { Review } from "./validate/review.js";
import { RulebookReader } from "./validate/rulebook.js";
import { summonedIn } from "./validate/summons.js";

/** A scenario with no mistake in it. */
export interface Scenario {
  readonly file: string;
  /** Every file that was read for it. */
  readonly inputs: readonly string[];
  readonly loaded: LoadedRuleset;
  /** What it was resolved from. */
  readonly source: ScenarioSource;
  readonly resolved: ResolvedScenario;
  readonly options: Options;
  readonly rulebook: Rulebook;
  /** Fights for each matchup; with a `precision`, the cap. */
  readonly fights: number;
  /** Those that fight, in the order written. */
  readonly archetypes: ReadonlyMap<string, Archetype>;
  /** The abstract archetypes. */
  readonly templates: ReadonlySet<string>;
  /** The archetypes that others summon. */
  readonly summoned: ReadonlySet<string>;
  /** Each side with its fighters. For a draft or a gauntlet, everyone who may fight on it. */
  readonly sides: ReadonlyMap<string, readonly string[]>;
  readonly groups: ReadonlyMap<string, readonly string[]>;
  readonly drafts: ReadonlyMap<string, Draft>;
  /** Each gauntlet's encounters. */
  readonly gauntlets: ReadonlyMap<string, readonly string[]>;
  /** What names stand for, to read more goals with. */
  readonly cast: Cast;
  /** In a game with a map, those that are played on. */
  readonly maps?: readonly DrawnMap[];
  readonly prices?: Prices;
  readonly matchups: readonly Matchup[];
  /** Where all of the matchups would be over a limit, the sides whose matchups are listed. */
  readonly listedSides?: ReadonlySet<string>;
  /** Those too that `--only` leaves out. */
  readonly allMatchups: readonly Matchup[];
  readonly goals: readonly Goal[];
  readonly warnings: readonly Mistake[];
  /** Those of the warnings that say how a spreadsheet was read. */
  readonly sheetWarnings: readonly Mistake[];
}

/** Applies the source's overrides and then `more`, and checks the result. Throws every mistake in one `InputError`. */
export function resolveScenario(source: ScenarioSource, more: readonly Override[] = []): Scenario {
  let at: [Node, Path] = [source.root, []];
  return unlessStuck(
    source.loaded.source,
    (step) =>
      checked(source, more, (...part) => {
        at = part;
        step();
      }),
    () => {
      const message = `the ruleset ${source.loaded.source.name} ${stuckMessage("reading it")}`;
      throw new StuckError([mistakeAt(placeOf(...at), at[1], message)]);
    },
  );
}

function checked(
  source: ScenarioSource,
  more: readonly Override[],
  onPart: (root: Node, path: Path) => void,
): Scenario {
  const { file, loaded } = source;
  const mistakes = [...source.mistakes];
  const tables = tablesOf(loaded.ruleset);
  let root = [...source.overrides, ...more].reduce((node, set) => overridden(node, set, tables, mistakes), source.root);
  const params = paramsOf(root);
  root = withPlainMembers(root, loaded.ruleset, params, mistakes);

  const table = childOf(root, "archetypes");
  const written = fieldsOf(table);
  if (written.size > LIMITS.archetypes) {
    const message = `${grouped(written.size)} archetypes is over the limit of ${grouped(LIMITS.archetypes)}`;
    throw new InputError([mistakeAt(placeOf(root, ["archetypes"]), ["archetypes"], message)]);
  }
  if (isMap(table?.value))
    root = withField(root, "archetypes", inheriting(table, sizeOf(root) - sizeOf(table), mistakes));

  const { data, templates, misfits } = conformed(
    root,
    scenarioShape(loaded.ruleset),
    params,
    "dummy" in addedFields(loaded.ruleset),
  );
  const review = new Review(root, mistakes, withMissingColumns(misfits, source.sheets));
  const options = readOptions(data, loaded.ruleset);
  const resolved = tidied(data, templates, loaded);
  for (const name of Object.keys(resolved.params ?? {})) {
    if (!/^[\p{L}\p{N}_]+$/u.test(name))
      review.reject(["params", name], "a param's name may hold only letters, digits and _");
  }

  onPart(root, []);
  const rulebook = new RulebookReader(loaded, resolved, review);
  rulebook.checkTables();
  const archetypes = new Map<string, Archetype>();
  const fighters = [...written.keys()].filter((name) => !templates.has(name));
  for (const name of fighters) {
    onPart(root, ["archetypes", name]);
    const archetype = Object.hasOwn(resolved.archetypes, name) && rulebook.archetype(name, resolved.archetypes[name]);
    if (archetype) archetypes.set(name, archetype);
  }

  if (fighters.length === 0 && !review.isFaulty(["archetypes"]))
    review.reject(["archetypes"], "has no archetype that fights");
  const summoned = summonedIn(archetypes, fighters, review);
  const dummies = fighters.filter((name) => archetypes.get(name)?.isDummy);
  const followers = new Set([
    ...fighters.filter((name) => summoned.has(name) || options.archetypes.get(name)?.memberOf),
    ...dummies,
  ]);
  const summonsOf = (name: string): string[] => archetypes.get(name)?.summons?.map(({ archetype }) => archetype) ?? [];
  const cast = new Cast({ fighters, templates, followers, dummies, summonsOf }, resolved, options, loaded, review);
  const { asymmetric = false } = loaded.ruleset;
  const listed = resolved.matchups ?? (dummies.length > 0 ? [["*"], ...dummies.map((name) => ["*", name])] : undefined);
  // One archetype of a large roster can still meet every other.
  const isOfSome = source.only?.length && !source.only.includes(ROSTER);
  const opponents = options.opponents?.data ?? (isOfSome ? "all" : undefined);
  const ranked = listed ? undefined : againstRoster(cast, asymmetric, opponents);
  if (listed && options.opponents?.data === "drawn")
    review.reject(options.opponents.path, "drawn opponents take the place of matchups and dummies; leave one out");
  if (ranked && cast.fighters.some((name) => skillOf(options, name).ai === "expert"))
    review.reject(options.levelPath, NO_EXPERTS_IF_DRAWN);
  const { matchups, listedSides } = ranked
    ? { matchups: ranked, listedSides: undefined }
    : matchupsWithin(listed, cast, asymmetric, review, source.only);
  if (ranked && data.fights === undefined && resolved.fights !== undefined) resolved.fights = DEFAULT_FIGHTS_OF_ROSTER;
  const maps = mapsInPlay(resolved, loaded.ruleset, { cast, matchups }, review);
  const context = { cast, matchups, maps, ruleset: loaded.ruleset, resolved };
  const goals = goalsOf(resolved.goals ?? [], context, review, listedSides !== undefined);
  const { sides, groups, drafts, gauntlets } = cast;
  const fights = resolved.fights ?? LIMITS.fights;
  return {
    file,
    inputs: source.inputs,
    loaded,
    source: { ...source, overrides: [...source.overrides, ...more] },
    resolved,
    options,
    rulebook,
    fights,
    archetypes,
    templates,
    summoned,
    sides,
    groups,
    drafts,
    gauntlets,
    cast,
    maps,
    matchups,
    listedSides,
    prices: options.price && pricesOf(options.price, loaded.ruleset, review),
    allMatchups: matchups,
    goals,
    warnings: [...(loaded.warnings ?? []), ...source.warnings, ...review.conclude()],
    sheetWarnings: source.warnings,
  };
}

/** The table of archetypes with `extends` applied, in a scenario whose other parts hold `size` values. */
function inheriting(table: Node, size: number, mistakes: Mistake[]): Node {
  // Entries that `null` removes stay, to be checked for removing something.
  const entries = new Map([...(table.value as Fields)].filter(([, node]) => node.value === null));
  let values = size;
  for (const [name, node] of withInheritance(fieldsOf(table), mistakes)) {
    entries.set(name, node);
    values += sizeOf(node);
    if (values <= INPUT_LIMITS.values) continue;
    const message = `with aliases and extends spelled out, the scenario is over the limit of ${grouped(INPUT_LIMITS.values)} values`;
    throw new InputError([mistakeAt(node.place, ["archetypes", name], message)]);
  }
  return { place: table.place, value: entries };
}

/** 1 stands in for a bad param, so that its uses are not reported too. */
function paramsOf(root: Node): Map<string, number> {
  const params = new Map<string, number>();
  for (const [name, node] of fieldsOf(childOf(root, "params"))) {
    const value = conform(node, { type: "number" }, [], { params, misfits: [], namesIn: () => new Set() });
    params.set(name, (value as number | undefined) ?? 1);
  }
  return params;
}

function conformed(
  root: Node,
  shape: Shape,
  params: ReadonlyMap<string, number>,
  hasDummies: boolean,
): { data: ResolvedScenario; templates: Set<string>; misfits: Misfit[] } {
  const names = new Map<string, Set<string>>();
  const templates = new Set<string>();
  const dummies = new Set<string>();
  const context: Conforming = {
    params,
    misfits: [],
    isPartial: ([table, name], key) =>
      table === "archetypes" && (templates.has(name as string) || (key !== "life" && dummies.has(name as string))),
    namesIn(table) {
      if (!names.has(table)) names.set(table, new Set(fieldsOf(childOf(root, table)).keys()));
      return names.get(table) as Set<string>;
    },
  };
  for (const [name, node] of fieldsOf(childOf(root, "params"))) {
    if (textOf(node)?.includes("$")) {
      context.misfits.push({
        place: node.place,
        path: ["params", name],
        message: "a param cannot use a param",
        kind: "wrong",
      });
    }
  }
  for (const [name, node] of fieldsOf(childOf(root, "archetypes"))) {
    for (const [key, flagged] of [
      ["abstract", templates],
      ["dummy", dummies],
    ] as const) {
      const flag = key === "dummy" && !hasDummies ? undefined : childOf(node, key);
      if (flag && conform(flag, { type: "boolean" }, [], { ...context, misfits: [] })) flagged.add(name);
    }
  }
  const data = conform(root, shape, [], context) as ResolvedScenario;
  return { data, templates, misfits: context.misfits };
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
