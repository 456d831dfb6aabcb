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
import { ALL_EVENTS, CHAINS, cellOf, countAttack, damageOf, eventsOf, INTS, SHARED, takeCounts } from "./cells.js";
import { IntPool } from "./int-pool.js";

/**
 * A row is one number: where its cells start, and in the low bits how many ways its dice can fall. A way's cell is 0 while
 * it is not known. It is negative where the attack takes a second throw, and then says where that throw's cells start.
 */
const WAYS_BITS = 11;
const MOST_WAYS = (1 << WAYS_BITS) - 1;
/** A situation leads to a row, which has its plan's number just before it. Larger ones are worked out every time. */
const SITUATIONS = 2048;

/** A draft with more builds than this has the attacks of the rest resolved every time. */
const MOST_ARCHETYPES = 256;
const MOST_COUNTED = 1 << 30;

type Attack = Option<MoveInPlay>;

/** An option of the tactics, with its row in one stance. */
export interface Plan {
  readonly attack: Attack;
  readonly row: number;
  /** Where the first cell of each of the attack's chains is, or 0 if its outcomes are not kept. */
  readonly chains: number;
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
  /** For each pair of archetypes: where its row for each situation is, once it has one, and its plans. */
  private readonly situations: number[];
  private readonly plansByStance: Map<number, Plan>[] = [];
  private readonly unkept = new Map<Attack, Plan>();
  private readonly archetypes: number;
  private readonly settledOptions: readonly number[];
  private readonly seeded: SeededDice | undefined;
  private unsettled = 0;
  private readonly thrown: ThrownDice;
  private readonly chains = new Map<Attack, number>();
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
    this.situations = new Array(this.archetypes ** 2).fill(0);
    this.settledOptions = archetypes.map(({ chooser }) => settledOptions(chooser, rule));
    this.seeded = fight.dice instanceof SeededDice ? fight.dice : undefined;
    this.thrown = new ThrownDice(rule.sides, fight.dice, () => this.secondThrow());
  }

  attack(attacker: FighterInPlay, target: FighterInPlay, situation: number): number {
    const pair = this.pairOf(attacker, target);
    let row = pair >= 0 && isSmall(situation) ? INTS[(this.situations[pair] + situation) | 0] : 0;
    let plan: Plan | undefined;
    if (row === 0) {
      plan = this.planFor(attacker, target, situation);
      if (plan === undefined) return 0;
      if (this.seeded === undefined) return this.resolve(attacker, plan.attack, target, this.fight.dice);
      row = plan.row;
    }
    const cell = this.throwFor(row, this.seeded as SeededDice);
    if (cell !== 0) return this.apply(cell, attacker, target);
    return this.learn(attacker, target, plan ?? this.plans[INTS[(row >> WAYS_BITS) - 1]]);
  }

  /** The number of their pair of archetypes, or -1 if its attacks are not kept. */
  private pairOf({ archetypeIndex: attacker }: FighterInPlay, { archetypeIndex: target }: FighterInPlay): number {
    return attacker < this.archetypes && target < this.archetypes ? attacker * this.archetypes + target : -1;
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
  learn(attacker: FighterInPlay, target: FighterInPlay, { attack, row, chains }: Plan): number {
    const { life } = target;
    this.target = target.place;
    this.lifeAtSecond = life;
    const events = this.resolve(attacker, attack, target, this.thrown.show(this.way, row & MOST_WAYS));
    // A throw made after the damage might be skipped when the target goes out, so the table must not make it.
    const isWhole = !this.thrown.wentFurther && !target.rawIsOut && this.lifeAtSecond === life;
    if (isWhole && chains > 0 && events <= ALL_EVENTS)
      this.keep(row, cellOf(this.pool, chains, life - target.rawLife, events));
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
    if (pair < 0) {
      if (!this.unkept.has(attack)) this.unkept.set(attack, { attack, row: this.waysOf(attack), chains: 0 });
      return this.unkept.get(attack);
    }
    const stance = this.rule.stance(attacker, target);
    if (!Number.isInteger(Number(stance)))
      throw new RangeError(`tabledAttack.stance gave ${String(stance)}, but must give a whole number`);
    const key = stance * attacker.chooser.moveOptions + attack.index;
    this.plansByStance[pair] ??= new Map();
    let plan = this.plansByStance[pair].get(key);
    if (plan === undefined) {
      plan = this.addPlan(attack);
      this.plansByStance[pair].set(key, plan);
    }
    const isSettled = this.remembers === "situations" && attack.index < this.settledOptions[attacker.archetypeIndex];
    if (isSettled && isSmall(situation)) {
      this.situations[pair] ||= this.reserve(SITUATIONS);
      if (this.situations[pair] > 0 && plan.row > MOST_WAYS) INTS[this.situations[pair] + situation] = plan.row;
    }
    return plan;
  }

  /** Whether the situation settles every choice of this fighter. */
  isSettled({ archetypeIndex, chooser }: FighterInPlay): boolean {
    return this.remembers === "situations" && this.settledOptions[archetypeIndex] === chooser.moveOptions;
  }

  private addPlan(attack: Attack): Plan {
    const ways = this.waysOf(attack);
    const start = this.reserve(1 + ways);
    if (start === 0) return { attack, row: ways, chains: 0 };
    const chains = this.chains.get(attack) ?? this.reserve(CHAINS);
    if (chains > 0) this.chains.set(attack, chains);
    const plan = { attack, row: ((start + 1) << WAYS_BITS) | ways, chains };
    INTS[start] = this.plans.push(plan) - 1;
    return plan;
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

  /** Adds what was counted by outcome to the moves' and the tactics' own counts. */
  handInCounts(): void {
    this.unsettled = 0;
    this.pool.hold();
    for (const [{ played, choice }, chains] of this.chains) {
      takeCounts(chains, (cell, stood, fell) => {
        played.count += stood + fell;
        choice.counts.damage.addMany(damageOf(cell), stood + fell);
        choice.counts.addEventBits(eventsOf(cell), stood);
        choice.counts.addEventBits(eventsOf(cell) & ~this.rule.effects, fell);
      });
    }
  }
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
