import type { Combatant } from "./combatant.js";
import type { Option } from "./decision-list.js";
import type { Ruleset, TabledAttack } from "./definition.js";
import { SeededDice } from "./dice.js";
import type { Frame } from "./frame.js";
import type { Game } from "./game.js";
import type { RoleMove } from "./role.js";
import { ThrownDice } from "./thrown-dice.js";

/** A row is one number: where its cells start, and in the low bits how many ways its dice can fall. */
const WAYS_BITS = 11;
const MOST_WAYS = (1 << WAYS_BITS) - 1;
/** Past these sizes, the rarer cases are resolved every time. */
const MOST_CELLS = 1 << 17;
const MOST_OUTCOMES = 1 << 12;
const MOST_SITUATIONS = 1 << 14;

/** An outcome's fields after its damage: its events, and how often the target stood and fell. */
const EVENTS = 1;
const STOOD = 2;
const FELL = 3;
const FIELDS = 4;
/** A count is handed in before it can overflow. */
const MOST_COUNTED = 1 << 30;

type Attack = Option<RoleMove>;

/**
 * The attacks of one role on another, remembered. An attack's dice are thrown as one number. The first time that they
 * fall a certain way in a stance the ruleset resolves it; after that its outcome is looked up, and counted as one.
 * The same dice are drawn either way, so the table changes no fight.
 */
export class AttackTable {
  /** For each situation, the row of the option that it settles on, or 0. */
  private rows = new Int32Array(1);
  private situationMask = 0;
  /** For each way in each row, its outcome, or 0. A row that there was no room for starts at 0, and stays empty. */
  private cells = new Uint16Array(0);
  /** An outcome is the place here of its damage, which its events and its two counts follow. */
  private outcomes = new Int32Array(0);
  private readonly seeded: SeededDice | undefined;
  private cellsUsed = MOST_WAYS;
  private picked: Attack | undefined = undefined;
  private readonly settled: (Attack | undefined)[] = [undefined];
  private readonly rowsByStance = new Map<number, number>();
  private readonly attacks: (Attack | undefined)[] = [undefined];
  private readonly outcomesByDamage = new Map<number, number[]>();
  private readonly rule: TabledAttack<Game>;
  private readonly thrown: ThrownDice;

  constructor(
    ruleset: Ruleset,
    private readonly fight: Frame,
  ) {
    this.rule = ruleset.tabledAttack as TabledAttack<Game>;
    this.seeded = fight.dice instanceof SeededDice ? fight.dice : undefined;
    this.thrown = new ThrownDice(this.rule.sides, fight.dice);
  }

  attack(attacker: Combatant, target: Combatant, situation: number): number {
    const row = this.rows[situation & this.situationMask];
    if (row === 0 || situation > this.situationMask) return this.attackByChoice(attacker, target, situation);
    return this.attackBy(row, attacker, target, situation);
  }

  private attackBy(row: number, attacker: Combatant, target: Combatant, situation: number): number {
    const way = (this.seeded as SeededDice).belowSmall(row & MOST_WAYS);
    const outcome = this.cells[((row >> WAYS_BITS) + way) | 0];
    if (outcome === 0) return this.learn(attacker, target, situation, row, way);
    const { outcomes } = this;
    const damage = outcomes[outcome];
    attacker.squad.dealt += damage;
    if (damage >= target.life) return this.finish(target, outcome);
    target.life -= damage;
    if (++outcomes[outcome + STOOD] === MOST_COUNTED) this.handInCounts();
    return outcomes[outcome + EVENTS];
  }

  private finish(target: Combatant, outcome: number): number {
    if (++this.outcomes[outcome + FELL] === MOST_COUNTED) this.handInCounts();
    this.fight.putOut(target);
    return this.outcomes[outcome + EVENTS] & ~this.rule.effects;
  }

