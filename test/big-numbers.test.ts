import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { merge } from "../src/commands/merge/merge.js";
import { run } from "../src/commands/run/run.js";
import { runShard } from "../src/commands/run/shard.js";
import { filesIn } from "./distributed/support.js";
import { folderWith, readCsv, readJson, scenarioFile } from "./support/files.js";

/** The giant strikes six times for up to a billion, and the mouse never strikes back. */
const GAME = `import { defineRuleset, life, whole, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({ life: life(), blows: whole() }),
  amounts: ["fury"],
  turn(fighter, fight) {
    const [move] = fighter.moves;
    for (let blow = 0; blow < fighter.sheet.blows; blow++) {
      const damage = fight.dice.die(4) === 1 ? 0 : fight.dice.die(1e6) * 999;
      move.amounts.fury.add(damage * 1001);
      fight.deal(move, fighter.enemies[0], damage);
    }
  },
});`;
const FIGHTS = 26_000;
const file = scenarioFile(
  {
    ruleset: "./game.js",
    fights: FIGHTS,
    maxRounds: 1,
    archetypes: { giant: { life: 1e9, blows: 6 }, mouse: { life: 1, blows: 0 } },
  },
  { "game.js": GAME },
);
const out = folderWith();
const running = run(file, { out, workers: 1 });

test("damage with too many different values is reported in stated bins, with its exact mean", async () => {
  await running;
  const bins = readCsv(out, "bins.csv");
  expect(bins.slice(0, 2)).toMatchObject([
    { file: "damage.csv", archetype: "giant", move: "attack", bin_width: 100_000, from: 0, to: 0 },
    { from: 1, to: 99_999 },
  ]);
  expect(
    readCsv(out, "damage.csv")
      .map(({ damage, count }) => [damage, count])
      .join(),
  ).toBe(bins.map(({ from, count }) => [from, count]).join());

  // The totals of the fights are few enough to be listed one by one.
  const total = readCsv(out, "fight-damage.csv").reduce((sum, { damage, count }) => sum + damage * count, 0);
  const { damage, events } = readJson(out, "results.json").matchups[0].detail.a;
  expect(damage).toMatchObject([{ count: 6 * FIGHTS, mean: total / (6 * FIGHTS), binWidth: 100_000 }]);
  expect(readFileSync(join(out, "events.csv"), "utf8")).toContain(`fury,${6 * FIGHTS},${BigInt(total) * 1001n}\r\n`);
  expect(events[0].total).toBe(Number(BigInt(total) * 1001n));
});

test("its shards merge to the same bytes, and a later run without bins leaves no bins.csv", async () => {
  await running;
  const shards = [];
  for (const part of ["2/2", "1/2"]) shards.push((await runShard(file, part, { out: folderWith(), workers: 1 })).file);
  const { folder } = await merge(shards, { out: folderWith() });
  expect(filesIn(folder)).toEqual(filesIn(out));
  await run(file, { out: folder, workers: 1, fights: 10 });
  expect(filesIn(folder)).not.toHaveProperty(["bins.csv"]);
});
