import type { Ruleset } from "../../engine/api/definition.js";
import type { Amount, Counted, Game } from "../../engine/api/game.js";
import { onceEach } from "../../once-each.js";
import type { Address, Heap } from "../host/heap.js";
import type { Kernel } from "./kernel.js";

/** Where the events of one move, or of an archetype itself, are counted. */
class Counter {
  /** For each event, the place of its total among the reals of the heap. */
  private readonly totals: readonly number[];

  constructor(
    private readonly heap: Heap,
    private readonly kernel: Kernel,
    private readonly archetype: Address,
    private readonly move: Address,
  ) {
    const events = move ? heap.read("Move", "events", move) : heap.read("Archetype", "events", archetype);
    this.totals = Array.from(
      { length: heap.lengthOf(events) },
      (_, event) => heap.within("Times", "total", heap.get("int", heap.item(events, event))) >> 3,
    );
  }

  totalOf(event: number): number {
    return this.heap.reals[this.totals[event]];
  }

  add(event: number, amount: number): void {
    this.kernel.countEvent(event, this.archetype, this.move, amount);
  }
}

function refuseCount(event: string, count: unknown): never {
  throw new RangeError(`the count of the event "${event}" is ${String(count)}; is it listed in the ruleset's events?`);
}

/** Its objects have a member for each event, so that `events.hits++` counts in the kernel's memory. */
const eventsOf = onceEach(({ events = [] }: Ruleset) => {
  return class Events {
    readonly #counter: Counter;

    constructor(counter: Counter) {
      this.#counter = counter;
    }

    static {
      for (const [event, name] of events.entries()) {
        Object.defineProperty(Events.prototype, name, {
          get(this: Events): number {
            return this.#counter.totalOf(event);
          },
          set(this: Events, count: number) {
            const more = count - this.#counter.totalOf(event);
            if (!Number.isInteger(more) || count < 0) refuseCount(name, count);
            this.#counter.add(event, more);
          },
        });
      }
      // A write to a member that they lack comes to this, in sloppy-mode JavaScript too.
      const unlisted = new Proxy({}, { set: (_, name, count) => refuseCount(String(name), count) });
      Object.setPrototypeOf(Events.prototype, unlisted);
    }
  };
});

class Total implements Amount {
  constructor(
    private readonly counter: Counter,
    private readonly event: number,
    private readonly name: string,
  ) {}

  add(amount: number): void {
    if (!Number.isInteger(amount) && typeof amount !== "boolean")
      throw new RangeError(`the amount "${this.name}" is given ${String(amount)}, not a whole number`);
    this.counter.add(this.event, +amount);
  }
}

/** For a move, or with 0 in its place for the archetype itself. */
export function countedOf(
  ruleset: Ruleset,
  heap: Heap,
  kernel: Kernel,
  archetype: Address,
  move: Address,
): Counted<Game> {
  const { events = [], amounts = [] } = ruleset;
  const counter = new Counter(heap, kernel, archetype, move);
  return {
    events: new (eventsOf(ruleset))(counter) as unknown as Record<string, number>,
    amounts: Object.fromEntries(amounts.map((name, i) => [name, new Total(counter, events.length + i, name)])),
  };
}
