import { describe, expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { loadGame, mistakesOf, ONLY_A, play, said } from "./support.js";

const STATS = "stats: { attack: 7, element: [fire, ice] }";
const inRules = (formula) =>
  `${STATS}\n${ONLY_A}\naction:\n  - let:\n      result: '${formula}'\n  - say: "= {result}"`;
const OF_MOVE = `${STATS}\nmoves: { power: dice }\n${ONLY_A}\naction: [let: { result: move.power }, say: "= {result}"]`;
const withMove = (formula) =>
  `moves: { hit: { power: '${formula}' } }\narchetypes: { a: { life: 9, moves: [hit] }, b: { life: 9, moves: [hit] } }`;

describe.each([
  ["a rules file", (formula, dice) => play(inRules(formula), undefined, dice)],
  ["a scenario", (formula, dice) => play(OF_MOVE, withMove(formula), dice)],
])("in %s", (_, played) => {
  test.each([
    ["INT(attack / 2)", 3],
    ["=INT(-attack / 2)", -4],
    ["TRUNC(-attack / 2)", -3],
    ["ROUND(attack * 1.8, 0)", 13],
    ["ROUND(attack * 18, -1)", 130],
    ["ROUNDDOWN(attack / 2, 0)", 3],
    ["ROUNDUP(-attack / 2, 0)", -4],
    ["CEILING(attack, 5) + FLOOR(attack, 5) + MROUND(attack, 4)", 23],
    ["QUOTIENT(-attack, 2) * SIGN(-attack)", 3],
    ["MEDIAN(9, attack, 1) + POWER(attack, 2) + SUM(1, 2, attack)", 66],
    ["=IF(AND(attack = 7; NOT(attack <> 7); OR(FALSE(); TRUE)); 1; 2)", 1],
    ["IFS(attack > 9, 1, attack > 5, 2, TRUE, 3)", 2],
    ["SWITCH(attack, 6, 1, 7, 2, 3) + CHOOSE(attack - 4, 10, 20, 30)", 32],
    ["RANDBETWEEN(3, 8)", 7, [5]],
    ["2d6ro1", 5, [1, 1, 4]],
    ["2d6ro<=2", 9, [3, 2, 6]],
    ["max(0, 2d6!>=5 + 1)", 15, [5, 6, 1, 2]],
    ["if(d6!>=4+attack, 10, 1)", 1, [5]],
    ["if(1 + d6!>=2*attack, 10, 1)", 10, [6, 6, 1]],
    ["=NOT(attack > 9)*5 + -2^2", 9],
    ["NOT(attack > 9) * 5", 5],
    ["2d{0, 0, 1, 5}", 6, [4, 3]],
    ["3dF + 5", 4, [1, 1, 3]],
  ])("%s is %i", async (formula, value, dice = []) => {
    expect(said(await played(formula, dice))).toEqual([String(value)]);
  });
});

test.each([
  ["d6ro1", 47 / 12],
  ["d6rr<=2", 4.5],
  ["d6!>=5", 5.25],
  ["d{0, 0, 1, 5}", 1.5],
  ["2d6ro<=2kh1", (1 * 1 + 2 * 3 + 3 * 32 + 4 * 64 + 5 * 96 + 6 * 128) / 324],
])("%s comes to %f on average, whether it is rolled or worked out", async (dice, mean) => {
  expect(Number(said(await play(inRules(`round(100 * average(${dice}))`)))[0]) / 100).toBeCloseTo(mean, 1);
  const FIGHTS = 20_000;
  const rules = `${ONLY_A}\naction:\n  - damage: ${dice}`;
  const { a } = tallyOf(
    await loadGame(rules, "maxRounds: 1\narchetypes: { a: { life: 999 }, b: { life: 999 } }"),
    "a",
    "b",
    FIGHTS,
  );
  const { total: sum, squares } = a.fates[0].damageDealt;
  const error = Math.sqrt((Number(squares) / FIGHTS - (Number(sum) / FIGHTS) ** 2) / FIGHTS);
  expect(Math.abs(Number(sum) / FIGHTS - mean)).toBeLessThan(4 * error);
});

test.each([
  ["d6!>=5", "may be a test or a roll"],
  ["2d6r1", "tools disagree"],
  ["2d6ro<2", "tools disagree"],
  ["2d{1, x}", "a die's faces are whole numbers"],
  ["IFS(attack > 9, 1)", "needs a last pair"],
])("%s is refused", async (formula, message) => {
  expect(String(await mistakesOf(inRules(formula)))).toContain(message);
});

test("a sum goes through the group of an outer `it`, and is not taken for a spreadsheet's sum of two numbers", async () => {
  const rules = inRules("sum(enemies, sum(it.enemies, it.life)) + 100 * sum(enemies, sum(it.attack, it.life))");
  const scenario = "archetypes: { a: { life: 30 }, b: { life: 9 } }";
  expect(said(await play(rules, scenario))).toEqual([String(30 + 100 * (7 + 9))]);
});
