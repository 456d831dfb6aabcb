import { playScripted } from "../../src/runner/play-scripted.js";
import { load, mistakesIn } from "../support/fights.js";
import { scenarioFile } from "../support/files.js";

const TWO = "archetypes: { a: { life: 20 }, b: { life: 20 } }";

export const ONLY_A = "turn: [{ if: side == a, then: act }]";
export const TEAMS = (a, b) => `teams: { a: [${a}], b: [${b}] }`;
/** No die is needed to put a team in order, if all initiatives differ. */
export const IN_ORDER = "turns: { initiative: 0 - place - 10 * (side == b) }";

/** Side A acts first in these games, so that no die is spent on the order. */
const filesOf = (rules) => ({ "game.rules.yaml": `apiVersion: 1\nasymmetric: true\n${rules}` });
const scenarioOf = (scenario) => `ruleset: ./game.rules.yaml\n${scenario}`;

/** Plays one round, or more, of `a` against `b` on the dice given. */
export function play(rules, scenario = TWO, dice = [], rounds = 1) {
  return playScripted({ scenario: scenarioFile(scenarioOf(scenario), filesOf(rules)), a: "a", b: "b", dice, rounds });
}

export function loadGame(rules, scenario = TWO) {
  return load(scenarioOf(scenario), {}, filesOf(rules));
}

export function gameFile(rules, scenario = TWO) {
  return scenarioFile(scenarioOf(scenario), filesOf(rules));
}

/** The rules start on line 3. */
export function mistakesOf(rules, scenario = TWO) {
  return mistakesIn(scenarioOf(scenario), {}, filesOf(rules));
}

/** The moves that were made, in order. */
export function movesIn({ commentary }) {
  return commentary.flatMap((line) => / uses (\S+)/.exec(line)?.[1] ?? []);
}

/** The rest of each line that a `say` step began with "= ". */
export function said({ commentary }) {
  return commentary.flatMap((line) => (line.startsWith("= ") ? line.slice(2) : []));
}
