import { fieldsOf } from "../../../text/yaml/node.js";
import type { Part } from "../../read/part.js";
import type { Action, Clock, Condition, Game } from "../../tree/game.js";
import { list, type Step } from "../../tree/steps.js";
import {
  apply,
  choice,
  constant,
  fact,
  joined,
  logic,
  MOVE,
  SELF,
  SETTLED_PLACE,
  TARGET,
  WAS_IN,
} from "../../tree/terms.js";
import { quantity, type Scope, type Value } from "../expressions/values.js";
import { type Context, checkBlock, type Frame, Locals, OWN_MOVE, scopeOf } from "./frame.js";
import { checkStepsInto } from "./steps/steps.js";

/** On a clock, `greedy` is life a second. A move that takes no time counts as taking this. */
const LEAST_TIME = 0.001;
const AT_TARGET = { ...OWN_MOVE, target: TARGET };

/** Where an area's action is one `together`, nobody falls until all are reached. */
function lineOfTogether(steps: Part): number | undefined {
  const items = steps.items();
  const keys = items.map((item) => [...fieldsOf(item.node).keys()].join()).join(" ");
  return /^(?:let )*together$/.test(keys) ? (items.at(-1)?.node.place.line ?? 1) : undefined;
}

/** A move's steps: those before it, its action to each fighter aimed at, and those after it. */
export function checkMoves(context: Context): Pick<Game, "beforeAction" | "action" | "basicMoves" | "afterAction"> {
  const { has, basicMoves } = context.checker.declared;
  // One who is out may still make a move, as it falls or while it is down.
  const halt = logic("and", fact("out", SELF), WAS_IN);
  const frame: Frame = { ...AT_TARGET, isAction: true, hasSpot: true, halt, locals: new Locals() };
  const beforeAction: Step[] = [];
  if (has.beforeAction) checkStepsInto(beforeAction, context, has.beforeAction, frame, false);

  const places = new Map([[TARGET, choice(SETTLED_PLACE, SETTLED_PLACE, fact("place", TARGET))]]);
  const actionOf = (steps: Part): Action => ({
    step: checkBlock(context, steps, { ...frame, places }),
    lineOfTogether: lineOfTogether(steps),
  });
  return {
    beforeAction,
    basicMoves: basicMoves.map(({ name, has: own }) => ({ name, action: own.do && actionOf(own.do) })),
    action: has.action ? actionOf(has.action) : { step: list() },
    afterAction: has.afterAction ? checkBlock(context, has.afterAction, frame, true) : list(),
  };
}

/** They are checked last, when every `act` step is known. */
export function checkConditions(context: Context): Condition[] {
  const { checker, phases } = context;
  const { has, basicMoves } = checker.declared;
  const condition = (part: Part, applies: Pick<Condition, "basicMove" | "phase"> = {}): Condition => {
    const read = new Set<string>();
    const test = part.attempt(() => checker.flag(part, scopeOf(context, AT_TARGET, false, read))) ?? constant(true);
    return { test, readsTarget: read.has("target"), ...applies };
  };
  return [
    ...(has.legal?.items() ?? []).map((part) => condition(part)),
    ...basicMoves.flatMap(({ has: { when } }, basicMove) => (when ? condition(when, { basicMove }) : [])),
    ...phases.map(({ test }, i) => condition(test, { phase: i + 1 })),
  ];
}

export function checkDefaultMove(context: Context, clock: Clock | undefined): Pick<Game, "worth" | "learnsDefault"> {
  const { checker } = context;
  const { defaultMove } = checker.declared.has;
  const word = defaultMove?.text?.toLowerCase();
  const greedy = (): Value => {
    checker.verbs.add("greedy");
    const taken = fact("greedy", MOVE, SELF, TARGET);
    const time = clock && apply("max", constant(LEAST_TIME), joined(clock.cast ?? constant(0), "+", clock.recovery));
    return quantity(time ? joined(taken, "/", time) : taken, false);
  };
  if (defaultMove === undefined || word === "best") return { worth: greedy().term, learnsDefault: true };
  if (word === "first") return { learnsDefault: false };
  const scope = scopeOf(context, AT_TARGET, false);
  const find: Scope["find"] = (name, from = withGreedy) =>
    scope.find(name, from) ?? (name === "greedy" ? greedy() : undefined);
  const withGreedy: Scope = { ...scope, find, names: () => [...scope.names(), "greedy"] };
  return { worth: defaultMove.attempt(() => checker.worth(defaultMove, withGreedy)), learnsDefault: false };
}
