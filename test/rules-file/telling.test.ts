import { describe, expect, test } from "vitest";
import { tallyOf } from "../support/fights.js";
import { loadGame, movesIn, ONLY_A, play, said } from "./support.js";

describe("say", () => {
  test.each([
    ["{self} uses {move} on {target}", "a uses attack on b"],
    ["{life / 8} {life > 3} {side} {enemies}", "2.5 yes a 1"],
    ["{weapon} {kit}", "1d6 + 2 sword"],
    ["{if life > 3: hale|hurt}, {if life > 30: hale|hurt}", "hale, hurt"],
    ["1 point{if life == 1: s}{if life > 1:  and {if life > 30: many|{life}} more}", "1 point and 20 more"],
    ["7{plus 2: luck}{plus -3: wounds}{plus life - 20: nothing}{plus 1:}", "7 + luck 2 - wounds 3 + 1"],
    ["left | right", "left | right"],
  ])("%s", async (line, told) => {
    const rules = `${ONLY_A}
tables: { items: { edge: 0 } }
stats: { weapon: 1d6 + 2, kit: items }
action: [say: "= ${line}"]`;
    const scenario = "items: { sword: {} }\narchetypes: { a: { life: 20, kit: sword }, b: { life: 20 } }";
    expect(said(await play(rules, scenario))).toEqual([told]);
  });

  test("a line that ends in {...} goes on in the next say", async () => {
    const rules = `${ONLY_A}\naction: [say: "= one{...}", { repeat: 2, do: [say: ", more{...}"] }, say: "."]`;
    expect(said(await play(rules))).toEqual(["one, more, more."]);
  });

  test("it changes no fight", async () => {
    const [silent, talking] = await Promise.all(
      ["", ', say: "{average(d6 + life)} {1 / (life - life)}"'].map((step) => loadGame(`action: [damage: d6${step}]`)),
    );
    expect(tallyOf(talking, "a", "b", 50)).toEqual(tallyOf(silent, "a", "b", 50));
  });

  test("a status with replay: own is told only by its say lines", async () => {
    const rules = `${ONLY_A}
statuses: { dazed: { turns: 1, losesTurn: true, replay: own, onEnd: [say: "{self} wakes"] } }
action: [give: dazed]`;
    expect((await play(rules)).commentary).toEqual(["Round 1", "a uses attack on b", "b wakes"]);
  });

  test("with replay: own, only rounds, life and statuses are told besides", async () => {
    const rules = `${ONLY_A}
replay: own
resources: { rage: 0 }
statuses: { dazed: { turns: 1 } }
action: [let: { blow: d6 }, gain: { rage: 1 }, say: "{self} swings for {blow}", damage: blow, give: dazed, miss]`;
    expect((await play(rules, undefined, [4])).commentary).toEqual([
      "Round 1",
      "a swings for 4",
      "b loses 4 life to attack (20 -> 16)",
      "b has dazed, for 1 turn",
      "b's dazed ends",
    ]);
  });
});

describe("what the report is told", () => {
  test("damage is reported under a word that is worked out", async () => {
    const rules = `${ONLY_A}
charts: { seasons: [fire, frost] }
action: [{ damage: round, as: "{seasons[1 + (round > 1)]}" }]`;
    expect((await play(rules, undefined, [], 3)).a.damage).toEqual({ fire: [1], frost: [2, 3] });
  });

  test("events are listed in the order given, and then as they are met", async () => {
    const { loaded } = await loadGame("events: [late, early]\naction: [count: [other, early, late]]");
    expect(loaded.ruleset.events).toEqual(["late", "early", "other"]);
  });

  test("a listed event that no step counts earns a warning", async () => {
    const { warnings } = await loadGame("events: [hits, hist]\naction: [count: hits]");
    expect(warnings).toMatchObject([{ line: 3, field: "events[1]", message: "no step counts this event" }]);
  });
});

describe("variables", () => {
  const rules = `${ONLY_A}
resources: { heat: 0 }
basicMoves: { poke: { do: [gain: { heat: 1 }, damage: 3] }, blast: { do: [react, { if: reaction == none, damage: 5 }] } }
reactions: { duck: { worth: -1 } }
defaultMove: first
variables:
  fighter: { hot: heat >= 2 }
  tactics: { lead: life - target.life }
  defense: { threatened: target.heat > life / 10 }`;

  test.each([
    ["hot and not target.hot", "", ["poke", "poke", "blast"], 9],
    ["lead == 3", "", ["poke", "blast", "poke"], 9],
    ["hot", "defense: [{ use: duck, when: threatened }]", ["poke", "poke", "blast"], 14],
  ])("tactics read %s %s", async (when, defense, moves, life) => {
    const scenario = `archetypes: { a: { life: 20, tactics: [{ use: blast, when: ${when} }] }, b: { life: 20, ${defense} } }`;
    const fight = await play(rules, scenario, [], 3);
    expect([movesIn(fight), fight.b.life]).toEqual([moves, [life]]);
  });

  test("they take the place of the stats and resources", async () => {
    const scenario = "archetypes: { a: { life: 20, tactics: [{ use: blast, when: heat > 1 }] }, b: { life: 20 } }";
    await expect(loadGame(rules, scenario)).rejects.toThrow('unknown variable "heat"');
  });
});
