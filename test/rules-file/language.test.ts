import { describe, expect, test } from "vitest";
import { IN_ORDER, mistakesOf, movesIn, ONLY_A, play, TEAMS } from "./support.js";

describe("what is declared", () => {
  test("stats, a level curve, a table, a setting and a chart of words", async () => {
    const rules = `
tables: { items: { edge: 0, blow: 0d6 } }
rules: { boost: 100% }
stats: { level: 1, item: items, kind: [beast, ghost] }
charts: { curve: { 1: 10, 5: 30 }, against: { ghost: 0.5, otherwise: 1 } }
derived: { life: "curve[level] + level ^ 2", might: level + item.edge }
action:
  - damage: floor((might + item.blow) * rules.boost * against[target.kind])`;
    const scenario = `
rules: { boost: 115% }
items: { axe: { edge: 86, blow: d4 + level } }
archetypes: { a: { level: 6, item: axe }, b: { level: 9, kind: ghost } }`;
    const { a, b } = await play(rules, scenario, [2]);
    expect([a.damage, a.life, b.life]).toEqual([{ attack: [57] }, [66 - 10], [111 - 57]]);
  });

  test("lists of words and of entries", async () => {
    const rules = `
tables: { gear: { weight: 0 } }
stats: { types: { type: [fire, water, rock], list: true }, gear: { type: gear, list: true } }
charts: { weak: { fire: 2, rock: 3, otherwise: 1 } }
action:
  - damage: product(target.types, weak[it]) + sum(gear, it.weight) + 10 * has(types, water)`;
    const scenario = `
gear: { hat: { weight: 1 }, boots: { weight: 2 } }
archetypes: { a: { life: 50, types: [water], gear: [hat, boots] }, b: { life: 50, types: [fire, rock] } }`;
    const { a, b } = await play(rules, scenario);
    expect([a.damage.attack, b.damage.attack]).toEqual([[19], [1]]);
  });

  test("a derived stat follows the resources and the statuses that it reads", async () => {
    const rules = `
stats: { attack: 4 }
resources: { stage: { start: 0, least: -2, most: 2 } }
derived: { blow: attack * (1 + stage) }
statuses: { weak: { change: { attack: attack - 1, blow: blow + 20 } } }
${ONLY_A}
action:
  - damage: blow + 100 * base(attack)
  - gain: { stage: 1 }
  - { if: round == 3, give: weak, to: self }`;
    const { a } = await play(rules, "archetypes: { a: { life: 1 }, b: { life: 9000 } }", [], 4);
    expect(a.damage.attack).toEqual([404, 408, 412, 429]);
  });

  test.each([
    ["max(1, sum(enemies, it.life))", 20],
    ["max(1, min(enemies, it.life))", 20],
    ["max(roll, count(enemies, it.life > 0))", 7],
    ["max(roll, it)", 5],
    ["max(roll, min(4, it))", 4],
    ["min(9, max(roll, it))", 5],
  ])("min and max go through a list only for an it of their own: %s is %i", async (formula, damage) => {
    const rules = `${ONLY_A}\naction: [let: { roll: pool(2d6) }, damage: "${formula}"]`;
    expect((await play(rules, undefined, [2, 5])).a.damage.attack).toEqual([damage]);
  });

  test("formulas with parameters, and procedures", async () => {
    const rules = `
formulas:
  twice(x): x + x
  fresh: d6 + d6
procedures: { poke: [damage: twice(d6) + fresh] }
${ONLY_A}
action: [{ repeat: 2, do: poke }]`;
    expect((await play(rules, undefined, [1, 1, 2, 2, 3, 4])).a.damage.attack).toEqual([5, 11]);
  });
});

