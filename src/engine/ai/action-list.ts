import type { Aim, Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { EntryAim } from "../fight/prepared-matchup.js";
import { ANY_ENEMY } from "./candidates.js";
import type { AimedMove, Option } from "./chooser.js";
import { DecisionList, type Offer, type Options } from "./decision-list.js";
import type { Targeting } from "./targeting.js";

/** A `tactics` list read with no target given: each option finds its own, and its `when` is read against that one. */
export class ActionList<M extends AimedMove> extends DecisionList<M> {
  /** One choice has one enemy for each aim, so that a random target is not drawn again for every move considered. */
  private enemyAim: Aim<Game> | undefined = undefined;
  private enemy: Fighter | undefined = undefined;

  constructor(
    { offers, defaults, size }: Options<M>,
    { tactics }: Ruleset,
    private readonly targeting: Targeting,
  ) {
    super({ offers: offers.map((offer) => ({ ...offer, applies: undefined })), defaults, size }, tactics);
  }

  /** The option's `target` is set. */
  action(fighter: Fighter, fight: Fight): Option<M> | undefined {
    this.enemyAim = undefined;
    return this.pick(fighter, fighter, fight);
  }

  isLegal(option: Option<M>, fighter: Fighter, _: Fighter, fight: Fight, entry?: Offer<M>): boolean {
    const move = option.choice;
    if (this.ready !== undefined && !this.ready(move, fighter, fight)) return false;
    const target = this.aimAt(fighter, move.aim, entry?.aim, fight);
    if (target === undefined) return false;
    if (entry?.when !== undefined) {
      // Of a move on oneself, `target.life` still means the enemy's.
      const other = move.aim.among === "self" ? this.aimAt(fighter, ANY_ENEMY, undefined, fight) : target;
      if (!entry.when.holds(fighter, other ?? target, fight)) return false;
    }
    option.target = target;
    return this.legal === undefined || this.legal(move, fighter, target, fight);
  }

  protected worthOf({ choice, target }: Option<M>, fighter: Fighter, _: Fighter, fight: Fight): number | undefined {
    return this.worth?.(choice, fighter, target as Fighter, fight);
  }

  private aimAt(fighter: Fighter, aim: Aim<Game>, wish: EntryAim | undefined, fight: Fight): Fighter | undefined {
    const isShared = wish === undefined && aim.among === "enemies";
    if (isShared && aim === this.enemyAim) return this.enemy;
    // One call, so that V8 inlines it once.
    const picked = this.targeting.pick(fighter, aim, wish, fight);
    if (isShared) {
      this.enemy = picked;
      this.enemyAim = aim;
    }
    return picked;
  }
}
