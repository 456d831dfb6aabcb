import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { weights } from "../../src/commands/weights/weights.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { halfWidth } from "../../src/statistics/intervals.js";
import { BLOCKS, blocksOf, pairedChange } from "../../src/statistics/paired.js";
import { folderWith, ROOT, readCsv } from "../support/files.js";
import { ROSTER, toy } from "./toy.js";

const setup = { ...toy(), fights: 2001 };
const measuring = weights(setup.file, "cat", setup);
const find = async (kind, name) => (await measuring).weights.find((each) => each.kind === kind && each.name === name);

test("a field that nothing reads, and a move that is never used, weigh exactly 0", async () => {
  const zero = { value: 0, low: 0, high: 0 };
  expect((await find("up", "lore")).change).toEqual(zero);
  expect((await find("down", "lore")).change).toEqual(zero);
  expect((await find("without", "jab")).change).toEqual(zero);
  expect(readCsv(setup.out, "weights.csv").find(({ name }) => name === "lore")).toMatchObject({ from: 3, change: 0 });
});

test("a step, and the loss of a move, score what a run with that change does", async () => {
  const scoreWith = async (...set) =>
    (await run(setup.file, { ...setup, set })).standings.find(({ name }) => name === "cat").score;
  const [base, up] = [await scoreWith(), await find("up", "aim")];
  expect((await measuring).score).toEqual(base);
  expect(up.score).toEqual(await scoreWith("archetypes.cat.aim=13"));
  expect(up.change.value).toBeCloseTo(up.score.value - base.value, 12);
  expect((await find("without", "hook")).score).toEqual(await scoreWith("archetypes.cat.moves=[jab]"));
});

test("a formula steps by its number", async () => {
  const down = await find("down", "damage");
  expect(down).toMatchObject({ from: "1d6", to: "1d6 - 1", score: (await find("without", "hook")).score });
});

test("the pairing gives a narrower interval than two separate runs would", async () => {
  const { change, score } = await find("up", "life");
  expect(halfWidth(change)).toBeLessThan(0.6 * Math.hypot(halfWidth(score), halfWidth((await measuring).score)));
});

test("a paired interval covers the true difference 95% of the time", () => {
  const dice = new SeededDice();
  const [trials, fights] = [2000, 410];
  const changes = Array.from({ length: trials }, () => {
    const rolls = blocksOf(fights).map((block) => Array.from({ length: block.fights }, () => dice.die(10)));
    const winsUpTo = (most) => rolls.map((block) => block.filter((roll) => roll <= most).length);
    return pairedChange(winsUpTo(5), winsUpTo(7), fights);
  });
  const covered = changes.filter(({ low, high }) => low <= 0.2 && high >= 0.2).length / trials;
  expect(Math.abs(covered - 0.95)).toBeLessThan(4 * Math.sqrt((0.95 * 0.05) / trials));
});

test("an archetype that fights only in a team is weighed by the team, and an illegal step is noted", async () => {
  const { file, ...options } = toy(`${ROSTER}teams: { swarm: [ant, ant] }\nmatchups: [[swarm, cat], [bee, cat]]`);
  const results = await weights(file, "ant", { ...options, fights: 400, set: ["archetypes.ant.aim=20"] });
  expect(results.opponents).toEqual(["cat"]);
  expect(results.weights.filter(({ change }) => !change)).toMatchObject([
    { kind: "up", name: "aim", note: expect.stringContaining("over the limit of 20") },
    { kind: "without", name: "jab", note: "it has no other move" },
  ]);
  await expect(weights(file, "swarm", options)).rejects.toThrow("is a team");
  await expect(weights(file, "ant", { ...options, fights: BLOCKS - 1 })).rejects.toThrow("raise --fights");
});

test("a number that is left out and means 0 is weighed too, against the opponents that --only names", async () => {
  const options = { out: folderWith(), workers: 1, fights: 40, only: ["mystic"] };
  const results = await weights(`${ROOT}scenarios/unbalanced.yaml`, "boxer", options);
  expect(results.opponents).toEqual(["mystic"]);
  expect(results.weights).toContainEqual(expect.objectContaining({ name: "bonus.soak", from: "0", to: "-1" }));
});
