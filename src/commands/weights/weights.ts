import { isDeepStrictEqual } from "node:util";
import type { TaskOptions } from "../../output/task.js";
import { mostFightsOf } from "../../results/precision.js";
import { provenanceOf } from "../../results/results.js";
import { type Played, stratumOf } from "../../results/standings.js";
import { matchupPacker, type PackedMatchup, withArchetype } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { type Estimate, type Outcomes, stratifiedScore } from "../../statistics/intervals.js";
import { BLOCKS, blocksOf, pairedChange } from "../../statistics/paired.js";
import { InputError, inputError } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { archetypeNamed, type OwnMatchup, opponentsIn, ownMatchupsOf } from "../../variants/opponents.js";
import { spaceToPlay, withVariants } from "../../variants/search.js";
import { reasonOf, type Space } from "../../variants/space.js";
import { WEIGHTS_FILES, writeWeights } from "./files.js";
import { inOrderOfWorth, type Weight, type WeightsResults } from "./results.js";
import { statsOf } from "./steps.js";

/** A change and the matchups that measure it; none if it cannot be measured. */
interface Change {
  readonly weight?: Weight;
  readonly set: readonly string[];
  readonly packedMatchups: readonly PackedMatchup[];
}

/** Measures what a step in each numeric field of an archetype, and each of its moves, is worth against the field. */
export async function weights(file: string, archetype: string, options: TaskOptions = {}): Promise<WeightsResults> {
  const space = await spaceToPlay(file, options);
  const { base } = space;
  const name = archetypeNamed(base, archetype);
  const ownMatchups = ownMatchupsOf(base, name);
  const each = mostFightsOf(base);
  if (each < BLOCKS) throw inputError(file, `weights needs ${BLOCKS} fights or more, not ${each}; raise --fights`);
  const fights = each * ownMatchups.length;
  const asWritten = { set: [], packedMatchups: ownMatchups.map(matchupPacker(base)) };
  const changes: Change[] = [
    asWritten,
    ...steps(space, name, ownMatchups),
    ...bans(base, name, asWritten.packedMatchups),
  ];

  return withVariants(space, options, Object.values(WEIGHTS_FILES), async (variants, folder) => {
    function* planned() {
      for (const change of changes) {
        const batches = change.packedMatchups.flatMap((packed) =>
          blocksOf(each).map((block) => ({ packed, ...block })),
        );
        yield { ...change, batches };
      }
    }
    const expected = fights * changes.filter(({ packedMatchups }) => packedMatchups.length > 0).length;
    const found: Weight[] = [];
    let before = { score: { value: 0, low: 0, high: 0 }, points: [0] };
    for await (const { variant, played } of variants.play(planned(), expected, 1)) {
      const { weight } = variant;
      if (weight === undefined) before = measured(ownMatchups, played);
      else if (played.length === 0) found.push(weight);
      else {
        const { score, points } = measured(ownMatchups, played);
        found.push({ ...weight, score, change: pairedChange(before.points, points, fights) });
      }
    }
    const results: WeightsResults = {
      formatVersion: 1,
      ...provenanceOf(base),
      archetype: name,
      opponents: opponentsIn(ownMatchups),
      fights,
      score: before.score,
      weights: inOrderOfWorth(found),
    };
    writeWeights(folder, base, results, { ...options, warnings: variants.warnings });
    return results;
  });
}

/** The score, and the points taken in each block over all matchups. `played` has each matchup's blocks in a row. */
function measured(
  ownMatchups: readonly OwnMatchup[],
  played: readonly Played[],
): { score: Estimate; points: number[] } {
  const points = new Array<number>(BLOCKS).fill(0);
  const strata = ownMatchups.map(({ side }, i): Outcomes => {
    const total = { fights: 0, wins: 0, draws: 0 };
    for (let block = 0; block < BLOCKS; block++) {
      const { fights, wins, draws } = stratumOf(played[i * BLOCKS + block], side);
      points[block] += wins + draws / 2;
      total.fights += fights;
      total.wins += wins;
      total.draws += draws;
    }
    return total;
  });
  return { score: stratifiedScore(strata), points };
}

function steps(space: Space, name: string, ownMatchups: readonly OwnMatchup[]): Change[] {
  const sheetIn = (scenario: Scenario): unknown => scenario.archetypes.get(name);
  return statsOf(space.base, name).flatMap((stat) => {
    const label = formatPath(["archetypes", name, ...stat.path]);
    if (stat.isUnset) {
      // A field that is left out counts from 0 only if writing 0 there gives the same fighter.
      const zeroed = space.variant([`${label}=0`]);
      if (zeroed instanceof InputError || !isDeepStrictEqual(sheetIn(zeroed), sheetIn(space.base))) return [];
    }
    return (["up", "down"] as const).map((kind): Change => {
      const set = [`${label}=${stat[kind]}`];
      const weight = { kind, name: formatPath(stat.path), from: stat.value, to: stat[kind] };
      const variant = space.variant(set);
      if (variant instanceof InputError)
        return { weight: { ...weight, note: reasonOf(variant) }, set, packedMatchups: [] };
      const note = space.warningsAddedBy(variant).join("; ") || undefined;
      // A formula is shown as the scenario would store it: 1d6 + 3, and not 1d6 + 2 + 1.
      const to = statsOf(variant, name).find(({ path }) => isDeepStrictEqual(path, stat.path))?.value ?? weight.to;
      return { weight: { ...weight, to, note }, set, packedMatchups: ownMatchups.map(matchupPacker(variant)) };
    });
  });
}

function bans({ archetypes, loaded }: Scenario, name: string, packedMatchups: readonly PackedMatchup[]): Change[] {
  const moves = loaded.ruleset.moves ? (archetypes.get(name)?.moves ?? []) : [];
  return moves
    .filter(({ innate }) => !innate)
    .map(({ name: move }): Change => {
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
