import { describe, expect, test } from "vitest";
import { load, tallyOf } from "../support/fights.js";
import { IN_ORDER, movesIn, ONLY_A, play, TEAMS } from "./support.js";

/** Plays the game with its two statuses declared each way round, and gives the one result. */
async function eitherWayRound(first, second, rest, ...more) {
  const results = [];
  for (const statuses of [`${first}, ${second}`, `${second}, ${first}`]) {
    const { winner, a, b } = await play(`statuses: { ${statuses} }\n${rest}`, ...more);
    results.push({ winner, a: { ...a, state: undefined }, b: { ...b, state: undefined } });
  }
  expect(results[0]).toEqual(results[1]);
  return results[0];
}

const giving = (...statuses) => `${ONLY_A}\naction: [{ if: round == 1, give: [${statuses}] }]`;

describe("the order in which statuses are declared decides nothing", () => {
  test.each([
    [["mend", "burn"], "draw"],
    [["burn", "mend"], "a"],
  ])("their triggers run in the order given: %j", async (order, winner) => {
    const [mend, burn] = ["mend: { turnStart: [heal: 5] }", "burn: { turnStart: [harm: 5] }"];
    const rules = `${giving(...order)}\nafterAction: [{ if: round == 1, harm: 16 }]`;
    expect((await eitherWayRound(mend, burn, rules)).winner).toBe(winner);
  });

  test("one that a trigger gives does not run in the same pass", async () => {
    const [spark, burn] = ["spark: { turnStart: [give: burn] }", "burn: { turnStart: [harm: 1] }"];
    expect((await eitherWayRound(spark, burn, giving("spark"), undefined, [], 3)).b.life).toEqual([18]);
  });

  test("nor does one that another fighter gives as the round begins", async () => {
    const rules =
      "statuses: { burn: { roundStart: [harm: 1] } }\ntriggers: { roundStart: [{ give: burn, to: enemies }] }\naction: [count: n]";
    const { a, b } = await play(rules, undefined, [], 2);
    expect([a.life, b.life]).toEqual([[19], [19]]);
  });

  test.each(["turnEnd", "turnStart", "roundStart"])(
    "those that run out at %s all end before any onEnd",
    async (countdown) => {
      const first = `p: { turns: 1, countdown: ${countdown}, onEnd: [harm: 1 + q, give: q] }`;
      const second = `q: { turns: 1, countdown: ${countdown}, stacks: 5, onEnd: [harm: 3 * stacks] }`;
      expect((await eitherWayRound(first, second, giving("p", "q"), undefined, [], 4)).a.damage).toEqual({
        p: [1],
        q: [3, 3],
      });
    },
  );

  test("one fighter's onEnd does not cost another's status a round", async () => {
    const rules = `
statuses:
  fuse: { turns: 1, countdown: roundStart, onEnd: [{ give: daze, to: enemies }] }
  daze: { turns: 1, countdown: roundStart, losesTurn: true }
triggers: { fightStart: [give: fuse] }
action: [damage: 1]`;
    expect(movesIn(await play(rules, undefined, [], 2))).toEqual(["attack", "attack"]);
  });

  test("removing all leaves what an onEnd gives", async () => {
    const rules = `${ONLY_A}\naction: [give: p, remove: all, damage: 1 + target.q]`;
    expect((await eitherWayRound("p: { onEnd: [give: q] }", "q: {}", rules)).a.damage.attack).toEqual([2]);
  });

  test("the oldest shield is used first", async () => {
    const rules = `${ONLY_A}\naction: [give: [p, q], damage: 4, harm: target.q.amount]`;
    expect((await eitherWayRound("p: { absorbs: 3 }", "q: { absorbs: 5 }", rules)).b.life).toEqual([16]);
  });
});

test.each([
  "mana: { start: 2, eachTurn: 1, cost: mana }, rage: { start: 9, eachTurn: mana, cost: mana }",
  "rage: { start: 9, eachTurn: mana, cost: mana }, mana: { start: 2, eachTurn: 1, cost: mana }",
])("gains and costs are worked out before any is made: %s", async (resources) => {
  expect((await play(`resources: { ${resources} }\n${ONLY_A}\naction: [damage: rage]`)).a.damage.attack).toEqual([
    9 + 2 - 3,
  ]);
});