describe("moves", () => {
  const MOVES = `
moves: { power: 0, mana: 0, cooldown: 0, uses: 0, quick: false }
resources: { mana: { start: 3, most: 4, eachTurn: 1, cost: move.mana } }
defaultMove: first
action: [damage: move.power]`;
  const knowing = (move) => `
moves: { big: ${move}, small: { power: 1 } }
archetypes: { a: { life: 99, moves: [big, small] }, b: { life: 99, moves: [small] } }`;

  test.each([
    ["a cost", "{ mana: 3 }", "big small big small small big"],
    ["a cooldown", "{ cooldown: 2 }", "big small small big small small"],
    ["a number of uses", "{ uses: 2 }", "big big small small small small"],
  ])("%s makes a move wait", async (_what, move, made) => {
    expect(movesIn(await play(`${MOVES}\n${ONLY_A}`, knowing(move), [], 6)).join(" ")).toBe(made);
  });

  test("cooldowns can be shortened, and uses given back", async () => {
    const rules = `${MOVES}\n${ONLY_A}\nafterAction: [lose: { cooldowns: 1 }, { if: round == 4, restore: uses }]`;
    expect(movesIn(await play(rules, knowing("{ cooldown: 2, uses: 1 }"), [], 6)).join(" ")).toBe(
      "big small small small big small",
    );
    expect(movesIn(await play(rules, knowing("{ cooldown: 2 }"), [], 4)).join(" ")).toBe("big small big small");
  });

  test("legal reads the target, and an act step may ask for a kind of move", async () => {
    const rules = `${MOVES}\nlegal: move.power < target.life\nturn: [{ if: side == a, then: [act: not move.quick, act: move.quick] }]`;
    expect(movesIn(await play(rules, knowing("{ power: 60, quick: true }"), [], 2))).toEqual(["small", "big", "small"]);
  });

  test("a loop of acts ends when nothing is legal, or the turn is ended", async () => {
    const rules = `${MOVES}\nturn: [{ if: side == a, while: true, do: act }]\nafterAction: [{ if: move.power == 1, then: endTurn }]`;
    expect(movesIn(await play(rules, knowing("{ mana: 2 }")))).toEqual(["big", "big", "small"]);
    const alone =
      "moves: { big: { mana: 2 } }\narchetypes: { a: { life: 9, moves: [big] }, b: { life: 9, moves: [big] } }";
    expect(movesIn(await play(rules, alone))).toEqual(["big", "big"]);
  });

  test("moves that are chosen first set the order, and can be seen", async () => {
    const rules = `
moves: { quick: false }
turns: { initiative: move.quick, chooseFirst: true }
action: [damage: 1 + 4 * target.move.quick]`;
    const scenario =
      "moves: { jab: { quick: true }, slam: {} }\narchetypes: { a: { life: 9, moves: [slam] }, b: { life: 9, moves: [jab] } }";
    const result = await play(rules, scenario);
    expect([movesIn(result), result.a.damage, result.b.damage]).toEqual([["jab", "slam"], { slam: [5] }, { jab: [1] }]);
  });
});

describe("turns", () => {
  test("initiative is rolled, with a tie-break, each round if so wished", async () => {
    const rules =
      "stats: { wits: 0 }\nturns: { initiative: d6, tieBreak: wits, eachRound: true }\naction: [damage: 10]";
    const { winner, rounds } = await play(
      rules,
      "archetypes: { a: { life: 20 }, b: { life: 20, wits: 1 } }",
      [6, 1, 3, 3],
      5,
    );
    expect([winner, rounds]).toEqual(["b", 2]);
  });

  test("a gauge gives the fast more turns, and can be pushed back", async () => {
    const rules = (more) =>
      `stats: { speed: 0 }\nturns: { gauge: speed, full: 100, ticks: 4 }\naction: [damage: 1${more}]`;
    const scenario = "archetypes: { a: { life: 20, speed: 76 }, b: { life: 20, speed: 30 } }";
    const [plain, pushed] = [
      await play(rules(""), scenario),
      await play(rules(", { lose: { gauge: 15 }, to: target }"), scenario),
    ];
    expect([plain.a.life, plain.b.life, pushed.a.life]).toEqual([[19], [17], [20]]);
  });
});

