import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/commands/run/run.js";
import { loadScenario } from "../../src/scenario/load.js";
import { filesOfRun } from "../distributed/support.js";
import { scoreOf } from "../learning/support.js";
import { load, tallyOf } from "../support/fights.js";
import { folderWith, ROOT, readCsv, scenarioFile } from "../support/files.js";
import { learnedTally } from "../support/lessons.js";

const EXAMPLE = join(ROOT, "scenarios/custom/skirmish.yaml");
const RULES = readFileSync(join(ROOT, "scenarios/custom/skirmish.rules.yaml"), "utf8");
const BRIDGE = {
  ...JSON.parse(readFileSync(join(ROOT, "test/cases/skirmish-bridge.json"), "utf8")),
  ruleset: "./game.rules.yaml",
};
const BOWS = { ...BRIDGE, matchups: [["bows", "swords"]] };
const FIGHTS = 12_000;

const on = (rows, more) => ({ ...BOWS, maps: { mine: rows }, map: "mine", fights: FIGHTS, ...more });
const ran = (scenario, rules = RULES) =>
  run(scenarioFile(scenario, { "game.rules.yaml": rules }), { workers: 1, out: folderWith() });
const kindsOf = ({ findings }) => findings.map(({ kind }) => kind).filter((kind) => /terrain|squares|meet/.test(kind));

test.each([
  ["archer", 0.85],
  ["soldier", 0.7],
])(
  "on the bridge, an expert %s wins over %f against the script",
  async (name, least) => {
    const archetypes = { ...BOWS.archetypes, [name]: { ...BOWS.archetypes[name], ai: "expert" } };
    const score = scoreOf(await learnedTally(await load({ ...BOWS, archetypes }, {}, { "game.rules.yaml": RULES })));
    expect(name === "archer" ? score : 1 - score).toBeGreaterThan(least);
  },
  900_000,
);

test("where the learned default does the walking, the sides meet and finish", async () => {
  const rules = RULES.replace(/^(defaultMove| +highest|formulas| +isWellPlaced):.*\n/gm, "");
  const tally = await learnedTally(await load(BOWS, {}, { "game.rules.yaml": rules }), 2000);
  expect(tally.draws).toBeLessThan(20);
});

test("what the terrain gives is the difference between two plain runs, and a goal can judge it", async () => {
  const [rows] = Object.values(BRIDGE.maps);
  const matchups = [["mixed", "wall"]];
  const goals = [{ matchup: matchups[0], map: "mine", terrainGain: [-0.1, 0.1], startGain: [-0.1, 0.1] }];
  const results = await ran(on(rows, { matchups, goals }));
  const bare = await load(on(rows.map((row) => row.replace(/[#f]/g, "."))), {}, { "game.rules.yaml": RULES });
  const gain = results.matchups[0].aScore.value - scoreOf(tallyOf(bare, "mixed", "wall", FIGHTS));
  const { estimate } = results.goals.find(({ measure }) => measure === "terrainGain");
  expect(Math.abs(estimate.value - gain)).toBeLessThan(estimate.high - estimate.low);
  expect(results.goals.map(({ status }) => status)).toEqual(["missed", "met"]);
});

test("a map that starts one side in cover is found out, and a mirrored one is not", async () => {
  const matchups = [["bows", "bows"]];
  const rules = RULES.replace("terrain:", "terrain:\n    A: { start: a, cover: 6 }").replace("walk: speed", "walk: 0");
  const results = await ran(on(Array(4).fill("A..b"), { matchups }), rules);
  expect(kindsOf(results)).toEqual(["starting-squares", "terrain"]);
  expect(kindsOf(await ran(on(Array(4).fill("a..b"), { matchups }), rules))).toEqual([]);
});

test("sides that get stuck behind a wall are found out", async () => {
  const rows = [...Array(4).fill("a.#.b"), ...Array(8).fill("..#.."), "....."];
  const results = await ran(on(rows, { fights: 500 }), RULES.replace("way(it)", "distance(it)"));
  expect(kindsOf(results)).toContain("never-meet");
});

test("each map is drawn as often, and the squares' counts add up", async () => {
  const out = folderWith();
  await run(EXAMPLE, { workers: 1, out, fights: 3000, only: ["bows"] });
  const maps = readCsv(out, "maps.csv").filter(({ side }) => side === "a");
  for (const { fights } of maps) expect(Math.abs(fights - 1000)).toBeLessThan(4 * Math.sqrt((3000 * 2) / 9));
  const falls = readCsv(out, "squares.csv").reduce((sum, row) => sum + row.falls, 0);
  const { a, b } = tallyOf(await loadScenario(EXAMPLE), "bows", "swords", 3000);
  expect([maps.length, falls]).toEqual([3, 7 * 3000 - a.fates[0].survivals.total - b.fates[0].survivals.total]);
});

test("the files are the same on any number of workers", async () => {
  const [one, two] = await Promise.all([1, 2].map((workers) => filesOfRun(EXAMPLE, { workers, fights: 5000 })));
  expect(two).toEqual(one);
});
