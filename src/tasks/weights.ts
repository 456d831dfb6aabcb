import { isDeepStrictEqual } from "node:util";
import { type Estimate, type Outcomes, stratifiedScore } from "../analysis/intervals.js";
import { BLOCKS, blocksOf, pairedChange } from "../analysis/paired.js";
import { mostFightsOf } from "../analysis/precision.js";
import { provenanceOf } from "../analysis/results.js";
import { type Played, stratumOf } from "../analysis/standings.js";
import { inOrderOfWorth, type Weight, type WeightsResults } from "../analysis/weights.js";
import { WEIGHTS_FILES, writeWeights } from "../report/search/weights-files.js";
import { type Contest, contestsOf, withEntrant } from "../scenario/contest.js";
import { archetypeNamed, type Meeting, meetingsOf, opponentsIn } from "../scenario/field.js";
import { InputError, inputError } from "../scenario/mistake.js";
import { formatPath } from "../scenario/path.js";
import type { Scenario } from "../scenario/resolve.js";
import { reasonOf, type Space } from "../scenario/space.js";
import { statsOf } from "../scenario/steps.js";
import { spaceToPlay, withVariants } from "./search.js";
import type { TaskOptions } from "./task.js";

/** A change and the contests that measure it; none if it cannot be measured. */
interface Change {
  readonly weight?: Weight;
  readonly set: readonly string[];
  readonly contests: readonly Contest[];
}

/** Measures what a step in each numeric field of an archetype, and each of its moves, is worth against the field. */
export async function weights(file: string, archetype: string, options: TaskOptions = {}): Promise<WeightsResults> {
  const space = await spaceToPlay(file, options);
  const { base } = space;
  const name = archetypeNamed(base, archetype);
  const meetings = meetingsOf(base, name);
  const each = mostFightsOf(base);
  if (each < BLOCKS) throw inputError(file, `weights needs ${BLOCKS} fights or more, not ${each}; raise --fights`);
  const fights = each * meetings.length;
  const asWritten = { set: [], contests: meetings.map(contestsOf(base)) };
  const changes: Change[] = [asWritten, ...steps(space, name, meetings), ...bans(base, name, asWritten.contests)];

  return withVariants(file, options, Object.values(WEIGHTS_FILES), async (variants, folder) => {
    function* planned() {
      for (const change of changes) {
        const trials = change.contests.flatMap((contest) => blocksOf(each).map((block) => ({ contest, ...block })));
        yield { ...change, trials };
      }
    }
    const expected = fights * changes.filter(({ contests }) => contests.length > 0).length;
    const found: Weight[] = [];
    let before = { score: { value: 0, low: 0, high: 0 }, points: [0] };
    for await (const { variant, played } of variants.play(planned(), expected, 1)) {
      const { weight } = variant;
      if (weight === undefined) before = measured(meetings, played);
      else if (played.length === 0) found.push(weight);
      else {
        const { score, points } = measured(meetings, played);
        found.push({ ...weight, score, change: pairedChange(before.points, points, fights) });
      }
    }
    const results: WeightsResults = {
      formatVersion: 1,
      ...provenanceOf(base),
      archetype: name,
      opponents: opponentsIn(meetings),
      fights,
      score: before.score,
      weights: inOrderOfWorth(found),
    };
    writeWeights(folder, base, results, options);
    return results;
  });
}

/** The score, and the points taken in each block over all matchups. `played` has each matchup's blocks in a row. */
function measured(meetings: readonly Meeting[], played: readonly Played[]): { score: Estimate; points: number[] } {
  const points = new Array<number>(BLOCKS).fill(0);
  const strata = meetings.map(({ side }, i): Outcomes => {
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

function steps(space: Space, name: string, meetings: readonly Meeting[]): Change[] {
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
      if (variant instanceof InputError) return { weight: { ...weight, note: reasonOf(variant) }, set, contests: [] };
      const note = space.warningsAddedBy(variant).join("; ") || undefined;
      // A formula is shown as the scenario would store it: 1d6 + 3, and not 1d6 + 2 + 1.
      const to = statsOf(variant, name).find(({ path }) => isDeepStrictEqual(path, stat.path))?.value ?? weight.to;
      return { weight: { ...weight, to, note }, set, contests: meetings.map(contestsOf(variant)) };
    });
  });
}

function bans({ archetypes, loaded }: Scenario, name: string, contests: readonly Contest[]): Change[] {
  const moves = loaded.ruleset.moves ? (archetypes.get(name)?.moves ?? []) : [];
  return moves
    .filter(({ innate }) => !innate)
    .map(({ name: move }): Change => {
      const weight = { kind: "without", name: move } as const;
      if (moves.length === 1) return { weight: { ...weight, note: "it has no other move" }, set: [], contests: [] };
      return { weight, set: [], contests: contests.map((each) => withEntrant(each, name, { without: move })) };
    });
}
