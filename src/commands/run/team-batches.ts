import type { Side } from "../../engine/api/game.js";
import type { Observer } from "../../output/task.js";
import { makeupOfPacked } from "../../results/figures/figures.js";
import { likelyStrongest } from "../../results/figures/strongest-teams.js";
import { mostFightsOf } from "../../results/precision.js";
import type { Workers } from "../../runner/job.js";
import { simulate } from "../../runner/simulate.js";
import { matchupPacker, needsLesson, type PackedMatchup } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { heroesOf, picksOf, type Slot } from "../../scenario/sides/drafts.js";
import { onSearchDice } from "../../variants/search.js";
import type { RunBatch } from "./run.js";

/** The pilot and the ten teams together add a fifth to a run of 100,000 fights, and ever less to a longer one. */
const PILOT = { share: 1 / 10, least: 5_000, most: 50_000 };
const EACH_TEAM = { share: 1 / 400, least: 1_000, most: 50_000 };

function fightsFor({ share, least, most }: typeof PILOT, fights: number): number {
  return Math.min(fights, most, Math.max(least, Math.ceil(fights * share)));
}

/**
 * The fights that measure each draft's likely strongest teams. Those are found by a pilot run on the search's dice,
 * so every shard finds the same ones without seeing the others' fights, and no luck that chose a team flatters it.
 */
export async function teamBatchesOf(scenario: Scenario, workers: Workers, observer: Observer): Promise<RunBatch[]> {
  const choosing = [...scenario.drafts.values()].filter((draft) =>
    heroesOf(draft).some((hero) => picksOf(draft).includes(hero)),
  );
  const hasChoice = (side: string): boolean => choosing.some(({ name }) => name === side);
  const drafted = scenario.matchups.filter(({ a, b }) => hasChoice(a) || hasChoice(b));
  if (drafted.length === 0) return [];

  const pack = matchupPacker(scenario);
  const [piloted, fights] = [PILOT, EACH_TEAM].map((size) => fightsFor(size, mostFightsOf(scenario)));
  const pilots = drafted.map((matchup) => ({
    ...onSearchDice(pack(matchup), piloted),
    brief: "figures" as const,
    matchup,
  }));
  observer.onProgress?.({ fights: 0, fraction: 0 });
  const batches: RunBatch[] = [];
  const options = { expectedFights: piloted * pilots.length, signal: observer.signal };
  for await (const { batch, tally } of simulate(workers, pilots, options)) {
    const { matchup } = batch;
    const strongest = likelyStrongest(matchup, tally, makeupOfPacked(batch.packed).slots);
    for (const side of matchup.a === matchup.b ? (["a"] as const) : (["a", "b"] as const)) {
      for (const slots of hasChoice(matchup[side]) ? strongest(side) : []) {
        const team = { side, members: heroesOf({ slots }) };
        batches.push({ matchup, team, fights, brief: "outcomes", packed: withTeam(pack(matchup), side, slots) });
      }
    }
  }
  return batches;
}

/** The side gets another name, and with it dice of its own. */
function withTeam(packed: PackedMatchup, side: Side, slots: readonly Slot[]): PackedMatchup {
  const own = packed[side];
  const narrowed = own.slots?.map(({ budget: _, ...slot }, i) => ({
    ...slot,
    count: slots[i].count,
    from: slot.from.filter(({ name }) => slots[i].from.includes(name)),
  }));
  return {
    ...packed,
    learnsAs: needsLesson(packed) ? packed : undefined,
    [side]: { ...own, name: `${own.name} (${heroesOf({ slots }).join(", ")})`, slots: narrowed },
  };
}
