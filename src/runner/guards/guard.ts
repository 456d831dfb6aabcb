import type { Ruleset } from "../../engine/api/definition.js";
import { checkArguments } from "../../engine/fight/check-arguments.js";
import type { FightInPlay } from "../../engine/fight/fight.js";
import type { PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import { onceEach } from "../../once-each.js";
import type { RulesetSource } from "../../scenario/plugin/load-ruleset.js";
import type { OnRead } from "../../scenario/validate/rulebook.js";
import { ForbiddenChange } from "./forbidden-change.js";
import { addFight, addSheets, checkLineUp } from "./handed.js";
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

/** A thread plays one matchup at a time. */
let onDuty: Guard | undefined;
let turnsToLook = 0;

/**
 * Stops a plug-in that changes what it is handed. Frozen objects would not do: sloppy-mode JavaScript ignores a write to
 * one, and V8 reads a frozen list slowly. So a guard looks for changes, before a turn now and then and at the end.
 */
export class Guard {
  readonly matchup: PreparedMatchup;
  private readonly snapshot: Snapshot;
  private fight: FightInPlay | undefined;
  private turns = 0;
  private gap = 1;

  /** With `traps` it is slow, but finds the first fight and the line at fault. */
  constructor(
    prepare: Prepare,
    private readonly traps?: Traps,
  ) {
    const snapshot = new Snapshot(traps);
    const matchup = prepare((value, path) => snapshot.add(value, path));
    addSheets(snapshot, matchup);
    this.snapshot = snapshot;
    this.matchup = {
      ...matchup,
      ruleset: withLooks(matchup.ruleset),
      onPairings(pairings) {
        if (snapshot.size < LARGEST_WITH_PAIRINGS)
          for (const each of pairings) snapshot.add(each, "move.against(target)");
      },
      onFight: (fight) => {
        this.fight = fight;
        if (traps && !fight.narrate) checkArguments(fight);
        addFight(snapshot, fight);
      },
    };
  }

  /** Does some work on the matchup. If it fails after a forbidden change, the change is the likelier cause. */
  watch<Result>(work: () => Result): Result {
    onDuty = this;
    turnsToLook = this.gap;
    try {
      const result = work();
      this.check();
      return result;
    } catch (error) {
      if (!(error instanceof ForbiddenChange)) this.check();
      throw error;
    } finally {
      onDuty = undefined;
    }
  }

  /** Gives the number of turns until the next look. */
  look(): number {
    const { fight, traps, snapshot } = this;
    if (traps && fight) {
      const { a, b, fighters } = fight.sides;
      for (const list of [fighters, a.fighters, b.fighters]) traps.set(list, [], () => checkLineUp(fight));
    }
    this.check();
    this.turns += this.gap;
    this.gap = Math.min(LONGEST_GAP, Math.ceil(this.turns / TURNS_PER_GAP)) * Math.ceil(snapshot.size / SMALL_SNAPSHOT);
    return this.gap;
  }

  endFight(): void {
    if (this.traps) this.check();
  }

  private check(): void {
    this.snapshot.check();
    if (this.fight?.sides.areFixed === false) checkLineUp(this.fight);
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

function countTurn(): void {
  if (--turnsToLook === 0) turnsToLook = onDuty?.look() ?? 0;
}

/** One for each ruleset, so that V8 meets the same functions in every matchup, and inlines them. */
const withLooks = onceEach(
  (ruleset: Ruleset): Ruleset => ({
    ...ruleset,
    turn(fighter, fight) {
      countTurn();
      ruleset.turn?.(fighter, fight);
    },
    // A duel's turns are remembered only if it has no fightStart.
    ...(ruleset.fightStart && {
      fightStart(fight) {
        countTurn();
        ruleset.fightStart?.(fight);
      },
    }),
    fightEnd(fight) {
      ruleset.fightEnd?.(fight);
      onDuty?.endFight();
    },
  }),
);
