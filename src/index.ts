/** The library. See docs/library.md. */
export type { Estimate } from "./analysis/intervals.js";
export type { MatchupResult } from "./analysis/matchup-result.js";
export type { Results } from "./analysis/results.js";
export type { Standing } from "./analysis/standings.js";
export { playScripted, type ScriptedFight, type ScriptedResult } from "./runner/play-scripted.js";
export { RunError } from "./runner/run-error.js";
export { InputError, type Mistake } from "./scenario/mistake.js";
export { type RunOptions, run } from "./tasks/run.js";
