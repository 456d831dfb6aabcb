import { RULES_LIMITS } from "../../../../limits.js";
import { ParseError } from "../../../../text/wording.js";
import type { Part } from "../../../read/part.js";
import { type DelayedSteps, ROLES_DELAYED, type Step } from "../../../tree/steps.js";
import { type Term, type Variable, variable } from "../../../tree/terms.js";
import { requireClock } from "../clock.js";
import { type Checked, type Context, type Frame, type Local, Locals, ownsMove, scopeOf } from "../frame.js";
import { doerIn } from "./effects.js";
import { localLike } from "./locals.js";

/** Steps that are done later, even if their fighter is out by then. They keep a copy of each named value that they use. */
export function checkAfter(context: Context, after: Part, frame: Frame, check: (frame: Frame) => Checked): Step {
  const { checker } = context;
  requireClock(context);
  const time = checker.time(after, scopeOf(context, frame));
  const { self, target, move, mover, isAction, needsTo, source } = frame;
  const given = { self, target, move, mover, doer: doerIn(frame) === self ? undefined : doerIn(frame) };
  const own = new Map<Term, Variable>();
  const roles: Partial<Record<keyof typeof given, Variable>> = {};
  for (const role of ROLES_DELAYED) {
    const term = given[role];
    if (term && !own.has(term))
      roles[role] = own.set(term, variable(/move$|doer/.test(role) ? "other" : "fighter")).get(term);
  }
  const copies = new Map<Local, Local & { value: object }>();
  const find = (name: string): Local | undefined => {
    const local = frame.locals.find(name);
    if (local?.value === undefined || copies.has(local)) return local && (copies.get(local) ?? local);
    if (local.value.type === "pool")
      throw new ParseError(`steps that are done later cannot use the pool ${name}; name a number of it`);
    if (copies.size === RULES_LIMITS.valuesDelayed)
      throw new ParseError(`steps that are done later can use at most ${RULES_LIMITS.valuesDelayed} named values`);
    local.isRead = true;
    local.unreadChange = undefined;
    return copies.set(local, { name: local.name, value: localLike(context, local.value) }).get(local);
  };
  const inner = (term: Term | undefined): Term | undefined => term && own.get(term);
  const { step } = check({
    ...{
      self: inner(self) as Term,
      target: inner(target),
      move: inner(move),
      mover: inner(mover),
      doer: inner(given.doer),
    },
    ...{ isAction, needsTo, source, hasSpot: frame.hasSpot && ownsMove(frame), isTriggered: true },
    locals: new Locals({ find, names: () => frame.locals.names() }),
  });
  const delayed: DelayedSteps = {
    roles,
    values: [...copies.values()].map(({ value }) => ({ variable: value.term, isNumber: value.type === "number" })),
    step: { kind: "block", step },
  };
  context.delayed.push(delayed);
  const values = [...copies.keys()].map(({ value }) => value?.term as Term);
  return { kind: "putOff", delayed, roles: given, values, time, line: checker.line ?? 0 };
}
