import { FightDice } from "./dice/dice.js";
import { FIGHTS_PER_PAGE, pageKey } from "./dice/generator.js";
import { FightInPlay } from "./fight/fight.js";
import type { PreparedMatchup } from "./fight/prepared-matchup.js";

/** The words of a pulse: memory that shows another thread, or a `catch`, how far an arena has got. */
export const PULSE = { round: 0, place: 1, page: 2, length: 3 } as const;

const PLACE = PULSE.place;

/** The number of the fight that a pulse shows, or 0 before the first. */
export function fightOf(pulse: Int32Array): number {
  return pulse[PULSE.page] * FIGHTS_PER_PAGE + pulse[PULSE.place];
}

/** Remembering a duel's turns costs about as much as this many fights gain from it. */
const FIGHTS_WORTH_REMEMBERING = 150_000;

export interface ArenaOptions {
  readonly narrate?: (line: string) => void;
  readonly pulse?: Int32Array;
}

/** Plays numbered fights of one matchup. Fight i is the same fight whatever was played before it. */
export class Arena {
  readonly frame: FightInPlay;
  private readonly dice = new FightDice();
  private played = 0;

  constructor(
    private readonly matchup: PreparedMatchup,
    { narrate, pulse = new Int32Array(PULSE.length) }: ArenaOptions = {},
  ) {
    this.frame = new FightInPlay(matchup, this.dice, narrate, pulse);
  }

  /** Starts the counts afresh for another block, keeping all that was prepared or remembered. */
  reuse(pulse: Int32Array): this {
    this.frame.clear();
    this.frame.pulse = pulse;
    return this;
  }

  /** Plays `count` fights, starting with number `first`. Fights are numbered from 1. */
  play(first: number, count: number): this {
    const { seed, a, b } = this.matchup;
    const wasWorthIt = this.played >= FIGHTS_WORTH_REMEMBERING;
    this.played += count;
    if (!wasWorthIt && this.played >= FIGHTS_WORTH_REMEMBERING) this.frame.rememberTurns();
    for (let fight = first, end = first + count; fight < end; ) {
      const page = Math.floor(fight / FIGHTS_PER_PAGE);
      const start = page * FIGHTS_PER_PAGE;
      const stop = Math.min(end, start + FIGHTS_PER_PAGE);
      this.frame.pulse[PULSE.page] = page;
      this.playPage(pageKey(seed, a.name, b.name, page), page, (fight - start) | 0, (stop - start) | 0);
      fight = stop;
    }
    return this;
  }

  private playPage(key: Int32Array, page: number, from: number, to: number): void {
    const { dice, frame } = this;
    const { pulse } = frame;
    for (let place = from; place < to; place++) {
      pulse[PLACE] = place;
      dice.seed(key, place);
      frame.play(page, place);
    }
  }
}
