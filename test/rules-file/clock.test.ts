import { describe, expect, test } from "vitest";
import { courseReadings } from "../../src/results/figures/course.js";
import { matchupResult } from "../../src/results/matchup-result.js";
import { parseVary } from "../../src/variants/vary.js";
import { load, mistakesIn, tallyOf } from "../support/fights.js";
import { loadGame, mistakesOf, play, said } from "./support.js";

const game = (rest, clock = "") => `turns: { clock: { first: first, cast: move.cast, recovery: pace${clock} } }
defaultMove: first
stats: { first: 0s, pace: 1s }
moves: { aim: [enemy, self], cast: 0s, cooldown: 0s, damage: 0, mana: 0 }
${rest}`;
const TELL = 'say: "= {self} {time}"';
const DUMMY = "dummy: true, life: 100";
const duel = (moves, a, b = DUMMY) => `moves: { ${moves} }\narchetypes: { a: { life: 100, ${a} }, b: { ${b} } }`;
const POKE = duel("poke: {}", "moves: [poke]");
const ONCE = duel("poke: { cooldown: 99s }", "moves: [poke]");
const heard = async (rules, scenario, seconds) => said(await play(rules, scenario, [], seconds)).join(", ");

describe("a turn", () => {
  test("is a cast and then a recovery, and a cooldown runs from its beginning", async () => {
    const scenario = duel("big: { cast: 1.5s, cooldown: 4s }, small: {}", "first: 100ms, moves: [big, small]");
    expect(await heard(game(`action: [${TELL}]`), scenario, 7)).toBe("a 1.6, a 2.6, a 3.6, a 6.1");
  });

  test("waits for a move, and starts and ends once", async () => {
    const triggers = 'triggers: { turnStart: [say: "= start {time}"], turnEnd: [say: "= end {time}"] }';
    const scenario = duel("big: { cast: 0.5s, cooldown: 2.25s }", "moves: [big]", "life: 9, first: 9s, moves: [big]");
    expect(await heard(game(`${triggers}\naction: [damage: 1]`), scenario, 3)).toBe(
      "start 0, end 0.5, start 1.5, end 2.75",
    );
  });

  test("waits for a resource, to the millisecond", async () => {
    const rules = game(
      `resources: { mana: { most: 9, start: 0, perSecond: 2.5, cost: move.mana } }\naction: [${TELL}]`,
    );
    expect(await heard(rules, duel("bolt: { mana: 3 }", "moves: [bolt]"), 4)).toBe("a 1.2, a 2.4, a 3.6");
  });

  test("waits for a time that a rule names", async () => {
    expect(await heard(game(`legal: time >= 2.5s\naction: [${TELL}]`), POKE, 3)).toBe("a 2.5");
  });

  test("takes the time of its walk, which ends it", async () => {
    const rules = game(
      `map: { grid: line }\naims: { enemy: { among: enemies, within: 1 } }\nturn: [walk: 1, act]\naction: [${TELL}]`,
      ", stride: 300ms",
    );
    expect(await heard(rules, `maps: { m: [a...b] }\n${POKE}`, 2)).toBe("a 0.9, a 1.9");
  });
});

describe("a cast", () => {
  const scenario = duel(
    "kick: { cooldown: 99s, damage: 1 }, big: { cast: 2s }",
    "first: 0.5s, pace: 9s, moves: [kick]",
    "life: 9, moves: [big]",
  );
  const rules = (step) =>
    game(
      `statuses: { stun: { lasts: 1.25s, losesTurn: true } }\naction: [{ if: move.damage, ${step}, else: [${TELL}] }]`,
    );

  test.each([
    ["interrupt: true", "b 2.5"],
    ["give: stun", "b 3.75"],
    ["delay: 300ms", "b 2.3"],
    ["delay: -5s", "b 0.5, b 3.5"],
  ])("after %s lands at %s", async (step, landings) => {
    expect(await heard(rules(step), scenario, 4)).toBe(landings);
  });

  test.each([
    ["", "x"],
    [", retarget: true", "y"],
  ])("with %j lands on %s", async (key, target) => {
    const rules = game(
      'triggers: { fightStart: [{ if: maxLife == 9, after: 1s, do: [harm: 5] }] }\naction: [say: "= {target}"]',
      key,
    );
    const scenario = `moves: { big: { cast: 2s }, idle: { aim: self, cast: 9s } }
archetypes: { a: { life: 1, moves: [big] }, x: { life: 8, first: 9s, moves: [idle] }, y: { life: 9, first: 9s, moves: [idle] } }
teams: { b: [x, y] }`;
    expect(await heard(rules, scenario, 3)).toBe(target);
  });
});

