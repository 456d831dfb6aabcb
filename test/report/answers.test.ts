import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare } from "../../src/commands/compare/compare.js";
import { learnHint } from "../../src/commands/run/learn-hint.js";
import { run } from "../../src/commands/run/run.js";
import { mostEven, sweepAnswer, sweepTable } from "../../src/commands/sweep/rows.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { weights } from "../../src/commands/weights/weights.js";
import { weightsHeadline } from "../../src/commands/weights/wording.js";
import { gameFile } from "../rules-file/support.js";
import { folderWith, ROOT } from "../support/files.js";

const RULES = "stats: { life: 20, power: 1 }\nbasicMoves: { hit: { do: [damage: d6 + power] } }\ndefaultMove: first";
const CAST = "archetypes: { ant: { life: 20 }, bee: { life: 22 }, cat: { life: 30 }, dog: { life: 40 } }";
const game = (more = "") => gameFile(RULES, `${CAST}\n${more}`);
const quickly = (more = {}) => ({ fights: 200, workers: 1, out: folderWith(), ...more });

test("compare marks the standings that --only cut down, as run does", async () => {
  const [file, whole, part] = [game(), quickly(), quickly({ only: ["ant"] })];
  await run(file, whole);
  await run(file, part);
  for (const [before, after, only] of [
    [file, file, ["ant"]],
    [whole.out, part.out, undefined],
  ]) {
    const out = folderWith();
    const { standings } = await compare(before, after, only ? quickly({ only, out }) : { out });
    expect(standings.filter(({ partial }) => !partial).map(({ name }) => name)).toEqual(["ant"]);
    const [page, markdown, csv] = ["html", "md", "csv"].map((end) => readFileSync(join(out, `compare.${end}`), "utf8"));
    expect(page).toContain(">bee *<");
    expect(markdown).toMatch(/bee`? \\?\*/);
    for (const text of [page, markdown]) expect(text).toContain("so not its overall strength");
    expect(csv).not.toContain("*");
  }
});

test("weights says whose score it is", async () => {
  const headline = async (more) => weightsHeadline(await weights(game(more), "ant", quickly()));
  expect(await headline("teams: { party: [ant, bee] }\nmatchups: [[party, dog]]")).toMatch(/^With ant, party scores /);
  expect(await headline("matchups: [[ant, dog]]")).toMatch(/^ant scores /);
});

test("a dummy makes no choices", async () => {
  const file = join(ROOT, "scenarios/custom/clash.yaml");
  const notes = [await run(file, quickly()), await weights(file, "ranger", quickly())];
  expect(learnHint(notes[0])).toMatch(/^Choices were made by a script for rogue; /);
  expect(notes[1].choosers).toEqual({ default: ["ranger"] });
});

test.each([
  ["a round robin", "", true],
  ["a round robin with one intended counter", "goals: [{ matchup: [dog, ant], winRate: [70%, 100%] }]", true],
  ["a team against all comers", "teams: { party: [ant, bee] }\nmatchups: [[party, cat], [party, dog]]", false],
  ["a gauntlet", "gauntlets: { day: [ant, bee] }\nmatchups: [[dog, day]]", false],
  ["a fight meant to be won", "matchups: [[cat, ant]]\ngoals: [{ matchup: [cat, ant], winRate: [75%, 95%] }]", false],
])("a sweep names the most even cell only where even is the aim: %s", async (_, more, isAim) => {
  const results = await sweep(game(more), quickly({ vary: ["archetypes.ant.life=10..30:10"] }));
  expect(mostEven(results) !== undefined).toBe(isAim);
  expect(sweepAnswer(results)).toMatch(/today/i);
  for (const text of [sweepAnswer(results), sweepTable(results, 2, 1, 5).caption])
    expect(text.includes("most even")).toBe(isAim);
});

test("findings name no move of the drawn opponents, whose moves are counted as one", async () => {
  const units = Array.from({ length: 6 }, (_, i) => `u${i}: { life: ${1 + i}, power: 3 }`);
  const { findings } = await run(
    gameFile(RULES, `opponents: drawn\narchetypes: { ${units} }`),
    quickly({ fights: 1000 }),
  );
  expect(JSON.stringify(findings)).toContain("vs (the roster) end in round 1");
  expect(JSON.stringify(findings)).not.toMatch(/(with|through|much) any move/);
});
