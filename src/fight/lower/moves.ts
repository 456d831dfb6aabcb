import {
  as,
  block,
  both,
  cases,
  declare,
  ending,
  freshId,
  int,
  leave,
  load,
  NOTHING,
  not,
  operation,
  store,
  variable,
  when,
} from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Aim, Condition, Game } from "../../language/tree/game.js";
import type { Step } from "../../language/tree/steps.js";
import { MOVE, SELF, SETTLED_PLACE, TARGET, type Term, type Variable, WAS_IN } from "../../language/tree/terms.js";
import { GROUP } from "../codes.js";
import { MOST_FIGHTERS } from "./facts.js";
import { harmfulOf } from "./harmful.js";
import { field, run } from "./lifted.js";
import type { Home } from "./lowering.js";
import { ANY_SIZE, sized } from "./numbers.js";
import type { Definitions } from "./rules.js";
import type { Steps } from "./steps.js";

const BYTES_OF_NAMED = 8;

/** The variables that `beforeAction` names. They lie in scratch memory, since the action reads them too. */
export function namedBytes({ beforeAction }: Game): number {
  return BYTES_OF_NAMED * beforeAction.filter(({ kind }) => kind === "let" || kind === "hold").length;
}

/** What the kernel asks the rules about moves and aims. */
export function moveRules(game: Game): Definitions {
  const { resources, conditions, aims, basicMoves, worth } = game;
  const homes = new Map<Variable, (named: Node) => Home>();
  const inMove = (body: (steps: Steps, move: Node, more: Node[]) => Node): Definitions[string] => [
    [SELF, TARGET, MOVE, undefined, WAS_IN],
    (steps, ...given) => {
      for (const [name, homeAt] of homes) steps.lowering.bind(name, homeAt(given[3]));
      steps.lowering.mayMeetFractions = [...homes.keys()].some(({ isChanged }) => isChanged);
      return body(steps, given[2], given);
    },
  ];
  const withCosts = (steps: Steps, use: (costs: [resource: Node, cost: Node][]) => Node): Node => {
    const costs = resources.flatMap(({ cost }, i) =>
      cost ? { resource: int(i), held: variable("int"), cost: steps.node(cost) } : [],
    );
    return ending(
      ...costs.map(({ held, cost }) => declare(held, cost)),
      use(costs.map(({ resource, held }) => [resource, held])),
    );
  };
  const meets = (isMeant: (condition: Condition) => boolean): Definitions[string] => [
    [MOVE, SELF, TARGET],
    (steps, move, self) =>
      allOf(
        conditions.filter(isMeant).map(({ test, basicMove, phase }) => {
          const holds = steps.node(test);
          if (basicMove !== undefined) return ifIs(field("Move.basic", move), basicMove + 1, holds);
          return phase === undefined ? holds : ifIs(field("Fighter.phase", self), phase, holds);
        }),
      ),
  ];
  const ofAim = (pick: (aim: Aim) => number | boolean): Definitions[string] => [
    [],
    (_, aim) =>
      cases(
        "int",
        aim,
        aims.map((each) => int(pick(each))),
      ),
  ];
  const byAim = (type: "int" | "real", pick: (aim: Aim) => Term | undefined): Definitions[string] => [
    [undefined, TARGET, SELF, MOVE],
    (steps, aim) => steps.lowering.oneOf(type, aim, aims.map(pick), (term) => (term ? steps.node(term) : int(1))),
  ];
  const actionOf = (action: Step, ofBasicMoves: readonly (Step | undefined)[]): Definitions[string] =>
    inMove((steps, move, given) => {
      steps.lowering.bind(SETTLED_PLACE, sized(given[5], MOST_FIGHTERS));
      const done = freshId();
      const own = (step: Step, basic: number): Node =>
        when(operation("==", field("Move.basic", move), int(basic)), block([steps.inner(step), leave(done)]));
      const ofBasics = ofBasicMoves.flatMap((step, i) => (step ? own(step, i + 1) : []));
      return block([...ofBasics, steps.inner(action)], "void", done);
    });
  const actions = [game.action, ...basicMoves.map(({ action = game.action }) => action)];

  return {
    canPay: [
      [MOVE, SELF],
      (steps, _, self) =>
        withCosts(steps, (costs) => allOf(costs.map(([resource, cost]) => run("canAfford", resource, self, cost)))),
    ],
    pay: [
      [MOVE, SELF],
      (steps, _, self) =>
        withCosts(steps, (costs) =>
          block(costs.map(([resource, cost]) => run("gainResource", resource, self, operation("-", int(0), cost)))),
        ),
    ],
    allowsMove: meets(({ readsTarget }) => !readsTarget),
    allowsTarget: meets(({ readsTarget }) => readsTarget),
    fitsPhase: meets(({ phase }) => phase !== undefined),
    worth: [[MOVE, SELF, TARGET], (steps) => steps.node(worth)],

    beforeAction: inMove((steps, _, [, , , named]) => {
      const { lowering } = steps;
      const keep: Parameters<Steps["step"]>[1] = (name, { node, size }) => {
        const [type, offset] = [
          name.isChanged && name.holds === "number" ? "real" : node.type,
          homes.size * BYTES_OF_NAMED,
        ];
        const homeAt = (start: Node): Home => {
          const address = operation("+", start, int(offset));
          const change = (value: Node): Node => store(`Inline.${type}`, address, as(type, value));
          return { node: load(type, `Inline.${type}`, address), size: name.isChanged ? ANY_SIZE : size, change };
        };
        homes.set(name, homeAt);
        lowering.bind(name, homeAt(named));
        return homeAt(named).change?.(node) as Node;
      };
      const goesOn = freshId();
      const all = (): Node[] => [...game.beforeAction.flatMap((step) => steps.step(step, keep)), leave(goesOn, int(1))];
      return block([steps.leftBy("stop", all), int(0)], "int", goesOn);
    }),
    action: actionOf(
      game.action.step,
      basicMoves.map(({ action }) => action?.step),
    ),
    harmfulAction: game.isGreedy ? actionOf(harmfulOf(game).action, harmfulOf(game).ofBasicMoves) : [[], () => NOTHING],
    afterAction: inMove((steps) => steps.inner(game.afterAction)),
    lineOfStrikingAtOnce: [
      [],
      (_, move) =>
        cases(
          "int",
          field("Move.basic", move),
          actions.map(({ lineOfTogether = 0 }) => int(lineOfTogether)),
        ),
    ],

    among: ofAim(({ among }) => GROUP[among]),
    reachesEach: ofAim(({ each }) => each),
    hasWhere: ofAim(({ where }) => where !== undefined),
    hasPriority: ofAim(({ priority }) => priority !== undefined),
    hasPreference: ofAim(({ preference }) => preference !== undefined),
    aimAllows: byAim("int", ({ where }) => where),
    priority: byAim("real", ({ priority }) => priority),
    preference: byAim("real", ({ preference }) => preference),
  };
}

/** A test that applies only where the number is that one. */
function ifIs(number: Node, meant: number, test: Node): Node {
  return not(both(operation("==", number, int(meant)), not(test)));
}

function allOf(tests: readonly Node[]): Node {
  if (tests.length <= 2) return tests.reduceRight((rest, test) => both(test, rest), int(1));
  const label = freshId();
  return block([...tests.map((test) => when(not(test), leave(label, int(0)))), int(1)], "int", label);
}
