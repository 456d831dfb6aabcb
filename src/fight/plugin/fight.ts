import type { Aim } from "../../engine/api/definition.js";
import type { Counted, Fight, Game } from "../../engine/api/game.js";
import { PULSE } from "../../engine/arena.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { PreparedMatchup, Watcher } from "../../engine/fight/prepared-matchup.js";
import type { Enlisted } from "../host/archetypes.js";
import type { Address } from "../host/heap.js";
import type { Machine } from "../host/machine.js";
import type { MatchupInMemory } from "../host/matchup.js";
import { FightView } from "../host/view.js";
import { ANY_ENEMY, shapeOfAim } from "./aims.js";
import { addressOf, addressOfMove, damageOf, lifeOf, nameOfSource } from "./arguments.js";
import { refuseAssignments } from "./assignments.js";
import { countedOf } from "./counted.js";
import { PluginFighter, PluginMove } from "./fighter.js";
import { type Kernel, KernelDice, kernelOf } from "./kernel.js";

/** A large draft has too many pairs to keep. Past this many moves against a target, all are worked out again. */
const MOST_PAIRINGS = 2_000_000;
/** Past this many moves against a fighter in one fight, most are never made, so each waits to be asked for. */
const MOST_PREPARED_AHEAD = 2_000;
const EVENT_BITS = 30;

/** The fight as a plug-in is handed it. Each method checks what it is given, and calls the kernel. */
export class PluginFight extends FightView<PluginFighter> implements Fight {
  readonly dice: Dice;
  readonly rules: unknown;
  readonly kernel: Kernel;
  readonly watcher: Watcher | undefined;
  /** That of the latest `chooseTarget`. */
  latestAim: Aim = ANY_ENEMY;
  pulse: Int32Array = new Int32Array(PULSE.length);
  /** The number of the fighter whose turn it is, or -1. */
  private actor = -1;
  private pairings = 0;
  private readonly shared = new Map<Enlisted, { moves: PluginMove[]; counted: Counted<Game> }>();
  /** The watcher is told of a fighter once that has its name. */
  private readonly unwatched: PluginFighter[] = [];
  private readonly texts = new Map<string, number>();
  private readonly isOverAt: Address;
  private readonly placeAt: Address;
  private readonly planTargetAt: number;

  constructor(
    machine: Machine,
    inMemory: MatchupInMemory,
    matchup: PreparedMatchup,
    readonly narrate: ((line: string) => void) | undefined,
    private readonly aimsOf: (archetype: Enlisted) => readonly Aim[],
  ) {
    super(machine, inMemory, matchup);
    const { heap } = this;
    this.rules = matchup.rules;
    this.watcher = matchup.watcher;
    this.kernel = kernelOf(machine);
    this.dice = new KernelDice(this.kernel);
    this.isOverAt = heap.within("Fight", "isOver", this.address);
    this.placeAt = heap.within("Desk", "place", machine.program.addresses.desk);
    this.planTargetAt = heap.within("Fighter", "planTarget", 0);
  }

  get over(): boolean {
    return this.heap.ints[this.isOverAt >> 2] !== 0;
  }

  protected override newFighter(
    archetype: Enlisted,
    team: readonly PluginFighter[],
    enemies: readonly PluginFighter[],
  ): PluginFighter {
    const { ruleset, heap, kernel, shared } = this;
    const counted = (move: Address): Counted<Game> => countedOf(ruleset, heap, kernel, archetype.address, move);
    const own = shared.get(archetype) ?? {
      counted: counted(0),
      moves: this.aimsOf(archetype).map((aim, slot) => {
        const address = archetype.moves[slot];
        return new PluginMove(this, archetype, address, archetype.prepared.moves[slot], aim, counted(address));
      }),
    };
    shared.set(archetype, own);
    const fighter = new PluginFighter(this, archetype, team, enemies, own.moves, own.counted);
    this.unwatched.push(fighter);
    return fighter;
  }

  prepare(move: PluginMove, target: PluginFighter): unknown {
    const { ruleset } = this;
    if (ruleset.prepare === undefined || target.archetypeIndex in move.pairings) return undefined;
    if (++this.pairings % MOST_PAIRINGS === 0)
      for (const { moves } of this.shared.values()) for (const each of moves) each.pairings.length = 0;
    const pairing = ruleset.prepare(move.sheet, move.user.prepared.sheet, target.sheet, this.rules);
    this.watcher?.pairing(pairing);
    move.pairings[target.archetypeIndex] = pairing;
    return pairing;
  }

  beginEncounter(): void {
    const { a, b } = this.sides;
    this.pulse[PULSE.place] = this.heap.ints[this.placeAt >> 2];
    this.actor = -1;
    this.look();
    if (this.unwatched.length > 0) this.welcome();
    if (this.areFixed || this.encounter === 1) {
      for (let i = 0; i < a.roster.length; i++) a.roster[i].refresh();
      for (let i = 0; i < b.roster.length; i++) b.roster[i].refresh();
    }
    this.watcher?.turn();
  }

  private welcome(): void {
    for (const fighter of this.unwatched.splice(0)) this.watcher?.fighter(fighter);
    const fighters = [...this.sides.a.roster, ...this.sides.b.roster];
    const moves = fighters.flatMap((fighter) => fighter.moves);
    if (moves.length * fighters.length > MOST_PREPARED_AHEAD) return;
    for (const move of moves) for (const target of fighters) move.against(target);
  }

  beginTurn(number: number): PluginFighter {
    // Another thread can then tell a long fight from a stuck one.
    this.pulse[PULSE.round] = this.round;
    this.actor = number;
    this.watcher?.turn();
    return this.byNumber[number];
  }