test.each([
  ["a status", "speed", "give: haste"],
  ["a derived stat and stacks", "pace", "give: rush"],
  ["a resource", "speed + 100 * zeal", "gain: { zeal: 1 }"],
])("a speed follows %s at once", async (_what, gauge, step) => {
  const rules = `
stats: { speed: 0 }
derived: { pace: speed + 100 * rush }
resources: { zeal: { start: 0, most: 1 } }
statuses: { haste: { change: { speed: 2 * speed } }, rush: {} }
turns: { gauge: ${gauge}, full: 200 }
action: [damage: 1, { ${step}, to: self }]`;
  // Two ticks to the first turn, and then one for each.
  expect((await play(rules, "archetypes: { a: { life: 20, speed: 100 }, b: { life: 20 } }")).b.life).toEqual([11]);
});

describe("aims", () => {
  const ROSTER =
    "archetypes: { x: { life: 9 }, front: { life: 30, row: 1 }, back: { life: 10, row: 2 }, far: { life: 20, row: 2 } }";
  const lives = async (aim, step = "damage: 1") => {
    const rules = `stats: { row: 0 }\n${IN_ORDER}\n${ONLY_A}\naims: { enemy: ${aim} }\naction: [${step}]`;
    return (await play(rules, `${ROSTER}\n${TEAMS("x", "front, back, far")}`)).b.life;
  };

  test.each([
    ["the policy", "{ among: enemies }", [30, 9, 20]],
    ["a priority", "{ among: enemies, priority: 0 - it.row }", [29, 10, 20]],
    ["a limit and a preference", "{ among: enemies, where: it.row == 2, highest: it.life }", [30, 10, 19]],
    ["an area", "{ among: enemies, each: true, where: it.row == 2 }", [30, 9, 19]],
  ])("%s picks the target", async (_what, aim, left) => expect(await lives(aim)).toEqual(left));

  test("a step reaches a group, or whom an aim picks", async () => {
    expect(await lives("{ among: enemies }", "{ damage: it.row, to: target.allies }")).toEqual([29, 10, 18]);
    expect(await lives("{ among: enemies }", "{ repeat: 2, do: { to: enemy, do: [damage: 10] } }")).toEqual([
      30, 0, 10,
    ]);
  });

  test.each([
    ["strongest", [29, 10, 20]],
    ["it.kind == healer", [30, 10, 19]],
    ["{ where: it.life > 10, lowest: it.life }", [30, 10, 19]],
  ])("a tactics entry aims at %s", async (aim, left) => {
    const rules = `stats: { kind: [brute, healer] }\n${IN_ORDER}\n${ONLY_A}\naction: [damage: 1]`;
    const roster = `archetypes: { x: { life: 9, tactics: [{ use: attack, aim: ${aim} }] }, p: { life: 30 }, q: { life: 10 }, r: { life: 20, kind: healer } }`;
    expect((await play(rules, `${roster}\n${TEAMS("x", "p, q, r")}`)).b.life).toEqual(left);
  });
});

