import { describe, expect, test } from "vitest";
import { matchup, play } from "./support.js";

describe("the default defense", () => {
  const choices = ["block", "dodge", "parry"];
  const legal = (choice, _, attacker) => choice !== "block" || attacker.side === "b";

  test.each([
    ["the first", {}, "block"],
    ["the first that is legal against the attacker", { legal }, "dodge"],
    ["the first that is ready too", { legal, ready: (choice) => choice !== "dodge" }, "parry"],
    [
      "the legal one of highest worth",
      { legal, worth: (choice) => ({ block: 9, dodge: -2, parry: -1 })[choice] },
      "parry",
    ],
    ["none if none is legal", { legal: () => false }, undefined],
  ])("is %s", (_, parts, expected) => {
    const seen = [];
    const turn = (fighter, fight) =>
      fighter.side === "a" && seen.push(fight.chooseDefense(fighter.enemies[0], fighter));
    play(matchup([{}], [{}], { turn, defense: { choices, ...parts } }));
    expect(seen).toEqual([expected]);
  });
});

test.each([
  [true, "a0 b0 b0 a0"],
  [false, "a0 b0 a0 b0"],
])("a setting of %s says whether the order is settled each round", (again, expected) => {
  const turns = [];
  const order = {
    initiative: ({ sheet }, { round }) => (round === 1 ? 1 : -1) * sheet.speed,
    eachRound: (rules) => rules.again,
  };
  play({ ...matchup([{}], [{}], { maxRounds: 2, order, turn: ({ name }) => turns.push(name) }), rules: { again } });
  expect(turns.join(" ")).toBe(expected);
});

test.each([
  [{ among: "enemies" }, "b1"],
  [{ among: "enemies", preference: ({ life }) => life }, "b0"],
  [{ among: "fallen" }, undefined],
])("chooseTarget follows the aim that it is given: %j", (aim, expected) => {
  const seen = [];
  const turn = (fighter, fight) => fighter.side === "a" && seen.push(fight.chooseTarget(fighter, aim)?.name);
  play(matchup([{}], [{ life: 9 }, { life: 5 }], { turn }));
  expect(seen).toEqual([expected]);
});

test.each([
  ['the count of the event "hist" is NaN', ({ events }) => events.hist++],
  ['the count of the event "hits" is 0.5', ({ moves }) => (moves[0].events.hits += 0.5)],
  ['the count of the event "hits" is -1', ({ events }) => events.hits--],
  ['the amount "loot" is given undefined', ({ amounts }) => amounts.loot.add(undefined)],
])("a slip in counting is named: %s", (message, turn) => {
  expect(() => play(matchup([{}], [{}], { events: ["hits"], amounts: ["loot"], turn }))).toThrow(message);
});
