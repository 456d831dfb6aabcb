import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { FighterInPlay } from "../fight/fighter.js";
import { type Flag, isTrue } from "../flag.js";

/** The aim of a move whose ruleset says nothing else. */
export const ANY_ENEMY: Aim<Game> = { among: "enemies" };

/** A move's aim, narrowed after its `priority` to those against whom the move is legal. */
export interface LegalAim extends Aim<Game> {
  readonly isLegal?: Aim<Game>["allows"];
}

/** Ways to pick a fighter by its life, or in place of that to have them all listed. */
export const LISTED = 0;
export const FIRST = 1;
export const WEAKEST = 2;
export const STRONGEST = 3;
export const NEEDIEST = 4;
export type Way = typeof LISTED | typeof FIRST | typeof WEAKEST | typeof STRONGEST | typeof NEEDIEST;

const ENEMIES = 0;
const TEAM = 1;
const EVERYONE = 2;

/** Whether to pick a fighter in place of one that is listed before it. */
export function isBetter(way: Way, fighter: Fighter, picked: Fighter): boolean {
  if (way === WEAKEST) return fighter.life < picked.life;
  if (way === NEEDIEST) return fighter.life * picked.maxLife < picked.life * fighter.maxLife;
  return way === STRONGEST && fighter.life > picked.life;
}

/** Whom the rules let a fighter aim at, in listed order. One list is filled again and again, so as not to allocate. */
export class Candidates {
  /** Only the first `count` hold. */
  readonly list: Fighter[] = [];
  count = 0;
  /** The aim, in a form that is quick to read. */
  private pool: typeof ENEMIES | typeof TEAM | typeof EVERYONE = ENEMIES;
  private wantsFallen: Flag = 0;
  private wantsSelf: Flag = 0;
  private allows: Aim<Game>["allows"] = undefined;
  private priority: Aim<Game>["priority"] = undefined;
  private isLegal: LegalAim["isLegal"] = undefined;

  aim({ among, allows, each, priority, isLegal }: LegalAim): this {
    this.pool = among === "enemies" ? ENEMIES : among === "all" ? EVERYONE : TEAM;
    this.wantsFallen = among === "fallen" ? 1 : 0;
    this.wantsSelf = among === "self" ? 1 : 0;
    this.allows = allows;
    this.isLegal = isLegal;
    this.priority = each === true ? undefined : priority;
    return this;
  }

  gather(fighter: Fighter, fight: Fight): this {
    this.pick(LISTED, fighter, fight);
    const { list, count, isLegal } = this;
    if (isLegal === undefined) return this;
    this.count = 0;
    for (let i = 0; i < count; i++) if (isTrue(isLegal(list[i], fighter, fight))) list[this.count++] = list[i];
    return this;
  }

  /** Most targets are picked by their life, which needs no list. It does not ask whether the move is legal. */
  pick(way: Way, fighter: Fighter, fight: Fight): Fighter | undefined {
    const pool = this.pool === TEAM ? fighter.team : fighter.enemies;
    // The rules' own test is made apart, since V8 makes slow code of a loop that may call out.
    const isSifted = this.allows !== undefined || this.wantsSelf === 1 || this.pool === EVERYONE;
    let length = isSifted ? this.sift(pool, 0, fighter, fight) : pool.length;
    // Ties go to the first listed, so that must not be side A for both sides.
    if (this.pool === EVERYONE) length = this.sift(fighter.team, length, fighter, fight);
    const among = isSifted ? this.list : pool;
    const { priority } = this;
    let picked = fighter;
    let count = 0;
    let highest = 0;
    for (let i = 0; i < length; i++) {
      const candidate = among[i];
      if (!isSifted && !this.isPresent(candidate)) continue;
      if (priority !== undefined) {
        const own = ranked("priority", priority(candidate, fighter, fight));
        if (own < highest && count > 0) continue;
        if (own > highest) count = 0;
        highest = own;
      }
      if (way === LISTED) this.list[count] = candidate;
      else if (count === 0 || isBetter(way, candidate, picked)) picked = candidate;
      count++;
    }
    this.count = count;
    return count === 0 ? undefined : picked;
  }

  /** In, or where the fallen are wanted, out but not gone. */
  private isPresent(candidate: Fighter): boolean {
    return (candidate as FighterInPlay).rawIsOut === this.wantsFallen && (candidate as FighterInPlay).rawIsGone === 0;
  }

  private sift(pool: readonly Fighter[], listed: number, fighter: Fighter, fight: Fight): number {
    let count = listed;
    for (let i = 0; i < pool.length; i++) {
      const candidate = pool[i];
      if (this.wantsSelf ? candidate !== fighter : !this.isPresent(candidate)) continue;
      if (this.allows === undefined || isTrue(this.allows(candidate, fighter, fight))) this.list[count++] = candidate;
    }
    return count;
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
