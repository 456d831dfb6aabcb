import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { mistakesIn, tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";

const scenario = {
  ruleset: join(ROOT, "scenarios/custom/d20.ts"),
  moves: {
    sword: { toHit: 5, damage: "1d8 + 3" },
    claws: { toHit: 5, damage: "1d6", attacks: 3 },
    maul: { toHit: -3, damage: "2d10" },
    blast: { toHit: 5, damage: "4d6", slots: 1 },
    cure: { heal: "1d8 + 2", slots: 1 },
  },
  archetypes: {
    hero: { life: 60, armorClass: 15, moves: ["sword"] },
    foe: { extends: "hero" },
    rat: { extends: "hero", life: 4 },
    cleric: { extends: "hero", slots: 1, moves: ["sword", "cure"] },
    squire: { extends: "hero", life: 20 },
  },
  teams: { rats: ["rat", "rat"], party: ["cleric", "squire"] },
};

const HERO_FIRST = [20, 1];
const MISS = 1;

function play(dice, set = [], { a = "hero", b = "foe", rounds = 1 } = {}) {
  return playScripted({ scenario, a, b, dice, set, rounds });
}

test("whoever acts first wins the duel as often as icepool's exact solution says", async () => {
  const [fights, known] = [1_000_000, 0.537775];
  const tally = tallyOf(await loadScenario(join(ROOT, "bench/d20-duel.yaml")), "red", "blue", fights);
  const error = Math.sqrt((known * (1 - known)) / fights);
  expect(Math.abs(tally.firstActorWins / fights - known)).toBeLessThan(4.5 * error);
  expect(Math.abs(tally.a.wins / fights - 0.5)).toBeLessThan(4.5 * error);
});

describe("an attack", () => {
  test.each([
    ["hits when the roll and its bonus reach the armor class", [10, 4], [], 7],
    ["misses by one, and is recorded as 0", [9], [], 0],
    ["always misses on a natural 1", [1], ["moves.sword.toHit=50"], 0],
    ["always hits on a natural 20", [20, 1, 1], ["archetypes.foe.armorClass=99"], 5],
    ["rolls its dice twice on a critical, but adds its bonus once", [20, 8, 5], [], 16],
    ["is no critical on a 19", [19, 8], [], 11],
    ["is a critical from criticalOn up", [19, 8, 5], ["archetypes.hero.criticalOn=19"], 16],
    ["never deals less than 0", [15, 2], ["moves.sword.damage=1d4 - 3"], 0],
  ])("%s", async (_rule, rolls, set, damage) => {
    const { a, b } = await play([HERO_FIRST, rolls, MISS], set);
    expect([a.damage.sword, b.life]).toEqual([[damage], [60 - damage]]);
  });

  test("is rolled and counted once for each of the move's attacks", async () => {
    const { a } = await play(
      [HERO_FIRST, [12, 4], [2], [20, 3, 3], MISS],
      ["archetypes.hero.moves=[claws]", "archetypes.foe.moves=[sword]"],
    );
    expect(a).toMatchObject({ damage: { claws: [0, 4, 6] }, events: { attacks: 3, hits: 2, criticals: 1 } });
  });

  test("moves on to the next enemy when one falls, and stops with the fight", async () => {
    const result = await play([[20, 2, 1], 15, 4, 15, 6], ["archetypes.hero.moves=[claws]"], { b: "rats" });
    expect(result).toMatchObject({ winner: "a", a: { events: { attacks: 2 } }, b: { life: [0, 0] } });
  });
});

test("initiative is a d20 and a bonus, rolled once a fight", async () => {
  const { a, b } = await play([[12, 10], [15, 1], MISS, [15, 2], MISS], ["archetypes.foe.initiative=3"], { rounds: 2 });
  expect([a.damage.sword, b.damage.sword]).toEqual([
    [0, 0],
    [4, 5],
  ]);
});

test("the default attack is the one with the most expected damage against that armor", async () => {
  const against = async (armorClass) => {
    const set = ["archetypes.hero.moves=[sword, maul]", `archetypes.foe.armorClass=${armorClass}`];
    return Object.keys((await play([HERO_FIRST, MISS, MISS], set)).a.damage);
  };
  expect([await against(2), await against(15)]).toEqual([["maul"], ["sword"]]);
});

test("a spell spends slots, and cannot be cast without them", async () => {
  const set = ["archetypes.hero.moves=[sword, blast]", "archetypes.hero.slots=1"];
  const { a } = await play([HERO_FIRST, MISS, MISS, MISS, MISS], set, { rounds: 2 });
  expect([a.damage, a.state]).toEqual([{ blast: [0], sword: [0] }, [{ slots: 0 }]]);
});

describe("healing", () => {
  const FOE_CLERIC_SQUIRE = [10, 5, 20];
  const ALWAYS = ["archetypes.cleric.tactics=[cure]"];
  const party = (dice, set) => play([FOE_CLERIC_SQUIRE, dice], set, { a: "party" });

  test("by default goes to an ally who is down to half life, in place of an attack", async () => {
    const { a } = await party([[15, 7], 3, MISS]);
    expect(a).toMatchObject({ life: [60, 15], events: { healed: 5, attacks: 1 } });
  });

  test("by default waits while everyone is above half life", async () => {
    const { a } = await party([[15, 6], MISS, MISS]);
    expect([a.life, a.events]).toEqual([[60, 11], { attacks: 2 }]);
  });

  test("stops at full life", async () => {
    const { a } = await party([[15, 1], 8, MISS], ALWAYS);
    expect(a).toMatchObject({ life: [60, 20], events: { healed: 4 } });
  });

  test("is not legal when nobody who is still in is hurt", async () => {
    const { a } = await party([[20, 8, 8], MISS], [...ALWAYS, "archetypes.squire.life=5"]);
    expect([a.life, a.events]).toEqual([[60, 0], { attacks: 1 }]);
  });

  test.each([
    ["worstLifePercent == 80 and slots == 1", 8, { healed: 4, attacks: 1 }],
    ["worstLifePercent < 80", MISS, { attacks: 2 }],
  ])("follows tactics that say %s", async (when, roll, events) => {
    const { a } = await party([[15, 1], roll, MISS], [`archetypes.cleric.tactics=[{use: cure, when: ${when}}]`]);
    expect(a.events).toEqual(events);
  });
});

test("a move needs either damage or heal", async () => {
  const moves = { ...scenario.moves, both: { damage: 1, heal: 1 }, neither: {} };
  expect(await mistakesIn({ ...scenario, moves })).toEqual([
    expect.stringMatching(/^scenario.yaml:\d+:\d+: moves.both: needs either damage or heal$/),
    expect.stringMatching(/moves.neither: needs either damage or heal$/),
  ]);
});
