import type { Decision } from "../api/definition.js";
import type { Fight, Fighter, Game } from "../api/game.js";
import type { Comparison, Condition, Operand } from "../expression/parse-condition.js";
import type { Entry } from "../fight/prepared-matchup.js";
import type { Read } from "./variables.js";

/** One choice of one entry, and how often it was played. */
export class Option<Choice> {
  played = 0;
  legal = true;
  /** Where an attack table keeps this option's rows. */
  index = 0;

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
  /** The variable's slot, or -1 in a step that offers. */
  slot = -1;
  bound = 0;
  /** The slot of a variable that stands in place of the bound, or -1. */
  boundSlot = -1;
  /** 1 if the situation settles where this step leads. */
  isSituational = 0;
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
  /** 1 if the latest pick rolled nothing and read only situational variables, so that it would come out the same again. */
  wasSituational = 1;
  /** Whether that holds of every pick. */
  readonly isSituational: boolean;
  private readonly defaults: readonly Option<Choice>[];
  /** The one choice of a fighter that has no list and no other. */
  private readonly lone: Option<Choice> | undefined;
  private readonly legal: Decision<Game, Choice>["legal"];
  private readonly worth: Decision<Game, Choice>["worth"];

  /** An entry's choice that is not among `choices` is left out. */
  constructor(
    entries: readonly Entry[],
    choices: ReadonlyMap<string, Choice>,
    decision: Decision<Game, Choice> | undefined,
    slots: ReadonlyMap<string, number>,
    private readonly read: Read,
    situational: readonly string[] = [],
  ) {
    const names = { slots, situational: new Set(situational) };
    this.legal = decision?.legal;
    this.worth = decision?.worth;
    this.defaults = [...choices].map(([name, choice]) => new Option("default", name, choice, 1));
    const offers = entries.map((entry, index) =>
      entry.choices
        .filter(({ name, weight }) => weight > 0 && choices.has(name))
        .map(({ name, weight }) => new Option(index, name, choices.get(name) as Choice, weight)),
    );
    this.lone = entries.length === 0 && this.defaults.length === 1 ? this.defaults[0] : undefined;
    this.options = [...offers.flat(), ...this.defaults];
    for (const [index, option] of this.options.entries()) option.index = index;
    this.first = entries.reduceRight<Next<Choice>>((otherwise, { when }, index) => {
      const offer = new Step<Choice>();
      offer.options = offers[index];
      offer.only = offers[index].length === 1 ? offers[index][0] : undefined;
      offer.isSituational = +(offers[index].length <= 1);
      offer.equal = otherwise;
      return when ? link(when, offer, otherwise, names) : offer;
    }, undefined);
    this.isSituational = isAllSituational(this.first);
  }

  choose(fighter: Fighter, other: Fighter, fight: Fight): Choice | undefined {
    const { lone } = this;
    const option = lone === undefined ? this.pick(fighter, other, fight) : lone;
    if (option === undefined) return undefined;
    if (lone !== undefined && this.legal !== undefined && !this.legal(lone.choice, fighter, other, fight))
      return undefined;
    option.played++;
    return option.choice;
  }

  /** The option to play, not yet counted. */
  pick(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    this.wasSituational = 1;
    let step = this.first;
    while (step !== undefined) {
      this.wasSituational &= step.isSituational;
      if (step.slot >= 0) {
        const value = this.read(step.slot, fighter, other, fight);
        const bound = step.boundSlot < 0 ? step.bound : this.read(step.boundSlot, fighter, other, fight);
        step = value === bound ? step.equal : value < bound ? step.below : step.above;
        continue;
      }
      const { only } = step;
      if (only === undefined) {
        const option = this.draw(step.options, fighter, other, fight);
        if (option !== undefined) return option;
      } else if (this.legal === undefined || this.legal(only.choice, fighter, other, fight)) {
        return only;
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

  private best(fighter: Fighter, other: Fighter, fight: Fight): Option<Choice> | undefined {
    let best: Option<Choice> | undefined;
    let most = 0;
    for (let i = 0; i < this.defaults.length; i++) {
      const option = this.defaults[i];
      if (this.legal !== undefined && !this.legal(option.choice, fighter, other, fight)) continue;
      if (this.worth === undefined || this.defaults.length === 1) return option;
      const worth = this.worth(option.choice, fighter, other, fight);
      if (best === undefined || worth > most) {
        best = option;
        most = worth;
      }
    }
    return best;
  }
}

function isAllSituational<Choice>(first: Next<Choice>): boolean {
  const steps = new Set([first]);
  for (const step of steps) {
    if (step?.isSituational === 0) return false;
    steps.add(step?.below).add(step?.equal).add(step?.above);
  }
  return true;
}

interface Names {
  readonly slots: ReadonlyMap<string, number>;
  readonly situational: ReadonlySet<string>;
}

/** The steps that lead to `pass` where the condition holds, and to `fail` where it does not. */
function link<Choice>(condition: Condition, pass: Next<Choice>, fail: Next<Choice>, names: Names): Next<Choice> {
  switch (condition.kind) {
    case "not":
      return link(condition.part, fail, pass, names);
    case "and":
      return condition.parts.reduceRight((rest, part) => link(part, rest, fail, names), pass);
    case "or":
      return condition.parts.reduceRight((rest, part) => link(part, pass, rest, names), fail);
    case "compare": {
      const { left, comparison, right } = condition;
      const [below, equal, above] = HOLDS[comparison].map((holds) => (holds ? pass : fail));
      if (typeof left === "string") return comparing(left, right, [below, equal, above], names);
      if (typeof right === "string") return comparing(right, left, [above, equal, below], names);
      return left === right ? equal : left < right ? below : above;
    }
  }
}

function comparing<Choice>(variable: string, bound: Operand, next: Next<Choice>[], names: Names): Step<Choice> {
  const step = new Step<Choice>();
  step.slot = names.slots.get(variable) as number;
  if (typeof bound === "number") step.bound = bound;
  else step.boundSlot = names.slots.get(bound) as number;
  step.isSituational = +(
    names.situational.has(variable) &&
    (typeof bound === "number" || names.situational.has(bound))
  );
  [step.below, step.equal, step.above] = next;
  return step;
}
