import type { Chooser, Option } from "../ai/chooser.js";
import { Script } from "../ai/script.js";
import type { TabledAttack } from "../api/definition.js";
import type { Game } from "../api/game.js";
import { type Dice, SeededDice } from "../dice/dice.js";
import { ThrownDice } from "../dice/thrown-dice.js";
import type { MoveInPlay } from "../fight/archetype.js";
import type { Attacks, FightInPlay } from "../fight/fight.js";
import type { FighterInPlay } from "../fight/fighter.js";
import type { Flag } from "../flag.js";
import { IntPool, SharedInts } from "./int-pool.js";

/** A row is one number: where its cells start, and in the low bits how many ways its dice can fall. */
const WAYS_BITS = 11;
const MOST_WAYS = (1 << WAYS_BITS) - 1;
/**
 * A cell is one number too: where its outcome is, and in the low bits its events. Or it is negative, where the
 * attack takes a second throw, and says where the cells of that throw start.
 */
const EVENT_BITS = 12;
/** Past these sizes, the rarer cases are worked out every time. */
const SITUATIONS = 2048;
const SHARED = new SharedInts(1 << (31 - EVENT_BITS));
/** A situation leads to a plan, a way in the plan's row to a cell, and 0 means not yet known. */
const INTS = SHARED.array;

/** A draft with more builds than this has the attacks of the rest resolved every time. */
const MOST_ARCHETYPES = 256;

/** An outcome's numbers after its damage: how often the target stood, and how often it fell. */
const STOOD = 1;
const FELL = 2;
const OUTCOME_INTS = 3;
const MOST_COUNTED = 1 << 30;

type Attack = Option<MoveInPlay>;

/** An option of the tactics, with its row in one stance. */
export interface Plan {
  readonly attack: Attack;
  readonly row: number;
  /** Its place among the table's plans, from 1; or 0 if it is not kept. */
  readonly number: number;
}

/** What is known of one archetype's attacks on another. */
class Pair {
  /** Where the number of the plan for each situation is, once there is one. */
  situations = 0;
  readonly plansByStance = new Map<number, Plan>();
}

/**
 * A matchup's attacks, remembered. An attack's dice are thrown as one number. The first time that they fall a certain
 * way in a stance the ruleset resolves it; after that its outcome is looked up, and counted as one. The same dice are
 * drawn either way, so the table changes no fight.
 */
export class AttackTable implements Attacks {
  /** Set before the first fight. The lesser levels are for finding which of a plug-in's promises is broken. */
  remembers: "nothing" | "stances" | "situations" = "situations";
  readonly pool = new IntPool(SHARED, SITUATIONS);
  /** While set, the events of each attack also go at once to where a sampled fight is read from. */
  isSampling: Flag = 0;
  private readonly plans: Plan[] = [];
  private readonly pairs: (Pair | undefined)[];
  private readonly unkept = new Map<Attack, Plan>();
  private readonly archetypes: number;
  private readonly settledOptions: readonly number[];
  private readonly seeded: SeededDice | undefined;
  private unsettled = 0;
  private readonly thrown: ThrownDice;
  private readonly cellsByDamage = new Map<number, { attack: Attack; cell: number }[]>();
  /** Of the attack being learned: its throws (-1 for none), its target's place, and that one's life at the second throw. */
  private way = 0;
  private secondWay = -1;
  private target = 0;
  private lifeAtSecond = 0;

  constructor(
    private readonly rule: TabledAttack<Game>,
    private readonly fight: FightInPlay,
  ) {
    const { archetypes } = fight.sides;
    this.archetypes = Math.min(archetypes.length, MOST_ARCHETYPES);
    this.pairs = new Array(this.archetypes ** 2).fill(undefined);
    this.settledOptions = archetypes.map(({ chooser }) => settledOptions(chooser, rule));
    this.seeded = fight.dice instanceof SeededDice ? fight.dice : undefined;
    this.thrown = new ThrownDice(rule.sides, fight.dice, () => this.secondThrow());
  }

  attack(attacker: FighterInPlay, target: FighterInPlay, situation: number): number {
    const pair = this.pairOf(attacker, target);
    const number = pair !== undefined && isSmall(situation) ? INTS[(pair.situations + situation) | 0] : 0;
    const plan = number === 0 ? this.planFor(attacker, target, situation) : this.plans[number - 1];
    if (plan === undefined) return 0;
    const { seeded } = this;
    if (seeded === undefined) return this.resolve(attacker, plan.attack, target, this.fight.dice);
    const cell = this.throwFor(plan.row, seeded);
    return cell === 0 ? this.learn(attacker, target, plan) : this.apply(cell, attacker, target);
  }

