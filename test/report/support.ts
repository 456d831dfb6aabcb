import { join } from "node:path";
import { publish, REPORT_FILES } from "../../src/commands/run/publish.js";
import { run } from "../../src/commands/run/run.js";
import { OutputFolder } from "../../src/output/output-folder.js";
import { matchupResult } from "../../src/results/matchup-result.js";
import { folderWith, ROOT, scenarioFile } from "../support/files.js";

export const STYLES = join(ROOT, "scenarios/library/critical-beatdown-styles.yaml");

/** A plug-in in which an attack hits with `aim` chances in 6, for a d6. `guard` is innate, and never legal. */
export function sparring(more = "") {
  return `import { defineRuleset, z } from "fairfight/ruleset";
export default defineRuleset({
  apiVersion: 1,
  ${more}
  archetype: z.object({ life: z.number(), aim: z.number().default(2), moves: z.array(z.string()).default(["jab"]) }),
  moves: (sheet) => [...sheet.moves.map((name) => ({ name })), { name: "guard", innate: true }],
  tactics: { legal: (move) => move.name !== "guard" },
  turn(fighter, fight) {
    const target = fight.target(fighter);
    fight.deal(fight.chooseMove(fighter, target), target, fight.dice.die(6) <= fighter.sheet.aim ? fight.dice.die(6) : 0);
  },
});`;
}

export function sparringFile(scenario, more = "") {
  return scenarioFile({ ruleset: "./game.js", ...scenario }, { "game.js": sparring(more) });
}

export async function reportOf(file, options = {}) {
  const out = folderWith();
  return { out, results: await run(file, { out, workers: 1, ...options }) };
}

export function findingOf({ findings }, kind) {
  return findings.find((finding) => finding.kind === kind);
}

export function kindsIn({ findings }) {
  return findings.map(({ kind }) => kind);
}

/** A made-up matchup. `rounds` is its histogram of lengths, and by default every fight takes five. */
export function finished(a, b, { fights = 100_000, aWins, draws = 0, firstActorWins, rounds = [[5, fights]], probe }) {
  const side = (archetype, wins) => ({
    wins,
    fightDamage: [[10, fights]],
    lifeLeft: wins > 0 ? [[1, wins]] : [],
    damage: [{ archetype, move: `${archetype}-blow`, counts: [[2, 5 * fights]] }],
    events: [],
    choices: [],
  });
  const tally = {
    fights,
    draws,
    firstActorWins: firstActorWins ?? Math.round((fights - draws) / 2),
    rounds,
    firstFights: rounds.map(([length]) => [length, 1]),
    a: side(a, aWins),
    b: side(b, fights - draws - aWins),
  };
  return { matchup: { a, b }, tally, ...(probe ? { probe } : {}) };
}

/** Each pair once, with A winning exactly `rate(a, b)` of the fights. */
export function roundRobin(names, rate, fights = 100_000) {
  return names.flatMap((a, i) =>
    names.slice(i + 1).map((b) => finished(a, b, { fights, aWins: Math.round(rate(a, b) * fights) })),
  );
}

export function resultsOf(bouts) {
  return bouts.map(({ matchup, tally }) => matchupResult(matchup, tally));
}

/** Writes the reports of made-up matchups. */
export async function published(bouts, { goals = [], asymmetric = false, seed = 1 } = {}) {
  const matchups = bouts.filter(({ probe }) => !probe).map(({ matchup }) => matchup);
  const scenario = { ruleset: "made-up", seed, maxRounds: 100, rules: {}, archetypes: {} };
  const subjects = [...new Set(matchups.flatMap(({ a, b }) => [a, b]))];
  const setup = { file: "made-up.yaml", set: [], asymmetric, sheets: [], matchups, subjects, goals, warnings: [] };
  const out = folderWith();
  const folder = new OutputFolder(out, REPORT_FILES, []);
  const write = () => publish({ ...setup, provenance: { version: "0", seed, scenario } }, bouts, folder, {});
  return { out, results: await folder.fill(undefined, write) };
}

/** A seeded source of uniform numbers (Park and Miller's), and of the wins in `fights` fights at a true `rate`. */
export function chance(seed) {
  let state = 1 + ((seed * 2654435761) % 2147483646);
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return {
    uniform,
    wins: (rate, fights) => Math.round(fights * rate + Math.sqrt(fights * rate * (1 - rate)) * normal()),
  };
}

export function numbered(count) {
  return Array.from({ length: count }, (_, i) => `fighter-${String(i).padStart(3, "0")}`);
}
