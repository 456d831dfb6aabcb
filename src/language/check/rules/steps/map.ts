import { ParseError } from "../../../../text/wording.js";
import type { VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import type { Step } from "../../../tree/steps.js";
import { constant, fact, joined, type Term } from "../../../tree/terms.js";
import { asSquare } from "../../expressions/map.js";
import { ranking } from "../../expressions/values.js";
import { type Context, type Frame, scopeOf } from "../frame.js";

// The steps that move fighters.

type Check = (context: Context, written: WrittenStep, frame: Frame, to: Term) => Step;

function requireMap({ checker }: Context): void {
  if (!checker.declared.map) throw new ParseError("this game has no map; give it one, as in map: { grid: squares }");
}

export function squareIn(context: Context, part: Part, frame: Frame): Term {
  requireMap(context);
  return context.checker.at(part, () => asSquare(part.expression(), scopeOf(context, frame)));
}

export const MAP_STEPS: Partial<Record<VerbName, Check>> = {
  walk(context, { part, has: { lowest, highest } }, frame) {
    const { checker, walks } = context;
    requireMap(context);
    if (lowest && highest) throw new ParseError("a script picks the lowest or the highest, and not both");
    const [by, line] = [lowest ?? highest, checker.line ?? 0];
    const rank = by && ranking(checker.number(by, scopeOf(context, frame, false)));
    if (!by) checker.verbs.add("open walk");
    return {
      kind: "walk",
      self: frame.self,
      budget: checker.whole(part, scopeOf(context, frame)),
      rank: rank && lowest ? joined(constant(0), "-", rank) : rank,
      number: walks.push(line),
      line,
    };
  },

  push(context, { part, has }, frame, to) {
    requireMap(context);
    const from = has.from ? squareIn(context, has.from, frame) : fact("square", frame.self);
    const squares = context.checker.whole(part, scopeOf(context, frame));
    return { kind: "push", to, squares, from, line: context.checker.line ?? 0 };
  },

  teleport: (context, { part }, frame, to) => ({
    kind: "teleport",
    to,
    square: squareIn(context, part, frame),
    line: context.checker.line ?? 0,
  }),

  halt(context, _written, _frame, to) {
    requireMap(context);
    return { kind: "halt", to };
  },
};