describe("statuses", () => {
  const giving = (status, when = "round == 1") =>
    `statuses: { s: ${status} }\naction: [{ if: side == a and ${when}, give: s, else: { damage: 1 } }]`;

  test("stacks add up to their most, end together, and are credited to their giver", async () => {
    const { a, b } = await play(
      giving("{ turns: 2, stacks: 2, turnStart: [harm: stacks] }", "round <= 3"),
      undefined,
      [],
      5,
    );
    expect([a.damage.s, b.life]).toEqual([[1, 2, 2, 2], [20 - 7 - 2]]);
  });

  test("a lost turn, for as many turns as were rolled", async () => {
    expect((await play(giving("{ turns: d4, losesTurn: true }"), undefined, [2], 4)).a.life).toEqual([18]);
  });

  test.each([
    ["turnEnd", [1, 2]],
    ["turnStart", [1]],
    ["roundStart", [1]],
  ])("one that is given in its bearer's own turn, and counted off at %s", async (countdown, rounds) => {
    const rules = `statuses: { s: { turns: 1, countdown: ${countdown} } }\n${ONLY_A}\naction: [{ if: round == 1, give: s, to: self }, { if: s, damage: round }]`;
    expect((await play(rules, undefined, [], 3)).a.damage.attack).toEqual(rounds);
  });

  test("a shield takes damage until it is empty, but no harm", async () => {
    const rules = `
statuses: { ward: { absorbs: 5, onEnd: [count: broken] } }
triggers: { fightStart: [give: ward] }
${ONLY_A}
action: [damage: 3, { harm: 1, as: burn }]`;
    const { a, b } = await play(rules, undefined, [], 3);
    expect([a.damage, b.events]).toEqual([{ attack: [0, 1, 3], burn: [1, 1, 1] }, { broken: 1 }]);
  });

  test("immunity, an amount, and removing stacks", async () => {
    const rules = `
statuses: { mark: { stacks: 9, amount: 2, immune: side == a, onGiven: [count: { marks: stacks }] } }
${ONLY_A}
action:
  - { give: mark, to: everyone, stacks: 3, amount: 4 }
  - { remove: mark, stacks: 1 }
  - damage: target.mark * target.mark.amount + mark
  - remove: all
  - damage: target.mark`;
    const { a, b } = await play(rules);
    expect([a.damage.attack, b.events]).toEqual([[0, 8], { marks: 3 }]);
  });
});

describe("triggers", () => {
  test("each side changes the damage, and answers it", async () => {
    const rules = `
triggers:
  beforeHit: [set: { damage: damage * 2 }]
  beforeBeingHit: [lose: { damage: 1 }]
  onBeingHit: [{ harm: damage, to: target, as: thorns }]
  onHit: [count: hits]
  onMiss: [count: misses]
  onBeingMissed: [count: dodges]
${ONLY_A}
action: [{ if: d6 > 3, damage: 4, else: miss }]`;
    const { a, b } = await play(rules, undefined, [4, 1], 2);
    expect([a.damage, a.events, b.damage, b.events]).toEqual([
      { attack: [0, 7] },
      { hits: 1, misses: 1 },
      { thorns: [7] },
      { dodges: 1 },
    ]);
  });

  test("the last blow is counted, and what follows it does not change the winner", async () => {
    const { winner, a } = await play(
      "triggers: { onKill: [count: kills] }\naction: [damage: 20, count: blows, { harm: 20, to: self }]",
    );
    expect([winner, a.events]).toEqual(["a", { kills: 1, blows: 1 }]);
  });

  test("steps that happen together can end in a draw", async () => {
    const { winner, a, b } = await play("action: [together: [damage: 20, { harm: 20, to: self }]]");
    expect([winner, a.life, b.life]).toEqual(["draw", [0], [0]]);
  });

  test("going out can be undone, once", async () => {
    const rules =
      "resources: { lives: 1 }\ntriggers: { onGoingOut: [{ if: lives, then: [lose: { lives: 1 }, revive: 5] }] }\naction: [damage: 20]";
    expect(await play(rules, undefined, [], 9)).toMatchObject({ winner: "a", rounds: 2, a: { life: [5] } });
  });

  test("a fighter who is down has a turn, in which it may come back or leave", async () => {
    const rules = `${IN_ORDER}
triggers: { downTurn: [let: { roll: d20 }, { if: roll == 20, revive: 1 }, { if: roll == 1, then: leave }] }
${ONLY_A}
action: [{ if: target.maxLife == 1, damage: 1 }]`;
    const scenario = `archetypes: { x: { life: 9 }, frail: { life: 1 } }\n${TEAMS("x", "frail, x")}`;
    expect((await play(rules, scenario, [10, 20], 2)).b.life).toEqual([1, 9]);
    expect((await play(rules, scenario, [1], 5)).b.life).toEqual([0, 9]);
  });

  test("a summon joins the fight in the next round, and a side can win outright", async () => {
    const rules = `
stats: { pet: archetype }
${IN_ORDER}
${ONLY_A}
action: [{ if: summoned, then: win }, summon: pet]`;
    const scenario = "archetypes: { a: { life: 9, pet: imp }, imp: { life: 3 }, b: { life: 9 } }";
    expect(await play(rules, scenario, [], 5)).toMatchObject({ winner: "a", rounds: 2, a: { life: [9, 3] } });
  });
});

