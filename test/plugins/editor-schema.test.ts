import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { editorSchema } from "../../src/scenario/editor-schema.js";
import { openScenario } from "../../src/scenario/load.js";
import { loadRuleset } from "../../src/scenario/plugin/load-ruleset.js";
import { mistakesIn } from "../support/fights.js";
import { ROOT } from "../support/files.js";
import { game, inFolder } from "./support.js";

const ajv = new Ajv({ strictTypes: false, strictTuples: false, code: { optimize: false } });
const validators = new Map();

/** The validator's complaints about a file, as the schema of the loaded ruleset sees it. */
function complaintsAbout(text, { source, ruleset }) {
  if (!validators.has(source.name)) {
    validators.set(source.name, ajv.compile(JSON.parse(JSON.stringify(editorSchema(ruleset)))));
  }
  const validate = validators.get(source.name);
  return validate(parse(text, { merge: true })) ? [] : validate.errors;
}

const shipped = ["scenarios", "starters", "bench", "test/cases"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /(?<!\.rules)\.(yaml|json)$/.test(file))
    .map((file) => join(folder, file)),
);

test.each(shipped)("the schema accepts %s", async (file) => {
  const text = readFileSync(join(ROOT, file), "utf8");
  const library = /library.(critical-beatdown|posture|xerakhan|weapons-of-the-gods)/.exec(file);
  const loaded = library ? await loadRuleset({ name: library[1] }) : (await openScenario(join(ROOT, file))).loaded;
  expect(complaintsAbout(text, loaded)).toEqual([]);
});

describe("the schema and the loader agree", async () => {
  const posture = await loadRuleset({ name: "posture" });
  const MOVES = "moves: { jab: { damage: 1d6 }, hook: { damage: 3 } }";
  const others = {
    "base.yaml": "archetypes: { bob: { life: 9, armor: 2, moves: [jab] } }",
    "roster.csv": "name,life,moves\nann,10,jab\n",
  };
  const withAnn = (fields) => `archetypes: { ann: { life: 10, moves: [jab], ${fields} } }`;
  const withTop = (field) => `${field}\n${withAnn("")}`;
  const verdicts = async (rest) => {
    const text = `ruleset: posture\n${MOVES}\n${rest}\n`;
    return { schema: complaintsAbout(text, posture), loader: await mistakesIn(text, {}, others) };
  };

  test.each([
    "archetypes: { base: { abstract: true, life: 5 }, ann: { extends: base, moves: [jab] } }",
    "include: [base.yaml]\narchetypes: { bob: { armor: null, parry: 2 } }",
    "include: base.yaml",
    `include: [base.yaml]\n${withAnn("").replace("ann:", "bob: null, ann:")}`,
    "archetypes: { ann: &ann { life: 5, moves: [jab] }, bob: { <<: *ann, life: 6 } }",
    "archetypes: roster.csv",
    "archetypes: { 007: { life: '12', moves: 'jab, hook' } }",
    `params: { power: 2 }\n${withAnn("attack: $power, parry: -$power, tactics: [{ use: jab, when: life > $power }]")}`,
    withAnn("size: Monster, target: RANDOM"),
    withAnn("tactics: [jab, { use: { jab: 0.5 } }], defense: [{ use: parry, when: bracing }]"),
    withTop("fights: 2M"),
    withTop("fights: 1,000,000"),
    withTop("precision: 0.1%"),
    withTop("rules: { throw: 2d10, bracingPersists: yes }"),
    withTop("matchups: [[ann, ann]]\ngoals: [{ matchup: [ann, ann], score: [45%, 0.55], meanRounds: [3, 8] }]"),
  ])("that this is legal: %j", async (rest) => {
    expect(await verdicts(rest)).toEqual({ schema: [], loader: [] });
  });

  test.each([
    withTop("fihgts: 5"),
    withTop("fights: many"),
    withTop("maxRounds: 2M"),
    withTop("precision: 45"),
    withTop("rules: { parycost: 1 }"),
    withTop("rules: { bracingPersists: maybe }"),
    withTop("goals: [{ archetype: ann, scor: [45%, 55%] }]"),
    withTop("goals: [{ archetype: ann, score: [45%] }]"),
    withTop("matchups: [[ann, ann, ann]]"),
    withTop("options: { fast: true }"),
    withAnn("armour: 1"),
    withAnn("armour: null"),
    withAnn("armor: -1"),
    withAnn("armor: 1.5"),
    withAnn("armor: 45%"),
    withAnn("size: giant"),
    withAnn("tactics: [{ when: life < 3 }]"),
    withAnn("tactics: [{ use: jab, if: life < 3 }]"),
    "archetypes: { ann: { moves: [jab] } }",
    "archetypes: { ann: { life: 5, moves: [] } }",
    "archetypes: { base: { abstract: true, lfie: 5 }, ann: { life: 5, moves: [jab] } }",
    "archetypes: roster.pdf",
  ])("that this is a mistake: %j", async (rest) => {
    const { schema, loader } = await verdicts(rest);
    expect([schema.length > 0, loader.length > 0]).toEqual([true, true]);
  });
});

test("fairfight schema follows a plug-in's fields, even while the scenario lags behind", async () => {
  const members = 'archetype: z.object({ life: life(), grit: whole().describe("Shrugs off blows.") }),';
  const { status, stdout } = await inFolder({ "game.ts": game({ members }) }, ["schema", "duel.yaml"]);
  const validate = ajv.compile(JSON.parse(stdout));
  const accepts = (ann) => validate({ ruleset: "./game.ts", archetypes: { ann } });
  expect([status, accepts({ life: 5, grit: 1 }), accepts({ life: 5, grit: 1, die: 8 })]).toEqual([0, true, false]);
  expect(stdout).toContain("Shrugs off blows.");
});
