import { describe, expect, test } from "vitest";
import { openArena } from "../../src/engine/arena.js";
import { chosen, lives, matchup, play } from "./support.js";

describe("targets", () => {
  const enemies = [{ life: 7 }, { life: 5 }, { life: 9 }, { life: 5 }, { life: 9 }];

  test.each([
    ["weakest", [], [7, 4, 9, 5, 9]],
    ["strongest", [], [7, 5, 8, 5, 9]],
    ["first", [], [6, 5, 9, 5, 9]],
    ["random", [4], [7, 5, 9, 4, 9]],
  ])("%s picks its enemy, with ties to the first listed", (target, faces, expected) => {
    expect(lives(play(matchup([{ target, damage: 1 }], enemies), faces)).slice(1)).toEqual(expected);
  });

  test("a fighter who is out is not picked, and takes no turn", () => {
    const arena = play(
      matchup(
        [
          { target: "first", damage: 5 },
          { target: "random", damage: 1 },
        ],
        [{ life: 5, damage: 9 }, {}, {}],
      ),
      [2],
    );
    expect(lives(arena)).toEqual([10, 10, 0, 10, 9]);
  });
});

describe("the end of a fight", () => {
  test("comes the moment that a side has nobody in, and its damage is recorded whole", () => {
    const tally = play(matchup([{ damage: 25 }, { damage: 1 }], [{ damage: 9 }], { maxRounds: 5 })).tally();
    expect(tally).toMatchObject({
      rounds: [[1, 1]],
      firstActorWins: 1,
      a: { wins: 1, fightDamage: [[25, 1]], lifeLeft: [[20, 1]] },
    });
  });

  test("is a draw when the last round ends", () => {
    expect(play(matchup([{ damage: 1 }], [{}], { maxRounds: 3 })).tally()).toMatchObject({
      draws: 1,
      rounds: [[3, 1]],
    });
  });

  test("is a draw when damage at one moment empties both sides, and counts for each victim's opponent", () => {
    const roundStart = (fight) => {
      for (const fighter of fight.fighters) fight.harm("lava", fighter, fighter.side === "a" ? 10 : 12);
    };
    const tally = play(matchup([{}], [{}], { roundStart })).tally();
    expect(tally).toMatchObject({ draws: 1, firstActorWins: 0, a: { fightDamage: [[12, 1]] } });
    expect(tally.a.damage.at(-1)).toEqual({ archetype: "", move: "lava", counts: [[12, 1]] });
  });
});

test("healing stops at full life, and does not bring a fighter back", () => {
  const gains = [];
  const fightEnd = (fight) => gains.push(...fight.fighters.map((fighter) => fight.heal(fighter, 5)));
  play(matchup([{ damage: 10 }], [{}, { life: 11, damage: 3 }], { fightEnd }));
  expect(gains).toEqual([3, 0, 0]);
});

test("hooks are called in order", () => {
  const calls = [];
  const hooks = Object.fromEntries(
    ["fightStart", "roundStart", "goesOut", "fightEnd"].map((name) => [name, () => calls.push(name)]),
  );
  play(matchup([{ damage: 5 }], [{}], { maxRounds: 9, ...hooks }));
  expect(calls).toEqual(["fightStart", "roundStart", "roundStart", "goesOut", "fightEnd"]);
});

test("state is put back before every fight, lists included, even if the ruleset shares one object", () => {
  const start = { rage: 0, cooldowns: [0, 0] };
  const seen = [];
  const turn = ({ state }) => {
    seen.push(JSON.stringify(state));
    state.rage++;
    state.cooldowns[1] = 3;
    state.cooldowns.push(1);
  };
  openArena(matchup([{}], [{}], { state: () => start, turn })).play(1, 3);
  expect(seen).toEqual(new Array(6).fill('{"rage":0,"cooldowns":[0,0]}'));
});

test("tied fighters act in every order equally often", () => {
  const orders = new Map();
  let order = "";
  const parts = {
    turn: ({ name }) => (order += name),
    fightStart: () => (order = ""),
    fightEnd: () => orders.set(order, (orders.get(order) ?? 0) + 1),
  };
  const fights = 24_000;
  openArena(matchup([{ speed: 1 }, { speed: 1 }], [{ speed: 1 }, { speed: 2 }, { speed: 1 }], parts)).play(1, fights);
  expect([...orders.keys()].filter((each) => each.startsWith("b1"))).toHaveLength(24);
  for (const count of orders.values()) expect(Math.abs(count - fights / 24)).toBeLessThan(4.5 * Math.sqrt(fights / 24));
});

describe("tactics", () => {
  test.each([
    ["life == 10 and target.life != 10", true],
    ["life < target.life or round > 1", false],
    ["4 < life", true],
    ["10 < life", false],
    ["life <= 10 and life >= 10", true],
    ["not allies", false],
    ["enemies == 1 and target.enemies == 2 and target.allies == 0", true],
    ["not life < 5 and round == 2", false],
    ["round == 1 or round == 2 and life == 0", true],
    ["(round == 1 or round == 2) and life == 0", false],
    ["target.lifePercent == 66", true],
    ["2 > 1", true],
  ])("%s is %s", (when, holds) => {
    const roundStart = (fight) => fight.harm("cold", fight.fighters[2], 3);
    const arena = play(
      matchup([{ tactics: [[{ y: 1 }, when], [{ z: 1 }]] }, { speed: -5 }], [{ life: 9 }], { roundStart }),
    );
    expect(chosen(arena)).toBe(`${holds ? "0:y" : "1:z"},default:x`);
  });

  test("a weighted entry draws among its legal choices, and one with none is passed over", () => {
    const tactics = { legal: ({ name }) => name !== "y" };
    const fighter = { tactics: [[{ y: 1 }], [{ x: 2, y: 5, z: 1 }]] };
    expect([1, 2, 3].map((face) => chosen(play(matchup([fighter], [{}], { tactics }), [face])))).toEqual([
      "1:x",
      "1:x",
      "1:z",
    ]);
  });

  test("the default is the legal choice of highest worth, or with no worth the first legal one", () => {
    const legal = ({ name }) => name !== "x";
    const worth = ({ name }) => ({ x: 9, y: -2, z: -1 })[name];
    expect(chosen(play(matchup([{}], [{}], { tactics: { legal, worth } })))).toBe("default:z");
    expect(chosen(play(matchup([{}], [{}], { tactics: { legal } })))).toBe("default:y");
  });
});

test("fighters who share a name get labels that no other fighter has", () => {
  const { fight } = play(matchup([{ name: "wolf" }, { name: "wolf #2" }], [{ name: "wolf" }]));
  expect(fight.fighters.map(({ name }) => name)).toEqual(["wolf #1", "wolf #2", "wolf #3"]);
});

test("lasting damage is credited to the enemy who caused it, to an ally as friendly fire, or to nobody", () => {
  const roundStart = (fight) => {
    const [a, b, ally] = fight.fighters;
    fight.harm("poison", b, 3, a);
    fight.harm("recoil", b, 2, ally);
    fight.harm("hazard", b, 1);
  };
  const { a, b } = play(matchup([{}], [{}, {}], { roundStart })).tally();
  expect(b.fates.map(({ friendlyFire }) => friendlyFire.total)).toEqual([0, 2]);
  expect(a.damage.slice(3)).toEqual([
    { archetype: "", move: "hazard", counts: [[1, 1]] },
    { archetype: "a0", move: "poison", counts: [[3, 1]], indirect: true },
  ]);
});
