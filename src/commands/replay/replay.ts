import { isDeepStrictEqual } from "node:util";
import type { Side } from "../../engine/api/game.js";
import { openArena, PULSE } from "../../engine/arena.js";
import { type Heading, type LifeLeft, lifeLeftOf } from "../../engine/fight/commentary.js";
import type { Seats } from "../../engine/learning/lesson.js";
import type { MapView, Piece, Scene } from "../../engine/map/scene.js";
import type { Observer } from "../../output/task.js";
import { guardedClosely } from "../../runner/guards/guard.js";
import { type Coach, PracticeFailure } from "../../runner/lessons/coach.js";
import { withWorkers } from "../../runner/open-workers.js";
import { STUCK_MESSAGE } from "../../runner/threads/pulse.js";
import type { Matchup } from "../../scenario/matchups.js";
import {
  everyoneOf,
  isExpert,
  matchupPacker,
  needsLesson,
  type PackedMatchup,
  prepareMatchup,
} from "../../scenario/packed-matchup.js";
import { explainFailure } from "../../scenario/plugin/load-ruleset.js";
import { unlessStuck } from "../../scenario/plugin/time-limit.js";
import type { Scenario } from "../../scenario/resolve.js";
import { InputError } from "../../text/mistake.js";
import { grouped } from "../../text/wording.js";

const MOST_LINES = 200_000;
const MOST_MOMENTS = 10_000;
const LONGEST_LINE = 2_000;

/** Which fight of a matchup to tell, and how. */
export interface Wanted {
  readonly fight: number;
  /** With every named value and counter, each on a line of its own. */
  readonly working?: boolean;
}

export interface Replay extends Matchup {
  readonly fight: number;
  readonly seed: number;
  readonly commentary: readonly string[];
  /** Each with how many lines had been told before it. */
  readonly headings: readonly (Heading & { readonly line: number })[];
  /** On a map: the board whenever it has changed, with how many lines had been told by then. */
  readonly board?: {
    readonly map: MapView;
    readonly moments: { readonly line: number; readonly pieces: readonly Piece[] }[];
  };
  /** How it ended, or why it could not. */
  readonly ending:
    | {
        readonly winner: Side | "draw";
        readonly rounds: number;
        readonly seconds?: number;
        readonly fighters: readonly LifeLeft[];
      }
    | { readonly failure: string };
}

/** The fight of that number that a run counts. What its players have learned is learned again, to the same end. */
export async function countedFight(
  scenario: Scenario,
  matchup: Matchup,
  wanted: Wanted,
  observer: Observer = {},
): Promise<Replay> {
  const packed = matchupPacker(scenario)(matchup);
  const seats = needsLesson(packed) ? await withWorkers(observer, (coach) => seatsFrom(coach, packed)) : undefined;
  return replay(scenario, matchup, wanted, seats);
}

/** Where a rule fails as the default is learned, a run names a fight of plain players that fails. */
export async function seatsFrom(coach: Coach, packed: PackedMatchup): Promise<Seats | undefined> {
  try {
    return (await coach.seated(packed)).seats;
  } catch (error) {
    if (error instanceof PracticeFailure && !everyoneOf(packed).some(isExpert)) return undefined;
    throw error;
  }
}

/** Plays one fight of a batch again, with a listener. A fight that fails keeps its commentary up to the failure. */
export function replay(scenario: Scenario, matchup: Matchup, { fight, working }: Wanted, seats?: Seats): Replay {
  const { source } = scenario.loaded;
  const commentary: string[] = [];
  const narrate = (line: string): void => {
    if (commentary.length < MOST_LINES) commentary.push(String(line));
    else if (commentary.length === MOST_LINES)
      commentary.push(`(the commentary stops at ${grouped(MOST_LINES)} lines)`);
  };
  const extend = (words: string): void => {
    // A move that goes on and on takes more lines, so that the limit on those holds.
    if (commentary.length > MOST_LINES || (commentary.at(-1) as string).length > LONGEST_LINE)
      narrate(`  ${words.replace(/^[,;:]? /, "")}`);
    else commentary[commentary.length - 1] += words;
  };
  const headings: Replay["headings"][number][] = [];
  const mark = (heading: Heading): void => {
    if (commentary.length < MOST_LINES) headings.push({ ...heading, line: commentary.length });
  };
  let board: Replay["board"];
  const show = ({ map, pieces }: Scene): void => {
    board ??= { map, moments: [] };
    const { moments } = board;
    if (moments.length >= MOST_MOMENTS || isDeepStrictEqual(moments.at(-1)?.pieces, pieces)) return;
    // One line may tell of several changes.
    if (moments.length > 1 && moments.at(-1)?.line === commentary.length) moments.pop();
    moments.push({ line: commentary.length, pieces });
  };
  const play = (step: () => void): Replay["ending"] => {
    commentary.length = 0;
    headings.length = 0;
    board = undefined;
    const pulse = new Proxy(new Int32Array(PULSE.length), {
      set(words, index, value) {
        step();
        return Reflect.set(words, index, value);
      },
    });
    const played = guardedClosely(
      source,
      (onRead) => prepareMatchup(scenario, matchup, onRead),
      (prepared) =>
        openArena(prepared, { seats, narrate, mark, show, pulse, ...(!working && { extend }) }).play(fight, 1).fight,
    );
    return {
      winner: played.winner,
      rounds: played.length,
      ...(played.seconds !== undefined && { seconds: played.seconds }),
      fighters: lifeLeftOf(played.fighters),
    };
  };
  let ending: Replay["ending"];
  try {
    ending = unlessStuck(source, play, () => ({ failure: `the ruleset ${source.name} ${STUCK_MESSAGE}` }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    ending = { failure: explainFailure(source, error) };
  }
  return { ...matchup, fight, seed: scenario.resolved.seed, commentary, headings, ...(board && { board }), ending };
}
