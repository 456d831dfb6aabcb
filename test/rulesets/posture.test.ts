import { describe, expect, test } from "vitest";
import { playScripted } from "../../src/index.js";
import { sheetsOf } from "../../src/results/sheets.js";
import { load, mistakesIn } from "../support/fights.js";
import { duel, MISS, MOVES, parrier, scenarioOf } from "../support/posture.js";

describe("turn order", () => {
  const play = (a, dice) => playScripted({ scenario: scenarioOf({ a }), a: "ann", b: "bob", dice, rounds: 2 });
  const attackers = ({ commentary }) =>
    commentary.filter((line) => / uses /.test(line)).map((line) => line.slice(0, 3));
  const misses = [MISS, MISS, MISS, MISS];

  test("one throw plus the bonus settles it for the whole fight", async () => {
    expect(attackers(await play({ initiative: 3 }, [8, 10, misses]))).toEqual(["ann", "bob", "ann", "bob"]);
    expect(attackers(await play({ initiative: 1 }, [8, 10, misses]))).toEqual(["bob", "ann", "bob", "ann"]);
  });

  test("a tie is drawn once", async () => {
    expect(attackers(await play({}, [9, 9, 2, misses]))).toEqual(["bob", "ann", "bob", "ann"]);
  });
});

describe("a plain hit", () => {
  test("needs the throw and both bonuses to reach the armor class, and a miss is recorded as 0", async () => {
    const setup = {
      a: { attack: 3, actions: 2 },
      b: { armorClass: 15 },
      moves: { sword: { ...MOVES.sword, bonus: -1 } },
    };
    const { a } = await duel(setup, [12, [13, 2, 3], MISS]);
    expect(a.damage).toEqual({ sword: [0, 5] });
    expect(a.events).toEqual({ attempts: 2, misses: 1, plainHits: 1, postureDamage: 1 });
  });

  test("uses the dice of rules.throw", async () => {
    const scenario = scenarioOf({ rules: { throw: "2d6" } });
    const dice = [
      [6, 6],
      [1, 1],
      [5, 5],
      [2, 2],
      [5, 4],
    ];
    expect((await playScripted({ scenario, a: "ann", b: "bob", dice, rounds: 1 })).b.life).toEqual([46]);
  });

  test("is rolled and meets armor once for each hit, and the attack records the sum", async () => {
    const { a, b } = await duel({ a: { moves: ["flurry"] }, b: { armor: 2 } }, [10, [1, 4, 6], MISS]);
    expect(a.damage).toEqual({ flurry: [6] });
    expect(b.state[0].posture).toBe(7);
  });

  test.each([
    ["half the weight, rounded down, from a humanoid", "sword", "humanoid", [6, 6], 9],
    ["the whole weight from a monster", "sword", "monster", [6, 6], 7],
    ["half the life lost, where the move has no weight", "claw", "monster", [8], 8],
  ])("takes as posture %s", async (_, move, size, damage, posture) => {
    const { b } = await duel({ a: { moves: [move] }, b: { size, armor: 3 } }, [10, damage, MISS]);
    expect(b.state[0].posture).toBe(posture);
  });

  test("never heals, even on a roll under 0", async () => {
    const { b } = await duel({ moves: { sword: { damage: "1d4 - 3" } } }, [10, 1, MISS]);
    expect([b.life[0], b.state[0].posture]).toEqual([50, 10]);
  });

  test("is recorded in full when it ends the fight", async () => {
    const { winner, a } = await duel({ a: { actions: 2, moves: ["flurry"] }, b: { life: 2 } }, [10, [4, 4, 4]]);
    expect([winner, a.damage.flurry]).toEqual(["a", [12]]);
  });
});

describe("a stagger", () => {
  test("rules out parry and dodge until the next turn, which restores all posture", async () => {
    const setup = {
      a: { actions: 2, moves: ["stomp", "sword"], tactics: [{ use: "sword", when: "target.staggered" }, "stomp"] },
      b: { posture: 2, defense: ["parry", { use: "dodge", when: "staggered" }, "none"] },
    };
    const { a, b } = await duel(setup, [10, [10, 1, 1], MISS]);
    expect(a.events).toEqual({ attempts: 2, plainHits: 2, staggers: 1, postureDamage: 2 });
    expect(b.state[0].posture).toBe(2);
  });

  test.each([
    [false, 3 + 2 + 1],
    [true, 3 + 2 + 4 + 1],
  ])(
    "with staggerRepeatsDamage %s, repeats that hit's damage once and with no armor, or not at all",
    async (on, sum) => {
      const setup = { a: { moves: ["flurry"] }, b: { posture: 2, armor: 2 }, rules: { staggerRepeatsDamage: on } };
      expect((await duel(setup, [10, [5, 4, 3], MISS])).a.damage.flurry).toEqual([sum]);
    },
  );

  test("in a fighter's own turn costs its remaining actions, but its conditions still run down", async () => {
    const setup = { a: { actions: 3, posture: 1 }, b: { ...parrier, moves: ["frost"] } };
    const { a } = await duel(setup, [10, 10, [10, 1], MISS]);
    expect(a.events.attempts).toBe(1);
    expect(a.state[0]).toMatchObject({ posture: 0, chillTurns: 2 });
  });

  test.each([
    [1, 9],
    [5, 10],
  ])("aside, postureRecovery %i brings 8 posture to %i", async (postureRecovery, posture) => {
    const { b } = await duel({ a: { moves: ["stomp"] }, rules: { postureRecovery } }, [10, MISS]);
    expect(b.state[0].posture).toBe(posture);
  });
});

