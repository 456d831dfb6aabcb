// Uses every export of the library, and gives what it got.
import {
  type Estimate,
  InputError,
  type MatchupResult,
  type Mistake,
  playScripted,
  type Results,
  RunError,
  type RunOptions,
  run,
  type ScriptedFight,
  type ScriptedResult,
  type Standing,
} from "fairfight";

export async function program(folder: string, out: string) {
  let heard = 0;
  const options: RunOptions = {
    fights: "2k",
    seed: 7,
    workers: 1,
    out,
    decimalComma: true,
    bom: true,
    set: ["archetypes.quick.life=22"],
    only: ["quick"],
    signal: new AbortController().signal,
    onProgress: ({ fights }) => (heard = fights),
  };
  const results: Results = await run(`${folder}/tabled.yaml`, options);
  const { a, b, aWins, aWinRate }: MatchupResult = results.matchups[0];
  const rate: Estimate = aWinRate;
  const mistakes: readonly Mistake[] = await run(`${folder}/tabled.yaml`, { ...options, set: ["moves.jab.hitOn=9"] }).then(
    () => [],
    (error) => (error instanceof InputError && !(error instanceof RunError) ? error.mistakes : []),
  );
  const fight: ScriptedFight = { scenario: `${folder}/tabled.yaml`, a: "quick", b: "heavy", dice: [[4, 1], 6, 3], rounds: 1 };
  const scripted: ScriptedResult = await playScripted(fight);
  return {
    matchup: { a, b, aWins, rate },
    standings: results.standings.map(({ name, score }: Standing) => [name, score.value]),
    hasHeardProgress: heard >= 2000,
    mistakes: mistakes.map(({ source, field }) => ({ source, field })),
    scripted: { winner: scripted.winner, rounds: scripted.rounds, a: scripted.a, b: scripted.b },
  };
}
