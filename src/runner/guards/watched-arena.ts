import { isDeepStrictEqual } from "node:util";
import { doubt } from "../../engine/api/doubts.js";
import { type Arena, PULSE } from "../../engine/arena.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Brief, Tally } from "../../engine/tally/tally.js";
import type { Change, Snapshot } from "./snapshot.js";
import { snapshotOf } from "./snapshot-of.js";

/** The looks grow rarer as a block goes on, but a change that is soon undone must have many chances to be seen. */
const FIGHTS_PLAYED_PER_GAP = 16;
const LONGEST_GAP = 4096;
/** A larger snapshot than this is looked at less often, in proportion. */
const SMALL_SNAPSHOT = 256;
const CACHE_TRIAL_FIGHTS = 128;
/** A large draft has more pairings than there is memory to watch. */
const LARGEST_WITH_PAIRINGS = 300_000;

export type OpenArena = (matchup: PreparedMatchup) => Arena;

/**
 * An arena in which every fight starts afresh, whatever a plug-in left behind in the one before. It looks for such
 * changes between fights, now and then and at the end. On finding one it starts again, and from then on undoes that
 * change after every fight. So a plug-in that leaves nothing behind pays only for the looks.
 */
export class WatchedArena {
  readonly arena: Arena;
  private readonly fresh: Snapshot;
  /** The same, but with the caches that have been filled since. */
  private accepted: Snapshot;
  private readonly toPutBack = new Set<object>();
  /** The fields that have behaved as caches, once a trial has been held. */
  private caches: readonly string[] | undefined;

  constructor(matchup: PreparedMatchup, open: OpenArena) {
    const early: unknown[] = [];
    let onPairings = (pairings: readonly unknown[]): void => void early.push(...pairings);
    this.arena = open({ ...matchup, onPairings: (pairings) => onPairings(pairings) });
    this.accepted = this.fresh = snapshotOf(this.arena.fight);
    onPairings = (pairings): void => {
      if (this.fresh.size < LARGEST_WITH_PAIRINGS)
        for (const each of pairings) this.watch(each, "move.against(target)");
    };
    onPairings(early);
  }

  /** How many objects it has learned to put back after each fight. */
  get undone(): number {
    return this.toPutBack.size;
  }

  /** Adds something that the plug-in has just been handed. */
  watch(value: unknown, path: string): void {
    this.fresh.add(value, path);
    this.accepted.add(value, path);
  }

  /** Plays fights in order, and counts them alone. */
  play(first: number, count: number, brief?: Brief): Tally {
    while (!this.attempt(first, count));
    return this.tally(brief);
  }

  /** Looks only at the end, so it is for fights that `play` has played. */
  playBackwards(first: number, count: number): Tally {
    this.arena.reuse();
    for (let fight = first + count - 1; fight >= first; fight--) this.playAfresh(fight, 1);
    return this.tally();
  }

  /** The fields that differ now, and are not undone after each fight. */
  leftChanged(): string[] {
    return [...new Set(this.changes().map(({ field }) => field))];
  }

  /** Sheets outlive the arena, so they must be left as they were found. */
  putBack(): void {
    this.fresh.putBack();
    this.accepted = this.fresh;
  }

  private tally(brief?: Brief): Tally {
    this.putBack();
    // What goes wrong from here on is no one fight's doing.
    this.arena.fight.pulse.fill(0, 0, PULSE.length);
    return this.arena.tally(brief);
  }

  /** False if it met something new, and must start again. */
  private attempt(first: number, count: number): boolean {
    this.putBack();
    this.arena.reuse();
    for (let played = 0; played < count; ) {
      const gap = Math.min(LONGEST_GAP, Math.ceil((played + 1) / FIGHTS_PLAYED_PER_GAP));
      const fights = Math.min(count - played, gap * Math.ceil(this.accepted.size / SMALL_SNAPSHOT));
      this.playAfresh(first + played, fights);
      played += fights;
      const changes = this.changes();
      if (changes.length > 0 && !this.accept(changes)) return false;
    }
    return true;
  }

  private playAfresh(first: number, count: number): void {
    if (this.toPutBack.size === 0) this.arena.play(first, count);
    else for (let i = 0; i < count; i++) this.playAndPutBack(first + i, this.toPutBack);
  }

  private playAndPutBack(fight: number, objects?: Iterable<object>): void {
    this.arena.play(fight, 1);
    this.fresh.putBack(objects);
  }

  private changes(): Change[] {
    return this.accepted.changes().filter(({ object }) => !this.toPutBack.has(object));
  }

  /** A cache may be costly to fill, so it is left alone for as long as it only grows. Says whether play can go on. */
  private accept(changes: readonly Change[]): boolean {
    const lasting = this.fresh.changes();
    for (const { field } of lasting) doubt(changedInFight(field));
    const { caches } = this;
    const isCache = ({ field }: Change): boolean => !caches || caches.some((cache) => isWithin(field, cache));
    if (!changes.every((change) => change.mayBeCache && isCache(change))) {
      // What befell one fighter will befall the others, and each would mean starting again.
      const paths = new Set([...lasting, ...changes].map(({ path }) => path));
      for (const object of this.fresh.objectsAt(paths)) this.toPutBack.add(object);
      return false;
    }
    if (caches) this.accepted = this.accepted.retaken();
    else this.caches = this.findCaches();
    return caches !== undefined;
  }

  /** The fields that the first fights fill in, if those fights go the same way whether or not that is undone. */
  private findCaches(): string[] {
    this.putBack();
    this.arena.reuse();
    for (let fight = 1; fight <= CACHE_TRIAL_FIGHTS; fight++) this.playAndPutBack(fight);
    const undone = this.tally();
    this.arena.reuse();
    this.playAfresh(1, CACHE_TRIAL_FIGHTS);
    const fields = this.leftChanged();
    return isDeepStrictEqual(this.tally(), undone) ? fields : [];
  }
}

function isWithin(field: string, outer: string): boolean {
  return field === outer || field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`);
}

function changedInFight(field: string): string {
  if (field.startsWith("state."))
    return `sets ${field}, which state() does not give; give every field there, so that each fight starts with it afresh`;
  const advice = /^(fighter\.(team|moves)|fight\.fighters)/.test(field)
    ? "sort or change a copy of that list"
    : "keep what changes in fighter.state, and work out what does not in sheet() or prepare()";
  const cause = /^fight(er)?\./.test(field) ? "outlasts the fight" : "outlasts the fight, and fighters share it";
  return `changes ${field} in a fight, but that ${cause}; ${advice}`;
}
