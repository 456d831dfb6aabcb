import { describe, expect, test } from "vitest";
import { tallyOf, totalOf } from "../support/fights.js";
import { IN_ORDER, loadGame, movesIn, ONLY_A, play, said, TEAMS } from "./support.js";

describe("procedures", () => {
  test("a parameter is worked out once, and may be of any kind", async () => {
    const rules = `${ONLY_A}
procedures:
  show(n, sure, who, dice, word):
    - say: "= {n + n} {sure} {who.life} {dice} {word}"
action:
  - do: show(d6, life > 30, target, pool(2d6), 'high')`;
    expect(said(await play(rules, undefined, [4, 2, 5]))).toEqual(["8 no 20 5 2 high"]);
  });

  test("it can change its caller's named values, but a change to a parameter stays its own", async () => {
    const rules = `${ONLY_A}
procedures: { add(n): [gain: { n: 1 }, gain: { total: n }] }
action: [let: { total: 0, step: 2 }, do: add(step), do: add(step), say: "= {total} {step}"]`;
    expect(said(await play(rules))).toEqual(["6 2"]);
  });

  test("each call of one that calls itself has its own values", async () => {
    const rules = `${ONLY_A}
procedures:
  descend(n):
    - let: { roll: d6, rest: upTo(n) }
    - { if: n > 1, do: descend(n - 1) }
    - say: "= {n} {roll} {rest}"
action: [do: descend(3)]`;
    expect(said(await play(rules, undefined, [6, 5, 4]))).toEqual(["1 4 1", "2 5 1 2", "3 6 1 2 3"]);
  });

  test("two may call each other, and stop ends the whole action", async () => {
    const rules = `${ONLY_A}
procedures:
  high(n): [{ if: n == 0, then: stop }, damage: n, do: low(n - 1)]
  low(n): [damage: 1, do: high(n)]
action: [do: high(3), damage: 7]`;
    expect((await play(rules)).a.damage).toEqual({ attack: [1, 1, 1, 1, 2, 3] });
  });

  test("one may call itself 40 deep", async () => {
    const rules = `${ONLY_A}\nprocedures: { p(n): [count: calls, { if: n > 1, do: p(n - 1) }] }\naction: [do: p(40)]`;
    expect((await play(rules)).a.events).toEqual({ calls: 40 });
  });

  test("a chain that goes on one time in three deals 1.5 on average", async () => {
    const rules = `${ONLY_A}\nprocedures: { chain: [damage: 1, { if: d3 == 3, do: chain }] }\naction: [do: chain]`;
    const scenario = await loadGame(rules, "maxRounds: 1\narchetypes: { a: { life: 99 }, b: { life: 99 } }");
    const fights = 20_000;
    const mean = totalOf(tallyOf(scenario, "a", "b", fights).a.fightDamage) / fights;
    // The length of a chain is geometric, with a variance of 3/4.
    expect(Math.abs(mean - 1.5)).toBeLessThan(4 * Math.sqrt(0.75 / fights));
  });
});

describe("steps that another fighter does", () => {
  const STRONG_B = "archetypes: { a: { life: 20, might: 1 }, b: { life: 20, might: 5 } }";

  test("they read its stats, are done to the fighter whose rule it is, and are its own damage", async () => {
    const rules = `${ONLY_A}
stats: { might: 0 }
procedures: { riposte: [damage: might + blow] }
action: [let: { blow: 2 }, damage: blow, { do: riposte, by: target }]`;
    const { a, b } = await play(rules, STRONG_B);
    expect([a.life, a.damage, b.life, b.damage]).toEqual([[13], { attack: [2] }, [18], { riposte: [7] }]);
  });

  test("it can make a move out of turn", async () => {
    const rules = `${ONLY_A}\nstats: { might: 0 }\naction: [damage: might, { if: side == a, do: act, by: target }]`;
    const fight = await play(rules, STRONG_B);
    expect([movesIn(fight), fight.a.life, fight.b.life]).toEqual([["attack", "attack"], [15], [19]]);
  });

  test("a rally goes back and forth", async () => {
    const rules = `${ONLY_A}
procedures: { rally(n): [{ harm: n, as: ball }, { if: n > 1, do: rally(n - 1), by: target }] }
action: [do: rally(5)]`;
    const { a, b } = await play(rules);
    expect([a.damage, b.damage]).toEqual([{ ball: [1, 3, 5] }, { ball: [2, 4] }]);
  });

  test("one who is out does no harm, and none does nothing at all", async () => {
    const rules = `${ONLY_A}
${IN_ORDER}
state: { nobody: fighter }
action: [damage: 20, { do: [harm: 3], by: target }, { do: [count: ghosts], by: nobody }]`;
    const { a, b } = await play(rules, `archetypes: { x: { life: 20 } }\n${TEAMS("x", "x, x")}`);
    expect([a.life, b.life, a.events, b.events]).toEqual([[20], [0, 20], {}, {}]);
  });
});