describe("a status", () => {
  const burn = (more = "") =>
    `statuses: { burn: { lasts: 1.5s, every: 0.5s, tick: [say: "= {time}"], onEnd: [say: "= end"]${more} } }`;
  const twice = duel("poke: {}", "pace: 0.7s, moves: [poke]");

  test("ticks at the instant of its end too", async () => {
    expect(await heard(game(`${burn()}\naction: [give: burn]`), ONCE, 3)).toBe("0.5, 1, 1.5, end");
  });

  test.each([
    ["refresh", "0.5, 1, 1.5, 2, end"],
    ["replace", "0.5, 1.2, 1.7, 2.2, end"],
    ["extend", "0.5, 1, 1.5, 2, 2.5, 3, end"],
  ])("that is given again by %s ticks at %s", async (ifHeld, ticks) => {
    const rules = game(`${burn(`, ifHeld: ${ifHeld}`)}\naction: [{ if: time < 1s, give: burn }]`);
    expect(await heard(rules, twice, 4)).toBe(ticks);
  });

  test("and a cooldown go on in the next encounter", async () => {
    const rules = game(
      'statuses: { glow: { lasts: 5s } }\naction: [say: "= {time} {glow.left}", { give: glow, to: self }, { after: 1s, do: [damage: 9] }]',
    );
    const scenario = `moves: { poke: { cooldown: 3s }, idle: { aim: self } }
archetypes: { a: { life: 1, moves: [poke] }, foe: { life: 1, first: 99s, moves: [idle] } }
gauntlets: { b: [foe, foe] }`;
    expect(await heard(rules, scenario, 9)).toBe("0 0, 2 2");
  });
});

test("steps that are put off keep their values, and land after their fighter has fallen", async () => {
  const rules = game(
    'action: [let: { n: 7 }, { after: 1.5s, do: [say: "= {n} {time} {out}"] }, set: { n: 0 }, { harm: move.damage, to: self }]',
  );
  const scenario = `moves: { last: { damage: 100 }, idle: { aim: self } }
archetypes: { one: { life: 9, moves: [last] }, two: { life: 9, first: 9s, moves: [idle] }, b: { ${DUMMY} } }
teams: { a: [one, two] }`;
  expect(await heard(rules, scenario, 2)).toBe("7 1.5 yes");
});

test("those who are due at one instant go in a drawn order, or together", async () => {
  const scenario = duel("blow: { damage: 100 }", "moves: [blow]", "life: 100, moves: [blow]");
  const tallied = async (key) =>
    tallyOf(await loadGame(game("action: [damage: move.damage]", key), scenario), "a", "b", 4000);
  const { a, draws } = await tallied("");
  expect([draws, Math.abs(a.wins - 2000) < 4 * Math.sqrt(1000)]).toEqual([0, true]);
  expect((await tallied(", together: true")).draws).toBe(4000);
});

test("greedy plays the most life a second, with what lands later", async () => {
  const rules = game('action: [say: "= {move.damage}", { after: 1s, do: [damage: move.damage] }]').replace(
    "Move: first",
    "Move: greedy",
  );
  const scenario = duel(
    "weak: { damage: 1 }, slow: { damage: 9, cast: 2s }, quick: { damage: 4 }",
    "moves: [weak, slow, quick]",
  );
  expect(await heard(rules, scenario, 1)).toBe("4");
});

