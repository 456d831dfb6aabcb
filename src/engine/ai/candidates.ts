import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";

/** The aim of a move whose ruleset says nothing else. */
export const ANY_ENEMY: Aim<Game> = { among: "enemies" };

/** Whom the rules let a fighter aim at, in listed order. One list is filled again and again, so as not to allocate. */
export class Candidates {
  /** Only the first `count` hold. */
  readonly list: Fighter[] = [];
  count = 0;

  gather(fighter: Fighter, aim: Aim<Game>, fight: Fight): this {
    const { among, allows } = aim;
    const priority = aim.each === true ? undefined : aim.priority;
    const pool = among === "enemies" ? fighter.enemies : among === "all" ? fight.fighters : fighter.team;
    const wantsFallen = among === "fallen";
    const wantsSelf = among === "self";
    let count = 0;
    let highest = 0;
    for (let i = 0; i < pool.length; i++) {
      const candidate = pool[i];
      if (wantsSelf ? candidate !== fighter : candidate.isGone || candidate.isOut !== wantsFallen) continue;
      if (allows !== undefined && !allows(candidate, fighter, fight)) continue;
      if (priority !== undefined) {
        const own = ranked("priority", priority(candidate, fighter, fight));
        if (count > 0 && own < highest) continue;
        if (own > highest) count = 0;
        highest = own;
      }
      this.list[count++] = candidate;
    }
    this.count = count;
    return this;
  }
}

/** A rank that cannot be compared would pick the first listed, with no word said. */
export function ranked(member: string, given: number | boolean): number {
  const rank = +given;
  if (Number.isNaN(rank)) throw new RangeError(`an aim's ${member} is ${String(given)}, but must be a number`);
  return rank;
}
