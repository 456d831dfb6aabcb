import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PatchedCopy } from "../../src/commands/tune/patched-copy.js";
import { folderWith } from "../support/files.js";
import { TOY } from "./toy.js";

const HEAD = "ruleset: ./toy.mjs\nmoves: { jab: {}, hook: {} }\n";

/** The copy's text. With no warning, it has been loaded from its folder and found equal to the flags. */
async function patched(text, set, { others = {}, name = "game.yaml", given = [], warned = [] } = {}) {
  const folder = folderWith({ [name]: text, "toy.mjs": TOY, "out/deep/kept": "", ...others });
  const warnings = [];
  const out = join(folder, "out/deep");
  const copy = await new PatchedCopy(join(folder, name), given).text(set, out, (warning) => warnings.push(warning));
  expect(warnings).toEqual(warned);
  expect(readdirSync(out)).toEqual(["kept"]);
  return copy;
}

const moved = (text) => text.replace("./toy.mjs", "../../toy.mjs");

test.each(["\n", "\r\n"])("only the values change, and comments and %j line ends stay", async (end) => {
  const lines = (life, aim, added) =>
    `# Top\n${HEAD}\narchetypes:\n    ant:   # small\n        life:   ${life}   # low\n        aim: 10 # last\n${added}\n    # Next\n    bee: {life: 9,  aim: ${aim}}`.replaceAll(
      "\n",
      end,
    );
  const set = ["archetypes.bee.aim=3", "archetypes.ant.damage=2d4 + 1"];
  expect(await patched(lines(8, 12, ""), set, { given: ["archetypes.ant.life=11"] })).toBe(
    moved(lines(11, "3", "        damage: 2d4 + 1\n")),
  );
});

test("a value from an include or a template is written where it overrides them", async () => {
  const others = {
    "lib/all.yaml": `${HEAD.replace("./", "../")}archetypes: { bug: { life: 5, aim: 5, moves: [jab] } }`,
  };
  const text = "include: [lib/all.yaml] # shared\narchetypes:\n  ant:\n    extends: bug\n";
  const set = ["moves.jab.bonus=2", "archetypes.ant.aim=7", "archetypes.ant.moves[0]=hook"];
  expect(await patched(text, set, { others })).toBe(
    "include: [../../lib/all.yaml] # shared\narchetypes:\n  ant:\n    extends: bug\n    aim: 7\n    moves: [ hook ]\n" +
      "moves: { jab: { bonus: 2 } }\n",
  );
});

test("a map that is set replaces an included one", async () => {
  const others = { "all.yaml": `${HEAD}archetypes: { ant: { life: 5, aim: 5, lore: 9 } }` };
  expect(await patched("include: all.yaml\n", ["archetypes.ant={ life: 6, aim: 6 }"], { others })).toContain(
    "{ life: 6, aim: 6, lore: null }",
  );
});

test.each([
  ["archetypes.ant.aim=7", "  bee: { life: 5, aim: 5, moves: [ jab, hook ] } # the same"],
  ["archetypes.ant.life=7", "life: &low 7"],
  ["archetypes.bee.aim=7", "  bee: { life: 5, aim: 7, moves: [ jab, hook ] } # the same"],
  ["archetypes.cat.aim=7", "    lore: *low\n    aim: 7\n"],
  ["archetypes.cat.moves[0]=null", "    moves: [ hook ]\n"],
  ["archetypes.ant.moves=[hook]", "    moves: [ hook ]\n  bee"],
  ["archetypes.cat.lore=null", "lore: null"],
])("%s changes no other fighter that shares an anchor", async (setting, wanted) => {
  const text = `${HEAD}archetypes:
  ant: &ant
    life: &low 5
    aim: 5
    moves:
    - jab
    - hook
  bee: *ant # the same
  cat:
    <<: *ant
    lore: *low
`;
  expect(await patched(text, [setting])).toContain(wanted);
});

test("a spreadsheet is pointed to while it is unchanged, and written out when it is", async () => {
  const others = { "roster.csv": "Name;Life;Aim;Moves\nant;5,0;6;jab, hook\n007;7;8;\n" };
  const text = `${HEAD}archetypes: roster.csv\n# The end\n`;
  expect(await patched(text, ["moves.jab.bonus=1"], { others })).toContain("archetypes: ../../roster.csv\n");
  expect(await patched(text, ["archetypes.007.aim=9"], { others })).toMatch(
    /archetypes:\n {2}ant: \{.*\}\n {2}"007": \{ life: 7, aim: 9 \}\n# The end\n$/,
  );
});

test("JSON stays JSON, laid out as it was", async () => {
  const game = (ruleset, ant) =>
    JSON.stringify({ ruleset, moves: { jab: {} }, archetypes: { "Dr. Ant": ant } }, null, "\t");
  const set = ["archetypes.Dr. Ant.life=6", "archetypes.Dr. Ant.damage=1d4"];
  expect(await patched(game("./toy.mjs", { life: 5, aim: 5 }), set, { name: "game.json" })).toBe(
    game("../../toy.mjs", { life: 6, aim: 5, damage: "1d4" }),
  );
});

test("a patch that the file cannot express gives the resolved scenario, with a warning", async () => {
  // A file cannot put a new entry before an included one.
  const others = { "all.yaml": `${HEAD}archetypes: { ant: { life: 5, aim: 5 } }` };
  const warned = [expect.stringContaining("game.tuned.yaml has no comments")];
  const copy = await patched("include: all.yaml\n", ["moves={ kick: {}, jab: {} }"], { others, warned });
  expect(copy).toContain("ruleset: ../../toy.mjs\n");
  expect(copy).toMatch(/kick:.*jab:/s);
});
