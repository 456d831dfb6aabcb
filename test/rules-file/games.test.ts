import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { playScripted } from "../../src/runner/play-scripted.js";
import { loadScenario } from "../../src/scenario/load.js";
import { formatMistake } from "../../src/text/mistake.js";
import { load, tallyOf, totalOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv } from "../support/files.js";

// Small games as designers write them, each of which was once given a wrong figure with no warning.

const fileOf = (name) => join(ROOT, "test/rules-file/games", `${name}.yaml`);

/** The game, with its rules changed by `edit`. */
function game(name, edit = (rules) => rules) {
  const rules = edit(readFileSync(fileOf(`${name}.rules`), "utf8"));
  return load(readFileSync(fileOf(name), "utf8"), {}, { [`${name}.rules.yaml`]: rules });
}

const outcomes = ({ a, b, draws }) => ({ a: a.wins, b: b.wins, draws });
const swapLines = (first) => (rules) => rules.replace(new RegExp(`(  ${first}: .*\\n)(.*\\n)`), "$2$1");

test.each([undefined, swapLines("haste")])("a status is not counted off in the pass that gave it", async (edit) => {
  expect(outcomes(tallyOf(await game("given-on-end", edit), "hasted", "plain", 200))).toEqual({
    a: 0,
    b: 200,
    draws: 0,
  });
});

test.each([
  ["move", undefined],
  [
    "step",
    (rules) =>
      rules.replace(
        "[damage: might]",
        "[{ if: move.aim == enemy, damage: might }]\nafterAction: [{ if: move.aim == front, damage: might, to: front }]",
      ),
  ],
])("a %s that cleaves the front two kills two", async (_what, edit) => {
  const { a, b } = tallyOf(await game("front-row", edit), "hero", "rats", 20);
  expect([a.wins, b.fates[0].falls.total]).toEqual([0, 2 * 20]);
});

test.each([
  ["roundStart", undefined],
  ["fightStart", (rules) => rules.replace("roundStart", "fightStart").replace("d6", "d30")],
])("twins are even, whatever they do at %s", async (_trigger, edit) => {
  const fights = 20_000;
  const { a, draws } = tallyOf(await game("round-start", edit), "anna", "zed", fights);
  expect(draws).toBe(0);
  expect(Math.abs(a.wins / fights - 0.5)).toBeLessThan(4 * Math.sqrt(0.25 / fights));
});

test.each([
  ["onKill", undefined],
  ["onHit", (rules) => rules.replace("onKill: [{", "onHit: [{ if: target.out,")],
  [
    "afterAction",
    (rules) =>
      rules.replace(/triggers:\n.*/, "afterAction: [let: { x: feast }, { if: target.out, heal: x, to: self }]"),
  ],
])("a hero who heals in %s does so on an encounter's last enemy", async (_where, edit) => {
  expect(tallyOf(await game("last-blow", edit), "hero", "day", 5).a.wins).toBe(5);
});

test.each(["t", "u"])("nobody falls until all the steps of together are done: %s", async (team) => {
  expect(await playScripted({ scenario: fileOf("together"), a: "mage", b: team, dice: [1] })).toMatchObject({
    winner: "draw",
    b: { life: team === "t" ? [0, 3] : [3, 0] },
  });
});

test.each([
  ["legal", undefined],
  [
    "an aim",
    (rules) => rules.replace(/legal: .*/, 'aims: { enemy: { among: enemies, where: "abs(it.x - x) <= move.range" } }'),
  ],
])("a knight hits the enemy whom %s allows", async (_what, edit) => {
  const { b } = tallyOf(await game("legal-target", edit), "knight", "foes", 10);
  expect(b.fates.map(({ archetype, falls }) => [archetype, falls.total])).toEqual([
    ["guard", 10],
    ["farAway", 0],
  ]);
});

test("a move that was chosen first is aimed anew, and one who chose nothing does not act", async () => {
  const { a, b } = await playScripted({ scenario: fileOf("chosen-first"), a: "red", b: "foe", dice: [], rounds: 1 });
  expect([a.life, b.life]).toEqual([[30, 20], [30]]);
});

test("harm to one's own side is a figure of its own, and is not counted against the enemy", async () => {
  const out = folderWith();
  const { findings, matchups } = await run(fileOf("friendly-fire"), {
    fights: 1_000,
    workers: 1,
    out,
    set: ["archetypes.mage.tactics=[fireball]"],
  });
  const rows = Object.fromEntries(readCsv(out, "fighters.csv").map((row) => [row.archetype, row]));
  expect(rows.mage).toMatchObject({ damage_dealt: 60, friendly_fire: 24 });
  expect(matchups[0].aDamage.mean).toBe(rows.ogre.damage_taken);
  const share = Math.round((100 * 60) / rows.ogre.damage_taken);
  expect(JSON.stringify(findings)).toContain(`party deals ${share}% of its damage to ogre with mage's fireball`);
});

test("poison is credited by the stacks that each gave", async () => {
  const { a } = tallyOf(await game("shared-poison"), "t", "post", 1);
  expect(a.fates.map(({ damageDealt }) => damageDealt.total)).toEqual([90, 10]);
});

test("dice() leaves out a number inside brackets", async () => {
  const { a, b } = await playScripted({ scenario: fileOf("nested-dice"), a: "x", b: "x", dice: [1, 4, 5, 1, 1] });
  expect([a.damage.attack, b.damage.attack]).toEqual([[2 * (4 + 3) + 2 * 5], [2 * (1 + 3) + 2 * 1]]);
});

test("dice that explode on a threshold add up", async () => {
  const { a, b } = await playScripted({
    scenario: fileOf("explode-on"),
    a: "x",
    b: "x",
    dice: [1, 5, 1, 2, 3, 1, 1, 1],
  });
  expect([...a.life, ...b.life].sort()).toEqual([988, 996]);
});

test("a chance out of 100 and a range are refused, and the other slips do what they say", async () => {
  await expect(loadScenario(fileOf("slips"))).rejects.toThrow(
    /:9:7: .*chance\(crit \/ 100\)\n.*:11:5: .*for a roll write 1d6$/,
  );
  const mended = await game("slips", (rules) =>
    rules.replace("chance(crit)", "chance(crit / 100)").replace("  - damage: 1-6\n", ""),
  );
  const { a } = tallyOf({ ...mended, resolved: { ...mended.resolved, maxRounds: 6 } }, "a", "b", 1);
  expect(a.events.filter(({ event, count }) => event === "flew" && count > 0)).toEqual([]);
  expect(a.choices.map(({ choice, count }) => [choice, count])).toEqual([
    ["big", 2],
    ["small", 4],
  ]);
  expect(totalOf(a.damage.find(({ move }) => move === "fire").counts)).toBe(2 * (10 - 2));
});

test("a tie-break may read the fight", async () => {
  expect(totalOf(tallyOf(await game("tie-break"), "a", "b", 10).a.fightDamage)).toBe(3 * 10);
});

test("a formula and a procedure that are never used earn a warning", async () => {
  expect((await loadScenario(fileOf("unused-formula"))).warnings.map(formatMistake)).toEqual([
    expect.stringMatching(/unused-formula.rules.yaml:3:13: formulas.unused: this formula is never used/),
    expect.stringMatching(/unused-formula.rules.yaml:4:15: procedures.never: this procedure is never used/),
  ]);
});
