import type { Aim } from "../engine/api/definition.js";
import type { Fight, Fighter, Move } from "../engine/api/game.js";
import { type Estimate, REHEARSALS, rehearse, type Stage } from "./rehearsal.js";
import type { Compiled } from "./write/writer.js";

// What things are worth, in tenths of the fighter's best blow.
const TURN_OF_A_STATUS = 4;
const LOST_TURN = 9;
const ARRIVAL = 30;
/** Healing is worth this much damage to a fighter under half its life, and nothing to any other. */
const HEALING = 2;
const MOST = 2 ** 30;

interface Rehearsed {
  readonly slot: number;
  /** By the target's sheet, and under the move's own for its user. */
  readonly estimates: WeakMap<object, Estimate>;
}

/** The default tactic of a rules file: the move that gains most now, in life, by what it did in rehearsal. */
export class DefaultMove {
  constructor(
    private readonly stage: Stage,
    private readonly losesTurn: readonly boolean[],
    private readonly aimOf: (move: unknown) => Aim,
  ) {}

  readonly worth = (move: Move, fighter: Fighter, target: Fighter, fight: Fight): number => {
    const aim = this.aimOf(move.sheet);
    if (!aim.each) return this.worthOn(move, aim, fighter, target);
    const { fighters } = fight;
    let sum = 0;
    for (let i = 0; i < fighters.length; i++) {
      const each = fighters[i];
      const isEnemy = each.side !== fighter.side;
      if (each.isGone || each.isOut !== (aim.among === "fallen")) continue;
      if (aim.among !== "all" && isEnemy !== (aim.among === "enemies")) continue;
      if (aim.allows !== undefined && !aim.allows(each, fighter, fight)) continue;
      const worth = this.worthOn(move, aim, fighter, each);
      sum = Math.max(-MOST, Math.min(MOST - 1, aim.among === "all" && !isEnemy ? sum - worth : sum + worth));
    }
    return sum;
  };

  private estimate(move: Move, aim: Aim, fighter: Fighter, target: Fighter): Estimate {
    const { slot, estimates } = move.sheet as Rehearsed;
    const key = (target === fighter ? move.sheet : target.sheet) as object;
    let estimate = estimates.get(key);
    if (estimate === undefined) {
      estimate = rehearse(
        this.stage,
        fighter.sheet as Compiled,
        slot,
        aim,
        target.sheet as Compiled,
        target === fighter,
      );
      estimates.set(key, estimate);
    }
    return estimate;
  }

  private worthOn(move: Move, aim: Aim, fighter: Fighter, target: Fighter): number {
    const { damage, healing, arrivals, turns } = this.estimate(move, aim, fighter, target);
    const needy = aim.among === "enemies" ? fighter : target;
    // Damage beyond the target's life counts a little, since it makes the kill surer.
    let worth = Math.min(damage, target.life * REHEARSALS + (damage >> 4));
    if (2 * needy.life < needy.maxLife) worth += HEALING * Math.min(healing, (needy.maxLife - needy.life) * REHEARSALS);
    let tenths = aim.among === "fallen" || !hasSummon(fighter) ? ARRIVAL * arrivals : 0;
    const state = target.state as Record<string, number>;
    for (let i = 0; i < turns.length; i++) {
      if (turns[i] > 0 && state[this.stage.statuses[i]] === 0)
        tenths += turns[i] * (this.losesTurn[i] ? LOST_TURN : TURN_OF_A_STATUS);
    }
    if (tenths > 0) worth += (tenths * this.bestBlow(fighter, target)) / (10 * REHEARSALS);
    return Math.max(-MOST, Math.min(MOST - 1, worth)) | 0;
  }

  /** Against the target, or if that is no enemy, against the enemy with the greatest life. */
  private bestBlow(fighter: Fighter, target: Fighter): number {
    const { moves } = fighter;
    const enemy = target.side === fighter.side ? toughest(fighter.enemies) : target;
    let best = REHEARSALS;
    for (let i = 0; i < moves.length; i++) {
      const aim = this.aimOf(moves[i].sheet);
      if (aim.among === "enemies") best = Math.max(best, this.estimate(moves[i], aim, fighter, enemy).damage);
    }
    return best;
  }
}

function toughest(fighters: readonly Fighter[]): Fighter {
  let found = fighters[0];
  for (let i = 1; i < fighters.length; i++) if (fighters[i].maxLife > found.maxLife) found = fighters[i];
  return found;
}

function hasSummon(fighter: Fighter): boolean {
  const { team } = fighter;
  for (let i = 0; i < team.length; i++) if (team[i].summoner === fighter && !team[i].isOut) return true;
  return false;
}
