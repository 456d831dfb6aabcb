import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sheetsOf } from "../../src/analysis/sheets.js";
import { playScripted } from "../../src/index.js";
import { loadScenario } from "../../src/scenario/load.js";
import { load, mistakesIn, tallyOf, totalOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";

const MOVES = {
  sword: { damage: "2d6", weight: 3 },
  flurry: { damage: "1d6", weight: 2, hits: 3 },
  claw: { damage: "1d8" },
  stomp: { damage: 7, weight: 4, parryable: false },
  arrow: { damage: "1d10", weight: 2, ranged: true },
  brand: { damage: "1d6", weight: 2, inflicts: "burning" },
  frost: { damage: "1d6", weight: 2, inflicts: "chill" },
};

function scenarioOf({ a = {}, b = {}, rules = {}, moves = {} }) {
  const fighter = { life: 50, moves: ["sword"], defense: ["none"] };
  return {
    ruleset: "posture",
    rules,
    moves: { ...MOVES, ...moves },
    archetypes: { ann: { ...fighter, ...a }, bob: { ...fighter, ...b } },
    teams: { bobs: ["bob", "bob"] },
  };
}

/** Initiative throws on which ann acts first. */
const ANN_FIRST = [20, 1];
const MISS = 1;

function duel(setup, dice, rounds = 1) {
  return playScripted({ scenario: scenarioOf(setup), a: "ann", b: "bob", dice: [ANN_FIRST, dice], rounds });
}

const parrier = { defense: ["parry", "none"] };
const dodger = { defense: ["dodge", "none"] };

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

test("a defense list reads the Attack Throw, its own figures, and the attacker's as the target's", async () => {
  const when = "attackThrow == 12 and reactions == 2 and posture == 10 and target.posture == 4 and not bracing";
  const setup = { a: { attack: 2, posture: 4 }, b: { reactions: 2, defense: [{ use: "dodge", when }, "none"] } };
  expect((await duel(setup, [10, 20, MISS])).a.events.dodged).toBe(1);
  expect((await duel(setup, [11, [1, 1], MISS])).a.events.plainHits).toBe(1);
});

describe("the default attack", () => {
  const used = async (setup, dice) => Object.keys((await duel(setup, dice)).a.damage);

  test("weighs armor against each hit", async () => {
    const a = { moves: ["sword", "flurry"] };
    expect(await used({ a }, [MISS, MISS])).toEqual(["flurry"]);
    expect(await used({ a, b: { armor: 4 } }, [MISS, MISS])).toEqual(["sword"]);
  });

  test("weighs the chance to hit", async () => {
    const setup = { a: { moves: ["wild", "sword"] }, moves: { wild: { damage: 10, bonus: -4 } } };
    expect(await used({ ...setup, b: { armorClass: 5 } }, [MISS, MISS])).toEqual(["wild"]);
    expect(await used({ ...setup, b: { armorClass: 15 } }, [MISS, MISS])).toEqual(["sword"]);
  });

  test("picks what breaks a block", async () => {
    const moves = { maul: { damage: "1d6", weight: 10 } };
    const { a } = await duel({ a: { actions: 2, moves: ["sword", "maul"] }, b: parrier, moves }, [
      [15, 1],
      [10, 4],
      MISS,
    ]);
    expect(a.damage).toEqual({ sword: [0], maul: [4] });
  });

  test("counts the repeated damage of a stagger", async () => {
    const setup = { a: { moves: ["sword", "maul"] }, b: { posture: 2 }, moves: { maul: { damage: 5, weight: 4 } } };
    expect(await used(setup, [MISS, MISS])).toEqual(["sword"]);
    expect(await used({ ...setup, rules: { staggerRepeatsDamage: true } }, [MISS, MISS])).toEqual(["maul"]);
  });

  test("turns to an unparryable move once the target has parried, while it can again", async () => {
    const setup = { a: { actions: 2, moves: ["stomp", "axe"] }, moves: { axe: { damage: 9 } } };
    const dice = [[10, 20, MISS], 10, MISS];
    expect((await duel({ ...setup, b: { ...parrier, reactions: 2 } }, dice)).a.damage).toEqual({
      axe: [0],
      stomp: [7],
    });
    expect((await duel({ ...setup, b: parrier }, dice)).a.damage).toEqual({ axe: [0, 9] });
  });
});

describe("the default defense", () => {
  /** What bob does about ann's first attack, which can hit only with a throw of 20. */
  async function choiceOf({ b, move = "sword", rules = {}, moves = {} }) {
    const setup = { a: { moves: [move], initiative: 99 }, b: { ...b, armorClass: 20, defense: [] }, rules, moves };
    const tally = tallyOf(await load({ ...scenarioOf(setup), maxRounds: 1 }), "ann", "bob", 200);
    return tally.b.choices.filter(({ list, count }) => list === "defense" && count > 0).map(({ choice }) => choice);
  }

  test.each([
    ["parries, even hopelessly, since that takes no life", { b: { parry: -100, dodge: 15 } }, "parry"],
    ["parries while posture is plentiful", { b: { parry: 19, dodge: 15 } }, "parry"],
    ["dodges where a parry would stagger", { b: { parry: 19, dodge: 15, posture: 1 } }, "dodge"],
    [
      "dodges where parrying each hit would stagger",
      { b: { parry: 19, dodge: 15, posture: 2 }, move: "flurry" },
      "dodge",
    ],
    ["dodges what it cannot parry", { b: {}, move: "stomp" }, "dodge"],
    ["keeps its reaction where a dodge cannot succeed", { b: { dodge: -100 }, move: "jab" }, "none"],
    ["keeps its reaction against a harmless attack", { b: { armor: 9, moves: ["arrow"] }, move: "claw" }, "none"],
    ["prefers a sure parry to a sure dodge, for the counterattack", { b: { parry: 19, dodge: 19 } }, "parry"],
    [
      "prefers the sure dodge where it has no counterattack",
      { b: { parry: 19, dodge: 19, moves: ["arrow"] } },
      "dodge",
    ],
  ])("%s", async (_, setup, choice) => {
    const moves = { jab: { damage: 3, weight: 1, parryable: false } };
    expect(await choiceOf({ ...setup, moves })).toEqual([choice]);
  });

  test("takes a counterattack to keep its last reaction, unless the dodge is likelier than the next hit", async () => {
    const play = (a, dodge) => duel({ a: { ...a, defense: [] }, b: parrier }, [[10, 20], [15, dodge], MISS]);
    expect((await play({}, [1, 1])).b.events.plainHits).toBe(1);
    expect((await play({ reactions: 2 }, 20)).b.events.dodged).toBe(1);
    expect((await play({ dodge: 10 }, 20)).b.events.dodged).toBe(1);
  });

  test("dodges to put out Burning", async () => {
    const setup = (move) => ({
      a: { actions: 2, moves: ["ember", "sword"], tactics: [{ use: move, when: "target.life == 50" }, "sword"] },
      b: { dodge: 7, parry: 7, moves: ["arrow"], defense: [{ use: "none", when: "life == 50" }] },
      moves: { ember: { damage: "2d6", weight: 3, inflicts: "burning" } },
    });
    expect((await duel(setup("ember"), [[10, 1, 1], [10, 20], MISS])).a.events.dodged).toBe(1);
    expect((await duel(setup("sword"), [[10, 1, 1], [10, 20], MISS])).a.events.parried).toBe(1);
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

test("a hopeless parrier is untouchable by one attack a round, until bracing persists", async () => {
  const file = join(ROOT, "scenarios/posture-hopeless-parrier.yaml");
  const published = await loadScenario(file);
  expect(tallyOf(published, "hopeless", "hopeless", 200).draws).toBe(200);
  expect(totalOf(tallyOf(published, "hopeless", "giant", 200).b.fightDamage)).toBe(0);
  const repaired = await loadScenario(file, { set: ["rules.bracingPersists=true"] });
  expect(tallyOf(repaired, "hopeless", "hopeless", 200).draws).toBe(0);
});
