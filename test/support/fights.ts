import { openArena } from "../../src/engine/arena.js";
import { loadScenario } from "../../src/scenario/load.js";
import { prepareMatchup } from "../../src/scenario/packed-matchup.js";
import { formatMistake, InputError } from "../../src/text/mistake.js";
import { scenarioFile } from "./files.js";

/** Loads a scenario given as YAML text or plain data, with `others` as the files beside it. */
export function load(content, options = {}, others = {}) {
  return loadScenario(scenarioFile(content, others), options);
}

/** The mistakes that loading reports, each as the user reads it but for the folder. */
export async function mistakesIn(content, options = {}, others = {}) {
  try {
    await load(content, options, others);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.mistakes.map((mistake) => formatMistake(mistake).replace(/\S*fairfight-\w{6}[\\/]/g, ""));
  }
}

/** Plays fights in this thread. */
export function tallyOf(scenario, a, b, fights, first = 1) {
  return openArena(prepareMatchup(scenario, { a, b })).play(first, fights).tally();
}

export function countOf(counts) {
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

export function totalOf(counts) {
  return counts.reduce((sum, [value, count]) => sum + value * count, 0);
}
