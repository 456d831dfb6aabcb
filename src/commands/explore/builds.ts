import { SeededDice } from "../../engine/dice/dice.js";
import { pageKey } from "../../engine/dice/generator.js";
import { withOverrides } from "../../scenario/compose/overrides.js";
import { sideNamed } from "../../scenario/load.js";
import { byName } from "../../scenario/matchups.js";
import { matchupPacker, type PackedMatchup, withArchetype } from "../../scenario/packed-matchup.js";
import { explainFailure } from "../../scenario/plugin/load-ruleset.js";
import { promptly } from "../../scenario/plugin/time-limit.js";
import type { Scenario } from "../../scenario/resolve.js";
import { InputError, inputError } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { plainText } from "../../text/typed-text.js";
import { childOf, fieldsOf, type Node, nodeFrom, textOf, withField } from "../../text/yaml/node.js";
import { archetypeNamed, opponentsIn, ownMatchupsOf } from "../../variants/opponents.js";
import { combinations, Space, settingsOf, sizeOf } from "../../variants/space.js";

/** An archetype that a player might make. */
export interface Recipe {
  /** What sets it apart: all its fields if it was rolled, or else the varied values by their paths. */
  readonly choices: Readonly<Record<string, unknown>>;
  /** The `--set` values that put it into the scenario under that name. */
  set(name: string): string[];
}

/** Where builds come from, and whom they meet. */
export interface BuildSource {
  /** The archetype that is varied. A rolled build has none. */
  readonly archetype?: string;
  /** What every build is called while it is raced. */
  readonly name: string;
  readonly opponents: readonly string[];
  /** The scenario with no other fighter than the build, which is quick to check. */
  readonly alone: Space;
  /** How many different recipes there are, as far as is known. */
  readonly size: number;
  /** They may repeat, and may never end. */
  recipes(): Iterable<Recipe>;
  /** The matchups of a build with that name and that resolved data, as JSON. */
  matchups(name: string, data: string): { readonly side: string; readonly packed: PackedMatchup }[];
}

/** Builds from the `--vary` values if there are any, and otherwise from the ruleset's generator. */
export function buildSourceOf(space: Space, wanted: number, only: readonly string[] = []): BuildSource {
  const dice = new SeededDice();
  dice.seed(pageKey(space.base.resolved.seed, "builds", "", 0), 1);
  return space.axes.length > 0 ? varied(space, wanted, dice) : rolled(space, only, dice);
}

/** What a scenario makes of its archetypes, each under a name. */
const NAMED_SIDES = ["teams", "groups", "drafts", "gauntlets"];

/** `name`, or if the scenario uses that, the same with a letter after it. */
export function freeName({ source }: Space, name: string): string {
  const root = withOverrides(source.root, source.overrides);
  const isTaken = (each: string): boolean =>
    ["archetypes", ...NAMED_SIDES].some((table) => childOf(childOf(root, table), each));
  let free = name;
  while (isTaken(free)) free += "b";
  return free;
}

function rolled(space: Space, only: readonly string[], dice: SeededDice): BuildSource {
  const { base } = space;
  const { ruleset, source } = base.loaded;
  if (!ruleset.build) {
    const example = `${formatPath(["archetypes", [...base.archetypes.keys()][0]])}.FIELD=1..6`;
    throw inputError(base.file, `${source.name} cannot roll builds; give the choices, as in --vary ${example}`);
  }
  const named = only.flatMap(
    (name) => base.groups.get(plainText(name).trim()) ?? sideNamed(base, name, `--only ${name}`),
  );
  const opponents = [...new Set(only.length > 0 ? named : base.archetypes.keys())];
  const pack = matchupPacker(base);
  const mirrors = opponents.map((name) => pack({ a: name, b: name }));
  return {
    name: freeName(space, "build"),
    opponents,
    size: Number.POSITIVE_INFINITY,
    alone: trimmed(space, [...base.archetypes.keys()][0]),
    *recipes() {
      for (;;) {
        const choices = attempt(base, () => ruleset.build?.(dice, base.rulebook) ?? {});
        yield { choices, set: (name) => [`${formatPath(["archetypes", name])}=${JSON.stringify(choices)}`] };
      }
    },
    matchups(name, data) {
      const build = { name, members: [{ name, data }] };
      return mirrors.flatMap((mirror) => {
        const ways = [
          { ...mirror, a: build },
          { ...mirror, b: build },
        ];
        // As the default matchups would have it.
        const played = ruleset.asymmetric ? ways : [ways[byName(name, mirror.a.name) < 0 ? 0 : 1]];
        return played.map((packed) => ({ side: name, packed }));
      });
    },
  };
}

function attempt<Result>({ file, loaded }: Scenario, roll: () => Result): Result {
  try {
    return promptly(loaded.source, "build", roll);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : inputError(file, `cannot roll a build: ${explainFailure(loaded.source, error)}`);
  }
}

function varied(space: Space, wanted: number, dice: SeededDice): BuildSource {
  const { axes, base } = space;
  const [first] = axes;
  for (const { source, path } of axes) {
    if (path[0] !== "archetypes" || path.length < 3 || path[1] !== first.path[1]) {
      throw inputError(source, "explore varies the fields of one archetype, as in --vary archetypes.boxer.body=1..6");
    }
  }
  const name = archetypeNamed(base, String(first.path[1]), first.source);
  const ownMatchups = ownMatchupsOf(base, name);
  const packedMatchups = ownMatchups.map(matchupPacker(base));
  const draftOf = (values: readonly string[]): Recipe => ({
    choices: Object.fromEntries(axes.map(({ path }, i) => [formatPath(path.slice(2)), values[i]])),
    set: () => settingsOf(axes, values),
  });
  return {
    archetype: name,
    name,
    opponents: opponentsIn(ownMatchups),
    size: sizeOf(axes),
    alone: trimmed(space, name),
    *recipes() {
      if (sizeOf(axes) > wanted) for (;;) yield draftOf(axes.map(({ values }) => values[dice.die(values.length) - 1]));
      for (const values of combinations(axes.map((axis) => axis.values))) yield draftOf(values);
    },
    matchups(_, data) {
      return packedMatchups.map((each, i) => ({
        side: ownMatchups[i].side,
        packed: withArchetype(each, name, { data }),
      }));
    },
  };
}

/** The scenario with no matchups, and of its archetypes only one and those that it may extend. */
function trimmed({ source, axes }: Space, name: string): Space {
  const whole = withOverrides(source.root, source.overrides);
  const written = fieldsOf(childOf(whole, "archetypes"));
  const kept = new Set(axes.some(({ path }) => path[2] === "extends") ? written.keys() : [name]);
  for (const each of kept) kept.add(textOf(childOf(written.get(each), "extends")) ?? each);
  const archetypes: Node = { place: whole.place, value: new Map([...written].filter(([key]) => kept.has(key))) };
  const root = [...NAMED_SIDES, "matchups", "goals"].reduce(
    (node, key) => withField(node, key, nodeFrom(null, whole.place)),
    withField(whole, "archetypes", archetypes),
  );
  return new Space({ ...source, root, overrides: [] }, {});
}
