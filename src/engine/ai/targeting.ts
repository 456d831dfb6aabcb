import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { EntryAim, TargetPolicy } from "../fight/prepared-matchup.js";
import { BY, type By, Candidates, isBetter, ranked } from "./candidates.js";

const { listed: LISTED, share: SHARE } = BY;

/** A random target is drawn from the list. */
const BY_POLICY: Record<TargetPolicy, By> = { ...BY, random: LISTED };

/** Picks a script's targets: as the tactics entry says, or else the ruleset, or else the archetype's `target`. */
export class Targeting {
  private readonly candidates = new Candidates();
  private readonly policy: By;

  constructor(policy: TargetPolicy) {
    this.policy = BY_POLICY[policy];
  }

  /** Ties go to the first listed. */
  pick(fighter: Fighter, aim: Aim<Game>, wish: EntryAim | undefined, fight: Fight): Fighter | undefined {
    const { among } = aim;
    if (among === "self" && aim.allows === undefined && wish === undefined) return fighter;
    const by = among === "enemies" || among === "all" ? this.policy : SHARE;
    const needsList = by === LISTED || wish !== undefined || aim.preference !== undefined;
    const picked = this.candidates.pick(needsList ? LISTED : by, fighter, aim, fight);
    return needsList ? this.fromList(by, fighter, aim, wish, fight) : picked;
  }

  private fromList(
    usual: By,
    fighter: Fighter,
    aim: Aim<Game>,
    wish: EntryAim | undefined,
    fight: Fight,
  ): Fighter | undefined {
    const { list } = this.candidates;
    const count = wish?.where === undefined ? this.candidates.count : this.narrow(fighter, wish.where, fight);
    if (count <= 1) return count === 0 ? undefined : list[0];

    const isRanked = wish?.preference !== undefined || (wish?.policy === undefined && aim.preference !== undefined);
    if (isRanked) return this.preferred(fighter, aim, wish, count, fight);
    const by = wish?.policy === undefined ? usual : BY_POLICY[wish.policy];
    // An area reaches them all, so no die is spent on it.
    if (by === LISTED) return list[aim.each === true ? 0 : fight.dice.die(count) - 1];
    let picked = list[0];
    for (let i = 1; i < count; i++) if (isBetter(by, list[i], picked)) picked = list[i];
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
