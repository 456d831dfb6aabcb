import { Coach } from "../../src/runner/lessons/coach.js";
import { sharedPulse } from "../../src/runner/threads/pulse.js";
import playJob from "../../src/runner/threads/worker.js";
import { matchupPacker } from "../../src/scenario/packed-matchup.js";

/** One whose jobs are played in this thread, one after another. */
export function coachHere(onJob = (_job) => {}) {
  let latest = Promise.resolve();
  const play = (job) => {
    onJob(job);
    latest = latest.then(() => playJob({ job, pulse: sharedPulse() }));
    return latest;
  };
  return new Coach({ capacity: 1, play, close: async () => {} });
}

/** Who plays a matchup of the scenario, once it has been learned. */
export async function seatsFor(scenario, matchup = scenario.matchups[0]) {
  return (await coachHere().seated(matchupPacker(scenario)(matchup))).seats;
}

/** Learns and plays a scenario's first matchup. */
export async function learnedTally(scenario, count = 20_000, coach = coachHere()) {
  const packed = matchupPacker(scenario)(scenario.matchups[0]);
  const { blocks, failure } = await coach.play({ blocks: [{ packed, first: 1, count }] });
  if (failure) throw new Error(failure.message);
  return blocks[0].tally;
}

/** For experts who have learned nothing. A move is worth a half to them, unless it decides the fight. */
export function blankSeats() {
  const [centers, scales] = [0, 1].map((value) => new Array(512).fill(value));
  const network = { centers, scales, passes: 2, temperature: 0, leadWeight: 0, shared: "", own: [] };
  return { a: "learned", b: "learned", networks: [network] };
}
