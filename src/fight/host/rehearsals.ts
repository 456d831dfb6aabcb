import { RuleError } from "../../language/tree/terms.js";
import { LIMITS, RULES_LIMITS } from "../../limits.js";
import { REHEARSALS } from "../codes.js";
import type { Address } from "./heap.js";
import type { Machine } from "./machine.js";

const MOST_KEPT = 200_000;

/** Finds out what the moves of one matchup do, for `defaultMove: best`. */
export class Rehearsals {
  /** The kernel keeps only so many estimates, and asks again for one that it has dropped. */
  private readonly kept = new Map<string, Int32Array>();

  constructor(private readonly machine: Machine) {}

  fillIn(estimate: Address, user: Address): void {
    const { heap } = this.machine;
    const [move, target] = [heap.read("Estimate", "move", estimate), heap.read("Estimate", "target", estimate)];
    const [key, size] = [`${move} ${target}`, heap.layout.sizeOf("Estimate")];
    const known = this.kept.get(key);
    if (known) {
      heap.paste(estimate, known);
      return;
    }
    heap.clear(estimate, size);
    heap.write("Estimate", estimate, { move, target });
    this.rehearse(estimate, user);
    const bounded = (field: "damage" | "healing"): number =>
      Math.max(-LIMITS.damage, Math.min(LIMITS.damage, heap.read("Estimate", field, estimate)));
    heap.write("Estimate", estimate, { damage: bounded("damage"), healing: bounded("healing") });
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    this.kept.set(key, heap.copy(estimate, estimate + size));
  }

  /** The fight under way is set aside meanwhile. */
  private rehearse(estimate: Address, user: Address): void {
    const { heap, program } = this.machine;
    const { fight, desk } = program.addresses;
    const state = heap.copy(fight, heap.read("Fight", "end", fight));
    const before = heap.copy(desk, desk + heap.layout.sizeOf("Desk"));
    const rehearseOnce = this.machine.routine("rehearseOnce");
    heap.write("Desk", desk, { isCounting: false, hasScript: false, rehearsal: estimate });
    heap.write("Fight", fight, { stepsLeft: RULES_LIMITS.steps });
    try {
      for (let number = 0; number < REHEARSALS; number++) rehearseOnce(estimate, user, number);
    } catch (error) {
      // A rule may fail between stand-ins and never in a fight. If it does in one, that is reported there.
      if (!(error instanceof RuleError)) throw error;
    }
    heap.paste(fight, state);
    heap.paste(desk, before);
  }
}
