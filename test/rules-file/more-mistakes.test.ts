import { expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { loadGame, mistakesOf } from "./support.js";

const KEPT = "state: { n: 0, ready: false, mark: fighter, hand: list }";
const HIT = "action: [damage: 1]";
const STRIKE = "procedures: { strike(n): [damage: n] }";
const KINDS = "write what it starts as, such as 0 or false, or else fighter or list";
const KEEPS_COUNT = "here steps only name values, count, say and change what fighters keep, so none can";
const WAITS = "wait stands alone among the steps of fightStart or roundStart";

// In each case the mistake is on the first line, which is line 3 of the file.

test.each([
  ["state: { hand: [] }", KINDS],
  ["state: { hand: lsit }", `"lsit" is no stat; ${KINDS}`],
  ["state: { mark: none }", `"none" is no stat; ${KINDS}`],
  ["state: { n: 1.5 }", "may come to a fraction"],
  ["state: { n: d6 }", "nothing is rolled here"],
  ["state: { n: 0 }\nresources: { n: 0 }", '"n" is a resource already'],
  ["defaultMove: gredy", 'did you mean "greedy"?'],
  ["procedures: { 'p(n, N)': [damage: n] }", 'it has two parameters called "N"'],
  ["procedures: { p(target): [damage: 1] }", `the name "target" is fairfight's own`],
  ["procedures: { p(n): [damage: n], p: [damage: 1] }", '"p" is a procedure already'],
  ["procedures: { big-hit(n): [damage: n] }", 'could not name "big-hit"'],
  ["replay: mine", 'unknown value "mine"; choose from own'],
  ["triggers: { fightEnd: [heal: 5] }", `${KEEPS_COUNT} heal`],
  ["triggers: { fightEnd: [{ do: [damage: 1], to: enemies }] }", `${KEEPS_COUNT} damage`],
  ["triggers: { turnEnd: [{ if: won, count: wins }] }", 'unknown name "won"'],
  ["triggers: { turnStart: [wait] }", WAITS],
  ["triggers: { roundStart: [{ if: life > 1, then: wait }] }", WAITS],
  ["triggers: { roundStart: [let: { x: 1 }, wait, heal: x] }", 'unknown name "x"'],
  ["turns: { before: [count: rolls] }", "this needs an initiative"],
  ["turns: { before: [harm: 1], initiative: life }", `${KEEPS_COUNT} harm`],
  ["turns: { initiative: life, eachRound: round > 3 }", "write true, false, or a condition on the settings"],
  ["turns: { initiative: life, eachRound: rules.rerol }\nrules: { reroll: true }", "reroll"],
  ["variables: { hurt: life < 5 }", "choose from fighter, tactics, defense"],
  ["variables: { fighter: { lead: life - target.life } }", "there is no target here"],
  ["variables: { fighter: { Life: 1 } }", "every game has the variable life already"],
  ["variables: { fighter: { x: 1 }, tactics: { x: 2 } }", "x is under fighter already"],
  ["variables: { defense: { x: 1 } }", "a game has defense lists only if it has reactions"],
  ["reactions: { none: { when: life > 1 }, parry: {} }", "none is the choice not to react, which has only a worth"],
])("%s is refused", async (rules, message) => {
  const mistakes = await mistakesOf(`${rules}\n${HIT}`);
  expect(mistakes).toEqual([expect.stringMatching(/^game.rules.yaml:3:\d+: /)]);
  expect(mistakes[0]).toContain(message);
});

test.each([
  ["gain: { ready: 1 }", "ready is true or false, which only set can change"],
  ["set: { mark: enemies }", '"enemies" is a list, where a fighter belongs'],
  ["damage: mark", "name a part of it, as in mark.life"],
  ["set: { hand: [1, 2] }", 'write several numbers as "join(1, 2)"'],
  ["set: { hand: none }", "empty a list with restore: hand"],
  ["gain: { hand: life / 2 }", "may come to a fraction"],
  ["gain: { hnad: 1 }", 'did you mean "hand"?'],
  ['gain: { "hand[1]": 1 }', "a number in a list is changed with set"],
  ['set: { "n[1]": 1 }', "n is no list under state"],
  ["damage: bestSets(5d10)", 'did you mean "bestSet"?'],
  ['damage: "has(hand, 6)"', "write any(hand, it == 6)"],
  ['damage: "has(pool(3d6), n + 1)"', "write any(pool(3d6), it == n + 1)"],
  ['damage: "has(enemies, mark)"', "write any(enemies, it == mark)"],
  ['damage: "hand[0]"', "start at 1, so there is no hand[0]; the first is hand[1]"],
  ['damage: "hand[-1]"', "the last hand[count(hand)]"],
  ['damage: "pool(3d6)[0]"', "the first is pool(3d6)[1]"],
  ['set: { "target.hand[0]": 1 }', "the first is target.hand[1]"],
  ["damage: first(hand)", "write it like first(roll, 2)"],
  ["damage: inSets(target)", "where a list of numbers, or a roll such as 5d10 belongs"],
  ["damage: average(d6)", "may come to a fraction"],
  ["let: { roll: d6 }, damage: floor(average(roll))", "or a roll, belongs"],
  ["damage: floor(average(d2 + average(d2 + average(d2 + average(d2)))))", "over the limit of 3 deep"],
  ["do: strike", "write this procedure as strike(n)"],
  ['do: "strike(1, 2)"', "write this procedure as strike(n)"],
  ["do: strik(2 * life + 1)", 'there is no procedure "strik"; did you mean "strike"?'],
  ["{ do: strike(1), by: enemies }", '"enemies" is a list, where a fighter belongs'],
  ["say: { self }", "say takes a line in quotes"],
  ['say: "{self"', 'a "{" is not closed'],
  ['say: "self}"', 'a "}" has no "{" before it'],
  ['say: "{slef}"', 'did you mean "self"?'],
  ['say: "{d6}"', "nothing is rolled here"],
  ['say: "{...} and so"', "{...} belongs at the very end of the line"],
  ['say: "{if ready go}"', 'write these as "{if test: some words|other words}"'],
  ['say: "{if ready: a|b|c}"', 'this {if} has one "|" too many'],
  ['{ damage: 1, as: "{life}" }', '"life" is a number, where a word belongs'],
  ["{ damage: 1, as: { side } }", "a word in braces needs quotes"],
])("the step %s is refused", async (step, message) => {
  const mistakes = await mistakesOf(`action: [${step}]\n${KEPT}\n${STRIKE}`);
  expect(mistakes).toEqual([expect.stringMatching(/^game.rules.yaml:3:\d+: action/)]);
  expect(mistakes[0]).toContain(message);
});

const CALLS = "action: [let: { blow: 1, foe: target }, do: p]";

test.each([
  ["p: [damage: blow, do: p]", CALLS, "blow"],
  ["p: [damage: foe.life, do: p]", CALLS, "foe"],
  ["p: [gain: { blow: 1 }, do: p]", CALLS, "blow"],
  ["p: [damage: twice, do: p]", `${CALLS}\nformulas: { twice: 2 * blow }`, "blow"],
  ["p: [do: q, do: p], q: [damage: blow]", CALLS, "blow"],
  ["p: [do: q], q: [damage: blow, do: p]", CALLS, "blow"],
  ["p: [{ heal: damage, to: self }, do: p]", `${HIT}\ntriggers: { onHit: [{ do: p, to: self }] }`, "damage"],
  ["p: [harm: stacks, do: p]", "action: [give: ill]\nstatuses: { ill: { turnEnd: [do: p] } }", "stacks"],
])("%s is told to pass its caller's value as a parameter", async (procedures, rest, name) => {
  expect(await mistakesOf(`procedures: { ${procedures} }\n${rest}`)).toEqual([
    expect.stringContaining(`calls itself, so it does not know its caller's "${name}"; pass it as a parameter`),
  ]);
});

test("in a procedure that calls itself, a name that no caller knows is just unknown", async () => {
  expect(await mistakesOf(`procedures: { p: [damage: lfie, do: p] }\n${CALLS}`)).toEqual([
    expect.stringMatching(/^game.rules.yaml:3:\d+: procedures.p\[0\].damage: unknown name "lfie"; did you mean "life"/),
  ]);
});

const ENDLESS = "triggers or procedures set each other off without end: more than 50 deep";

test.each([
  ["action: [damage: mark.life]", "a fighter here is none, so it has no life; test for that first"],
  ["action: [gain: { mark.n: 1 }]", "a fighter here is none, so it has no n"],
  ["action: [{ damage: 1, to: mark.allies }]", "a fighter here is none, so it has no allies"],
  ["action: [{ repeat: 101, do: [gain: { hand: 1 }] }]", "a list would hold more than the limit of 100 numbers"],
  ["action: [set: { hand: 101d6 }]", "a list would hold more than the limit of 100 numbers"],
  ["action: [gain: { hand: life * 100000 }]", "comes to 2,000,000, but a list holds whole numbers within 1,000,000"],
  [
    "action: [set: { n: 1000000000 }, gain: { n: 1 }]",
    "n comes to 1,000,000,001, which is not a whole number within 1,000,000,000",
  ],
  ["action: [{ repeat: 2, do: [lose: { target.n: 1000000000 }] }]", "target.n comes to -2,000,000,000"],
  ["action: [{ gain: { n: 600000000 }, to: everyone }]", "n comes to 1,200,000,000"],
  ["action: [damage: upTo(life * 1000)]", "20,000 is over the limit of 10,000"],
  ["action: [damage: floor(average(6 / (d2 - 1)))]", "division by zero"],
  ["procedures: { p: [do: p] }\naction: [do: p]", ENDLESS],
  ["procedures: { p: [do: q], q: [{ do: p, by: target }] }\naction: [do: p]", ENDLESS],
  [
    "procedures: { p(k): [{ if: k > 0, then: [do: p(k - 1), do: p(k - 1)] }] }\naction: [do: p(45)]",
    "more than 100,000,000 steps in one round",
  ],
])("%s stops the run at its line", async (rules, message) => {
  const scenario = await loadGame(`${rules}\n${KEPT}`);
  expect(() => tallyOf(scenario, "a", "b", 1)).toThrow(
    expect.objectContaining({ line: 3, message: expect.stringContaining(message) }),
  );
});

test.each([
  "say: {self} hits",
  "say: {self} hits {target}",
  "say: {self}{target}",
  "say: {self}'s turn",
  "say: {self}, at last",
  "say: {self}!",
  "say: {life} - 3",
  "say: {life} > 2",
  "say: {hand[1]} is left",
  "say: [aside] a hit",
  "{ say: {self} hits }",
  "then: [say: {self} hits, damage: 1]",
])("%s is told to use quotes", async (step) => {
  expect(await mistakesOf(`action:\n  - ${step}\n${KEPT}`)).toEqual([
    expect.stringMatching(/^game.rules.yaml:4:\d+: .*put the whole text in quotes/),
  ]);
});

test.each(["{ damage: 1 }}", "{ damage: 1 },", '{ say: "a" "b" } # why'])(
  "%s is no text that lacks quotes",
  async (step) => {
    expect(await mistakesOf(`action:\n  - ${step}`)).toEqual([expect.stringContaining("not valid YAML or JSON")]);
  },
);
