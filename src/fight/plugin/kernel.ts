import { type Dice, noSuchDie, SingleDice } from "../../engine/dice/dice.js";
import { onceEach } from "../../once-each.js";
import type { Exported, Machine } from "../host/machine.js";
import { MOST_INT } from "../lower/numbers.js";

const ROUTINES = [
  ...(["chooseEnemy", "chooseAimedMove", "chooseMoveAt", "chooseDefense", "chooseTarget"] as const),
  ...(["dealDamage", "dealHarm", "heal", "revive", "leaveFight", "summon", "shiftGauge", "gaugeOf"] as const),
  ...(["die", "sumOfDice", "chance", "countEvent"] as const),
];
const MOST_SIDES = 2 ** 30;

/** The kernel's routines that a plug-in's turn calls on. */
export type Kernel = Readonly<Record<(typeof ROUTINES)[number], Exported>>;

export const kernelOf = onceEach((machine: Machine): Kernel => {
  machine.compileTogether(ROUTINES);
  return Object.fromEntries(ROUTINES.map((name) => [name, machine.routine(name)])) as Kernel;
});

const isDie = (sides: number): boolean => (sides | 0) === sides && sides >= 1 && sides <= MOST_SIDES;

/** The dice of the fight under way. */
export class KernelDice extends SingleDice implements Dice {
  readonly #kernel: Kernel;

  constructor(kernel: Kernel) {
    super();
    this.#kernel = kernel;
  }

  die(sides: number): number {
    return isDie(sides) ? this.#kernel.die(sides) : noSuchDie(sides);
  }

  override sum(count: number, sides: number): number {
    const isPlain = (count | 0) === count && count > 0 && isDie(sides) && count * sides <= MOST_INT;
    return isPlain ? this.#kernel.sumOfDice(count, sides) : super.sum(count, sides);
  }

  override chance(rate: number): boolean {
    return rate > 0 && rate < 1 ? this.#kernel.chance(rate) !== 0 : super.chance(rate);
  }
}
