import { block, cases, declare, int, NOTHING, operation, variable } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Game } from "../../language/tree/game.js";
import { type DelayedSteps, type Effect, ROLES_DELAYED } from "../../language/tree/steps.js";
import { MOVE, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { NO_TIME } from "../codes.js";
import { field, run } from "./lifted.js";
import { sized } from "./numbers.js";
import type { Definitions } from "./rules.js";
import type { Steps } from "./steps.js";

export function lowerPutOff(steps: Steps, { delayed, roles, values, time, line }: Effect & { kind: "putOff" }): Node {
  const [seconds, held, place] = [
    variable("real"),
    variable("int"),
    steps.lowering.shared.game.delayed.indexOf(delayed),
  ];
  return block([
    declare(seconds, steps.node(time)),
    declare(held, run("openDelayed", int(place), ...ROLES_DELAYED.map((role) => steps.node(roles[role])), int(line))),
    ...values.map((value, i) => run("keepValue", held, int(i), steps.node(value))),
    run("putOffSteps", held, seconds, int(line)),
  ]);
}

function lowerDelayed(steps: Steps, held: Node, { roles, values, step }: DelayedSteps): Node {
  const { lowering } = steps;
  const ofRoles = ROLES_DELAYED.map((role) => {
    const name = roles[role];
    return name ? lowering.declare(name, sized(field(`Delayed.${role}`, held))) : NOTHING;
  });
  const ofValues = values.map(({ variable: name, isNumber }, i) => {
    const value = run("keptValue", held, int(i));
    return lowering.declare(name, sized(isNumber ? value : operation("intOfWhole", value)));
  });
  return block([...ofRoles, ...ofValues, steps.inner(step)]);
}

/** What the kernel asks the rules about time. */
export function clockRules({ turns: { clock }, statuses, resources, delayed }: Game): Definitions {
  const oneOf = (terms: readonly (Term | undefined)[], otherwise: number): Definitions[string] => [
    [undefined, SELF, TARGET],
    (steps, which) => steps.lowering.oneOf("real", which, terms, (term) => (term ? steps.node(term) : int(otherwise))),
  ];
  const [, perSecond] = oneOf(
    resources.map((each) => each.perSecond),
    0,
  );
  return {
    firstOf: [[SELF], (steps) => steps.node(clock?.first)],
    strideOf: [[SELF], (steps) => steps.node(clock?.stride)],
    castOf: [[MOVE, SELF], (steps) => steps.node(clock?.cast)],
    recoveryOf: [[MOVE, SELF], (steps) => steps.node(clock?.recovery)],
    cooldownOf: [[MOVE, SELF], (steps) => steps.node(clock?.cooldown)],
    lastingOf: oneOf(
      statuses.map(({ lasts }) => lasts),
      NO_TIME,
    ),
    beatOf: oneOf(
      statuses.map(({ every }) => every),
      NO_TIME,
    ),
    regains: [
      [],
      (_, which) =>
        cases(
          "int",
          which,
          resources.map((each) => int(each.perSecond !== undefined)),
        ),
    ],
    perSecond: [[undefined, SELF], perSecond],
    delayedSteps: [
      [],
      (steps, held) =>
        steps.lowering.oneOf("void", field("Delayed.steps", held), delayed, (each) => lowerDelayed(steps, held, each)),
    ],
  };
}
