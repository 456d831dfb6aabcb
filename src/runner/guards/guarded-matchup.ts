import { isDeepStrictEqual } from "node:util";
import { doubt } from "../../engine/api/doubts.js";
import { fightOf } from "../../engine/arena.js";
import { checkArguments } from "../../engine/fight/check-arguments.js";
import type { Archetype, PreparedMatchup, PreparedSide } from "../../engine/fight/prepared-matchup.js";
import type { OnRead } from "../../scenario/validate/rulebook.js";
import type { Block, BlockResult } from "../job.js";
import { Snapshot } from "./snapshot.js";
import { holdToPlainRules } from "./tabled-attack.js";
import { type OpenArena, WatchedArena } from "./watched-arena.js";

const MOST_PLAYED_TWICE = 32;
/** Past a matchup's first block, one fight in this many is played twice. */
const FIGHTS_PER_PLAYED_TWICE = 256;

/** Plays the blocks of one matchup of a plug-in, so that a slip in it gives the right figures or a message. */
export class GuardedMatchup {
  private readonly matchup: PreparedMatchup;
  private readonly watched: WatchedArena;
  /** The arena that is playing, or until there is one, what preparing it must not change. */
  private watcher: { watch: OnRead };

  /** `prepare` must tell of the rules and of each table's entry as it hands them to the plug-in. */
  constructor(
    prepare: (onRead: OnRead) => PreparedMatchup,
    private readonly open: OpenArena,
  ) {
    const shared = new Snapshot();
    this.watcher = { watch: (value, path) => shared.add(value, path) };
    this.matchup = prepare((value, path) => this.watcher.watch(value, path));
    for (const { sheet, moves } of [this.matchup.a, this.matchup.b].flatMap(archetypesOf)) {
      shared.add(sheet, "sheet");
      for (const move of moves) shared.add(move, "move");
    }
    this.watcher = this.watched = new WatchedArena(this.matchup, open);
    for (const { field } of shared.changes()) {
      doubt(`changes ${field} while preparing a matchup, but other fighters and matchups share it; change a copy`);
    }
  }

  play(block: Block, pulse: Int32Array): BlockResult {
    this.watched.arena.reuse(pulse);
    try {
      return this.playChecked(block);
    } catch (error) {
      throw this.explained(error, pulse);
    } finally {
      this.watched.putBack();
    }
  }

  /** Fights that come out differently after the block than before it show other dice, or something kept out of sight. */
  private playChecked({ first, count, brief }: Block): BlockResult {
    const { watched, matchup } = this;
    const twice = Math.min(MOST_PLAYED_TWICE, first === 1 ? count : Math.floor(count / FIGHTS_PER_PLAYED_TWICE));
    let before = watched.play(first, twice);
    const { undone } = watched;
    const tally = watched.play(first, count, brief);
    if (watched.undone > undone) before = watched.play(first, twice);
    if (matchup.ruleset.tabledAttack) {
      holdToPlainRules(
        watched,
        () => new WatchedArena(matchup, (each) => this.open(each).reuse(watched.arena.fight.pulse)),
        first,
        count,
      );
    }
    return isDeepStrictEqual(watched.playBackwards(first, twice), before) ? { tally } : { tally, unrepeatable: true };
  }

  /** A failure may come of what an earlier fight left behind, or of an argument that the engine took on trust. */
  private explained(error: unknown, pulse: Int32Array): unknown {
    const { watched } = this;
    const fields = watched.leftChanged();
    const fight = fightOf(pulse);
    let cause = error;
    if (error instanceof TypeError && fight > 0) {
      watched.putBack();
      checkArguments(watched.arena.fight);
      try {
        watched.arena.play(fight, 1);
      } catch (clearer) {
        cause = clearer;
      }
    }
    if (cause instanceof Error && fields.length > 0) {
      cause.message += ` (it had also changed ${fields.join(", ")}, which outlasts a fight)`;
    }
    return cause;
  }
}

function archetypesOf({ members, slots = [], encounters = [] }: PreparedSide): Archetype[] {
  return [...members, ...slots.flatMap(({ from }) => from.flat()), ...encounters.flatMap((each) => each.members)];
}
