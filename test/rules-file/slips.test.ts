import { expect, test } from "vitest";
import { withoutPlace } from "../../src/text/mistake.js";
import { loadGame, mistakesOf, movesIn, ONLY_A, play } from "./support.js";

const STATS =
  "stats: { life: 20, might: 2, luck: 25, crit: 25%, odds: 12.5, kind: [fire, ice], flies: [No, Yes], weapon: 1d6 }";
const withStats = (fields = "") => `archetypes: { a: { ${fields} }, b: {} }`;
const doing = (...steps) => `${STATS}\n${ONLY_A}\naction:\n${steps.map((step) => `  - ${step}`).join("\n")}`;
const testing = (condition) => doing(`{ if: "${condition}", damage: 1 }`);

test.each([
  ["kind", "compare it, as in kind == fire"],
  ["kind == fire or ice", '"ice" is a word that is never none'],
  ["might == 1 or 2", "write might == 2"],
  ["25%", "write chance(25%)"],
  ["might == 20 or 1", "write might == 1"],
  ["might == (1 or 3)", "1 alone always holds"],
  ["d100 <= crit - target.crit + 5%", "write 100 * (crit - target.crit + 5%)"],
  ["luck <= crit", "write 100 * crit"],
  ["life / maxLife < 50", "write 50%"],
  ["0.25", "write chance(0.25)"],
  ["d6", "1d6 is never 0"],
  ["chance(luck)", "write chance(luck / 100)"],
  ["chance(luck + 5%)", "luck is a whole number"],
  ["d100 <= crit", "write 100 * crit"],
  ["d100 <= 25%", "write chance(25%)"],
  ["crit > 20", "write 20%"],
  ["lifePercent < crit", "write 100 * crit"],
  ["d20 == 18-20", "looks like a range"],
])("the test %s is refused", async (condition, words) => {
  expect(await mistakesOf(testing(condition), withStats())).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["chance(odds)", "odds is 12.5"],
  ["chance(2 * luck)", "write chance((2 * luck) / 100)"],
  ["chance(1.5 * luck)", "is 37.5"],
])("the test %s stops the fight at its line", async (condition, words) => {
  await expect(play(testing(condition), withStats())).rejects.toMatchObject({
    line: 6,
    message: expect.stringContaining(words),
  });
});

test.each([
  ["flies", "", [], 0],
  ["not flies", "", [], 1],
  ["flies", "flies: yes", [], 1],
  ["chance(luck / might)", "", [], 1],
  ["chance(crit)", "crit: 600%", [], 1],
  ["2d6>=7", "", [3, 4], 1],
  ["d6!>=7", "", [6, 1], 1],
])("the test %s means what it says, with {%s}", async (condition, fields, dice, damage) => {
  expect((await play(testing(condition), withStats(fields), dice)).b.life).toEqual([20 - damage]);
});

test.each([
  ["2-12", "write 1d11 + 1"],
  ["1 - 6", "write 1d6"],
  ["1–6", "write 1d6"],
  ["might + 1-6", "write 1d6"],
  ["0-3 + might", "write 1d4 - 1"],
  ["3d6! >= 5", "3d6!>=5, with no space"],
  ["might + 3d6!>5", "3d6!>=5, with no space"],
  ["2 * (3d6! >=5)", "3d6!>=5, with no space"],
  ["d6!=6", "tests the total"],
  ["3d6!=5", "to count dice write successes"],
  ["5d10 >= 8", "write successes(5d10 >= 8)"],
])("the amount %s is refused, in the rules and in a scenario", async (amount, words) => {
  expect(await mistakesOf(doing(`damage: ${amount}`), withStats())).toEqual([expect.stringContaining(words)]);
  const inScenario = await mistakesOf(doing("damage: weapon"), withStats(`weapon: "${amount}"`));
  expect(inScenario).toEqual([expect.stringMatching(/weapon: .*(?:range|tests the total)/)]);
});

test("a test of dice keeps its doubt under another name", async () => {
  expect(await mistakesOf(doing("let: { hits: 5d10>=8 }", "damage: hits"), withStats())).toEqual([
    expect.stringContaining("write successes(5d10 >= 8)"),
  ]);
});

test.each([
  ["10-3", [], 7],
  ["might*3-5", [], 1],
  ["5 * (2d6 >= 7)", [3, 4], 5],
  ["successes(2d10!>=8)", [10, 8, 1], 2],
])("the amount %s is plain arithmetic", async (amount, dice, damage) => {
  expect((await play(doing(`damage: ${amount}`), withStats(), dice)).a.damage.attack).toEqual([damage]);
});

test.each([
  ["2 * (1d6 + might) + 1", [5], 10],
  ["(1d6 + 3) * might", [5], 10],
  ["floor((2d6 + 9) / 2)", [5, 2], 3],
  ["max(4, 1d4 - 1)", [2], 2],
  ["max(1d6 + 3, 1d4 + 3)", [2, 4], 4],
  ["if(might > 1, 1d6 + 3, 5)", [5], 5],
  ["1d8 - (1d4 + 1)", [5, 2], 3],
  ["(1d6 + 3) ^ 2", [2], 4],
  ["4d6kh1 + might", [1, 2, 6, 3], 6],
  ["floor(might / 2) + 3", [], 0],
])("dice() of %s leaves its numbers out", async (weapon, dice, damage) => {
  const { a } = await play(doing("damage: dice(weapon)"), withStats(`weapon: "${weapon}"`), dice);
  expect(a.damage.attack).toEqual([damage]);
});