  endTurns(): void {
    this.actor = -1;
  }

  target(fighter: PluginFighter): PluginFighter {
    const address = addressOf(fighter, "target", "fighter");
    if (this.over) throw new Error("fight.target() was called when the fight was over; check fight.over first");
    return fighter.enemies.length === 1 ? fighter.enemies[0] : this.fighterAt(this.kernel.chooseEnemy(address));
  }

  chooseTarget(fighter: PluginFighter, aim: Aim): PluginFighter | undefined {
    const [address, outer] = [addressOf(fighter, "chooseTarget", "fighter"), this.latestAim];
    this.latestAim = aim;
    const target = this.kernel.chooseTarget(shapeOfAim(aim, "given to fight.chooseTarget"), address, 0, 0);
    this.latestAim = outer;
    return target === 0 ? undefined : this.fighterAt(target);
  }

  chooseAction(fighter: PluginFighter): PluginMove | undefined {
    const slot = this.kernel.chooseAimedMove(addressOf(fighter, "chooseAction", "fighter"));
    if (slot < 0) return undefined;
    fighter.latestTarget = this.fighterAt(this.heap.ints[(fighter.address + this.planTargetAt) >> 2]);
    return fighter.moves[slot];
  }

  chooseMove(fighter: PluginFighter, target: PluginFighter): PluginMove | undefined {
    const slot = this.kernel.chooseMoveAt(
      addressOf(fighter, "chooseMove", "fighter"),
      addressOf(target ?? fighter, "chooseMove", "target"),
    );
    return slot < 0 ? undefined : fighter.moves[slot];
  }

  chooseDefense(defender: PluginFighter, attacker: PluginFighter): string | undefined {
    const place = this.kernel.chooseDefense(
      addressOf(defender, "chooseDefense", "defender"),
      addressOf(attacker ?? defender, "chooseDefense", "attacker"),
    );
    return place < 0 ? undefined : this.ruleset.defense?.choices[place];
  }

  attack(fighter: PluginFighter, target: PluginFighter): number {
    const { tabledAttack, events = [] } = this.ruleset;
    if (tabledAttack === undefined) throw new TypeError("fight.attack needs the ruleset to have a tabledAttack");
    const slot = this.kernel.chooseMoveAt(
      addressOf(fighter, "attack", "fighter"),
      addressOf(target, "attack", "target"),
    );
    if (slot < 0) return 0;
    const move = fighter.moves[slot];
    const bits = tabledAttack.resolve(fighter, move, target, this.dice, this);
    const listed = Math.min(events.length, EVENT_BITS);
    if ((bits & (2 ** listed - 1)) !== bits)
      throw new RangeError(`a set of event bits is ${bits}, but the ruleset lists ${listed} events`);
    for (let left = bits; left !== 0; left &= left - 1)
      this.kernel.countEvent(31 - Math.clz32(left & -left), move.user.address, move.address, 1);
    return bits;
  }

  deal(move: PluginMove, target: PluginFighter, damage: number): void {
    this.kernel.dealDamage(addressOfMove(move), addressOf(target, "deal", "target"), damageOf(move.name, damage));
  }

  harm(source: string, target: PluginFighter, damage: number, by?: PluginFighter): void {
    const [to, doer] = [addressOf(target, "harm", "target"), by === undefined ? 0 : addressOf(by, "harm", "by")];
    this.kernel.dealHarm(this.textOf(nameOfSource(source)), to, damageOf(source, damage), doer);
  }

  private textOf(text: string): number {
    const { texts } = this;
    return texts.get(text) ?? (texts.set(text, this.inMemory.texts.numberOf(String(text))).get(text) as number);
  }

  heal(target: PluginFighter, amount: number, by?: PluginFighter): number {
    const [address, given] = [addressOf(target, "heal", "target"), lifeOf("the life healed", amount, 0)];
    if (target.isOut) return 0;
    const { life } = target;
    this.kernel.heal(address, given, addressOf(by ?? this.healerOf(target), "heal", "by"));
    return target.life - life;
  }

  private healerOf(target: PluginFighter): PluginFighter {
    return this.actor < 0 ? target : this.byNumber[this.actor];
  }

  revive(fighter: PluginFighter, life: number): void {
    const [address, given] = [
      addressOf(fighter, "revive", "fighter"),
      lifeOf("the life of a revived fighter", life, 1),
    ];
    if (fighter.isOut && !fighter.isGone) this.kernel.revive(address, given, this.healerOf(fighter).address);
  }

  remove(fighter: PluginFighter): void {
    this.kernel.leaveFight(addressOf(fighter, "remove", "fighter"));
  }

  summon(summoner: PluginFighter, archetype: string): PluginFighter | undefined {
    const address = addressOf(summoner, "summon", "summoner");
    const summon = this.kernel.summon(address, this.textOf(archetype));
    if (summon !== 0) {
      this.fighterAt(summon).refresh();
      return this.fighterAt(summon);
    }
    if (summoner.archetype.prepared.summons?.some((each) => each.archetype === archetype)) return undefined;
    throw new Error(`${summoner.name} cannot summon ${String(archetype)}; list it in the ruleset's summons`);
  }

  shiftGauge(fighter: PluginFighter, amount: number): void {
    const address = addressOf(fighter, "shiftGauge", "fighter");
    if (!Number.isFinite(amount)) throw new RangeError(`a gauge cannot be shifted by ${String(amount)}`);
    this.kernel.shiftGauge(address, amount);
  }
}

refuseAssignments("fight", PluginFight.prototype);
