import { block, cases, declare, ending, int, NOTHING, operation, set, variable } from "../../compiler/build.js";
import type { Node, Routine, Type } from "../../compiler/form.js";
import type { Game } from "../../language/tree/game.js";
import type { Procedure } from "../../language/tree/steps.js";
import type { Failure, Reading, Variable } from "../../language/tree/terms.js";
import { run } from "./lifted.js";
import { ANY_SIZE, type Sized, sized } from "./numbers.js";
import type { Origins } from "./rolled.js";
import type { Texts } from "./texts.js";

/** The same `values` are always of one type. */
export interface Lookup {
  readonly values: readonly number[];
  readonly type: "int" | "real";
}

/** How the numbers of a term enter its code: as they are, or as data for code that many share. */
export interface Constants {
  number(value: number): Sized;
  /** The address of a list. */
  table(table: Lookup): Node;
  failure(failure: Failure): Node;
}

/** A routine that gives a reading, and the steps that it leaves to its caller to count. */
export interface Asked extends Omit<Sized, "node"> {
  readonly name: string;
  readonly type: Type;
  readonly steps: number;
}

/** What all the routines of one game share. */
export interface Shared {
  readonly game: Game;
  /** The module is for replays. */
  readonly isTold: boolean;
  readonly texts: Texts;
  readonly origins: Origins;
  /** For each of the game's own fields, its key in the layout. */
  readonly keys: ReadonlyMap<string, string>;
  asked(reading: Reading): Asked;
  /** Both give the name of a routine. Averages that come to the same code share one. */
  routineOf(procedure: Procedure): string;
  averageOf(lower: (lowering: Lowering) => Omit<Routine, "name">): { name: string; place: number };
}

/** Where a variable is kept. */
export interface Home extends Sized {
  change?(value: Node): Node;
}

/** Work of no more steps than this is counted with what is around it. */
const FEW_STEPS = 400;

/** What is kept while one routine is lowered. */
export class Lowering {
  /** Those that have been met and that no code counts yet. */
  steps = 0;
  /** How many pools have been rolled, and not yet released. */
  pools = 0;
  /** An action may make a fraction of what `beforeAction` named, and then take it for whole at its next target. */
  mayMeetFractions = false;
  /** Only where fairfight tells the rolls. */
  origins: Origins | undefined;
  private readonly homes = new Map<Variable, Home>();
  private readonly hoisted: Node[] = [];

  constructor(
    readonly shared: Shared,
    readonly constants: Constants,
    readonly isTold = shared.isTold,
  ) {
    this.origins = isTold && !shared.game.tellsItself ? shared.origins : undefined;
  }

  homeOf(name: Variable): Home {
    return this.homes.get(name) as Home;
  }

  bind(name: Variable, home: Home): void {
    this.homes.set(name, home);
  }

  /** Gives a variable its first value, for the rest of the block. */
  declare(name: Variable, { node, size }: Sized): Node {
    const held = variable(name.isChanged && name.holds === "number" ? "real" : node.type, !name.isChanged);
    this.bind(name, { node: held, size: name.isChanged ? ANY_SIZE : size, change: (value) => set(held, value) });
    return declare(held, node);
  }

  /** The same for the whole routine: a formula may give a field of dice, whose owner is needed after it. */
  declareForAll(name: Variable, { node }: Sized): Node {
    const held = variable("int", false);
    this.hoisted.push(declare(held, int(0)));
    this.bind(name, sized(held));
    return set(held, node);
  }

  /** The routine's whole body. */
  body(lower: () => Node): Node {
    const node = this.counted(undefined, lower);
    return ending(...this.hoisted, node);
  }

  /** Has what `lower` gives count its own steps, unless they are few. */
  counted(line: number | undefined, lower: () => Node): Node {
    const outer = this.steps;
    this.steps = 0;
    const node = lower();
    const { steps } = this;
    this.steps = outer + (steps > FEW_STEPS ? 1 : steps);
    return steps > FEW_STEPS ? ending(this.spend(int(steps), line), node) : node;
  }

  /** A `switch` with a case for each item. Only one is worked out, so it counts for the longest. */
  oneOf<Item>(type: Type, which: Node, items: readonly Item[], lower: (item: Item) => Node): Node {
    const outer = this.steps;
    let most = 0;
    const each = items.map((item) => {
      this.steps = 0;
      const node = this.counted(undefined, () => lower(item));
      most = Math.max(most, this.steps);
      return node;
    });
    this.steps = outer + most;
    return cases(type, which, each);
  }

  /** Gives the body of a loop, and code that counts the steps of going round so many `times`. */
  repeated(times: Node, line: number | undefined, lower: () => Node): [counting: Node, body: Node] {
    const outer = this.steps;
    this.steps = 1;
    const body = this.counted(line, lower);
    const counting = this.spend(operation("*", times, int(this.steps)), line);
    this.steps = outer + 1;
    return [counting, body];
  }

  private spend(steps: Node, line: number | undefined): Node {
    return run("spendSteps", steps, int(line ?? 0));
  }

  fail(failure: Failure, shown: Node): Node {
    return block([run("host.fail", this.constants.failure(failure), shown), operation("stop")]);
  }

  /** Only the module for replays has this call. */
  tell(method: string, given: () => Node[]): Node {
    return this.isTold ? run(`narrator.${method}`, ...given()) : NOTHING;
  }

  text(text: string, isApart?: boolean): Node {
    return int(this.shared.texts.numberOf(text, isApart));
  }
}
