import { isDeepStrictEqual } from "node:util";
import { type AnyArena, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Brief, Tally } from "../../engine/tally/tally.js";
import type { Block, BlockResult } from "../job.js";
import { Guard, type Prepare } from "./guard.js";

const MOST_PLAYED_TWICE = 32;
/** Past a matchup's first block, one fight in this many is played twice. */
const FIGHTS_PER_PLAYED_TWICE = 256;

/** Plays the blocks of one matchup of a plug-in, so that a slip in it gives a message and not a wrong figure. */
export class GuardedMatchup {
  private readonly guard: Guard;
  readonly arena: AnyArena;

  constructor(prepare: Prepare, open: (matchup: PreparedMatchup) => AnyArena) {
    this.guard = new Guard(prepare);
    this.arena = open(this.guard.matchup);
  }

  /** Fights that come out differently after the block than before it show other dice, or something kept out of sight. */
  play({ first, count, brief }: Block, pulse: Int32Array): BlockResult {
    const { guard, arena } = this;
    const counted = (fights: number, how?: Brief): Tally => tallyOf(arena.reuse(pulse).play(first, fights), pulse, how);
    return guard.watch(() => {
      const twice = Math.min(MOST_PLAYED_TWICE, first === 1 ? count : Math.floor(count / FIGHTS_PER_PLAYED_TWICE));
      const before = counted(twice);
      const tally = counted(count, brief);
      arena.reuse();
      for (let fight = first + twice - 1; fight >= first; fight--) arena.play(fight, 1);
      return isDeepStrictEqual(tallyOf(arena, pulse), before) ? { tally } : { tally, unrepeatable: true as const };
    });
  }
}

function tallyOf(arena: AnyArena, pulse: Int32Array, brief?: Brief): Tally {
  // What goes wrong from here on is no one fight's doing.
  pulse.fill(0, 0, PULSE.length);
  return arena.tally(brief);
}
