import { block, cases, count, declare, int, NOTHING, not, variable, when } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Aim, Game } from "../../language/tree/game.js";
import type { MapEffect } from "../../language/tree/steps.js";
import { MOVE, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { field, run } from "./lifted.js";
import type { Definitions } from "./rules.js";
import type { Steps } from "./steps.js";

export function lowerMapEffect(steps: Steps, effect: MapEffect): Node {
  if (effect.kind === "walk") return walk(steps, effect);
  const to = steps.node(effect.to);
  if (effect.kind === "halt") return run("haltWalk", to);
  const given = effect.kind === "push" ? [effect.squares, effect.from] : [effect.square];
  return when(
    not(field("Fighter.isOut", to)),
    run(effect.kind, to, ...given.map((term) => steps.node(term)), int(effect.line)),
  );
}

/** The step's formula is worked out here, since it may read what the steps before have named. */
function walk(steps: Steps, { self, budget, rank, number, line }: MapEffect & { kind: "walk" }): Node {
  const [walker, spent, open, place] = [steps.node(self), variable("int"), variable("int"), variable("int")];
  const ranked = (term: Term): Node => {
    const stops = field("Walk.count", open);
    const [counting, each] = steps.lowering.repeated(stops, line, () =>
      when(run("supposeAt", open, place, walker), run("rankStop", open, place, steps.node(term))),
    );
    return when(run("followsStep", walker), block([counting, count(place, stops, each)]));
  };
  return block([
    declare(spent, steps.node(budget)),
    when(
      run("mayWalk", walker, spent),
      block([
        declare(open, run("openWalk", walker, spent)),
        rank ? ranked(rank) : NOTHING,
        run("takeWalk", open, walker, int(rank !== undefined), int(number)),
      ]),
    ),
  ]);
}

/** What the kernel asks the rules about the map. */
export function mapRules({ map, aims }: Game): Definitions {
  const fixed = (pick: (aim: Aim) => unknown): Definitions[string] => [
    [],
    (_, aim) =>
      aims.some(pick)
        ? cases(
            "int",
            aim,
            aims.map((each) => int(pick(each) !== undefined)),
          )
        : int(0),
  ];
  const oneOf = (steps: Steps, type: "int" | "real", which: Node, terms: readonly (Term | undefined)[]): Node =>
    terms.some(Boolean)
      ? steps.lowering.oneOf(type, which, terms, (term) => (term ? steps.node(term) : int(1)))
      : int(1);
  const ofSquares = (type: "int" | "real", part: "within" | "where" | "preference"): Definitions[string] => [
    [undefined, SELF, MOVE],
    (steps, aim) =>
      oneOf(
        steps,
        type,
        aim,
        aims.map(({ squares }) => squares?.[part]),
      ),
  ];
  return {
    costOfStep: [
      [undefined, SELF],
      (steps, kind) => oneOf(steps, "int", kind, map?.terrains.map(({ cost }) => cost) ?? []),
    ],
    barsTo: [[SELF], (steps) => (map?.bars ? steps.node(map.bars) : int(0))],
    reachOf: [[SELF], (steps) => (map?.reach ? steps.node(map.reach) : int(1))],
    aimsAtSquare: fixed(({ squares }) => squares),
    prefersSquare: fixed(({ squares }) => squares?.preference),
    hasArea: fixed(({ area }) => area),
    within: ofSquares("int", "within"),
    allowsSquare: ofSquares("int", "where"),
    preferenceOfSquare: ofSquares("real", "preference"),
    isInArea: [
      [undefined, TARGET, SELF, MOVE],
      (steps, aim) =>
        oneOf(
          steps,
          "int",
          aim,
          aims.map(({ area }) => area),
        ),
    ],
  };
}
