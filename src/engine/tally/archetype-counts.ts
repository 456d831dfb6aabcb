import { LIMITS } from "../../limits.js";
import type { Ruleset } from "../api/definition.js";
import type { Amount } from "../api/game.js";
import { type EventFields, type Events, eventFieldsOf } from "./event-fields.js";
import { Fate, type FateTally } from "./fate.js";
import { Histogram } from "./histogram.js";
import type { ChoiceTally, DamageTally, EventTally } from "./tally.js";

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
  readonly events: Events;
  readonly amounts: Readonly<Record<string, Total>>;
  readonly damage: Histogram;
  private readonly fields: EventFields;
  private readonly totals: readonly Total[];

  constructor(
    readonly archetype: string,
    readonly move: string,
    readonly fate: Fate,
    ruleset: Ruleset,
  ) {
    const { amounts = [] } = ruleset;
    this.fields = eventFieldsOf(ruleset);
    this.events = this.fields.blank();
    this.totals = amounts.map(() => new Total());
    this.amounts = this.fields.named(this.totals);
    this.damage = new Histogram(`the damage of ${move}`, LIMITS.damage);
  }

  addEventBits(bits: number, times: number): void {
    this.fields.addBits(this.events, bits, times);
  }

  /** Puts in `sums`, from a place on, the count of each event over all of these, and then the total of each amount. */
  static total(all: readonly MoveCounts[], sums: number[], from: number): void {
    const { fields, totals } = all[0];
    fields.total(all, sums, from);
    for (let amount = 0; amount < totals.length; amount++) {
      let sum = 0;
      for (let i = 0; i < all.length; i++) sum += all[i].totals[amount].total;
      sums[from + fields.count + amount] = sum;
    }
  }

  clear(): void {
    for (const event in this.events) this.events[event] = 0;
    for (const amount of this.totals) amount.count = amount.total = 0;
    this.damage.clear();
  }

  damageTally(): DamageTally {
    return { archetype: this.archetype, move: this.move, counts: this.damage.distribution() };
  }

  /** Throws if the ruleset left a count that is not a whole number, so that it is never reported. */
  addEventTallies(tallies: EventTally[]): void {
    const { archetype, move, events, amounts } = this;
    const first = tallies.length;
    for (const event in events) tallies.push({ archetype, move, event, count: events[event] });
    for (const event in amounts)
      tallies.push({ archetype, move, event, count: amounts[event].count, total: amounts[event].total });
    for (let i = first; i < tallies.length; i++) {
      const { event, count, total = 0 } = tallies[i];
      if (!Number.isInteger(count) || count < 0) {
        throw new RangeError(`the count of the event "${event}" is ${count}; is it listed in the ruleset's events?`);
      }
      if (!Number.isInteger(total))
        throw new RangeError(`the amount "${event}" adds up to ${total}, not a whole number`);
    }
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
  private lastSource: MoveCounts | undefined = undefined;
  readonly choices = new Map<string, ChoiceCount>();

  constructor(
    readonly name: string,
    private readonly ruleset: Ruleset,
  ) {
    this.fate = new Fate([...(ruleset.events ?? []), ...(ruleset.amounts ?? [])], (sums, from) =>
      MoveCounts.total(this.withEvents, sums, from),
    );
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
    if (this.lastSource === undefined || this.lastSource.move !== name)
      this.lastSource = this.sources.get(name) ?? this.moves.get(name) ?? this.addSource(name);
    return this.lastSource;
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
    this.lastSource = undefined;
    for (const choice of this.choices.values()) choice.count = 0;
  }
}
