// Plays fights of a scenario's matchup after a warm-up, and prints what the heap did meanwhile.
// Arguments: the scenario, its sides, the fights of the warm-up, those to measure, and "leak" to make one object in
// every fight, or "expert" for experts on both sides.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { openArena } from "../../dist/engine/arena.js";
import { onKernel } from "../../dist/fight/plugin/arena.js";
import { withWorkers } from "../../dist/runner/open-workers.js";
import { loadScenario } from "../../dist/scenario/load.js";
import { matchupPacker, prepareMatchup } from "../../dist/scenario/packed-matchup.js";

const [file, a, b, warmUp, fights, mode] = process.argv.slice(2);
const scenario = await loadScenario(file, mode === "expert" ? { ai: mode, set: ["effort=0.1"] } : {});
const matchup = prepareMatchup(scenario, { a, b });
const learnedSeats = () =>
  withWorkers({ workers: 1 }, async (coach) => (await coach.seated(matchupPacker(scenario)({ a, b }))).seats);
const fightStart = (fight) => {
  globalThis.leaked = { round: fight.round };
};
const arena =
  mode === "expert"
    ? openArena(matchup, { seats: await learnedSeats() })
    : openArena(mode === "leak" ? { ...matchup, ruleset: onKernel({ ...matchup.ruleset, fightStart }) } : matchup);

// Otherwise a timer decides when that is compiled, which may be among the fights that are measured.
arena.know?.("fights");
// The counts are cleared between blocks, as in a run, so that the code has met that too.
for (let played = 0; played < Number(warmUp); played += 20_000) arena.play(1 + played, 20_000).reuse();
globalThis.gc();
// V8 compiles some code again after a collection, once.
const [SETTLINGS, block] = [4, 5_000];
for (let i = 0; i < SETTLINGS; i++) {
  arena.play(90_000_001 + i * block, block);
  getHeapStatistics();
}
const profiler = new GCProfiler();
profiler.start();
const before = getHeapStatistics().used_heap_size;
arena.play(100_000_001, Number(fights));
const growth = getHeapStatistics().used_heap_size - before;
const collections = profiler.stop().statistics.length;
const { learning, fights: all } = arena.tally();
console.log(
  JSON.stringify({ collections, growth, fights: all - SETTLINGS * block, isLearned: learning !== undefined }),
);
