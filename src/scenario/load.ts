import { ROSTER } from "../engine/fight/prepared-matchup.js";
import { InputError, inputError, type Mistake } from "../text/mistake.js";
import { plainText } from "../text/typed-text.js";
import { quoted, suggestion } from "../text/wording.js";
import { type Override, parseOverride } from "./compose/overrides.js";
import { isRanked } from "./matchups.js";
import { readSource, type ScenarioSource } from "./read/source.js";
import { resolveScenario, type Scenario } from "./resolve.js";
import { itemsOf } from "./sides/drafts.js";

/** What may be changed in a scenario without editing it. */
export interface ScenarioOptions {
  /** For each matchup: a number, or text such as "2M". */
  readonly fights?: number | string;
  /** Stop each matchup at this half-width: 0.001, or "0.1%". */
  readonly precision?: number | string;
  readonly seed?: number | string;
  /** How choices are made, by the archetypes that do not say: "random", "scripted" or "expert". */
  readonly ai?: string;
  /** Each as `PATH=VALUE`, such as "archetypes.boxer.body=6". */
  readonly set?: readonly string[];
  /** Play only the matchups of these archetypes, teams or groups. */
  readonly only?: readonly string[];
}

/** The `--set` values that give another command, such as `replay`, the same scenario. */
export function setOf({ set = [], ai }: Pick<ScenarioOptions, "set" | "ai">): readonly string[] {
  return ai === undefined ? set : [...set, `options.ai=${ai}`];
}

export async function openScenario(file: string, options: ScenarioOptions = {}): Promise<ScenarioSource> {
  const overrides: Override[] = [];
  const mistakes: Mistake[] = [];
  for (const text of options.set ?? []) {
    try {
      overrides.push(parseOverride(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistakes.push(...error.mistakes);
    }
  }
  for (const key of ["fights", "precision", "seed"] as const) {
    const value = options[key];
    if (value !== undefined) overrides.push({ path: [key], node: { place: { source: `--${key} ${value}` }, value } });
  }
  const { ai } = options;
  if (ai !== undefined)
    overrides.push({ path: ["options", "ai"], node: { place: { source: `--ai ${ai}` }, value: ai } });
  const source = await readSource(file, overrides);
  const only = options.only?.length ? options.only.map((name) => plainText(name).trim()) : undefined;
  return { ...source, only, mistakes: [...source.mistakes, ...mistakes] };
}

export async function loadScenario(file: string, options: ScenarioOptions = {}): Promise<Scenario> {
  return narrowed(resolveScenario(await openScenario(file, options)), options.only);
}

/** For what plays no matchup, or only those of `sides`, and so need not refuse a roster that has too many. */
export async function loadRoster(
  file: string,
  options: ScenarioOptions = {},
  sides: readonly string[] = [],
): Promise<Scenario> {
  return resolveScenario({ ...(await openScenario(file, options)), only: sides.map((name) => plainText(name).trim()) });
}

/** What `--only` keeps. */
export interface Selection {
  /** All the matchups of these sides are played. */
  readonly sides: ReadonlySet<string>;
  /** The sides, heroes, members and items that were asked for. */
  readonly named: ReadonlySet<string>;
}

/** A hero or an item stands for its drafts, and an archetype that never fights alone for all the sides that it is on. */
export function selectionOf(scenario: Scenario, only: readonly string[]): Selection {
  const playing = new Set(scenario.matchups.flatMap(({ a, b }) => [a, b]));
  const items = new Map([...scenario.drafts].map(([name, draft]) => [name, itemsOf(draft)]));
  const sidesWith = (name: string): string[] =>
    [...playing].filter((side) => {
      const isOnIt = scenario.sides.get(side)?.includes(name) || items.get(side)?.includes(name);
      return side === name || (isOnIt && (items.has(side) || scenario.gauntlets.has(side)));
    });
  const teamsWith = (name: string): string[] => [...playing].filter((side) => scenario.sides.get(side)?.includes(name));
  const [sides, named] = [new Set<string>(), new Set<string>()];
  for (const typed of only) {
    const name = plainText(typed).trim();
    const isItem = [...items.values()].some((each) => each.includes(name));
    const names = scenario.groups.get(name) ?? [isItem ? name : sideNamed(scenario, typed, `--only ${typed}`)];
    const found = [
      ...names.flatMap(sidesWith),
      ...(names.some((each) => playing.has(each)) ? [] : names.flatMap(teamsWith)),
    ];
    if (found.length === 0)
      throw inputError(`--only ${typed}`, `${quoted(typed)} is in none of the scenario's matchups`);
    for (const side of [...names, ...found]) sides.add(side);
    for (const each of names) named.add(each);
  }
  return { sides, named };
}

/** Keeps the matchups of the named sides, and the goals that those matchups settle, but not those on other members. */
export function narrowed(scenario: Scenario, only: readonly string[] = []): Scenario {
  if (only.length === 0) return scenario;
  const { sides, named } = selectionOf(scenario, only);
  return {
    ...scenario,
    matchups: scenario.matchups.filter(({ a, b }) => sides.has(a) || sides.has(b)),
    goals: scenario.goals.filter(({ side, matchup, of, what = "" }) => {
      if (matchup === undefined) return sides.has(side);
      const { a, b } = matchup;
      return (sides.has(a) || sides.has(b)) && (of === undefined || [a, b, of, what].some((name) => named.has(name)));
    }),
  };
}

/** An archetype or team that the user named at `source`. */
export function sideNamed(scenario: Scenario, typed: string, source: string = scenario.file): string {
  const name = plainText(typed).trim();
  if (scenario.sides.has(name) || (name === ROSTER && isRanked(scenario.matchups))) return name;
  if (scenario.templates.has(name)) throw inputError(source, `${quoted(name)} is abstract, so it does not fight`);
  throw inputError(
    source,
    `there is no archetype or team ${quoted(name)}; ${suggestion(name, [...scenario.sides.keys()])}`,
  );
}

/** For the commands that simulate a scenario's matchups. */
export function requireMatchups({ file, matchups }: Scenario): void {
  if (matchups.length > 0) return;
  throw inputError(
    file,
    "has no matchup to play; add a second archetype, or a mirror match such as matchups: [[boxer, boxer]]",
  );
}
