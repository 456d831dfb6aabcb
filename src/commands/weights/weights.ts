import { isDeepStrictEqual } from "node:util";
import { average, chunk } from "simple-statistics";
import { mergeLearning } from "../../engine/tally/learning.js";
import type { TaskOptions } from "../../output/task.js";
import { rateLuckOf } from "../../results/learning.js";
import { mostFightsOf } from "../../results/precision.js";
import { provenanceOf } from "../../results/results.js";
import type { Played } from "../../results/standings.js";
import { setOf } from "../../scenario/load.js";
import type { Matchup } from "../../scenario/matchups.js";
import { matchupPacker, type PackedMatchup, withArchetype } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, halfWidth } from "../../statistics/intervals.js";
import { BLOCKS, blocksOf, pairedChange } from "../../statistics/paired.js";
import { InputError, inputError } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { wantedBy } from "../../variants/figure-option.js";
import { archetypeNamed } from "../../variants/opponents.js";
import { spaceToPlay, withVariants } from "../../variants/search.js";
import { reasonOf, type Space } from "../../variants/space.js";
import { WEIGHTS_FILES, writeWeights } from "./files.js";
import { nameOf, nudgesOf } from "./nudges.js";
import { inOrderOfWorth, type Weight, type WeightsResults } from "./results.js";
import { type Stat, statsOf } from "./stats.js";
import { yardstickOf } from "./yardstick.js";

export interface WeightsOptions extends TaskOptions {
  /** Each as `5%` or `1` for every field, or as `FIELD=SIZE` for one. */
  readonly step?: readonly string[];
  /** What to measure in place of the score, such as `fallRate` or `party.anyFalls`. */
  readonly figure?: string;
}

/** A change and the matchups that measure it; none if it cannot be measured. */
interface Alteration {
  readonly weight?: Weight;
  readonly set: readonly string[];
  readonly packedMatchups: readonly PackedMatchup[];
}

/** Measures what a step in each numeric field of an archetype, and each of its moves, is worth against the field. */
export async function weights(file: string, archetype: string, options: WeightsOptions = {}): Promise<WeightsResults> {
  const space = await spaceToPlay(file, options);
  const { base } = space;
  const name = archetypeNamed(base, archetype);
  const yardstick = yardstickOf(base, name, options.figure);
  const { matchups: ownMatchups, figure, teams } = yardstick;
  const wanted = wantedBy(yardstick.wanted);
  const each = mostFightsOf(base);
  if (each < BLOCKS) throw inputError(file, `weights needs ${BLOCKS} fights or more, not ${each}; raise --fights`);
  const fights = each * ownMatchups.length;
  const asWritten = { set: [], packedMatchups: ownMatchups.map(matchupPacker(base)) };
  const changes: Alteration[] = [
    asWritten,
    ...nudged(space, name, ownMatchups, options.step ?? []),
    ...bans(base, name, asWritten.packedMatchups),
  ];

  return withVariants(space, options, Object.values(WEIGHTS_FILES), async (variants, folder) => {
    function* planned() {
      for (const change of changes) {
        const batches = change.packedMatchups.flatMap((packed, i) =>
          blocksOf(each).map((block) => ({
            packed,
            wanted: wanted(ownMatchups[i]),
            ...block,
          })),
        );
        yield { ...change, batches };
      }
    }
    // Blocks share their learners, so the learners' luck shows in no difference between blocks.
    const measured = (played: readonly Played[]) => {
      const { score, points } = yardstick.measure(played, fights);
      const luck = halfWidth(score) * Math.sqrt(each * luckOfBlocks(played));
      return { score: widened(score, luck), points, luck };
    };
    const expected = fights * changes.filter(({ packedMatchups }) => packedMatchups.length > 0).length;
    const found: Weight[] = [];
    let before = { score: { value: 0, low: 0, high: 0 }, points: [0], luck: 0 };
    for await (const { variant, played } of variants.play(planned(), expected, 1)) {
      const { weight } = variant;
      if (weight === undefined) before = measured(played);
      else if (played.length === 0) found.push(weight);
      else {
        const { score, points, luck } = measured(played);
        found.push({
          ...weight,
          score,
          change: widened(pairedChange(before.points, points, fights), Math.hypot(before.luck, luck)),
        });
      }
    }
    const results: WeightsResults = {
      formatVersion: 1,
      ...provenanceOf(base),
      archetype: name,
      ...(figure && { figure }),
      ...(teams && { teams }),
      opponents: yardstick.opponents,
      fights,
      score: before.score,
      weights: inOrderOfWorth(found),
      choosers: variants.choosers,
    };
    writeWeights(folder, base, results, {
      ...options,
      set: setOf(options),
      warnings: variants.warnings,
      choosers: results.choosers,
    });
    return results;
  });
}

