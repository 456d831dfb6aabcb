import type { Decision, Variable } from "./definition.js";
import type { Fight, Fighter, Game } from "./game.js";
import type { Entry } from "./lineup.js";
import type { Comparison, Condition, Operand } from "./parse-condition.js";
import type { Reading } from "./variables.js";

/** One choice of one entry, and how often it was played. */
export class Option<Choice> {
  played = 0;
  legal = true;

  constructor(
    readonly entry: number | "default",
    readonly name: string,
    readonly choice: Choice,
    readonly weight: number,
  ) {}
}

/**
 * A list is laid out once as linked steps, so that choosing walks no tree and skips what `and` and `or` make moot.
 * A step either compares a variable with a bound, or offers an entry's options and goes on `equal` if none is legal.
 */
class Step<Choice> {
  read: Variable<Game> | undefined = undefined;
  ofTarget = false;
  bound = 0;
  below: Step<Choice> | undefined = undefined;
  equal: Step<Choice> | undefined = undefined;
  above: Step<Choice> | undefined = undefined;
  options: readonly Option<Choice>[] = [];
  /** The entry's option, if it has just one. */
  only: Option<Choice> | undefined = undefined;
}

type Next<Choice> = Step<Choice> | undefined;

/** Whether each comparison holds when the left is below, equal to and above the right. */
const HOLDS: Record<Comparison, readonly [boolean, boolean, boolean]> = {
  "<": [true, false, false],
  "<=": [true, true, false],
  ">": [false, false, true],
  ">=": [false, true, true],
  "==": [false, true, false],
  "!=": [true, false, true],
};

/** A `tactics` or `defense` list with its default, ready to choose without allocating. */
export class DecisionList<Choice> {
  /** The options of every entry in order, then the default's. */
  readonly options: readonly Option<Choice>[];
  private readonly first: Next<Choice>;
  private readonly defaults: readonly Option<Choice>[];
  private readonly legal: Decision<Game, Choice>["legal"];
  private readonly worth: Decision<Game, Choice>["worth"];

  /** An entry's choice that is not among `choices` is left out. */
  constructor(
    entries: readonly Entry[],
    choices: ReadonlyMap<string, Choice>,
    decision: Decision<Game, Choice> | undefined,
    variables: ReadonlyMap<string, Reading>,
  ) {
    this.legal = decision?.legal;
    this.worth = decision?.worth;
    this.defaults = [...choices].map(([name, choice]) => new Option("default", name, choice, 1));
    const offers = entries.map((entry, index) =>
      entry.choices
        .filter(({ name, weight }) => weight > 0 && choices.has(name))
        .map(({ name, weight }) => new Option(index, name, choices.get(name) as Choice, weight)),
    );
    this.options = [...offers.flat(), ...this.defaults];
    this.first = entries.reduceRight<Next<Choice>>((otherwise, { when }, index) => {
      const offer = new Step<Choice>();
      offer.options = offers[index];
      offer.only = offers[index].length === 1 ? offers[index][0] : undefined;
      offer.equal = otherwise;
      return when ? link(when, offer, otherwise, variables) : offer;
    }, undefined);
  }

  choose(fighter: Fighter, other: Fighter, fight: Fight): Choice | undefined {
    let step = this.first;
    while (step !== undefined) {
      const read = step.read;
      if (read !== undefined) {
        const value = +(step.ofTarget ? read(other, fighter, fight) : read(fighter, other, fight));
        step = value === step.bound ? step.equal : value < step.bound ? step.below : step.above;
        continue;
      }
      const only = step.only;
      const option =
        only === undefined
          ? this.draw(step.options, fighter, other, fight)
          : this.legal === undefined || this.legal(only.choice, fighter, other, fight)
            ? only
            : undefined;
      if (option !== undefined) {
        option.played++;
        return option.choice;
      }
      step = step.equal;
    }
    return this.best(fighter, other, fight);
  }

  /** Draws among the legal options by weight, with one die as large as their sum; a lone option needs no roll. */
  private draw(
    options: readonly Option<Choice>[],
    fighter: Fighter,
    other: Fighter,
    fight: Fight,
  ): Option<Choice> | undefined {
    let total = 0;
    let last: Option<Choice> | undefined;
    for (let i = 0; i < options.length; i++) {
      const option = options[i];
      if (this.legal !== undefined) option.legal = this.legal(option.choice, fighter, other, fight);
      if (option.legal) {
        total += option.weight;
        last = option;
      }
    }
    if (last === undefined || last.weight === total) return last;
    let left = fight.dice.die(total);
    for (let i = 0; ; i++) {
      if (options[i].legal) left -= options[i].weight;
      if (left <= 0) return options[i];
    }
  }

  private best(fighter: Fighter, other: Fighter, fight: Fight): Choice | undefined {
    let best: Option<Choice> | undefined;
    let most = 0;
    for (let i = 0; i < this.defaults.length; i++) {
      const option = this.defaults[i];
      if (this.legal !== undefined && !this.legal(option.choice, fighter, other, fight)) continue;
      const worth = this.worth === undefined ? 0 : this.worth(option.choice, fighter, other, fight);
      if (best === undefined || worth > most) {
        best = option;
        most = worth;
      }
    }
    if (best === undefined) return undefined;
    best.played++;
    return best.choice;
  }
}

/** The steps that lead to `pass` where the condition holds, and to `fail` where it does not. */
function link<Choice>(
  condition: Condition,
  pass: Next<Choice>,
  fail: Next<Choice>,
  variables: ReadonlyMap<string, Reading>,
): Next<Choice> {
  switch (condition.kind) {
    case "not":
      return link(condition.part, fail, pass, variables);
    case "and":
      return condition.parts.reduceRight((rest, part) => link(part, rest, fail, variables), pass);
    case "or":
      return condition.parts.reduceRight((rest, part) => link(part, pass, rest, variables), fail);
    case "compare": {
      const { left, comparison, right } = condition;
      const step = new Step<Choice>();
      [step.below, step.equal, step.above] = HOLDS[comparison].map((holds) => (holds ? pass : fail));
      if (typeof left === "string" && typeof right === "number") {
        ({ read: step.read, ofTarget: step.ofTarget } = variables.get(left) as Reading);
        step.bound = right;
      } else {
        const [readLeft, readRight] = [reader(left, variables), reader(right, variables)];
        step.read = (fighter, other, fight) =>
          Math.sign(+readLeft(fighter, other, fight) - +readRight(fighter, other, fight));
      }
      return step;
    }
  }
}

function reader(operand: Operand, variables: ReadonlyMap<string, Reading>): Variable<Game> {
  if (typeof operand === "number") return () => operand;
  const { read, ofTarget } = variables.get(operand) as Reading;
  return ofTarget ? (fighter, other, fight) => read(other, fighter, fight) : read;
}
