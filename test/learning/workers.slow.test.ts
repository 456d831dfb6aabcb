import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { merge } from "../../src/commands/merge/merge.js";
import { countedFight, replay } from "../../src/commands/replay/replay.js";
import { runShard } from "../../src/commands/run/shard.js";
import { Coach } from "../../src/runner/lessons/coach.js";
import { simulate } from "../../src/runner/simulate.js";
import { Threads } from "../../src/runner/threads/threads.js";
import { loadScenario } from "../../src/scenario/load.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";
import { describeWithRedis, farm } from "../distributed/redis.js";
import { filesIn, filesOfRun } from "../distributed/support.js";
import { folderWith } from "../support/files.js";
import { gameFile, rulesFile, SMALL_DUEL } from "./support.js";

const FILE = gameFile("duel", { ...SMALL_DUEL, ai: "expert", effort: 0.02, fights: 5001 });
const archetypes = { winder: { life: 20, windUps: 3 }, drinker: { life: 14, potions: 2 }, stout: { life: 26 } };
const FILES = { experts: FILE, defaults: rulesFile("duel", { archetypes, effort: 0.3, fights: 2001 }) };
const runs = new Map();
const wholeRun = (file = FILE) => runs.get(file) ?? runs.set(file, filesOfRun(file)).get(file);

test.each(Object.entries(FILES))(
  "%s give the same bytes on two workers, and over shards, as on one",
  async (_, file) => {
    expect(JSON.parse((await wholeRun(file))["results.json"]).matchups[0]).toHaveProperty("learning");
    expect(await filesOfRun(file, { workers: 2 })).toEqual(await wholeRun(file));
    const [shards, out] = [folderWith(), folderWith()];
    for (const part of [1, 2]) await runShard(file, `${part}/2`, { out: join(shards, `${part}`), workers: 1 });
    await merge(
      [1, 2].map((part) => join(shards, `${part}`, "shard.json")),
      { out },
    );
    expect(filesIn(out)).toEqual(await wholeRun(file));
  },
);

test("replay shows the fight that the experts played", async () => {
  const [{ longest }] = JSON.parse((await wholeRun())["results.json"]).matchups;
  const scenario = await loadScenario(FILE);
  const [matchup] = scenario.matchups;
  const { ending } = await countedFight(scenario, matchup, longest);
  expect(ending.rounds).toBe(longest.rounds);
  expect(replay(scenario, matchup, longest).ending.rounds).toBeLessThan(longest.rounds);
});

test("each learner learns a matchup once, however many blocks and runs play it", async () => {
  const scenario = await loadScenario(FILE);
  const threads = new Threads(1);
  const learners = [];
  const play = (job) => {
    learners.push(...job.blocks.flatMap(({ drill }) => drill?.learner ?? []));
    return threads.play(job);
  };
  const coach = new Coach({ capacity: 2, play, close: () => threads.close() });
  const batch = () => ({ packed: matchupPacker(scenario)(scenario.matchups[0]), fights: 4100 });
  const tallies = [];
  for await (const { tally } of simulate(coach, [batch(), batch()], { expectedFights: 1 })) tallies.push(tally);
  await coach.close();
  expect(learners.sort()).toEqual([0, 1, 2, 3]);
  expect(tallies[1]).toEqual(tallies[0]);
  expect(tallies[0].learning.learners.map(({ fights }) => fights)).toEqual([1025, 1025, 1025, 1025]);
});

describeWithRedis("over a queue", () => {
  test("experts and defaults give the same bytes", async (context) => {
    const site = await farm(context);
    await site.worker(["--ruleset", join(dirname(FILE), "game.ts")]);
    for (const file of Object.values(FILES))
      expect(await filesOfRun(file, { queue: site.url })).toEqual(await wholeRun(file));
  });
});
