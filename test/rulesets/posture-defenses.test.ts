import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { tallyOf, totalOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { dodger, duel, MISS, parrier, scenarioOf } from "../support/posture.js";

describe("a parry", () => {
  test("succeeds on a tie, costs parryCost and gives a counterattack that costs no action", async () => {
    const { a, b } = await duel({ b: { ...parrier, parry: 2 }, rules: { parryCost: 3 } }, [15, 13, [10, 2, 2], MISS]);
    expect([a.life[0], b.life[0], b.state[0].posture]).toEqual([46, 50, 7]);
    expect(a.events).toEqual({ attempts: 1, parried: 1, postureDamage: 3 });
    expect(b.events).toMatchObject({ attempts: 2, counterattacks: 1 });
  });

  test("that fails costs neither life nor posture, and the bracing ends at the next turn", async () => {
    const { a, b } = await duel({ b: parrier }, [15, 14, MISS]);
    expect(a.events).toEqual({ attempts: 1, softFails: 1 });
    expect([b.life[0], b.state[0].posture, b.state[0].bracing]).toEqual([50, 10, false]);
  });

  test("is thrown for each hit, and mixed results give both bracing and one counterattack", async () => {
    const setup = { a: { moves: ["flurry"] }, b: parrier, rules: { bracingPersists: true } };
    const { b } = await duel(setup, [15, [20, 1, 20], MISS, MISS]);
    expect(b.events.counterattacks).toBe(1);
    expect(b.state[0]).toMatchObject({ posture: 8, bracing: true });
  });

  test("that staggers lets the later hits through, and gives neither bracing nor a counterattack", async () => {
    const setup = {
      a: { moves: ["flurry"] },
      b: { ...parrier, posture: 1, armor: 1 },
      rules: { bracingPersists: true },
    };
    const { a, b } = await duel(setup, [15, [1, 20], 6, MISS]);
    expect(a.events).toEqual({ attempts: 1, softFails: 1, parried: 1, plainHits: 1, staggers: 1, postureDamage: 1 });
    expect([b.life[0], b.state[0].bracing, b.events.counterattacks]).toEqual([45, false, undefined]);
  });

  test("takes a reaction, which comes back at the next turn and is not spent on a miss", async () => {
    const round = [MISS, [10, 20, MISS], [10, 1, 1], MISS];
    const { a } = await duel({ a: { actions: 3 }, b: parrier }, [round, round], 2);
    expect(a.events).toMatchObject({ misses: 2, parried: 2, plainHits: 2 });
  });

  test("cannot answer a move that is not parryable", async () => {
    expect((await duel({ a: { moves: ["stomp"] }, b: parrier }, [10, MISS])).b.life).toEqual([43]);
  });

  test("is open to a monster only if it is given reactions", async () => {
    const monster = { ...parrier, size: "monster" };
    expect((await duel({ b: monster }, [10, [1, 1], MISS])).a.events.plainHits).toBe(1);
    expect((await duel({ b: { ...monster, reactions: 1 } }, [10, 1, MISS])).a.events.softFails).toBe(1);
  });
});

describe("a block", () => {
  const softFail = [15, 1];
  const twice = (move) => ({
    actions: 2,
    moves: ["arrow", move],
    tactics: [{ use: move, when: "target.bracing" }, "arrow"],
  });

  test.each([
    ["weight times dice", "sword", 4],
    ["1 for each die of a move with no weight", "claw", 9],
    ["nothing for a formula with no dice, parryable or not", "stomp", 10],
    ["no condition", "brand", 8],
  ])("takes no life, and %s", async (_, move, posture) => {
    const { a, b } = await duel({ a: twice(move), b: parrier }, [softFail, 10, MISS]);
    expect([a.events.blocked, b.life[0], b.state[0].posture]).toEqual([1, 50, posture]);
  });

  test("waits out a miss, takes no reaction, and ends the bracing", async () => {
    const { a } = await duel({ a: { actions: 4 }, b: { ...parrier, reactions: 2 } }, [
      softFail,
      MISS,
      10,
      softFail,
      MISS,
    ]);
    expect(a.events).toMatchObject({ softFails: 2, misses: 1, blocked: 1 });
  });

  test("that staggers deals that hit with no armor, and later hits are plain", async () => {
    const { a } = await duel({ a: twice("flurry"), b: { ...parrier, posture: 3, armor: 2 } }, [
      softFail,
      10,
      [5, 6],
      MISS,
    ]);
    expect(a.damage.flurry).toEqual([5 + 4]);
    expect(a.events).toMatchObject({ blocked: 2, plainHits: 1, staggers: 1, postureDamage: 3 });
  });

  test("comes in the next round where bracing persists", async () => {
    const { a } = await duel({ b: parrier, rules: { bracingPersists: true } }, [softFail, MISS, 10, MISS], 2);
    expect(a.events).toMatchObject({ softFails: 1, blocked: 1 });
  });
});

describe("a dodge", () => {
  test("avoids every hit with one throw, on a tie too, and takes the reaction", async () => {
    const setup = { a: { moves: ["flurry"], actions: 2 }, b: { ...dodger, dodge: 4 } };
    const { a } = await duel(setup, [[15, 11], [15, 1, 1, 1], MISS]);
    expect(a.damage.flurry).toEqual([0, 3]);
    expect(a.events).toMatchObject({ dodged: 3, plainHits: 3 });
  });

  test.each([
    [false, 10],
    [true, 9],
  ])("that fails is a plain hit, and with failedDodgeCostsPosture %s leaves %i posture", async (on, posture) => {
    const setup = { a: { moves: ["frost"] }, b: dodger, rules: { failedDodgeCostsPosture: on } };
    const { b } = await duel(setup, [15, 14, 4, MISS]);
    expect([b.life[0], b.state[0].posture, b.state[0].chillTurns]).toEqual([46, posture, 2]);
  });

  test("removes Burning and Chill, though it is thrown chilled", async () => {
    const setup = {
      a: { actions: 3, moves: ["brand", "frost"], tactics: [{ use: "frost", when: "target.burning" }, "brand"] },
      b: { defense: [{ use: "dodge", when: "burning and chilled" }, "none"] },
    };
    const both = [
      [10, 1],
      [10, 1],
    ];
    expect((await duel(setup, [both, [10, 12], MISS])).b.state[0]).toMatchObject({ burningTurns: 0, chillTurns: 0 });
    expect((await duel(setup, [both, [10, 11, 1], 1, MISS])).a.events.plainHits).toBe(3);
  });
});

describe("a counterattack", () => {
  const parried = [10, 20];

  test("can be dodged but not parried", async () => {
    const { b } = await duel({ a: { defense: ["parry", "dodge"] }, b: parrier }, [parried, [10, 10], MISS]);
    expect(b.events).toMatchObject({ counterattacks: 1, dodged: 1 });
  });

  test("can be blocked where bracing persists", async () => {
    const setup = { a: parrier, b: parrier, rules: { bracingPersists: true } };
    const { b } = await duel(
      setup,
      [
        [MISS, 15, 1],
        [parried, 10, MISS],
      ],
      2,
    );
    expect(b.events).toMatchObject({ counterattacks: 1, blocked: 1 });
  });

  test("is known as counter in both lists", async () => {
    const setup = {
      a: { defense: [{ use: "none", when: "counter" }, "dodge"] },
      b: { ...parrier, moves: ["sword", "stomp"], tactics: [{ use: "stomp", when: "counter" }, "sword"] },
    };
    expect((await duel(setup, [parried, 10, [10, 10]])).b.damage).toEqual({ stomp: [7], sword: [0] });
  });

  test("is never ranged: the default picks where the tactics offer nothing else, and an archer has none", async () => {
    const archer = { ...parrier, moves: ["arrow", "claw", "stomp"], tactics: ["arrow"] };
    expect((await duel({ b: archer }, [parried, 10, MISS])).b.damage).toEqual({ stomp: [7], arrow: [0] });
    expect((await duel({ b: { ...archer, moves: ["arrow"] } }, [parried, MISS])).b.events.attempts).toBe(1);
  });

  test("goes to the attacker, and ends its turn if it puts it out", async () => {
    const scenario = scenarioOf({ a: { ...parrier, target: "first" }, b: { life: 2, actions: 2 } });
    const dice = [[1, 2, 20], [parried, 10, 1, 1], [MISS, MISS], MISS];
    const { b } = await playScripted({ scenario, a: "ann", b: "bobs", dice, rounds: 1 });
    expect([b.life, b.events.attempts]).toEqual([[2, 0], 3]);
  });
});

test("a defense list reads the Attack Throw, its own figures, and the attacker's as the target's", async () => {
  const when = "attackThrow == 12 and reactions == 2 and posture == 10 and target.posture == 4 and not bracing";
  const setup = { a: { attack: 2, posture: 4 }, b: { reactions: 2, defense: [{ use: "dodge", when }, "none"] } };
  expect((await duel(setup, [10, 20, MISS])).a.events.dodged).toBe(1);
  expect((await duel(setup, [11, [1, 1], MISS])).a.events.plainHits).toBe(1);
});

test("a hopeless parrier is untouchable by one attack a round, until bracing persists", async () => {
  const file = join(ROOT, "scenarios/posture-hopeless-parrier.yaml");
  const published = await loadScenario(file);
  expect(tallyOf(published, "hopeless", "hopeless", 200).draws).toBe(200);
  expect(totalOf(tallyOf(published, "hopeless", "giant", 200).b.fightDamage)).toBe(0);
  const repaired = await loadScenario(file, { set: ["rules.bracingPersists=true"] });
  expect(tallyOf(repaired, "hopeless", "hopeless", 200).draws).toBe(0);
});
