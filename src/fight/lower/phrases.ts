import { as, int, variable } from "../../compiler/build.js";
import type { Node, Routine } from "../../compiler/form.js";
import { itemOf } from "../../compiler/layout.js";
import { printRoutine } from "../../compiler/print.js";
import { type Failure, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { LIMITS } from "../../limits.js";
import { field } from "./lifted.js";
import { type Constants, type Lookup, Lowering, type Shared } from "./lowering.js";
import { sized } from "./numbers.js";
import { nodeOf } from "./terms.js";

/** An expression of the scenario's. Its numbers are data, so one that is edited needs no new code. */
export interface LoweredPhrase {
  readonly routine: Omit<Routine, "name">;
  /** The same for all that can share that routine. */
  readonly shape: string;
  /** A table stands for its address, and a failure for its number. */
  readonly ints: readonly (number | Lookup | Failure)[];
  readonly reals: readonly number[];
}

export function lowerPhrase(shared: Shared, term: Term): LoweredPhrase {
  const [phrase, self, target] = [variable("int"), variable("int"), variable("int")];
  const [ints, reals]: [LoweredPhrase["ints"][number][], number[]] = [[], []];
  const asInt = (value: (typeof ints)[number]): Node =>
    itemOf("int", field("Phrase.ints", phrase), int(ints.push(value) - 1));
  const constants: Constants = {
    number: (value) =>
      Number.isInteger(value) && Math.abs(value) <= LIMITS.life
        ? sized(asInt(value), LIMITS.life)
        : sized(itemOf("real", field("Phrase.reals", phrase), int(reals.push(value) - 1))),
    table: asInt,
    failure: asInt,
  };
  // A replay tells a formula's total, and none of a condition's rolls.
  const lowering = new Lowering(shared, constants, false);
  lowering.bind(SELF, sized(self));
  lowering.bind(TARGET, sized(target));
  const body = as(
    "real",
    lowering.body(() => nodeOf(lowering, term)),
  );
  const routine = {
    parameters: [phrase, self, target].map((each) => ({ variable: each, isRecord: true })),
    type: "real",
    body,
  } as const;
  return { routine, shape: printRoutine(routine), ints, reals };
}
