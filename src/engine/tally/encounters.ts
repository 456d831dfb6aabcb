import type { Ruleset } from "../api/definition.js";
import type { Fighter } from "../api/game.js";
import { ExactSum, plus, type Whole } from "./whole.js";

/** How the side that runs a gauntlet fared in one of its encounters. */
export interface EncounterTally {
  readonly name: string;
  readonly reached: number;
  readonly passed: number;
  /** Its "life", its "fighters" who are in, and each resource, before its rest, summed over the fights that passed. */
  readonly left: readonly { readonly name: string; readonly sum: Whole; readonly squares: Whole }[];
}

interface Left {
  readonly name: string;
  read(fighter: Fighter): number;
  readonly sum: ExactSum;
  readonly squares: ExactSum;
}

const OF_EVERY_FIGHTER: Ruleset["resources"] = { life: ({ life }) => life, fighters: ({ isOut }) => (isOut ? 0 : 1) };

export class EncounterCounts {
  reached = 0;
  private passed = 0;
  private readonly left: readonly Left[];

  constructor(
    readonly name: string,
    { resources }: Ruleset,
  ) {
    this.left = Object.entries({ ...OF_EVERY_FIGHTER, ...resources }).map(([name, read]) => {
      return { name, read, sum: new ExactSum(), squares: new ExactSum() };
    });
  }

  recordPass(team: readonly Fighter[]): void {
    this.passed++;
    for (let i = 0; i < this.left.length; i++) {
      const { name, read, sum, squares } = this.left[i];
      let total = 0;
      for (let j = 0; j < team.length; j++) if (team[j].summoner === undefined) total += read(team[j]);
      if (!Number.isInteger(total))
        throw new RangeError(`the resource "${name}" comes to ${total}, not a whole number`);
      sum.add(total);
      squares.addProduct(total, total);
    }
  }

  clear(): void {
    this.reached = this.passed = 0;
    for (const sum of this.left.flatMap(({ sum, squares }) => [sum, squares])) sum.clear();
  }

  tally(): EncounterTally {
    const left = this.left.map(({ name, sum, squares }) => ({ name, sum: sum.value, squares: squares.value }));
    return { name: this.name, reached: this.reached, passed: this.passed, left };
  }
}

export function mergeEncounters(x: EncounterTally, y: EncounterTally): EncounterTally {
  const left = x.left.map(({ name, sum, squares }, i) => {
    return { name, sum: plus(sum, y.left[i].sum), squares: plus(squares, y.left[i].squares) };
  });
  return { name: x.name, reached: x.reached + y.reached, passed: x.passed + y.passed, left };
}