// The case is from the tests of weirdgloop/osrs-dps-calc, with a tick of one second.
test("time to kill is spread as it is worked out by hand", async () => {
  const rules = `turns: { clock: { first: 1s, recovery: "if(landed, 3s, 4s)" } }
state: { landed: false }
action: [set: { landed: side == a and chance(50%) }, { if: landed, damage: 1 }]`;
  const fights = 40_000;
  const scenario = await loadGame(rules, "maxRounds: 500\narchetypes: { a: { life: 3 }, b: { life: 3 } }");
  const tally = tallyOf(scenario, "a", "b", fights);
  const counts = new Map(tally.lengths.a.tenths);
  for (const [second, chance] of [
    [7, 1 / 8],
    [11, 3 / 16],
    [15, 3 / 16],
    [19, 5 / 32],
    [23, 15 / 128],
  ])
    expect(Math.abs(counts.get(10 * second) / fights - chance)).toBeLessThan(
      4 * Math.sqrt((chance * (1 - chance)) / fights),
    );
  const { mean, sd } = matchupResult({ a: "a", b: "b" }, tally).timeToKill.a;
  expect(Math.abs(mean - 19)).toBeLessThan((4 * sd) / Math.sqrt(fights));
});

test("against a dummy, uptime, resources and damage a second are those worked out by hand", async () => {
  const rules = game(`resources: { mana: { most: 10, perSecond: 2, cost: move.mana } }
statuses: { burn: { lasts: 2s, every: 1s, tick: [harm: 5] }, stun: { lasts: 0.5s, losesTurn: true } }
action: [damage: move.damage, { if: move.mana, give: [burn, stun] }]`);
  const scenario = `maxRounds: 20s\n${duel("bolt: { damage: 30, mana: 4, cooldown: 5s }, poke: { damage: 10 }", "moves: [bolt, poke]")}`;
  const tally = tallyOf(await loadGame(rules, scenario), "a", "b", 3);
  const values = (side) =>
    Object.fromEntries(
      courseReadings(tally, side).map(({ measure, what = "", value }) => [`${measure} ${what}`.trim(), value]),
    );
  expect(values("a")).toMatchObject({
    ...{
      meanSeconds: 20,
      damagePerSecond: 16,
      "damagePerSecondOf bolt": 6,
      "damagePerSecondOf poke": 8,
      "damagePerSecondOf burn": 2,
    },
    ...{ "spent mana": 16, "gained mana": 16, "wasted mana": 24, "uptime burn": 0 },
  });
  expect(values("b")).toMatchObject({ "uptime burn": 0.4, "uptime stun": 0.1, cannotAct: 0.1 });
  expect(tally.a.fates[0].course.timeline.slice(0, 4).map(({ values: [, mana] }) => mana.total / 3)).toEqual([
    10, 8, 10, 10,
  ]);
});

describe("a time in a scenario", () => {
  const files = (more = {}) => ({
    "game.rules.yaml": `apiVersion: 1\n${game("action: [damage: move.damage + move.mana]")}`,
    ...more,
  });
  const scenario = (moves) =>
    `ruleset: ./game.rules.yaml\nmoves: ${moves}\narchetypes: { a: { life: 1, moves: [m] }, b: { ${DUMMY} } }`;

  test.each([
    ["{ m: { cast: 1.5s } }"],
    ["{ m: { cast: 1500 ms } }"],
    ['{ m: { cast: "1,5 Sec" } }'],
    ["{ m: { cast: 1.5 } }"],
    ["m.csv", "name,Cast (ms)\nm,1500\n"],
    ["m.csv", "name;cast [s]\nm;1,5\n"],
    ["m.csv", "name,cast_ms\nm,1.5s\n"],
  ])("is read from %s %j", async (moves, sheet = "") => {
    expect((await load(scenario(moves), {}, files({ "m.csv": sheet }))).resolved.moves.m.cast).toBe(1.5);
  });

  test("that is long needs its unit, and keeps it", async () => {
    expect(await mistakesIn(scenario("{ m: { cast: 1500 } }"), {}, files())).toEqual([
      expect.stringContaining("could be 1500s or 1500ms"),
    ]);
    expect((await load(scenario("{ m: { cast: 2min } }"), {}, files())).resolved.moves.m.cast).toBe("120s");
  });

  test("can be varied", () => {
    expect(parseVary("moves.m.cast=500ms..1s:250ms").values).toEqual(["0.5s", "0.75s", "1s"]);
  });
});