  private pairOf(
    { archetypeIndex: attacker }: FighterInPlay,
    { archetypeIndex: target }: FighterInPlay,
  ): Pair | undefined {
    if (attacker >= this.archetypes || target >= this.archetypes) return undefined;
    const place = attacker * this.archetypes + target;
    return this.pairs[place] ?? this.addPair(place);
  }

  private addPair(place: number): Pair {
    this.pairs[place] = new Pair();
    return this.pairs[place];
  }

  /** Throws the row's dice, and gives their cell. If that is 0 the attack is not known, and `learn` must follow. */
  throwFor(row: number, dice: SeededDice): number {
    const way = dice.belowSmall(row & MOST_WAYS);
    const cell = INTS[((row >> WAYS_BITS) + way) | 0];
    if (cell > 0) return cell;
    this.way = way;
    this.secondWay = -1;
    if (cell === 0) return 0;
    this.secondWay = dice.pair(this.rule.sides);
    return INTS[this.secondWay - cell];
  }

  private secondThrow(): number {
    this.lifeAtSecond = this.fight.fighters[this.target].life;
    if (this.secondWay < 0) this.secondWay = (this.seeded as SeededDice).pair(this.rule.sides);
    return this.secondWay;
  }

  /** Is told how many attacks were counted, so that it can hand the counts in before one overflows. */
  counted(attacks: number): void {
    this.unsettled += attacks;
    if (this.unsettled > MOST_COUNTED && !this.isSampling) this.handInCounts();
  }

  private apply(cell: number, attacker: FighterInPlay, target: FighterInPlay): number {
    const damage = damageOf(cell);
    const fell = damage >= target.rawLife;
    const events = eventsOf(cell) & ~(fell ? this.rule.effects : 0);
    attacker.ownSide.counts.recordDamage(attacker.fate, target, damage);
    if (this.isSampling) attacker.archetype.counts.pending.addEventBits(events, 1);
    this.counted(1);
    countAttack(cell, +fell);
    if (fell) this.fight.putOut(target);
    else target.rawLife -= damage;
    return events;
  }

  /** Has the ruleset resolve the attack, and keeps it unless it took further dice or the target's going out cut it short. */
  learn(attacker: FighterInPlay, target: FighterInPlay, { attack, row }: Plan): number {
    const { life } = target;
    this.target = target.place;
    this.lifeAtSecond = life;
    const events = this.resolve(attacker, attack, target, this.thrown.show(this.way, row & MOST_WAYS));
    // A throw made after the damage might be skipped when the target goes out, so the table must not make it.
    const isWhole = !this.thrown.wentFurther && !target.rawIsOut && this.lifeAtSecond === life;
    if (isWhole && row >> WAYS_BITS > 0 && events < 1 << EVENT_BITS) {
      this.keep(row, this.cellOf(attack, life - target.rawLife, events));
    }
    return events;
  }

  private keep(row: number, cell: number): void {
    const first = row >> WAYS_BITS;
    if (this.secondWay < 0) {
      // The dice that the rules never looked at could have fallen any way.
      const ways = row & MOST_WAYS;
      const read = (ways / this.thrown.unreadWays) | 0;
      for (let way = this.way % read; way < ways; way += read) INTS[first + way] = cell;
      return;
    }
    const place = first + this.way;
    const start = -INTS[place] || this.reserve(this.rule.sides ** 2);
    if (start === 0) return;
    INTS[place] = -start;
    INTS[start + this.secondWay] = cell;
  }

  /** What the tactics pick as the fighters stand; nothing if no move is legal. */
  planFor(attacker: FighterInPlay, target: FighterInPlay, situation: number): Plan | undefined {
    const attack = attacker.chooser.move(attacker, target, this.fight);
    if (attack === undefined) return undefined;
    const pair = this.pairOf(attacker, target);
    if (pair === undefined) {
      if (!this.unkept.has(attack)) this.unkept.set(attack, { attack, row: this.waysOf(attack), number: 0 });
      return this.unkept.get(attack);
    }
    const stance = this.rule.stance(attacker, target);
    if (!Number.isInteger(Number(stance)))
      throw new RangeError(`tabledAttack.stance gave ${String(stance)}, but must give a whole number`);
    const key = stance * attacker.chooser.moveOptions + attack.index;
    let plan = pair.plansByStance.get(key);
    if (plan === undefined) {
      plan = { attack, row: this.addRow(attack), number: this.plans.length + 1 };
      this.plans.push(plan);
      pair.plansByStance.set(key, plan);
    }
    const isSettled = this.remembers === "situations" && attack.index < this.settledOptions[attacker.archetypeIndex];
    if (isSettled && isSmall(situation)) {
      pair.situations ||= this.reserve(SITUATIONS);
      if (pair.situations > 0) INTS[pair.situations + situation] = plan.number;
    }
    return plan;
  }

