import { onceEach } from "../../once-each.js";
import type { Ruleset } from "../api/definition.js";
import { compactObjects } from "../compact-object.js";

export type Events = Record<string, number>;

const EVENT_BITS = 30;

/**
 * Works on a ruleset's events by their places in its list. Each function is written out with the events' names, since
 * a loop over names is ten times slower. The names enter the code only as JSON strings.
 */
export interface EventFields {
  readonly count: number;
  /** All of them at 0. */
  blank(): Events;
  /** An object with these under the names of its amounts. */
  named<Amount>(amounts: readonly Amount[]): Record<string, Amount>;
  /** Counts the events whose bits are set, so many times. */
  addBits(events: Events, bits: number, times: number): void;
  /** Puts the total of each event over all of these in `sums`, from a place on. */
  total(all: readonly { readonly events: Events }[], sums: number[], from: number): void;
}

export const eventFieldsOf = onceEach(writtenOut);

function writtenOut({ events: names = [], amounts = [] }: Ruleset): EventFields {
  const fields = names.map((name) => `events[${JSON.stringify(name)}]`);
  const withBits = fields.slice(0, EVENT_BITS);
  const refuse = (bits: number): never => {
    throw new RangeError(`a set of event bits is ${bits}, but the ruleset lists ${withBits.length} events`);
  };
  const source = `return {
    named: (amounts) => ({ ${amounts.map((name, i) => `[${JSON.stringify(name)}]: amounts[${i}]`)} }),
    addBits(events, bits, times) {
      if ((bits & ${2 ** withBits.length - 1}) !== bits) refuse(bits);
      ${withBits.map((field, bit) => `${field} += ((bits >> ${bit}) & 1) * times;`).join("")}
    },
    total(all, sums, from) {
      ${fields.map((_, i) => `let sum${i} = 0;`).join("")}
      for (let i = 0; i < all.length; i++) {
        const { events } = all[i];
        ${fields.map((field, i) => `sum${i} += ${field};`).join("")}
      }
      ${fields.map((_, i) => `sums[from + ${i}] = sum${i};`).join("")}
    },
  };`;
  return { count: names.length, blank: compactObjects(names), ...new Function("refuse", source)(refuse) };
}
