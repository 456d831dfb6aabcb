import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { weightsText } from "../../src/commands/weights/view.js";
import { weights } from "../../src/commands/weights/weights.js";
import { SeededDice } from "../../src/engine/dice/dice.js";
import { halfWidth } from "../../src/statistics/intervals.js";
import { BLOCKS, blocksOf, pairedChange } from "../../src/statistics/paired.js";
import { folderWith, ROOT, readCsv, scenarioFile } from "../support/files.js";
import { ROSTER, toy } from "./toy.js";

const setup = { ...toy(), fights: 2001 };
const measuring = weights(setup.file, "cat", setup);
const find = async (kind, name) => (await measuring).weights.find((each) => each.kind === kind && each.name === name);

test("where no fight differed, the change is 0 and its interval is still open", async () => {
  for (const weight of [await find("up", "lore"), await find("down", "lore"), await find("without", "jab")]) {
    const { value, low, high } = weight.change;
    expect([value, low]).toEqual([0, -high]);
    // A change of 3 in so many fights goes unseen one time in twenty.
    expect(high * (await measuring).fights).toBeGreaterThan(3);
    expect(high * (await measuring).fights).toBeLessThan(5);
  }
  expect(weightsText(await measuring, "")).toMatch(/lore .* 0 \(-0\.1 to \+0\.1\)/);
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

test.each([1, 3, 7, 15, 60])("a paired interval covers an effect that turns %d fights, on average", (turned) => {
  const dice = new SeededDice();
  const [trials, fights] = [500, 400];
  const changes = Array.from({ length: trials }, () => {
    const after = blocksOf(fights).map(
      (block) => Array.from({ length: block.fights }).filter(() => dice.die(fights) <= turned).length,
    );
    return pairedChange(new Array(BLOCKS).fill(0), after, fights);
  });
  const covered = changes.filter(({ low, high }) => low <= turned / fights && high >= turned / fights).length / trials;
  expect(covered).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / trials));
});

const RATES = `import { defineRuleset, formula, life, whole, z } from "fairfight/ruleset";
const rate = () => z.number().min(0).max(1).default(0);
export default defineRuleset({
  apiVersion: 1,
  archetype: z.object({
    life: life(), crit: rate(), dodge: rate(), aim: rate(), block: rate(), rank: whole(), armor: whole().default(0),
    power: z.number(), hits: z.number(), damage: formula(),
  }),
  turn: (fighter, fight) => fight.deal(fighter.moves[0], fight.target(fighter), fight.dice.roll(fighter.sheet.damage) * fighter.sheet.hits),
});`;
const KNIGHTS = `ruleset: ./rates.js
archetypes:
  knight: { life: 800, crit: 12.5%, dodge: 30%, aim: 95%, rank: 3, power: 200%, hits: 2, damage: 2d20 + 40 }
  rival: { extends: knight, armor: 60, block: 20% }`;

async function knightBy(...step) {
  const out = folderWith();
  const results = await weights(scenarioFile(KNIGHTS, { "rates.js": RATES }), "knight", {
    out,
    workers: 1,
    fights: 40,
    step,
  });
  const ups = Object.fromEntries(results.weights.filter(({ kind }) => kind === "up").map(({ name, to }) => [name, to]));
  return { out, results, ups };
}

test("a step is a tenth of the value, as near as the field allows, and is shown wherever its worth is", async () => {
  const { out, results, ups } = await knightBy();
  expect(ups).toEqual({
    ...{ life: "880", crit: "0.1375", dodge: "0.33", power: "2.2", damage: "2d20 + 46" },
    ...{ aim: "1", rank: "4", hits: "3", armor: "6", block: "0.02" },
  });
  const text = weightsText(results, out);
  expect(text).toMatch(/crit +12\.5% +1\.25 points \(10%\)/);
  expect(text).toMatch(/life +800 +80 \(10%\)/);
  expect(text).toMatch(/aim +95% +up 5 points \(5\.3%\), down 9\.5 points \(10%\)/);
  expect(readCsv(out, "weights.csv").find(({ name }) => name === "dodge")).toMatchObject({
    step: 0.03,
    step_share: 0.1,
  });
  expect(readFileSync(join(out, "weights.html"), "utf8")).toContain("3 points (10%)");
});

test("an opponent that extends the archetype does not take the step with it", async () => {
  const lifeUp = async (rival) => {
    const { file, ...options } = toy(
      `ruleset: ./toy.mjs\nmoves: { jab: {} }\narchetypes: { ant: { life: 8, aim: 10 }, bee: ${rival} }`,
    );
    const results = await weights(file, "ant", { ...options, fights: 400, step: ["life=8"] });
    return results.weights.find(({ kind, name }) => kind === "up" && name === "life").change;
  };
  const change = await lifeUp("{ extends: ant }");
  expect(change.low).toBeGreaterThan(0.2);
  expect(change).toEqual(await lifeUp("{ life: 8, aim: 10 }"));
});

test("--step sets the share for every field, or the size for one", async () => {
  const { ups } = await knightBy("20%", "crit=5%", "archetypes.knight.rank=2", "damage=50%");
  expect(ups).toMatchObject({ life: "960", dodge: "0.36", crit: "0.175", rank: "5", damage: "2d20 + 71" });
  expect((await knightBy("1")).ups).toMatchObject({ life: "801", dodge: "0.33" });
});

test.each([
  ["lfe=5", 'knight has no number "lfe" to weigh; did you mean "life"?'],
  ["life=2.5", "life moves by whole numbers"],
  ["life=0", "expected a size above 0"],
  ["0.1", "a step for every field is a share, as in 5%, or a whole number"],
])("--step %s is refused", async (step, message) => {
  await expect(knightBy(step)).rejects.toThrow(`--step ${step}: ${message}`);
});
