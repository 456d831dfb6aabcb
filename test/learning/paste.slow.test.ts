import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { learn } from "../../src/commands/learn/learn.js";
import { pasteOf } from "../../src/commands/learn/paste.js";
import { loadScenario } from "../../src/scenario/load.js";
import { toy } from "../search/toy.js";
import { browserTest, openPage } from "../support/browser.js";
import { start } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { gameFile } from "./support.js";

const LISTS = { target: "first", tactics: [{ use: "jab", when: "min(life, 3) > 2" }, "jab"] };
const HEAD = "ruleset: ./toy.mjs\nmoves: { jab: {} }\n";
const BEE = "bee: { life: 9, aim: 9 }";

browserTest("a list that is copied from the page loads as it is pasted", async () => {
  const [file, out] = [gameFile("duel", {}), folderWith()];
  const scenario = (fields) => `ruleset: ./game.ts
effort: 0.04
archetypes:
  swinger:
${fields}
    life: 14
  monster: { life: 14, ai: scripted, tactics: [strike] }
`;
  writeFileSync(file, scenario("    tactics: [swing]"));
  const { advice } = await learn(file, { out, workers: 1, fights: 1000 });
  const { page } = await openPage(join(out, "learn.html"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.click("#lists .copy");
  await page.getByText("Copied").waitFor();
  writeFileSync(file, scenario(await page.evaluate(() => navigator.clipboard.readText())));
  expect((await loadScenario(file)).resolved.archetypes.swinger.tactics).toEqual(advice[0].lists.tactics);
});

test.each([
  ["lines indented by four", `archetypes:\n    ant:\n@        life: 8\n        aim: 9\n    ${BEE}`],
  ["lines after a comment with a brace", `archetypes:\n  ant: # {weak}\n@    life: 8\n    aim: 9\n  ${BEE}`],
  ["braces", `archetypes:\n  ant: {@ life: 8, aim: 9 }\n  ${BEE}`],
  ["braces over several lines", `archetypes:\n  "ant":\n    {@\n      life: 8,\n      aim: 9,\n    }\n  ${BEE}`],
])("lists fit an archetype that is written in %s", async (_, text) => {
  const { file } = toy(HEAD + text.replace("@", ""));
  const paste = pasteOf(await loadScenario(file), "ant", LISTS);
  writeFileSync(file, HEAD + text.replace("@", paste.form === "lines" ? `${paste.text}\n` : paste.text));
  expect((await loadScenario(file)).resolved.archetypes.ant).toMatchObject(LISTS);
});

test("lists for a scenario in JSON are JSON", async () => {
  const file = toy().file.replace(/yaml$/, "json");
  const archetypes = { ant: { life: 8, aim: 9 }, bee: { life: 9, aim: 9 } };
  writeFileSync(file, JSON.stringify({ ruleset: "./toy.mjs", moves: { jab: {} }, archetypes }, null, 2));
  const { text } = pasteOf(await loadScenario(file), "ant", LISTS);
  expect(JSON.parse(readFileSync(file, "utf8").replace('"ant": {', `$&${text}`)).archetypes.ant).toMatchObject(LISTS);
});

test("lists for an archetype of a spreadsheet are flags", async () => {
  const { file } = toy(`${HEAD}archetypes: ./roster.csv`, { "roster.csv": "name,life,aim\nant,8,9\nbee,9,9\n" });
  const { text } = pasteOf(await loadScenario(file), "ant", LISTS);
  const { stdout } = await start("sh", ["-c", `printf '%s\\n' ${text}`]).done;
  const set = stdout.split("\n").filter((word) => word !== "" && word !== "--set");
  expect((await loadScenario(file, { set })).resolved.archetypes.ant).toMatchObject(LISTS);
});