test("a derived stat sees the names in dice, and dice see derived stats", async () => {
  const rules = `${doing("damage: top")}\nderived: { top: most(weapon), edge: 3 * might }`;
  expect((await play(rules, withStats("weapon: (might)d4 + edge"))).a.damage.attack).toEqual([2 * 4 + 6]);
  expect(await mistakesOf(rules, withStats("weapon: d4 + top"))).toEqual([expect.stringContaining("go in a circle")]);
});

test("a percentage may be added to a multiplier, but not to a stat that is plainly none", async () => {
  const rules = `${doing("{ give: s, to: self }", "damage: floor(2 * might)")}\nstatuses: { s: { change: { might: might + 50% } } }`;
  expect((await play(rules, withStats("might: 1"))).a.damage.attack).toEqual([3]);
  await expect(play(rules, withStats("might: 12"))).rejects.toMatchObject({
    line: 8,
    message: expect.stringContaining("takes no share"),
  });
});

test("a move's field that only a defense list can read earns no warning", async () => {
  const rules =
    "moves: { heavy: false }\nbasicMoves: { hit: {} }\nreactions: { block: {} }\naction: [react, damage: 1]";
  expect((await loadGame(rules)).warnings).toEqual([]);
});

test("cooldown, uses and aim are fairfight's in any letter case", async () => {
  const rules = `moves: { Uses: 0, AIM: [Enemy, self] }\naims: { Enemy: { among: enemies, where: round > 1 } }\n${ONLY_A}\naction: [damage: 1]`;
  const scenario =
    "moves: { hit: { Uses: 2 } }\narchetypes: { a: { life: 9, moves: [hit] }, b: { life: 9, moves: [hit] } }";
  expect(movesIn(await play(rules, scenario, [], 1))).toEqual([]);
  expect(movesIn(await play(rules, scenario, [], 5))).toEqual(["hit", "hit"]);
});

test("a hit that is credited to another is still a hit", async () => {
  const rules = `triggers: { onHit: [count: hits] }\n${ONLY_A}\naction: [{ damage: 3, to: self, by: target }]`;
  const { a, b } = await play(rules);
  expect([a.events, b.damage]).toEqual([{ hits: 1 }, { attack: [3] }]);
});

test("a formula's parameter does not stand in for a stat in another formula", async () => {
  const rules = `${doing("damage: outer(7)")}\nformulas:\n  outer(might): inner(might)\n  inner(x): x + might`;
  expect((await play(rules, withStats())).a.damage.attack).toEqual([7 + 2]);
});

test("a formula sees the it of the function that it stands in", async () => {
  const rules = `${doing('{ to: enemies, damage: "sum(team, it.might * worth)" }')}\nformulas: { worth: it.might }`;
  expect((await play(rules, withStats("might: 3"))).a.damage.attack).toEqual([9]);
});

test("a named value that a loop turns into a fraction is rounded", async () => {
  const rules = doing("let: { x: 5 }", "{ repeat: 2, do: [damage: floor(x), set: { x: x / 2 }] }");
  expect((await play(rules, withStats())).a.damage.attack).toEqual([2, 5]);
});

test.each([
  ["triggers: { onHit: [set: { damage: 2 * damage }] }", "change damage in beforeHit"],
  ["rest: [revive: 100%]", "as in round(maxLife * 100%)"],
  ["rest: [heal: round(life + 25%)]", "25% is just 0.25"],
  ["stats: { might: 1 }\nstatuses: { s: { change: { might: +2 } } }", "write might + 2"],
  ["stats: { might: 1 }\nstatuses: { s: { change: { might: -30% } } }", "write round(might * (1 - 30%))"],
  ["stats: { might: 1 }\nstatuses: { s: { change: { might: round(might + 30%) } } }", "30% is just 0.3"],
  ["stats: { crit: 5% }\nstatuses: { s: { change: { crit: +10% } } }", "write crit + 10%"],
  ['rest: [heal: "max(1, round(life + 25%))"]', "25% is just 0.25"],
  ["basicMoves: { guard: {}, Guard: {} }", "declared already, in another letter case"],
  [
    "aims: { near: { among: enemies, where: move.aim == near } }\nrest: [{ harm: 1, to: near }]",
    "the aim near reads move",
  ],
])("%j is refused", async (rules, words) => {
  expect(await mistakesOf(`${rules}\naction: [damage: 1]`)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["statuses: { stun: {} }\naction: [damage: 1]", "statuses.stun: no step gives this status"],
  ["statuses: { s: {} }\naction: [{ give: s, stacks: 3 }]", "s does not stack"],
  [
    "moves: { cooldowns: 0 }\nbasicMoves: { hit: {} }\naction: [damage: 1]",
    "moves.cooldowns: no rule reads this field",
  ],
  ["rules: { boost: 1 }\naction: [damage: 1]", "rules.boost: no rule reads this setting"],
  ["turn: [heal: 1]\naction: [damage: 1]", "no move is ever made"],
  ["triggers: { onMiss: [count: n] }\naction: [damage: 1]", "no move has a miss step"],
  ["triggers: { onKill: [count: n] }\naction: [harm: 1]", "no move has a damage step"],
  [
    "stats: { damage: 1 }\ntriggers: { onHit: [{ heal: damage, to: self }] }\naction: [damage: damage]",
    "write self.damage",
  ],
])("%j earns a warning", async (rules, words) => {
  expect((await loadGame(rules)).warnings.map(withoutPlace)).toEqual([expect.stringContaining(words)]);
});