test("a status reads what it was given, and what it had as it ended", async () => {
  const rules = `
statuses: { s: { turns: 2, onEnd: [harm: 10 * stacks + amount] } }
${ONLY_A}
action: [{ if: round == 1, then: [{ give: s, to: self, amount: 3 }, damage: s.turns] }]`;
  const { a, b } = await play(rules, undefined, [], 3);
  expect([a.life, b.life]).toEqual([[7], [18]]);
});

describe("whom a step reaches", () => {
  const THREE = `archetypes: { x: { life: 20 }, y: { life: 4 } }\n${TEAMS("x", "y, y, x")}`;
  const lives = async (step) => (await play(`${IN_ORDER}\n${ONLY_A}\naction: [${step}]`, THREE)).b.life;

  test("where is asked before anyone is touched", async () => {
    expect(await lives("{ harm: 4, to: enemies, where: it.place == 1 }")).toEqual([0, 4, 20]);
    expect(await lives("{ to: enemies, where: it.place == 1, do: [damage: 4] }")).toEqual([0, 4, 20]);
  });

  test("so is its amount", async () => {
    expect(await lives("{ damage: floor(12 / enemies), to: enemies }")).toEqual([0, 0, 16]);
  });

  test.each([
    ["a step", "action: [{ to: enemies, do: [{ if: target.place == 1, damage: 4 }] }]"],
    ["a move", "aims: { enemy: { among: enemies, each: true } }\naction: [{ if: target.place == 1, damage: 4 }]"],
  ])("each keeps its place while %s goes through them", async (_what, rules) => {
    expect((await play(`${IN_ORDER}\n${ONLY_A}\n${rules}`, THREE)).b.life).toEqual([0, 4, 20]);
  });

  describe.each(["p, q", "q, p"])("the team %s", (team) => {
    const PAIR = `archetypes: { x: { life: 5 }, p: { life: 5, gift: 12 }, q: { life: 5 } }`;
    const against = (rules) =>
      play(`stats: { gift: 0 }\n${IN_ORDER}\n${ONLY_A}\n${rules}`, `${PAIR}\n${TEAMS("x", team)}`);
    const given = async (rules) =>
      (await play(`stats: { gift: 0 }\n${IN_ORDER}\n${rules}\naction: [count: n]`, `${PAIR}\n${TEAMS(team, "x")}`)).a
        .events.total;

    test("is struck at once by an area whose action is a together", async () => {
      const rules = `derived: { armor: "sum(allies, it.gift)" }\naims: { enemy: { among: enemies, each: true } }\naction: [let: { blow: 5 }, together: [damage: blow - target.armor]]`;
      expect((await against(rules)).b.life.toSorted()).toEqual([0, 5]);
    });

    test("draws, whichever of them takes the attacker along", async () => {
      const rules = "triggers: { onGoingOut: [{ harm: gift, to: enemies }] }\naction: [{ damage: 5, to: enemies }]";
      expect((await against(rules)).winner).toBe("draw");
    });

    test("gets the same from one who gives to all", async () => {
      const status = "statuses: { s: { amount: gift, change: { gift: gift + amount } } }";
      const triggers =
        "triggers: { fightStart: [{ if: gift == 12 and not s, give: s, to: team }], turnEnd: [count: { total: s.amount }] }";
      expect(await given(`${status}\n${triggers}`)).toBe(12 + 12);
    });

    test("has its resources set from what they were", async () => {
      const triggers =
        'triggers:\n  fightStart: [{ if: gift, set: { mana: "floor(average(team, it.mana))" }, to: team }]\n  turnEnd: [count: { total: mana }]';
      expect(await given(`resources: { mana: gift }\n${triggers}`)).toBe(6 + 6);
    });
  });

  test("a summon that it calls up is not reached", async () => {
    const rules = `stats: { pet: archetype }\ntriggers: { onGoingOut: [summon: pet] }\n${IN_ORDER}\n${ONLY_A}\naction: [{ damage: 4, to: enemies }]`;
    const scenario = `archetypes: { x: { life: 20 }, y: { life: 4, pet: z }, z: { life: 3 } }\n${TEAMS("x", "y, x")}`;
    expect((await play(rules, scenario)).b.life).toEqual([0, 16, 3]);
  });
});