  private attackByChoice(attacker: Combatant, target: Combatant, situation: number): number {
    const { tactics } = attacker;
    const attack = tactics.pick(attacker, target, this.fight);
    if (attack === undefined) return 0;
    if (this.seeded === undefined) return this.resolve(attacker, attack, target, this.fight.dice);
    this.picked = attack;
    const key = this.rule.stance(attacker, target) * tactics.options.length + attack.index;
    const row = this.rowsByStance.get(key) ?? this.addRow(key, attack);
    if (tactics.wasSituational === 1 && situation < MOST_SITUATIONS) {
      this.rows = withRoom(this.rows, situation, Int32Array);
      this.situationMask = this.rows.length - 1;
      this.rows[situation] = row;
      this.settled[situation] = attack;
    }
    return this.attackBy(row, attacker, target, situation);
  }

  private addRow(key: number, { choice }: Attack): number {
    const { sides } = this.rule;
    let ways = 1;
    for (let dice = this.rule.diceCount(choice.sheet); dice > 0 && ways * sides <= MOST_WAYS; dice--) ways *= sides;
    // A replay keeps nothing, so that every attack is resolved and told.
    const hasRoom = this.cellsUsed + ways <= MOST_CELLS && this.fight.narrate === undefined;
    const row = ((hasRoom ? this.cellsUsed : 0) << WAYS_BITS) | ways;
    if (hasRoom) this.cellsUsed += ways;
    this.cells = withRoom(this.cells, this.cellsUsed, Uint16Array);
    this.rowsByStance.set(key, row);
    return row;
  }

  private learn(attacker: Combatant, target: Combatant, situation: number, row: number, way: number): number {
    const attack = (this.settled[situation] ?? this.picked) as Attack;
    const { life } = target;
    const events = this.resolve(attacker, attack, target, this.thrown.show(way, row & MOST_WAYS));
    const start = row >> WAYS_BITS;
    if (start > 0 && !this.thrown.wentFurther && !target.isOut) {
      this.cells[start + way] = this.outcomeOf(attack, life - target.life, events);
    }
    return events;
  }

  private resolve(attacker: Combatant, attack: Attack, target: Combatant, dice: Frame["dice"]): number {
    const events = this.rule.resolve(attacker, attack.choice, target, dice, this.fight);
    attack.played++;
    attack.choice.eventSets.add(events);
    return events;
  }

  private outcomeOf(attack: Attack, damage: number, events: number): number {
    const alike = this.outcomesByDamage.get(damage) ?? [];
    for (let i = 0; i < alike.length; i++) {
      if (this.attacks[alike[i] / FIELDS] === attack && this.outcomes[alike[i] + EVENTS] === events) return alike[i];
    }
    if (this.attacks.length === MOST_OUTCOMES) return 0;
    const outcome = FIELDS * (this.attacks.push(attack) - 1);
    this.outcomes = withRoom(this.outcomes, outcome + FELL, Int32Array);
    this.outcomes.set([damage, events], outcome);
    this.outcomesByDamage.set(damage, [...alike, outcome]);
    return outcome;
  }

  /** Adds what was counted by outcome to the moves' and the tactics' own counts. */
  handInCounts(): void {
    for (const [index, attack] of this.attacks.entries()) {
      if (attack === undefined) continue;
      const outcome = FIELDS * index;
      const [damage, events, stood, fell] = this.outcomes.subarray(outcome, outcome + FIELDS);
      this.outcomes.fill(0, outcome + STOOD, outcome + FIELDS);
      attack.played += stood + fell;
      attack.choice.damage.addMany(damage, stood + fell);
      attack.choice.eventSets.addMany(events, stood);
      attack.choice.eventSets.addMany(events & ~this.rule.effects, fell);
    }
  }
}

/** The table, or a copy that has `index` and whose length is a power of two. */
function withRoom<Table extends Int32Array | Uint16Array>(
  table: Table,
  index: number,
  Kind: new (length: number) => Table,
): Table {
  if (index < table.length) return table;
  const grown = new Kind(2 ** (32 - Math.clz32(index | 127)));
  grown.set(table);
  return grown;
}
