const SLOT_BITS = 14;
/** A slot holds whose choice it is, against whom, in what situation, and then the choice. */
const AGAINST = 1;
const SITUATION = 2;
const CHOICE = 3;
const SLOT_INTS = 4;

/** One table serves all of a thread's lists, so it takes no time to make. Of two cases in one slot, the later stays. */
const SLOTS = new Int32Array(SLOT_INTS << SLOT_BITS);
let owners = 0;

const ALL_CHECKED = 256;
const RECALLS_PER_CHECK = 128;

export const NOT_RECALLED = -2;

/** What one list's default chose in each situation. Choices are numbers from -1 up. */
export class ChoiceMemory {
  private readonly owner = ++owners;
  private recalls = 0;

  /** At first and then now and then, it gives `NOT_RECALLED` for what it knows, so that the choice is checked. */
  recall(against: number, situation: number): number {
    const slot = this.slotOf(against, situation);
    if (!this.holds(slot, against, situation)) return NOT_RECALLED;
    const recalls = this.recalls === ALL_CHECKED + RECALLS_PER_CHECK ? ALL_CHECKED : this.recalls;
    this.recalls = recalls + 1;
    return recalls > ALL_CHECKED ? SLOTS[slot + CHOICE] : NOT_RECALLED;
  }

  /** False if it knew of another choice in that situation. */
  keep(against: number, situation: number, choice: number): boolean {
    const slot = this.slotOf(against, situation);
    if (this.holds(slot, against, situation)) return SLOTS[slot + CHOICE] === choice;
    SLOTS[slot] = this.owner;
    SLOTS[slot + AGAINST] = against;
    SLOTS[slot + SITUATION] = situation;
    SLOTS[slot + CHOICE] = choice;
    return true;
  }

  private slotOf(against: number, situation: number): number {
    const pair = Math.imul((this.owner << 8) + against, 0x2c1b3c6d);
    return (Math.imul(pair ^ situation, 0x9e3779b1) >>> (32 - SLOT_BITS)) * SLOT_INTS;
  }

  private holds(slot: number, against: number, situation: number): boolean {
    return SLOTS[slot + SITUATION] === situation && SLOTS[slot] === this.owner && SLOTS[slot + AGAINST] === against;
  }
}
