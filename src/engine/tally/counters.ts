import type { Ruleset } from "../api/definition.js";
import type { Amount, Counted, Game } from "../api/game.js";
import { compactObjects } from "../fight/compact-object.js";
import type { EventTally } from "./tally.js";

class Total implements Amount {
  count = 0;
  total = 0;

  add(amount: number): void {
    this.count++;
    this.total += amount;
  }
}

/** The event counts of a move or of an archetype. */
export class Counters implements Counted<Game> {
  readonly events: Record<string, number>;
  readonly amounts: Readonly<Record<string, Total>>;

  constructor(ruleset: Ruleset) {
    this.events = compactObjects(ruleset.events ?? [])();
    this.amounts = Object.fromEntries((ruleset.amounts ?? []).map((amount) => [amount, new Total()]));
  }

  clear(): void {
    for (const event of Object.keys(this.events)) this.events[event] = 0;
    for (const amount of Object.values(this.amounts)) amount.count = amount.total = 0;
  }

  /** Throws if the ruleset left a count that is not a whole number, so that it is never reported. */
  eventTallies(archetype: string, move: string): EventTally[] {
    const tallies: EventTally[] = [
      ...Object.entries(this.events).map(([event, count]) => ({ archetype, move, event, count })),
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