describe("the end of the fight", () => {
  test("the winner stands, though the move goes on to put it out", async () => {
    const { winner, a } = await play("action: [damage: 20, let: { x: 1 }, count: blows, { harm: 20, to: self }]");
    expect([winner, a.life, a.events]).toEqual(["a", [0], { blows: 1 }]);
  });

  test("no further move is chosen, and turnEnd only counts", async () => {
    const rules = `
basicMoves: { hit: {}, rest: { aim: self, do: [count: rests] } }
defaultMove: first
turn: [act, act, harm: 1]
triggers: { turnEnd: [harm: 1, count: turns] }
action: [damage: 20]`;
    const { a } = await play(rules);
    expect([a.life, a.events]).toEqual([[20], { turns: 1 }]);
  });

  test("a counted loop is finished, and one that attacks for as long as it can stops", async () => {
    expect((await play("action: [{ repeat: 3, do: [damage: 20, count: n] }]")).a.events).toEqual({ n: 3 });
    expect((await play("action: [{ while: true, do: [damage: 10, count: n] }]")).a.events).toEqual({ n: 2 });
  });

  test("a status that a rest gives or removes has its triggers", async () => {
    const rules =
      "statuses: { fed: { onGiven: [heal: 2], onEnd: [heal: 1] } }\nrest: [give: fed, remove: fed]\naction: [damage: 5]";
    const scenario = "archetypes: { a: { life: 20 }, foe: { life: 10 } }\ngauntlets: { b: [foe, foe] }";
    expect((await play(rules, scenario, [], 9)).a.life).toEqual([20 - 5 + 3 - 5]);
  });

  test.each([
    ["a round's start", "triggers: { roundStart: [harm: 20] }\naction: [damage: 1]"],
    ["a step to everyone", "action: [{ damage: 20, to: everyone }]"],
    ["a move at everyone", "aims: { enemy: { among: everyone, each: true } }\naction: [damage: 20]"],
    ["a fall", "triggers: { onGoingOut: [{ harm: 20, to: enemies }] }\naction: [damage: 20]"],
    ["a hit that is answered", "triggers: { beforeBeingHit: [{ harm: 20, to: target }] }\naction: [damage: 20]"],
    ["together, though it stops early", "action: [together: [win, leave, stop]]"],
  ])("both sides can fall in %s", async (_what, rules) => {
    expect(await play(rules)).toMatchObject({ winner: "draw", a: { life: [0] }, b: { life: [0] } });
  });
});

describe("a fighter who is out", () => {
  test.each(["count: hits", "let: { x: d1 }, count: hits", "do: [count: hits]"])(
    "does no more, but counts: %s",
    async (steps) => {
      const rules = `triggers: { onBeingHit: [{ harm: 20, to: target }] }\naction: [damage: 1, ${steps}, damage: 1]`;
      const { a, b } = await play(rules, undefined, steps.includes("d1") ? [1] : []);
      expect([a.events, b.life]).toEqual([{ hits: 1 }, [19]]);
    },
  );

  test("can make a move as it falls", async () => {
    const rules =
      "basicMoves: { hit: {}, burst: { when: false, do: [damage: 7] } }\ntriggers: { onGoingOut: [{ use: burst, to: enemy }] }\naction: [damage: 20]";
    expect((await play(rules)).a.life).toEqual([13]);
  });
});

describe("together", () => {
  test("a kill comes once the steps are done", async () => {
    const rules = "triggers: { onKill: [count: { kills: target.out }] }\naction: [together: [damage: 20, damage: 1]]";
    expect((await play(rules)).a.events).toEqual({ kills: 1 });
  });

  test.each([
    [22, 3],
    [30, 0],
  ])("healing makes good the overkill of %i damage first", async (damage, left) => {
    expect((await play(`${ONLY_A}\naction: [together: [damage: ${damage}, heal: 5]]`)).b.life).toEqual([left]);
  });
});

