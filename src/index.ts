/** The library. See docs/reference/library.md. */

export { type RunOptions, run } from "./commands/run/run.js";
export type { MatchupResult } from "./results/matchup-result.js";
export type { Results } from "./results/results.js";
export type { Standing } from "./results/standings.js";
export { playScripted, type ScriptedFight, type ScriptedResult } from "./runner/play-scripted.js";
export { RunError } from "./runner/run-error.js";
export type { Estimate } from "./statistics/intervals.js";
export { InputError, type Mistake } from "./text/mistake.js";
