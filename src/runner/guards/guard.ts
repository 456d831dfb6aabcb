import type { PreparedMatchup, Watcher } from "../../engine/fight/prepared-matchup.js";
import type { PluginFight } from "../../fight/plugin/fight.js";
import type { PluginFighter } from "../../fight/plugin/fighter.js";
import type { RulesetSource } from "../../scenario/plugin/load-ruleset.js";
import type { OnRead } from "../../scenario/validate/rulebook.js";
import { ForbiddenChange } from "./forbidden-change.js";
import { addFight, addFighter, addSheets, checkLineUp } from "./handed.js";
import { Snapshot } from "./snapshot.js";
import { Traps } from "./traps.js";

/** The looks grow rarer as play goes on, but a change that is soon taken back must have many chances to be seen. */
const TURNS_PER_GAP = 16;
/** A prime, so that the looks do not keep step with fights of one length. */
const LONGEST_GAP = 16_381;
/** A larger snapshot than this is looked at less often, in proportion. */
const SMALL_SNAPSHOT = 256;
/** A large draft has more pairings than there is memory to watch. */
const LARGEST_WITH_PAIRINGS = 300_000;

/** It must tell of the rules and of each table's entry as it hands them to the plug-in. */
export type Prepare = (onRead?: OnRead) => PreparedMatchup;

/**
 * Stops a plug-in that changes what it is handed. Frozen objects would not do: sloppy-mode JavaScript ignores a write to
 * one, and V8 reads a frozen list slowly. So a guard looks for changes, before a turn now and then and at the end.
 */
export class Guard implements Watcher {
  readonly matchup: PreparedMatchup;
  private readonly snapshot: Snapshot;
  private readonly fights: PluginFight[] = [];
  private turns = 0;
  private gap = 1;
  private turnsToLook = 1;

  /** With `traps` it is slow, but finds the first fight and the line at fault. */
  constructor(
    prepare: Prepare,
    private readonly traps?: Traps,
  ) {
    const snapshot = new Snapshot(traps);
    const matchup = prepare((value, path) => snapshot.add(value, path));
    addSheets(snapshot, matchup);
    this.snapshot = snapshot;
    this.matchup = { ...matchup, watcher: this };
  }

  /** Does some work on the matchup. If it fails after a forbidden change, the change is the likelier cause. */
  watch<Result>(work: () => Result): Result {
    this.turnsToLook = this.gap;
    try {
      const result = work();
      this.check();
      return result;
    } catch (error) {
      if (!(error instanceof ForbiddenChange)) this.check();
      throw error;
    }
  }

  fight(fight: PluginFight): void {
    const { a, b } = fight.sides;
    this.fights.push(fight);
    addFight(this.snapshot, fight);
    for (const list of [fight.fighters, a.fighters, b.fighters]) this.traps?.set(list, [], () => checkLineUp(fight));
  }

  fighter(fighter: PluginFighter): void {
    addFighter(this.snapshot, fighter, this.fights[0]);
  }

  pairing(pairing: unknown): void {
    if (this.snapshot.size < LARGEST_WITH_PAIRINGS) this.snapshot.add(pairing, "move.against(target)");
  }

  turn(): void {
    if (--this.turnsToLook === 0) this.look();
  }

  fightEnd(): void {
    if (this.traps) this.check();
  }

  private look(): void {
    this.check();
    this.turns += this.gap;
    this.gap =
      Math.min(LONGEST_GAP, Math.ceil(this.turns / TURNS_PER_GAP)) * Math.ceil(this.snapshot.size / SMALL_SNAPSHOT);
    this.turnsToLook = this.gap;
  }

  private check(): void {
    this.snapshot.check();
    for (const fight of this.fights) checkLineUp(fight);
  }
}

/** Plays a few fights, which need not be fast. A ruleset that is no plug-in needs no guard. */
export function guardedClosely<Result>(
  { plugin }: RulesetSource,
  prepare: Prepare,
  play: (matchup: PreparedMatchup) => Result,
): Result {
  if (!plugin) return play(prepare());
  const traps = new Traps();
  try {
    const guard = new Guard(prepare, traps);
    return guard.watch(() => play(guard.matchup));
  } finally {
    traps.release();
  }
}
