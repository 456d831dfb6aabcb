import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeModule } from "../../src/compiler/encode/module.js";
import { optimize } from "../../src/compiler/optimize.js";
import { GameProgram } from "../../src/fight/lower/program.js";
import { compileRules } from "../../src/rules-file/compile-rules.js";
import { rootOf } from "../../src/rules-file/root.js";
import { InputError } from "../../src/text/mistake.js";
import { fairfight } from "../support/cli.js";
import { mistakesIn, tallyOf } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { gameFile, loadGame, mistakesOf, play } from "./support.js";

const HIT = "action: [damage: 1]";
const compile = (text) => compileRules(rootOf(text, "game.rules.yaml"), { tables: [], stats: [] });

test("every mistake is found at once, with its line and what would be right", async () => {
  const rules = `stats: { attack: 3, element: [fire, water] }
derived: { a: b + 1, b: a * 2 }
statuses: { burn: { turn: 2 } }
action:
  - damage: atack + 1
  - damage: element * 2
  - damage: attack / 2
  - { if: element == fier, give: burn }
  - give: brun
  - heel: 3`;
  expect(await mistakesOf(rules)).toEqual([
    "game.rules.yaml:4:22: derived.b: this goes in a circle: a needs b needs a",
    'game.rules.yaml:5:21: statuses.burn.turn: unknown key; did you mean "turns"?',
    'game.rules.yaml:7:5: action[0].damage: unknown name "atack"; did you mean "attack"?',
    'game.rules.yaml:8:5: action[1].damage: "element" is a word, where a number belongs; compare it with ==, or look it up in a chart',
    'game.rules.yaml:9:5: action[2].damage: "attack / 2" may come to a fraction, where a whole number belongs; put it in round(), floor() or ceil()',
    'game.rules.yaml:10:7: action[3].if: unknown name "fier"; did you mean "fire"?',
    'game.rules.yaml:11:5: action[4].give: unknown name "brun"; did you mean "burn"?',
    'game.rules.yaml:12:5: action[5].heel: unknown key; did you mean "heal"?',
  ]);
});

test.each([
  ["action: [{ damage: max(1, life) }]", "a comma ends the value, so there put the formula in quotes"],
  ["action: [damage: max(1, life)]", "a comma ends the value, so there put the formula in quotes"],
  ["action: [let: { x: nope }, damage: x]", 'unknown name "nope"'],
  ["action: [{ damage: 1, heal: 1 }]", 'one step has both damage and heal; start each with a "-" of its own'],
  ["action: [set: { life: 1 }]", "life is changed by damage, harm and heal"],
  ["action: [{ if: life < 50%, damage: 1 }]", "write lifePercent < 50"],
  ["action: [{ if: chance(30), damage: 1 }]", "did you mean 30%?"],
  ["action: [damage: 1001d6]", "1,001 dice is over the limit of 1,000"],
  [`action: [damage: "${"(".repeat(33)}1${")".repeat(33)}"]`, "nested over the limit of 32 deep"],
  [`derived: { luck: d6 }\n${HIT}`, '"1d6" is a roll, and nothing is rolled here'],
  [`stats: { armor-class: 0 }\n${HIT}`, "use letters and digits, as in armorClass"],
  [`stats: { target: 0 }\n${HIT}`, "is fairfight's own"],
  [`stats: { x: hole }\naction: [damage: x]`, 'did you mean "whole"?'],
  [`triggers: { turnStart: [harm: target.life] }\n${HIT}`, "there is no target here"],
  [`triggers: { onHit: [heal: damage] }\n${HIT}`, 'add "to: self" or "to: target"'],
  [`triggers: { beforeHit: [set: { damage: damage / 2 }] }\n${HIT}`, "may leave damage a fraction"],
  ["stats: { k: [a1, b1] }\ncharts: { c: { a1: 2 } }\naction:\n  - damage: c[k]", 'c has nothing for "b1"'],
  [
    "stats: { k: [fire, ice] }\ncharts: { c: { fier: 2, otherwise: 1 } }\naction:\n  - damage: c[k]",
    'did you mean "fire"?',
  ],
  [`charts: { c: { 1-4: 2 } }\n${HIT}`, 'write just the number at which "1-4" begins'],
  [`reactions: { dodge: {} }\n${HIT}`, "no step offers this reaction"],
  [`turns: { gauge: 100, initiative: d6 }\n${HIT}`, "this is for rounds"],
  ["stats: { x: 0 }", "has no action"],
])("%j is one mistake: %s", async (rules, words) => {
  expect(await mistakesOf(rules)).toEqual([expect.stringContaining(words)]);
});

test("a file that is too large, or that unfolds to too much, is refused", async () => {
  expect(await mistakesOf(`${HIT}\n#${"x".repeat(200_000)}`)).toEqual([
    expect.stringContaining("over the limit of 200,000"),
  ]);
  const doubling = Array.from({ length: 25 }, (_, i) => `  f${i}: f${i + 1} + f${i + 1}`).join("\n");
  expect(await mistakesOf(`formulas:\n${doubling}\n  f25: 1\naction: [damage: f0]`)).toEqual([
    expect.stringContaining("over the limit of 100,000 parts"),
  ]);
});