  /** Whether the situation settles every choice of this fighter. */
  isSettled({ archetypeIndex, chooser }: FighterInPlay): boolean {
    return this.remembers === "situations" && this.settledOptions[archetypeIndex] === chooser.moveOptions;
  }

  private addRow(attack: Attack): number {
    const ways = this.waysOf(attack);
    return (this.reserve(ways) << WAYS_BITS) | ways;
  }

  private waysOf({ choice }: Attack): number {
    const { sides } = this.rule;
    let ways = 1;
    for (let dice = this.rule.diceCount(choice.sheet); dice > 0 && ways * sides <= MOST_WAYS; dice--) ways *= sides;
    return ways;
  }

  /** 0, where all stays empty, if the table is full. A replay keeps nothing either, so that every attack is told. */
  private reserve(count: number): number {
    const keeps = this.seeded !== undefined && this.fight.narrate === undefined && this.remembers !== "nothing";
    return keeps ? this.pool.reserve(count) : 0;
  }

  private resolve(attacker: FighterInPlay, attack: Attack, target: FighterInPlay, dice: Dice): number {
    const events = this.rule.resolve(attacker, attack.choice, target, dice, this.fight);
    attack.played.count++;
    attack.choice.counts.addEventBits(events, 1);
    return events;
  }

  private cellOf(attack: Attack, damage: number, events: number): number {
    const alike = this.cellsByDamage.get(damage);
    for (let i = 0; alike !== undefined && i < alike.length; i++) {
      if (alike[i].attack === attack && eventsOf(alike[i].cell) === events) return alike[i].cell;
    }
    const outcome = this.reserve(OUTCOME_INTS);
    if (outcome === 0) return 0;
    INTS[outcome] = damage;
    const cell = (outcome << EVENT_BITS) | events;
    if (alike === undefined) this.cellsByDamage.set(damage, [{ attack, cell }]);
    else alike.push({ attack, cell });
    return cell;
  }

  /** Adds what was counted by outcome to the moves' and the tactics' own counts. */
  handInCounts(): void {
    this.unsettled = 0;
    this.pool.hold();
    for (const [damage, alike] of this.cellsByDamage) {
      for (const { attack, cell } of alike) {
        const outcome = cell >> EVENT_BITS;
        const events = eventsOf(cell);
        const stood = INTS[outcome + STOOD];
        const fell = INTS[outcome + FELL];
        INTS[outcome + STOOD] = INTS[outcome + FELL] = 0;
        attack.played.count += stood + fell;
        attack.choice.counts.damage.addMany(damage, stood + fell);
        attack.choice.counts.addEventBits(events, stood);
        attack.choice.counts.addEventBits(events & ~this.rule.effects, fell);
      }
    }
  }
}

export function damageOf(cell: number): number {
  return INTS[cell >> EVENT_BITS];
}

function eventsOf(cell: number): number {
  return cell & ((1 << EVENT_BITS) - 1);
}

/** `fell` is 1 if the cell's attack put its target out, and otherwise 0. */
export function countAttack(cell: number, fell: number): void {
  INTS[((cell >> EVENT_BITS) + STOOD + fell) | 0]++;
}

/** Any other situation, a fraction or a negative one too, has its move chosen every time. */
function isSmall(situation: number): boolean {
  return (situation & (SITUATIONS - 1)) === situation;
}

/** How many of the first options a script picks by the situation alone, with no roll and no other variable read. */
function settledOptions(chooser: Chooser, { situational }: TabledAttack<Game>): number {
  if (!(chooser instanceof Script)) return 0;
  let settled = 0;
  for (const { when, aim, options } of chooser.moves.offers) {
    if (options.length > 1 || aim || when?.reads.some((name) => !situational.includes(name))) return settled;
    settled += options.length;
  }
  return chooser.moveOptions;
}
