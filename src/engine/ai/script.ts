import type { Aim, Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Archetype } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import { ActionList } from "./action-list.js";
import { ANY_ENEMY } from "./candidates.js";
import type { AimedMove, Chooser, Option } from "./chooser.js";
import { DefenseList, MoveList, optionsOf } from "./decision-list.js";
import { Targeting } from "./targeting.js";

/** Chooses as the archetype's `tactics`, `defense` and `target` say. */
export class Script<M extends AimedMove> implements Chooser<M> {
  readonly moves: MoveList<M>;
  readonly defenses: DefenseList;
  readonly moveOptions: number;
  private readonly actions: ActionList<M>;
  private readonly targeting: Targeting;
  private readonly hasAims: boolean;

  constructor(
    { tactics, defense, target, without }: Archetype,
    moves: readonly M[],
    ruleset: Ruleset,
    counts: ArchetypeCounts,
  ) {
    const playable = new Map(moves.filter(({ name }) => name !== without).map((move) => [move.name, move]));
    const defenses = new Map(ruleset.defense?.choices.map((choice) => [choice, choice]));
    this.moves = new MoveList<M>(optionsOf("tactics", tactics, playable, counts), ruleset.tactics);
    this.defenses = new DefenseList(optionsOf("defense", defense, defenses, counts), ruleset.defense);
    this.moveOptions = this.moves.size;
    this.targeting = new Targeting(target);
    this.actions = new ActionList(this.moves, ruleset, this.targeting);
    this.hasAims = tactics.some(({ aim }) => aim !== undefined);
  }

  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined {
    return this.moves.pick(fighter, target, fight);
  }

  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined {
    return this.defenses.pick(defender, attacker, fight);
  }

  action(fighter: Fighter, fight: Fight): Option<M> | undefined {
    return this.actions.action(fighter, fight);
  }

  target(fighter: Fighter, aim: Aim<Game>, fight: Fight): Fighter | undefined {
    // Where a ruleset asks for the enemy first and the move after, the tactics are read ahead for whom they aim at.
    const wished = this.hasAims && aim === ANY_ENEMY ? this.action(fighter, fight)?.target : undefined;
    if (wished !== undefined && wished.side !== fighter.side) return wished;
    return this.targeting.pick(fighter, aim, undefined, fight);
  }
}