test.each([
  ["statuses: { s: { lasts: 2s } }\naction: [give: s]", "only a game with a clock"],
  ["action: [damage: 2s]", "only a game with a clock has times"],
  ["action: [interrupt]", "only a game with a clock"],
  ["turns: { clock: {} }\naction: [damage: 1]", "say how long a fighter takes to be ready again"],
  ["turns: { clock: { recovery: 1000 } }\naction: [damage: 1]", "could be 1000s or 1000ms"],
  ["turns: { clock: { recovery: 1s } }\nstatuses: { s: { turns: 2s } }\naction: [give: s]", "write lasts"],
  [
    "turns: { clock: { recovery: 1s } }\nstatuses: { s: { tick: [harm: 1] } }\naction: [give: s]",
    "say how often it ticks",
  ],
])("%j is refused", async (rules, message) => {
  expect(await mistakesOf(rules)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["turns: { clock: { recovery: 0s } }\naction: [damage: 0]", "go on without end"],
  [
    "turns: { clock: { recovery: 1s } }\naction: [{ repeat: 2000, do: [{ after: 9s, do: [damage: 1] }] }]",
    "1,000 steps wait at once",
  ],
])("%j stops the run", async (rules, message) => {
  const scenario = await loadGame(rules);
  expect(() => tallyOf(scenario, "a", "b", 1)).toThrow(message);
});

describe("what goes on meanwhile", () => {
  test("a full resource saves up nothing", async () => {
    const rules = game(`resources: { mana: { most: 1, perSecond: 0.1, cost: move.mana } }\naction: [${TELL}]`);
    expect(await heard(rules, duel("bolt: { mana: 1 }", "first: 9.9s, moves: [bolt]"), 21)).toBe("a 9.9, a 19.9");
  });

  test("a rate that changes is followed", async () => {
    const mana = "resources: { mana: { most: 1000, start: 0, perSecond: (1000 - mana) * 10% } }";
    const scenario = duel("poke: {}", "first: 10s, moves: [poke]");
    expect(await heard(game(`${mana}\naction: [say: "= {mana}"]`), scenario, 11)).toBe(
      String(Math.floor(1000 * (1 - Math.exp(-1)))),
    );
  });

  test("a status that goes by turns ends on a dummy", async () => {
    const weak = `statuses: { weak: { turns: 2, onEnd: [${TELL}] } }`;
    expect(await heard(game(`${weak}\naction: [give: weak]`), ONCE, 9)).toBe("b 2");
  });

  test("one who is saved still recovers", async () => {
    const saved = "triggers: { onGoingOut: [{ revive: 10, to: self }] }";
    const scenario = duel(
      "poke: {}, kill: { damage: 100, cooldown: 99s }",
      "pace: 5s, moves: [poke]",
      "life: 9, first: 1s, pace: 9s, moves: [kill]",
    );
    expect(await heard(game(`${saved}\naction: [${TELL}, damage: move.damage]`), scenario, 6)).toBe("a 0, b 1, a 5");
  });

  test("a switch takes the time of its move", async () => {
    const rules = game(`bench: { fighting: 1 }\naction: [${TELL}, { switch: true, to: bench }]`);
    const scenario = `moves: { poke: {} }
archetypes: { x: { life: 9, pace: 2s, moves: [poke] }, y: { life: 9, moves: [poke] }, b: { ${DUMMY} } }
teams: { a: [x, y] }\nmatchups: [[a, b]]`;
    expect(await heard(rules, scenario, 6)).toBe("x 0, y 2, x 3, y 5");
  });

  test("what was meant for one summon does not reach the next", async () => {
    const rules = game(`action:
  - summon: move.pet
  - { if: move.damage > 0, after: 2s, do: [say: "= lands"], }
  - { if: move.damage > 0, leave: true }`).replace("mana: 0 }", "pet: archetype }");
    const scenario = (
      cooldown,
    ) => `moves: { call: { aim: self, pet: imp, cooldown: ${cooldown} }, bang: { aim: self, damage: 1 } }
archetypes: { a: { life: 9, moves: [call] }, imp: { life: 1, first: 0.5s, moves: [bang] }, b: { ${DUMMY} } }
matchups: [[a, b]]`;
    expect(await heard(rules, scenario("99s"), 3)).toBe("lands");
    expect(await heard(rules, scenario("1s"), 3)).toBe("");
  });

  test("a tick takes some time", async () => {
    const rules = game("statuses: { burn: { every: 0s, tick: [harm: 1] } }\naction: [give: burn]");
    expect(String(await mistakesOf(rules))).toContain("the time between ticks must be more than 0");
  });
});
