import type { Aim, Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { TargetPolicy } from "../fight/prepared-matchup.js";
import { isTrue } from "../flag.js";
import { ANY_ENEMY } from "./candidates.js";
import type { AimedMove, Option } from "./chooser.js";
import { DecisionList } from "./decision-list.js";
import type { Offer, Options } from "./options.js";
import { Targeting } from "./targeting.js";

/** An aim with its latest target. One choice has one for each aim, so a random enemy is not drawn anew for every move. */
class Sighting {
  /** The number of the choice that `target` was picked for. */
  choice = -1;
  target: Fighter | undefined = undefined;

  constructor(readonly targeting: Targeting) {}
}

/** A `tactics` list read with no target given: each option finds its own, and its `when` is read against that one. */
export class ActionList<M extends AimedMove> extends DecisionList<M> {
  /** For each option, by its index. */
  private readonly sightings: readonly Sighting[];
  /** The same among legal targets only, for when the move is not legal against the first. */
  private readonly secondTargets: readonly (Targeting | undefined)[];
  private readonly anyEnemy: Sighting;
  private choice = 0;

  constructor({ offers, defaults, size }: Options<M>, { tactics }: Ruleset, policy: TargetPolicy) {
    super({ offers, defaults, size }, tactics, false);
    const shared = new Map<Aim<Game>, Sighting>();
    const sightingOf = (aim: Aim<Game>): Sighting => {
      if (!shared.has(aim)) shared.set(aim, new Sighting(new Targeting(policy, aim)));
      return shared.get(aim) as Sighting;
    };
    const sightings: Sighting[] = [];
    const secondTargets: (Targeting | undefined)[] = [];
    for (const { options, aim: wish } of [...offers, { options: defaults, aim: undefined }]) {
      for (const { choice } of options) {
        sightings.push(wish ? new Sighting(new Targeting(policy, choice.aim, wish)) : sightingOf(choice.aim));
        secondTargets.push(this.legal && new Targeting(policy, choice.legalAim, wish));
      }
    }
    this.sightings = sightings;
    this.secondTargets = secondTargets;
    this.anyEnemy = sightingOf(ANY_ENEMY);
  }

  /** The option's `target` is set. */
  action(fighter: Fighter, fight: Fight): Option<M> | undefined {
    this.choice = (this.choice + 1) & (2 ** 30 - 1);
    return this.pick(fighter, fighter, fight);
  }

  isLegal(option: Option<M>, fighter: Fighter, _: Fighter, fight: Fight, entry?: Offer<M>): boolean {
    const move = option.choice;
    if (this.ready !== undefined && !isTrue(this.ready(move, fighter, fight))) return false;
    let target = this.sighted(this.sightings[option.index], fighter, fight);
    if (target !== undefined && this.legal !== undefined && !isTrue(this.legal(move, fighter, target, fight)))
      target = this.secondTargets[option.index]?.pick(fighter, fight);
    if (target === undefined) return false;
    if (entry?.when !== undefined) {
      // Of a move on oneself, `target.life` still means the enemy's.
      const other = move.aim.among === "self" ? this.sighted(this.anyEnemy, fighter, fight) : target;
      if (!entry.when.holds(fighter, other ?? target, fight)) return false;
    }
    option.target = target;
    return true;
  }

  protected worthOf({ choice, target }: Option<M>, fighter: Fighter, _: Fighter, fight: Fight): number | undefined {
    return this.worth?.(choice, fighter, target as Fighter, fight);
  }

  private sighted(sighting: Sighting, fighter: Fighter, fight: Fight): Fighter | undefined {
    if (sighting.choice === this.choice) return sighting.target;
    const target = sighting.targeting.pick(fighter, fight);
    sighting.choice = this.choice;
    sighting.target = target;
    return target;
  }
}
