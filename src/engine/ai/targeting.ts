import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { EntryAim, TargetPolicy } from "../fight/prepared-matchup.js";
import { Candidates, ranked } from "./candidates.js";

/** Picks a script's targets: as the tactics entry says, or else the ruleset, or else the archetype's `target`. */
export class Targeting {
  private readonly candidates = new Candidates();

  constructor(private readonly policy: TargetPolicy) {}

  /** Ties go to the first listed. */
  pick(fighter: Fighter, aim: Aim<Game>, wish: EntryAim | undefined, fight: Fight): Fighter | undefined {
    if (aim.among === "self" && aim.allows === undefined && wish === undefined) return fighter;
    const { list } = this.candidates.gather(fighter, aim, fight);
    const count = wish?.where === undefined ? this.candidates.count : this.narrow(fighter, wish.where, fight);
    if (count <= 1) return count === 0 ? undefined : list[0];

    const isRanked = wish?.preference !== undefined || (wish?.policy === undefined && aim.preference !== undefined);
    if (isRanked) return this.preferred(fighter, aim, wish, count, fight);
    const policy = wish?.policy ?? (aim.among === "enemies" || aim.among === "all" ? this.policy : undefined);
    // An area reaches them all, so no die is spent on it.
    if (policy === "random") return list[aim.each === true ? 0 : fight.dice.die(count) - 1];
    if (policy === "first") return list[0];
    const isByShare = policy === undefined;
    const isStrongest = policy === "strongest";
    let picked = list[0];
    for (let i = 1; i < count; i++) {
      const { life, maxLife } = list[i];
      if (
        isByShare
          ? life * picked.maxLife < picked.life * maxLife
          : isStrongest
            ? life > picked.life
            : life < picked.life
      )
        picked = list[i];
    }
    return picked;
  }

  private narrow(fighter: Fighter, where: NonNullable<EntryAim["where"]>, fight: Fight): number {
    const { list, count } = this.candidates;
    let kept = 0;
    for (let i = 0; i < count; i++) if (where.holds(fighter, list[i], fight)) list[kept++] = list[i];
    return kept;
  }

  private preferred(
    fighter: Fighter,
    aim: Aim<Game>,
    wish: EntryAim | undefined,
    count: number,
    fight: Fight,
  ): Fighter {
    const { list } = this.candidates;
    let picked = list[0];
    let highest = 0;
    for (let i = 0; i < count; i++) {
      const given = wish?.preference
        ? wish.preference(fighter, list[i], fight)
        : aim.preference?.(list[i], fighter, fight);
      const rank = ranked("preference", given as number);
      if (i === 0 || rank > highest) {
        picked = list[i];
        highest = rank;
      }
    }
    return picked;
  }
}