describe("moves that are chosen first", () => {
  const FIRST = "moves: { quick: false, power: 1 }\nturns: { chooseFirst: true }\ndefaultMove: first";
  const BOTH =
    "moves: { jab: { quick: true }, slam: { power: 5 } }\narchetypes: { a: { life: 20, moves: [jab, slam] }, b: { life: 20, moves: [jab, slam] } }";

  test("are hidden until all have chosen", async () => {
    const rules = `${FIRST}\nresources: { seen: 0 }\nlegal: not (move.quick and target.move.quick and not seen)\nturn: [set: { seen: 1 }, act, set: { seen: 0 }]\naction: [damage: 1]`;
    expect(movesIn(await play(rules, BOTH, [], 2))).toEqual(["jab", "jab", "jab", "jab"]);
  });

  test("wait for the act that they fit", async () => {
    const rules = `${FIRST}\nturn: [{ if: side == a, then: [act: not move.quick, act: move.quick] }]\naction: [damage: 1]`;
    expect(movesIn(await play(rules, BOTH))).toEqual(["slam", "jab"]);
  });

  test.each([
    ["priority", "aims: { enemy: { among: enemies, priority: it.bold } }"],
    ["legal", 'legal: "target.bold or not any(enemies, it.bold)"'],
  ])("are aimed anew if %s has changed", async (_what, rule) => {
    const rules = `
resources: { bold: 0 }
turns: { initiative: maxLife, chooseFirst: true }
${rule}
action: [{ if: side == a, damage: 1, else: { set: { bold: maxLife == 30 } } }]`;
    const scenario = `archetypes: { x: { life: 20 }, weak: { life: 9 }, tank: { life: 30 } }\n${TEAMS("x", "weak, tank")}`;
    expect((await play(rules, scenario)).b.life).toEqual([9, 29]);
  });
});

test("a fighter who is stunned in its own turn makes no further move", async () => {
  const rules =
    "statuses: { stun: { losesTurn: true } }\nturn: [act, act]\naction: [damage: 1, { give: stun, to: self }]";
  expect((await play(rules)).b.life).toEqual([19]);
});

describe("a mirror match is even", () => {
  const fights = 4_000;
  const tally = async (rules, scenario) =>
    tallyOf(
      await load(`ruleset: ./game.yaml\n${scenario}`, {}, { "game.yaml": `apiVersion: 1\n${rules}` }),
      "a",
      "b",
      fights,
    );

  test.each([
    ["an aim at anyone", "aims: { enemy: { among: everyone } }\naction: [damage: d4 * 5]"],
    ["a step for everyone", "resources: { pot: 9 }\naction: [{ to: everyone, do: [harm: pot + d2, set: { pot: 0 }] }]"],
    [
      "a theft as the fight begins",
      "resources: { gold: 3 }\ntriggers: { fightStart: [{ to: enemy, do: [gain: { gold: target.gold }, set: { target.gold: 0 }] }] }\naction: [damage: d4 + gold]",
    ],
  ])("with %s", async (_what, rules) => {
    const { a, b } = await tally(rules, "archetypes: { a: { life: 20 }, b: { life: 20 } }");
    expect(a.wins + b.wins).toBeGreaterThan(fights / 2);
    expect(Math.abs(a.wins - b.wins)).toBeLessThan(4 * Math.sqrt(a.wins + b.wins));
  });

  test.each(["rest: STEPS", "triggers: { roundStart: STEPS }"])(
    "and a team's order does not decide who is first in %s",
    async (rule) => {
      const steps = '[{ if: "not any(team, it.taken)", then: [set: { taken: 1 }, count: first] }]';
      const scenario =
        "archetypes: { p: { life: 9 }, q: { life: 9 }, foe: { life: 1 } }\nteams: { a: [p, q] }\ngauntlets: { b: [foe, foe] }";
      const { a } = await tally(
        `resources: { taken: 0 }\n${rule.replace("STEPS", steps)}\naction: [damage: 1]`,
        scenario,
      );
      const [p, q] = a.fates.map(({ counts }) => counts[0].figure.total);
      expect(p + q).toBe(fights);
      expect(Math.abs(p - q)).toBeLessThan(4 * Math.sqrt(fights));
    },
  );
});

test("a status's giver from an earlier encounter is no ally of the later foes", async () => {
  const rules = `stats: { life: 1, might: 0 }
statuses: { curse: { turnStart: [{ if: encounter == 2, count: { friends: source.allies + 100 } }] } }
triggers: { fightStart: [{ if: side == b and encounter == 1, give: curse, to: enemies }] }
action: [damage: might]`;
  const scenario = `archetypes: { a: { might: 1 }, imp: {} }
teams: { pack: [imp, imp] }
gauntlets: { b: [imp, pack] }`;
  expect((await play(`${IN_ORDER}\n${rules}`, scenario, [], 1)).a.events).toEqual({ friends: 100 });
});
