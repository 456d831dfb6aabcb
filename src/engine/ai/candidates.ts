import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { FighterInPlay } from "../fight/fighter.js";

/** The aim of a move whose ruleset says nothing else. */
export const ANY_ENEMY: Aim<Game> = { among: "enemies" };

/** Ways to pick a fighter by its life. `listed` picks none, and has them all listed. */
export const BY = { listed: 0, first: 1, weakest: 2, strongest: 3, share: 4 } as const;
export type By = (typeof BY)[keyof typeof BY];

const { listed: LISTED, weakest: WEAKEST, strongest: STRONGEST, share: SHARE } = BY;

/** Whether to pick a fighter in place of one that is listed before it. */
export function isBetter(by: By, fighter: Fighter, picked: Fighter): boolean {
  if (by === WEAKEST) return fighter.life < picked.life;
  if (by === SHARE) return fighter.life * picked.maxLife < picked.life * fighter.maxLife;
  return by === STRONGEST && fighter.life > picked.life;
}

/** Whom the rules let a fighter aim at, in listed order. One list is filled again and again, so as not to allocate. */
export class Candidates {
  /** Only the first `count` hold. */
  readonly list: Fighter[] = [];
  count = 0;

  gather(fighter: Fighter, aim: Aim<Game>, fight: Fight): this {
    this.pick(LISTED, fighter, aim, fight);
    return this;
  }

  /** Most targets are picked by their life, which needs no list. */
  pick(by: By, fighter: Fighter, aim: Aim<Game>, fight: Fight): Fighter | undefined {
    const { among, allows } = aim;
    const priority = aim.each === true ? undefined : aim.priority;
    const pool = among === "enemies" ? fighter.enemies : among === "all" ? fight.fighters : fighter.team;
    const wantsFallen = among === "fallen" ? 1 : 0;
    let picked: Fighter | undefined;
    let count = 0;
    let highest = 0;
    for (let i = 0; i < pool.length; i++) {
      const candidate = pool[i] as FighterInPlay;
      // One who is gone is out too, which makes 2.
      if (among === "self" ? candidate !== fighter : candidate.rawIsOut + candidate.rawIsGone !== wantsFallen) continue;
      if (allows !== undefined && !allows(candidate, fighter, fight)) continue;
      if (priority !== undefined) {
        const own = ranked("priority", priority(candidate, fighter, fight));
        if (count > 0 && own < highest) continue;
        if (own > highest) count = 0;
        highest = own;
      }
      if (by === LISTED) this.list[count] = candidate;
      else if (count === 0 || isBetter(by, candidate, picked as Fighter)) picked = candidate;
      count++;
    }
    this.count = count;
    return picked;
  }
}

/** A rank that cannot be compared would pick the first listed, with no word said. */
export function ranked(member: string, given: number | boolean): number {
  const rank = +given;
  if (Number.isNaN(rank)) notARank(member, given);
  return rank;
}

function notARank(member: string, given: unknown): never {
  throw new RangeError(`an aim's ${member} is ${String(given)}, but must be a number`);
}
