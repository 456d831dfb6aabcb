import type { Ruleset } from "../api/definition.js";
import type { Fight, Fighter, Move } from "../api/game.js";
import type { Archetype, TargetPolicy } from "../fight/prepared-matchup.js";
import type { ArchetypeCounts } from "../tally/archetype-counts.js";
import type { Chooser, Option } from "./chooser.js";
import { DecisionList } from "./decision-list.js";
import { stillIn } from "./variables.js";

/** Chooses as the archetype's `tactics`, `defense` and `target` say. */
export class Script<M extends Move> implements Chooser<M> {
  readonly moves: DecisionList<M>;
  readonly defenses: DecisionList<string>;
  readonly moveOptions: number;
  private readonly policy: TargetPolicy;

  constructor(
    { tactics, defense, target, without }: Archetype,
    moves: readonly M[],
    ruleset: Ruleset,
    counts: ArchetypeCounts,
  ) {
    const playable = new Map(moves.filter(({ name }) => name !== without).map((move) => [move.name, move]));
    const defenses = new Map(ruleset.defense?.choices.map((choice) => [choice, choice]));
    this.moves = new DecisionList<M>("tactics", tactics, playable, ruleset.tactics, counts);
    this.defenses = new DecisionList("defense", defense, defenses, ruleset.defense, counts);
    this.moveOptions = this.moves.size;
    this.policy = target;
  }

  move(fighter: Fighter, target: Fighter, fight: Fight): Option<M> | undefined {
    return this.moves.pick(fighter, target, fight);
  }

  defense(defender: Fighter, attacker: Fighter, fight: Fight): Option<string> | undefined {
    return this.defenses.pick(defender, attacker, fight);
  }

  /** Ties go to the first listed. */
  target({ enemies }: Fighter, { dice }: Fight): Fighter {
    const { policy } = this;
    const drawnFrom = policy === "random" ? stillIn(enemies) : 1;
    let skip = drawnFrom > 1 ? dice.die(drawnFrom) - 1 : 0;
    let picked: Fighter | undefined;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (enemy.isOut || skip-- > 0) continue;
      if (picked === undefined) picked = enemy;
      else if (policy === "weakest" ? enemy.life < picked.life : policy === "strongest" && enemy.life > picked.life) {
        picked = enemy;
      }
    }
    return picked as Fighter;
  }
}