describe("reactions", () => {
  const RULES = `
moves: { heavy: false }
resources: { stamina: 1 }
basicMoves: { riposte: { when: false, do: [damage: 2] } }
reactions:
  parry:
    when: stamina > 0 and not move.heavy
    do: [lose: { stamina: 1 }, set: { blow: 0 }, { use: riposte, to: target }]
  block: { do: [set: { blow: blow - 1 }] }
${ONLY_A}
action:
  - let: { blow: d6 }
  - { react: , shows: blow }
  - { if: reaction == parry, then: miss, else: { damage: blow } }`;
  const against = (move, defense = "[]") =>
    `moves: { cut: {}, crush: { heavy: true } }\narchetypes: { a: { life: 20, moves: [${move}] }, b: { life: 20, defense: ${defense} } }`;

  test("by default the first that is legal is chosen", async () => {
    const { a, b } = await play(RULES, against("cut"), [5, 5], 2);
    expect([a.damage, b.damage]).toEqual([{ cut: [0, 4] }, { riposte: [2] }]);
    expect((await play(RULES, against("crush"), [5])).a.damage).toEqual({ crush: [4] });
  });

  test("a defense list sees the move and what is shown, and may decline", async () => {
    const defense = "[{ use: parry, when: blow >= 5 and not move.heavy }, none]";
    expect((await play(RULES, against("cut", defense), [3, 6], 2)).a.damage).toEqual({ cut: [0, 3] });
  });
});

test("a replay tells the moves, the rolls and the statuses", async () => {
  const rules = `
resources: { focus: 1 }
statuses: { dazed: { turns: 1, losesTurn: true } }
action:
  - let: { roll: 2d6kh1 + 1 }
  - lose: { focus: 1 }
  - damage: roll
  - { if: chance(25%), give: dazed }`;
  expect((await play(rules, undefined, [2, 5, 25])).commentary).toEqual([
    "Round 1",
    "a uses attack on b",
    "  roll: 6 (2d6kh1: 5 2)",
    "a's focus: 1 -> 0",
    "b loses 6 life to attack (20 -> 14)",
    "  25% chance: yes",
    "b has dazed, for 1 turn",
    "b loses its turn to dazed",
    "b's dazed ends",
  ]);
});

test("a rest runs between encounters, and what it leaves alone carries over", async () => {
  const rules = `
resources: { slots: 2, points: 2 }
rest: [heal: 3, restore: points]
action: [damage: 4 * encounter + slots + points, lose: { slots: 1, points: 1 }]`;
  const scenario = "archetypes: { a: { life: 20 }, foe: { life: 9 } }\ngauntlets: { b: [foe, foe] }";
  const { winner, a } = await play(rules, scenario, [], 9);
  expect([winner, a.damage.attack, a.life]).toEqual(["a", [6, 8, 10], [20 - 8 + 3]]);
});

test("a goal can name what is left of a resource, and an aim the parts of a variable", async () => {
  const rules = `tables: { items: { edge: 0 } }
stats: { item: items }
resources: { slots: 3 }
statuses: { ward: { turns: 2 } }
action: [damage: 1, give: ward]`;
  const scenario = `archetypes: { a: { life: 9, tactics: [{ use: attack, aim: { highest: it.item.edge + it.ward.turns } }] }, b: { life: 1 } }
gauntlets: { day: [b, b] }
matchups: [[a, day]]
goals: [{ matchup: [a, day], encounter: 1, left: { slots: [1, 3] } }]`;
  expect(await mistakesOf(rules, scenario)).toEqual([]);
  expect(await mistakesOf(rules, scenario.replace("it.item.edge", "it.item.egde"))).toEqual([
    expect.stringContaining("it.item.edge"),
  ]);
});
