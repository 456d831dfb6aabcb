import { expect, test } from "vitest";
import { countOf, tallyOf, totalOf } from "../support/fights.js";
import { loadGame, mistakesOf, ONLY_A, play } from "./support.js";

const RAGE = `stats: { life: 99, might: 2, def: 0 }
moves: { damage: dice }
statuses: { rage: { change: { might: might + 10 } } }
triggers: { fightStart: [give: rage] }
${ONLY_A}`;
const HIT = "action: [damage: move.damage]";
const armed = (formula) =>
  `moves: { axe: { damage: "${formula}" } }\narchetypes: { a: { moves: [axe] }, b: { def: 3, might: 5, life: 60, moves: [axe] } }`;
const lifeLost = async (rules, formula, dice = [], rounds = 1) =>
  60 - (await play(`${RAGE}\n${rules}`, armed(formula), dice, rounds)).b.life[0];

test.each([
  ["1d8 + might", [4], 16],
  ["1d8 + base(might)", [4], 6],
  ["might * 4 - target.def * 2", [], 42],
  ["target.might - base(target.might)", [], 10],
  ["(target.def)d6", [1, 2, 3], 6],
  ["floor(target.life / 4)", [], 15],
])("%s reads stats as they are now", async (formula, dice, damage) => {
  expect(await lifeLost(HIT, formula, dice)).toBe(damage);
});

test("so do its average, its most and its dice", async () => {
  expect(await lifeLost('action: [damage: "round(average(move.damage)) + most(move.damage)"]', "2d4 + might")).toBe(
    17 + 20,
  );
  expect(await lifeLost("action: [damage: dice(move.damage)]", "(might - 10)d4 + might", [1, 2])).toBe(3);
});

test("a buffed die has the mean that it has on paper", async () => {
  const fights = 4_000;
  const { a } = tallyOf(await loadGame(`${RAGE}\n${HIT}`, `maxRounds: 1\n${armed("1d8 + might")}`), "a", "b", fights);
  const [{ counts }] = a.damage;
  expect(Math.abs(totalOf(counts) / countOf(counts) - 16.5)).toBeLessThan(4 * Math.sqrt(63 / 12 / fights));
});

test("a formula belongs to the fighter whose field it is", async () => {
  const rules = `stats: { might: 1, thorns: 0d6 }\n${ONLY_A}\naction: [{ harm: target.thorns, to: self }]`;
  const { a } = await play(rules, "archetypes: { a: { life: 20 }, b: { life: 20, might: 7, thorns: might } }");
  expect(a.life).toEqual([13]);
});

test("one that names a stat which is worked out from it is stopped with the cause", async () => {
  const rules = `stats: { might: 1, bonus: 0d6 }\nstatuses: { rage: { change: { might: round(average(bonus)) } } }\naction: [{ give: rage, to: self }, damage: might]`;
  const scenario = (bonus) => `archetypes: { a: { life: 20, bonus: ${bonus} }, b: { life: 20 } }`;
  await expect(play(rules, scenario("might + 1"))).rejects.toThrow("goes in a circle");
  expect((await play(rules, scenario("base(might) + 1"))).b.life).toEqual([18]);
});

test("a name that the rules lack is a located mistake", async () => {
  expect(await mistakesOf(`${RAGE}\n${HIT}`, armed("1d8 - target.deff"))).toEqual([
    expect.stringMatching(/:2:\d+: moves\.axe\.damage: .*did you mean "(target\.)?def"\?/),
  ]);
});

test("brackets change nothing in what a step may summon", async () => {
  const summoning = (pet) => mistakesOf(`stats: { pet: archetype }\naction: [summon: ${pet}]`);
  const [refusal] = await summoning("target.pet");
  expect(refusal).toContain("summon");
  expect(await summoning("(target.pet)")).toEqual([refusal]);
  expect(await summoning("(pet)")).toEqual([]);
});

test("a name in a branch that is not taken stops neither a replay nor a mean", async () => {
  const rules = `stats: { armor: 2, blow: 0d6 }
derived: { ratio: floor(100 / armor) }
statuses: { sunder: { change: { armor: 0 } } }
${ONLY_A}
action: [{ give: sunder, to: self }, damage: blow + round(average(blow))]`;
  const { b } = await play(rules, 'archetypes: { a: { life: 20, blow: "if(armor > 0, ratio, 3)" }, b: { life: 20 } }');
  expect(b.life).toEqual([14]);
});

test("a formula of more than 32 bits has its true mean, and is told as it is", async () => {
  const rules = `stats: { might: 5000000, blow: 0d6 }\n${ONLY_A}\naction: [damage: round(average(blow) / 1e9), damage: round(blow / 1e9)]`;
  const { a, commentary } = await play(
    rules.replaceAll("1e9", "1000000000"),
    "archetypes: { a: { life: 20, blow: d4 + 1000 * might }, b: { life: 20 } }",
    [3],
  );
  expect(a.damage.attack).toEqual([5, 5]);
  expect(commentary.join()).toContain("1d4 + 5000000000: 5000000003");
});

test.each([
  ["(might * 1000)d6", "12,000 dice is over the limit"],
  ["floor(10 / def)", "division by zero: def is 0"],
])("a fault in %s names the field that holds it", async (formula, cause) => {
  await expect(lifeLost(HIT, formula)).rejects.toThrow(`in the damage of axe, which is ${formula}: ${cause}`);
});

test("a name that is subtracted is shown as it was typed", async () => {
  const { resolved } = await loadGame(`${RAGE}\n${HIT}`, armed("1d8 + might - target.def"));
  expect(resolved.moves.axe.damage).toBe("1d8 + might - target.def");
});
