import { expect, test } from "vitest";
import { explore } from "../../src/commands/explore/explore.js";
import { learn } from "../../src/commands/learn/learn.js";
import { run } from "../../src/commands/run/run.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { tune } from "../../src/commands/tune/tune.js";
import { gameFile } from "../rules-file/support.js";
import { folderWith } from "../support/files.js";

const RULES = `stats: { life: 20 }
turns: { clock: { recovery: 1s } }
basicMoves: { hit: { do: [damage: d6] } }
defaultMove: first`;
const game = (more = "") =>
  gameFile(
    RULES,
    `maxRounds: 60s\neffort: 0.1\narchetypes: { ox: { life: 100 }, fly: { life: 5 }, post: { dummy: true, life: 1 } }\n${more}`,
  );
const quickly = (more = {}) => ({ fights: 200, workers: 1, out: folderWith(), ...more });
const vary = ["archetypes.ox.life=100,120"];

// The ox wins every fight that can be won, so a dummy's draws would pull its score toward a half.
test("a fight against a dummy is no part of the score that explore or learn gives", async () => {
  const explored = await explore(game(), quickly({ vary }));
  expect(explored.opponents).toEqual(["fly"]);
  const { standings } = await learn(game(), quickly());
  expect(standings.map(({ name, scripted }) => [name, scripted.value])).toEqual([
    ["ox", 1],
    ["fly", 0],
  ]);
  await expect(learn(game("matchups: [[ox, post]]"), quickly())).rejects.toThrow("nobody wins against a dummy");
});

test("a dummy has no score to follow, to tune or to meet a goal with", async () => {
  const { series } = await sweep(game(), quickly({ vary }));
  expect(series.flatMap((each) => each.side ?? [])).toEqual(["ox", "fly"]);
  const { after: tuned } = await tune(game(), quickly({ vary }));
  const { goals } = await run(game('goals: [{ archetype: "*", score: [40%, 60%] }]'), quickly());
  for (const each of [goals, tuned]) expect(each.map(({ side }) => side).sort()).toEqual(["fly", "ox"]);
});

test("a goal for the score of one who meets only a dummy is a mistake that is named", async () => {
  const file = game("matchups: [[ox, post]]\ngoals: [{ archetype: ox, score: [40%, 60%] }]");
  await expect(run(file, quickly())).rejects.toThrow("no matchup that is played bears on this goal");
});