describe("conditions", () => {
  test("Burning takes burnDamage, past armor, at the start of conditionTurns turns", async () => {
    const setup = { a: { moves: ["brand"] }, b: { armor: 9 }, rules: { burnDamage: "1d6 + 1", conditionTurns: 2 } };
    const { a } = await duel(
      setup,
      [
        [10, 1, 5, MISS],
        [MISS, 2, MISS],
        [MISS, MISS],
      ],
      3,
    );
    expect(a.damage).toEqual({ brand: [0, 0, 0], burning: [3, 6] });
  });

  test("Burning can end the fight before its bearer acts", async () => {
    const { winner, b } = await duel({ a: { moves: ["brand"] }, b: { life: 5 } }, [10, 1, 4]);
    expect([winner, b.events]).toEqual(["a", {}]);
  });

  test("inflicting again restarts the count", async () => {
    const { b } = await duel(
      { a: { moves: ["frost"] } },
      [
        [10, 1, MISS],
        [10, 1, MISS],
      ],
      2,
    );
    expect(b.state[0].chillTurns).toBe(2);
  });

  test("Chill takes chillPenalty off attacks and parries while it lasts", async () => {
    const b = { defense: [{ use: "parry", when: "chilled" }, "none"] };
    const setup = { a: { moves: ["frost"], actions: 2 }, b, rules: { chillPenalty: 4, conditionTurns: 1 } };
    const result = await duel(
      setup,
      [
        [[10, 1], [10, 13], 13],
        [MISS, MISS, [10, 1, 1]],
      ],
      2,
    );
    expect(result.a.events.softFails).toBe(1);
    expect(result.b.damage.sword).toEqual([0, 2]);
  });
});

describe("the sheet", () => {
  test("shows what each move does to posture", async () => {
    const [ann] = sheetsOf(await load(scenarioOf({ a: { attack: 2, size: "monster" } })));
    expect(ann.figures).toMatchObject({ attack: "+2", reactions: 0, posture: 10, "armor class": 10 });
    expect(ann.moves[0].figures).toMatchObject({ attack: "+2", "posture damage": "1 (monster 3)", "block cost": 6 });
  });

  test.each([
    [{ a: { size: "monster", dodge: 2 } }, "is never used by a fighter with no reactions; a monster has none"],
    [{ a: { parry: 2, posture: 2 }, rules: { parryCost: 2 } }, "any success staggers this fighter"],
    [{ a: { moves: ["dud"] }, moves: { dud: { damage: "1d4 - 4" } } }, "a hit with dud does nothing"],
  ])("warns of what is wasted: %j", async (setup, warning) => {
    const { warnings } = await load(scenarioOf(setup));
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(warning)]);
  });

  test.each([
    [{ a: { moves: [] } }, "ann.moves"],
    [{ a: { moves: ["sword", "sword"] } }, "twice"],
    [{ a: { actions: 21 } }, "ann.actions"],
    [{ a: { defense: ["block"] } }, "ann.defense"],
    [{ a: { tactics: [{ use: "sword", when: "attackThrow > 3" }] } }, "attackThrow"],
    [{ moves: { claw: { damage: 1, hits: 21 } } }, "claw.hits"],
    [{ moves: { claw: { damage: 1, weight: 0 } } }, "claw.weight"],
    [{ rules: { throw: "d20 + luck" } }, "rules.throw"],
  ])("refuses %j", async (setup, mistake) => {
    expect(await mistakesIn(scenarioOf(setup))).toEqual([expect.stringContaining(mistake)]);
  });
});

test("the commentary shows the numbers", async () => {
  const { commentary } = await duel({ a: { attack: 2, armor: 1 }, b: { ...parrier, parry: -1 } }, [
    10,
    13,
    [11, 3, 4],
    MISS,
  ]);
  expect(commentary.join("\n")).toContain(
    [
      "ann uses sword on bob",
      "  attack 10 (1d20) + 2 = 12 against armor class 10: would hit",
      "  bob: parry 13 (1d20) - 1 = 12 against 12: parried",
      "  bob loses 1 posture (10 -> 9)",
      "bob counterattacks ann with sword",
      "  attack 11 (1d20) against armor class 10: would hit",
      "  a plain hit: damage 7 (2d6) - armor 1 = 6",
      "  ann loses 1 posture (10 -> 9)",
      "ann loses 6 life to sword (50 -> 44)",
    ].join("\n"),
  );
});
