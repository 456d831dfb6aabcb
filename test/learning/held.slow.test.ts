import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/commands/check/check.js";
import { compare } from "../../src/commands/compare/compare.js";
import { sweep } from "../../src/commands/sweep/sweep.js";
import { folderWith } from "../support/files.js";
import { rulesFile } from "./support.js";

const archetypes = { winder: { life: 30, windUps: 3 }, drinker: { life: 24, potions: 1, windUps: 2 } };
const FILE = rulesFile("duel", { archetypes, matchups: [["winder", "drinker"]], effort: 0.3, fights: 50_000 });
const baseline = join(folderWith(), "baseline.json");
let written: Promise<unknown> | undefined;

async function checked(options) {
  written ??= check(FILE, { baseline, update: true, workers: 1 });
  await written;
  return check(FILE, { baseline, workers: 1, ...options });
}

test("check plays by the baseline's lesson on any seed, and so sees a small edit alone", async () => {
  const same = await checked({ seed: 2 });
  expect([same.status, same.choosers]).toEqual(["passed", { learned: ["winder", "drinker"] }]);
  const edited = await checked({ seed: 2, set: ["archetypes.winder.life=31"] });
  expect([edited.status, edited.choosers.learnedAgain]).toEqual(["failed", undefined]);
});

test("after a large edit it is learned again, and the report says so", async () => {
  const { status, choosers } = await checked({ set: ["archetypes.winder.life=70"] });
  expect([status, choosers.learnedAgain]).toEqual(["failed", [{ a: "winder", b: "drinker" }]]);
});

test("a lesson that was changed in the baseline is refused", async () => {
  await checked({ fights: 100 });
  const damaged = join(folderWith(), "baseline.json");
  writeFileSync(damaged, readFileSync(baseline, "utf8").replace(/"passes": ?2/, '"passes":9'));
  await expect(check(FILE, { baseline: damaged })).rejects.toThrow(/lessons.*changed after it was learned/s);
});

test("compare holds a baseline's lesson too", async () => {
  await checked({ fights: 100 });
  const { standings } = await compare(baseline, FILE, { out: folderWith(), workers: 1 });
  expect(standings.map(({ change }) => change.value)).toEqual([0, 0]);
});

test("a sweep of life, a point at a time, rises at every step", async () => {
  const vary = ["archetypes.winder.life=26..34"];
  const { cells, series, choosers } = await sweep(FILE, { vary, fights: 20_000, out: folderWith(), workers: 1 });
  const isScore = ({ side }) => side === "winder";
  const scores = cells.map(({ figures }) => figures[3 * series.findIndex(isScore)]);
  expect([scores.length, choosers.learnedAgain]).toEqual([9, undefined]);
  expect(scores).toEqual(scores.toSorted((x, y) => x - y));
});
