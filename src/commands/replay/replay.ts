import type { Side } from "../../engine/api/game.js";
import { Arena, PULSE } from "../../engine/arena.js";
import { STUCK_MESSAGE } from "../../runner/threads/pulse.js";
import type { Matchup } from "../../scenario/matchups.js";
import { prepareMatchup } from "../../scenario/packed-matchup.js";
import { explainFailure } from "../../scenario/plugin/load-ruleset.js";
import { unlessStuck } from "../../scenario/plugin/time-limit.js";
import type { Scenario } from "../../scenario/resolve.js";
import { grouped } from "../../text/wording.js";

const MOST_LINES = 200_000;

export interface Replay extends Matchup {
  readonly fight: number;
  readonly seed: number;
  readonly commentary: readonly string[];
  /** How it ended, or why it could not. */
  readonly ending:
    | {
        readonly winner: Side | "draw";
        readonly rounds: number;
        readonly fighters: readonly { name: string; side: Side; life: number; maxLife: number }[];
      }
    | { readonly failure: string };
}

/** Plays one fight of a batch again, with a listener. A fight that fails keeps its commentary up to the failure. */
export function replay(scenario: Scenario, matchup: Matchup, fight: number): Replay {
  const { source } = scenario.loaded;
  const commentary: string[] = [];
  const narrate = (line: string): void => {
    if (commentary.length < MOST_LINES) commentary.push(String(line));
    else if (commentary.length === MOST_LINES)
      commentary.push(`(the commentary stops at ${grouped(MOST_LINES)} lines)`);
  };
  const play = (step: () => void): Replay["ending"] => {
    commentary.length = 0;
    const pulse = new Proxy(new Int32Array(PULSE.length), {
      set(words, index, value) {
        step();
        return Reflect.set(words, index, value);
      },
    });
    const { fight: played } = new Arena(prepareMatchup(scenario, matchup), { narrate, pulse }).play(fight, 1);
    const fighters = played.fighters
      .filter(({ summoner, isOut }) => !(summoner && isOut))
      .map(({ name, side, life, maxLife }) => ({ name, side, life, maxLife }));
    return { winner: played.winner, rounds: played.round || 1, fighters };
  };
  let ending: Replay["ending"];
  try {
    ending = unlessStuck(source, play, () => ({ failure: `the ruleset ${source.name} ${STUCK_MESSAGE}` }));
  } catch (error) {
    ending = { failure: explainFailure(source, error) };
  }
  return { ...matchup, fight, seed: scenario.resolved.seed, commentary, ending };
}
