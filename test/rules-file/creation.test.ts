import { expect, test } from "vitest";
import { mistakesOf, ONLY_A, play, said } from "./support.js";

// A small game of its own, between characters that Critical Beatdown creates.

const roster = (ofA = "", ofPunch = "", rest = "") => `moves: { punch: { type: strike, damage: body, ${ofPunch} } }
styles: { boxing: { moves: [punch] } }
archetypes:
  a: { body: 3, reflex: 2, mental: 1, styles: { boxing: 2 }, ${ofA} }
  b: { body: 1, reflex: 1, mental: 3, styles: { boxing: 1 } }
${rest}`;
const creation = (sections) => `creation: { game: critical-beatdown, ${sections} }`;
const HIT = "action: [damage: 1]";

test("the rules are handed an archetype's fields, its sheet, its moves and the settings", async () => {
  const rules = `${ONLY_A}
${creation("stats: { body: whole, stun: whole }, moves: { attackNumber: whole, damage: dice }, rules: { firstInjury: whole }")}
action: [say: "= {body} {stun} {life} {move} {move.attackNumber} {rules.firstInjury}", damage: move.damage]`;
  const fight = await play(rules, roster());
  // STUN is body + mental, life is five times that, and a strike's Attack Number is reflex + rank.
  expect([said(fight), fight.b.life]).toEqual([["3 4 20 punch 4 3"], [17]]);
});

test("fields that are declared outside creation are added to the game's scenarios", async () => {
  const rules = `${ONLY_A}
${creation("")}
stats: { spikes: 1 }
moves: { recoil: 0 }
rules: { gravity: 1 }
action: [say: "= {spikes} {target.spikes} {move.recoil} {rules.gravity}"]`;
  const scenario = roster("spikes: 4", "recoil: 2", "rules: { gravity: 3, lifeMultiplier: 2 }");
  const fight = await play(rules, scenario);
  expect([said(fight), fight.a.life]).toEqual([["4 1 2 3"], [8]]);
  expect(await mistakesOf(rules, roster("spikes: many, perks: [strng]"))).toEqual([
    expect.stringMatching(/^scenario.yaml:5:\d+: archetypes.a.spikes: expected a whole number/),
    expect.stringMatching(/^scenario.yaml:5:\d+: archetypes.a.perks\[0\]: .*did you mean "strong"/),
  ]);
});

test.each([
  ["creation: { game: postur }", 'there is no built-in game "postur"; did you mean "posture"?'],
  ["creation: posture", "needs a game: one of critical-beatdown, posture"],
  [creation("stats: { sock: whole }"), 'character creation gives no sock; did you mean "soak"?'],
  [creation("stats: { soak: flag }"), "character creation gives soak as 0, which does not fit this"],
  [creation("moves: { rank: { type: whole, least: 5 } }"), /rank comes to \d, but must be from 5 to/],
  [`stats: { body: 0 }\n${creation("")}`, `the game's scenarios have "body" already; declare it under creation`],
  [`stats: { soak: 0 }\n${creation("stats: { soak: whole }")}`, '"soak" comes from creation already'],
])("%s is refused at its line", async (rules, message) => {
  const [mistake] = await mistakesOf(`${rules}\n${HIT}`, roster());
  expect(mistake).toMatch(message);
  expect(mistake).toContain("game.rules.yaml:3");
});