test("a rate without its sign is given both readings, if the field allows both", async () => {
  const rules = `stats: { power: 0%, crit: { default: 0%, most: 200% } }\n${HIT}`;
  expect(await mistakesOf(rules, "archetypes:\n  a: { life: 5, power: 5, crit: 5 }")).toEqual([
    expect.stringMatching(/power: a rate of 5 is over 1; did you mean 5%\? If not, write 500%\.$/),
    expect.stringMatching(/crit: a rate of 5 is over 1; did you mean 5%\?$/),
  ]);
});

test("a scenario is held to the fields that the rules declare", async () => {
  const rules = `stats: { crit: 0%, element: [fire, water] }\n${HIT}`;
  const scenario =
    "archetypes:\n  a: { life: 5, crit: 25, element: watter, tactics: [{ use: attack, when: element == fier }] }";
  expect(await mistakesOf(rules, scenario)).toEqual([
    expect.stringContaining("crit: a rate of 25 is over 1; did you mean 25%?"),
    expect.stringContaining('element: unknown value "watter"; did you mean "water"?'),
    expect.stringContaining('when: unknown variable "fier"; did you mean "fire"?'),
  ]);
  expect(await mistakesIn(`apiVersion: 1\n${HIT}`)).toEqual([
    expect.stringContaining("is a rules file; give a scenario"),
  ]);
});

test.each([
  ["action:\n  - damage: floor(9 / (life - 20))", 4, "division by zero: life - 20 is 0"],
  ["action:\n  - { while: true, do: [count: n] }", 4, "repeat without end"],
  [
    "basicMoves: { hit: {} }\naction: [damage: 0]\ntriggers:\n  onBeingHit: [{ use: hit, to: target }]",
    6,
    "set each other off without end",
  ],
  ["statuses:\n  s: { onGiven: [give: s] }\naction: [give: s]", 4, "set each other off without end"],
  ["charts: { c: { 50: 1 } }\naction:\n  - damage: c[life]", 5, "c[life] is not in the chart"],
  ["action:\n  - damage: life ^ 9", 4, "not a whole number within 1,000,000,000"],
])("%j stops the fight at line %i", async (rules, line, words) => {
  await expect(play(rules)).rejects.toMatchObject({ line, message: expect.stringContaining(words) });
});

test("a run that a rule stops names the line and the fight to replay", async () => {
  const file = gameFile("action:\n  - damage: floor(9 / (d100 - 1))");
  const { status, stderr } = await fairfight(["run", file, "--workers", "1", "--quiet", "--out", `${file}.out`]);
  expect(status).toBe(3);
  expect(stderr).toMatch(/fight (\d+): .* at \.\/game\.rules\.yaml:4: division by zero[\s\S]*replay .* --fight \1 /);
});

test("names are only names", async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the name is meant to look like code.
  const odd = ['a"); globalThis.leaked = 1; ("', "${globalThis.leaked = 1}`", "*/ __proto__", "__proto__"];
  const text = JSON.stringify({
    apiVersion: 1,
    stats: { constructor: 2, toString: odd, hasOwnProperty: "prototype" },
    tables: { prototype: { valueOf: 1 } },
    resources: { length: 1 },
    basicMoves: Object.fromEntries(odd.map((name) => [name, {}])),
    reactions: Object.fromEntries(odd.map((name) => [name, {}])),
    action: ["react", { count: odd }, { harm: "constructor + length + hasOwnProperty.valueOf", as: odd[0] }],
  });
  const { ruleset, game } = compile(text);
  expect(ruleset.events).toEqual(odd);
  const [program, entries] = [new GameProgram(game, true), ["playFights"]];
  const module = Buffer.from(encodeModule(optimize(program, entries), entries, program.layout)).toString("latin1");
  expect(module).toMatch(/playFights/);
  expect(module).not.toMatch(/leaked|constructor|proto|toString|valueOf/);
  const scenario = await loadGame(
    Object.entries(JSON.parse(text))
      .slice(1)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join("\n"),
  );
  const { a } = tallyOf(scenario, "a", "b", 1);
  expect(a.damage.find(({ move }) => move === odd[0] && a.wins === 1)).toBeDefined();
  expect(a.events.filter(({ count }) => count === 5).map(({ event }) => event)).toEqual(odd);
  expect(globalThis.leaked).toBeUndefined();
});

test("any mangled rules file compiles, or gives located mistakes", () => {
  const texts = ["heroes", "d20", "pig", "risk"].map((game) =>
    readFileSync(join(ROOT, `scenarios/custom/${game}.rules.yaml`), "utf8").split(/([\s,[\]{}():.]+)/),
  );
  const words = [
    ..."self it target move life none all 0 -1 1.5 d6 true [] {} null ~ 'x' `;` ) constructor enemies".split(" "),
    "",
  ];
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.nat(),
    fc.nat(),
    fc.option(fc.constantFrom(...words)),
    (parts, at, from, word) => {
      const [place, other] = [at, from].map((n) => 2 * (n % (parts.length >> 1)));
      try {
        compile(parts.with(place, word ?? parts[other]).join(""));
        seen.add("rules");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const { line, message } of error.mistakes) expect(line && message).toBeTruthy();
        seen.add("mistakes");
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
  expect(seen.size).toBe(2);
});
