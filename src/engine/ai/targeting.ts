import type { Aim } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { EntryAim, TargetPolicy } from "../fight/prepared-matchup.js";
import type { Flag } from "../flag.js";
import {
  Candidates,
  FIRST,
  isBetter,
  type LegalAim,
  LISTED,
  NEEDIEST,
  ranked,
  STRONGEST,
  type Way,
  WEAKEST,
} from "./candidates.js";

/** A random target is drawn from the list. */
const WAYS: Record<TargetPolicy, Way> = { first: FIRST, weakest: WEAKEST, strongest: STRONGEST, random: LISTED };

/** Picks a script's targets: as the tactics entry wishes, or else the ruleset, or else the archetype's `target`. */
export class Targeting {
  private readonly candidates = new Candidates();
  private readonly policy: Way;
  private preference: Aim<Game>["preference"] = undefined;
  private way: Way = LISTED;
  private needsList: Flag = 0;
  private isArea: Flag = 0;
  private isSelf: Flag = 0;

  constructor(
    policy: TargetPolicy,
    aim: LegalAim,
    private readonly wish: EntryAim | undefined = undefined,
  ) {
    this.policy = WAYS[wish?.policy ?? policy];
    this.aim(aim);
  }

  /** Settles all that is the same at every pick. */
  aim(aim: LegalAim): this {
    const { wish } = this;
    const { among, allows, each, isLegal } = aim;
    this.candidates.aim(aim);
    this.preference = wish?.policy === undefined ? aim.preference : undefined;
    this.way = wish?.policy !== undefined || among === "enemies" || among === "all" ? this.policy : NEEDIEST;
    const isRanked = this.preference !== undefined || wish?.preference !== undefined;
    this.needsList = this.way === LISTED || isRanked || wish?.where !== undefined || isLegal !== undefined ? 1 : 0;
    this.isArea = each === true ? 1 : 0;
    this.isSelf = among === "self" && allows === undefined && isLegal === undefined && wish === undefined ? 1 : 0;
    return this;
  }

  /** Ties go to the first listed. */
  pick(fighter: Fighter, fight: Fight): Fighter | undefined {
    if (this.isSelf) return fighter;
    return this.needsList ? this.fromList(fighter, fight) : this.candidates.pick(this.way, fighter, fight);
  }

  private fromList(fighter: Fighter, fight: Fight): Fighter | undefined {
    const { wish, way } = this;
    const { list } = this.candidates.gather(fighter, fight);
    const count = wish?.where === undefined ? this.candidates.count : this.narrow(fighter, wish.where, fight);
    if (count <= 1) return count === 0 ? undefined : list[0];
    if (this.preference !== undefined || wish?.preference !== undefined) return this.preferred(fighter, count, fight);
    // An area reaches them all, so no die is spent on it.
    if (way === LISTED) return list[this.isArea ? 0 : fight.dice.die(count) - 1];
    let picked = list[0];
    for (let i = 1; i < count; i++) if (isBetter(way, list[i], picked)) picked = list[i];
    return picked;
  }

  private narrow(fighter: Fighter, where: NonNullable<EntryAim["where"]>, fight: Fight): number {
    const { list, count } = this.candidates;
    let kept = 0;
    for (let i = 0; i < count; i++) if (where.holds(fighter, list[i], fight)) list[kept++] = list[i];
    return kept;
  }

  private preferred(fighter: Fighter, count: number, fight: Fight): Fighter {
    const { wish } = this;
    const { list } = this.candidates;
    let picked = list[0];
    let highest = 0;
    for (let i = 0; i < count; i++) {
      const given = wish?.preference
        ? wish.preference.rank(fighter, list[i], fight)
        : this.preference?.(list[i], fighter, fight);
      const rank = ranked("preference", given as number);
      if (i === 0 || rank > highest) {
        picked = list[i];
        highest = rank;
      }
    }
    return picked;
  }
}