/** The average over the matchups, each of which was played in blocks. */
function luckOfBlocks(played: readonly Played[]): number {
  return average(
    chunk([...played], BLOCKS).map((blocks) => {
      const dealt = blocks.flatMap((block) => block.dealt ?? []);
      return dealt.length > 0 ? rateLuckOf(dealt.reduce(mergeLearning)) : 0;
    }),
  );
}

function widened(estimate: Estimate, reach: number): Estimate {
  const { value, low, high } = estimate;
  if (reach === 0) return estimate;
  return { value, low: value - Math.hypot(value - low, reach), high: value + Math.hypot(high - value, reach) };
}

function nudged(space: Space, name: string, ownMatchups: readonly Matchup[], asked: readonly string[]): Alteration[] {
  const setting = ({ path }: Stat, value: string): string[] => [
    `${formatPath(["archetypes", name, ...path])}=${value}`,
  ];
  // A field that is left out counts from 0 only if writing 0 there gives the same fighter.
  const stats = statsOf(space.base, name).filter((stat) => {
    if (!stat.isUnset) return true;
    const zeroed = space.variant(setting(stat, "0"));
    return (
      !(zeroed instanceof InputError) && isDeepStrictEqual(zeroed.archetypes.get(name), space.base.archetypes.get(name))
    );
  });
  return nudgesOf(space, name, stats, asked).map(({ stat, kind, to, size, isRate }): Alteration => {
    const set = withoutHeirs(space, name, setting(stat, to));
    const weight: Weight = {
      kind,
      name: nameOf(stat),
      from: stat.value,
      to,
      step: size,
      ...(stat.size !== 0 && { stepShare: size / Math.abs(stat.size) }),
      ...(isRate && { isRate }),
    };
    const variant = space.variant(set);
    if (variant instanceof InputError)
      return { weight: { ...weight, note: reasonOf(variant) }, set, packedMatchups: [] };
    const note = space.warningsAddedBy(variant).join("; ") || undefined;
    // A formula is shown as the scenario would store it: 1d6 + 3, and not 1d6 + 2 + 1.
    const stored = statsOf(variant, name).find(({ path }) => isDeepStrictEqual(path, stat.path))?.value ?? to;
    return { weight: { ...weight, to: stored, note }, set, packedMatchups: ownMatchups.map(matchupPacker(variant)) };
  });
}

/** `set`, and then what puts back each archetype that extends `name`: an opponent that moved too would hide the change. */
function withoutHeirs(space: Space, name: string, set: readonly string[]): string[] {
  const variant = space.variant(set);
  const heirs = Object.entries(space.base.resolved.archetypes).filter(
    ([other, data]) =>
      other !== name &&
      !(variant instanceof InputError) &&
      !isDeepStrictEqual(data, variant.resolved.archetypes[other]),
  );
  return [...set, ...heirs.map(([heir, data]) => `${formatPath(["archetypes", heir])}=${JSON.stringify(data)}`)];
}

function bans({ archetypes, loaded }: Scenario, name: string, packedMatchups: readonly PackedMatchup[]): Alteration[] {
  const moves = loaded.ruleset.moves ? (archetypes.get(name)?.moves ?? []) : [];
  return moves
    .filter(({ innate }) => !innate)
    .map(({ name: move }): Alteration => {
      const weight = { kind: "without", name: move } as const;
      if (moves.length === 1)
        return { weight: { ...weight, note: "it has no other move" }, set: [], packedMatchups: [] };
      return {
        weight,
        set: [],
        packedMatchups: packedMatchups.map((each) => withArchetype(each, name, { without: move })),
      };
    });
}
