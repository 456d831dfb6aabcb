import type { Aim, Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Archetype, TargetPolicy } from "../fight/prepared-matchup.js";
import type { Flag } from "../flag.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import { ActionList } from "./action-list.js";
import { ANY_ENEMY } from "./candidates.js";
import type { AimedMove, Chooser, Option } from "./chooser.js";
import { DefenseList } from "./defense-list.js";
import { MoveList } from "./move-list.js";
import { optionsOf } from "./options.js";
import { Targeting } from "./targeting.js";

/** Chooses as the archetype's `tactics`, `defense` and `target` say. */
export class Script<M extends AimedMove> implements Chooser<M> {
  readonly moves: MoveList<M>;
  readonly defenses: DefenseList;
  readonly moveOptions: number;
  /** Made when it is first needed, since most rulesets ask for a move and a target apart. */
  private actions: ActionList<M> | undefined = undefined;
  private readonly policy: TargetPolicy;
  private readonly anyEnemy: Targeting;
  private otherAims: Targeting | undefined = undefined;
  private readonly hasAims: Flag;

  constructor(
    { tactics, defense, target, without }: Archetype,
    moves: readonly M[],
    private readonly ruleset: Ruleset,
    counts: ArchetypeCounts,
  ) {
    const playable = new Map(moves.filter(({ name }) => name !== without).map((move) => [move.name, move]));
    const defenses = new Map(ruleset.defense?.choices.map((choice) => [choice, choice]));
    this.moves = new MoveList<M>(optionsOf("tactics", tactics, playable, counts), ruleset.tactics);
    this.defenses = new DefenseList(optionsOf("defense", defense, defenses, counts), ruleset.defense);
    this.moveOptions = this.moves.size;
    this.policy = target;
    this.anyEnemy = new Targeting(target, ANY_ENEMY);
    this.hasAims = tactics.some(({ aim }) => aim !== undefined) ? 1 : 0;
  }

  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined {
    return this.moves.pick(fighter, target, fight);
  }

  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined {
    return this.defenses.pick(defender, attacker, fight);
  }

  action(fighter: Fighter, fight: Fight): Option<M> | undefined {
    if (this.actions === undefined) this.actions = new ActionList(this.moves, this.ruleset, this.policy);
    return this.actions.action(fighter, fight);
  }

  target(fighter: Fighter, aim: Aim<Game>, fight: Fight): Fighter | undefined {
    if (aim !== ANY_ENEMY) {
      this.otherAims ??= new Targeting(this.policy, aim);
      return this.otherAims.aim(aim).pick(fighter, fight);
    }
    // Where a ruleset asks for the enemy first and the move after, the tactics are read ahead for whom they aim at.
    const wished = this.hasAims ? this.action(fighter, fight)?.target : undefined;
    if (wished !== undefined && wished.side !== fighter.side) return wished;
    return this.anyEnemy.pick(fighter, fight);
  }
}
