import { LIMITS } from "../../limits.js";
import type { Ruleset } from "../api/definition.js";
import type { Amount } from "../api/game.js";
import { compactObjects } from "../compact-object.js";
import { Fate, type FateTally } from "./fate.js";
import { Histogram } from "./histogram.js";
import type { ChoiceTally, DamageTally, EventTally } from "./tally.js";

const EVENT_BITS = 30;

/** A row of the tally, which is counted in where it stands. */
export type ChoiceCount = Omit<ChoiceTally, "count"> & { count: number };

class Total implements Amount {
  count = 0;
  total = 0;

  add(amount: number): void {
    this.count++;
    this.total += amount;
  }
}

/** The ruleset's own counts for a move, or with "" as the move for the archetype itself. */
export class MoveCounts {
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Total>>;
  readonly damage: Histogram;
  /** Events that came as bits, by their place in the ruleset's list. */
  private readonly byBit: number[];
  private readonly eventNames: readonly string[];
  private readonly totals: readonly Total[];

  constructor(
    readonly archetype: string,
    readonly move: string,
    readonly fate: Fate,
    { events = [], amounts = [] }: Ruleset,
  ) {
    this.events = compactObjects(events)();
    this.amounts = Object.fromEntries(amounts.map((amount) => [amount, new Total()]));
    this.damage = new Histogram(`the damage of ${move}`, LIMITS.damage);
    this.eventNames = events;
    this.totals = amounts.map((amount) => this.amounts[amount]);
    this.byBit = events.slice(0, EVENT_BITS).map(() => 0);
  }

  addEventBits(bits: number, times: number): void {
    if ((bits & ((1 << this.byBit.length) - 1)) !== bits)
      throw new RangeError(`a set of event bits is ${bits}, but the ruleset lists ${this.byBit.length} events`);
    for (let left = bits; left > 0; left &= left - 1) this.byBit[31 - Math.clz32(left & -left)] += times;
  }

  /** Adds the count of each event, and then the total of each amount, from a place on. */
  addTo(sums: Float64Array, from: number): void {
    const { eventNames, events, byBit, totals } = this;
    for (let i = 0; i < eventNames.length; i++)
      sums[from + i] += events[eventNames[i]] + (i < byBit.length ? byBit[i] : 0);
    for (let i = 0; i < totals.length; i++) sums[from + eventNames.length + i] += totals[i].total;
  }

  clear(): void {
    for (const event of Object.keys(this.events)) this.events[event] = 0;
    for (const amount of Object.values(this.amounts)) amount.count = amount.total = 0;
    this.damage.clear();
    this.byBit.fill(0);
  }

  damageTally(): DamageTally {
    return { archetype: this.archetype, move: this.move, counts: this.damage.distribution() };
  }

  /** Throws if the ruleset left a count that is not a whole number, so that it is never reported. */
  eventTallies(): EventTally[] {
    const { archetype, move, byBit } = this;
    const tallies: EventTally[] = [
      ...Object.entries(this.events).map(([event, n], bit) => ({
        archetype,
        move,
        event,
        count: n + (byBit[bit] ?? 0),
      })),
      ...Object.entries(this.amounts).map(([event, { count, total }]) => ({ archetype, move, event, count, total })),
    ];
    for (const { event, count, total = 0 } of tallies) {
      if (!Number.isInteger(count) || count < 0) {
        throw new RangeError(`the count of the event "${event}" is ${count}; is it listed in the ruleset's events?`);
      }
      if (!Number.isInteger(total))
        throw new RangeError(`the amount "${event}" adds up to ${total}, not a whole number`);
    }
    return tallies;
  }
}

/** All that is counted of one archetype on one side, however many fighters and builds it has there. */
export class ArchetypeCounts {
  readonly own: MoveCounts;
  readonly fate: Fate;
  /** Stands in, during a sampled fight, for the events of attacks that are looked up and counted only later. */
  readonly pending: MoveCounts;
  private readonly withEvents: MoveCounts[];
  readonly moves = new Map<string, MoveCounts>();
  /** Of damage that is no attack, as far as they have been met. */
  readonly sources = new Map<string, MoveCounts>();
  readonly choices = new Map<string, ChoiceCount>();

  constructor(
    readonly name: string,
    private readonly ruleset: Ruleset,
  ) {
    this.fate = new Fate([...(ruleset.events ?? []), ...(ruleset.amounts ?? [])], (sums, from) => {
      for (let i = 0; i < this.withEvents.length; i++) this.withEvents[i].addTo(sums, from);
    });
    this.own = this.countsFor("");
    this.pending = ruleset.tabledAttack ? this.countsFor("") : this.own;
    this.withEvents = [...new Set([this.own, this.pending])];
  }

  move(name: string): MoveCounts {
    if (!this.moves.has(name)) {
      this.moves.set(name, this.countsFor(name));
      this.withEvents.push(this.moves.get(name) as MoveCounts);
    }
    return this.moves.get(name) as MoveCounts;
  }

  private countsFor(move: string): MoveCounts {
    return new MoveCounts(this.name, move, this.fate, this.ruleset);
  }

  /** A source that has the name of one of the moves is counted with it. */
  source(name: string): MoveCounts {
    const known = this.sources.get(name) ?? this.moves.get(name);
    return known ?? this.addSource(name);
  }

  private addSource(name: string): MoveCounts {
    if (typeof name !== "string")
      throw new TypeError(`the source given to fight.harm is ${String(name)}, but must be a name, such as "burning"`);
    return this.sources.set(name, this.countsFor(name)).get(name) as MoveCounts;
  }

  damageTallies(): DamageTally[] {
    const indirect = this.name === "" ? {} : ({ indirect: true } as const);
    return [
      ...[...this.moves.values()].map((move) => move.damageTally()),
      ...[...this.sources.values()].map((source) => ({ ...source.damageTally(), ...indirect })),
    ];
  }

  choice(list: ChoiceTally["list"], entry: ChoiceTally["entry"], choice: string): ChoiceCount {
    const key = `${list} ${entry} ${choice}`;
    if (!this.choices.has(key)) this.choices.set(key, { archetype: this.name, list, entry, choice, count: 0 });
    return this.choices.get(key) as ChoiceCount;
  }

  /** The counts of attacks that were looked up must have been handed in. */
  fateTally(): FateTally {
    if (this.pending !== this.own) this.pending.clear();
    return this.fate.tally(this.name);
  }

  clear(): void {
    for (const counts of [this.fate, ...this.withEvents]) counts.clear();
    this.sources.clear();
    for (const choice of this.choices.values()) choice.count = 0;
  }
}
