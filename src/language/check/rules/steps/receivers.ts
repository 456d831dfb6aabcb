import { ParseError } from "../../../../text/wording.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { list, onlyIf, type Step } from "../../../tree/steps.js";
import { type Group, type Term, type Variable, variable } from "../../../tree/terms.js";
import { misplaced } from "../../expressions/values.js";
import { type Context, type Frame, scopeOf } from "../frame.js";

/** What a step does to one fighter, or one of several things that it does. */
export interface Doing {
  check(to: Term, frame: Frame, amount?: Term): Step;
  /** Gives the step's amount. For a group it is worked out for each one before any is touched. */
  amount?(frame: Frame): Term;
}

/** The step for each fighter that it is done to. One who is picked from several is `it`. */
export function receivers(
  context: Context,
  { has }: WrittenStep,
  frame: Frame,
  byDefault: Term,
  doings: readonly Doing[],
): Step {
  const { to, where } = has;
  if (to === undefined) return list(...doings.map(({ check }) => check(byDefault, frame)));
  return context.checker.at(to, () => named(context, to, where, frame, doings));
}

function named(context: Context, to: Part, where: Part | undefined, frame: Frame, doings: readonly Doing[]): Step {
  const { checker, aims } = context;
  const { self, move } = frame;
  const scope = scopeOf(context, frame);
  const it = variable("fighter");
  const passes = (): Term | undefined => where && checker.flag(where, scopeOf(context, { ...frame, it }));
  const one = (inner: Frame): Step => onlyIf(passes(), list(...doings.map(({ check }) => check(it, inner))));
  const all = (group: Group, of: Term, aim?: number): Step => {
    const [test, place, line] = [passes(), variable("other"), checker.line ?? 0];
    const inner = { ...frame, it, places: new Map([...(frame.places ?? []), [it, place]]) };
    const each = doings.map(({ check, amount }) => {
      const ahead: { variable: Variable; value: Term } | undefined = amount && {
        variable: variable("number"),
        value: amount(inner),
      };
      return { amount: ahead, step: check(it, inner, ahead?.variable) };
    });
    return { kind: "each", group, of, self, aim, move, test, it, place, doings: each, line };
  };

  const name = to.text ?? "";
  const aim = scope.knows(name) ? -1 : aims.findIndex((each) => each.name.toLowerCase() === name.toLowerCase());
  if (aim >= 0) {
    const { readsMove, among, each, squares, area } = aims[aim];
    if (squares || area)
      throw new ParseError(`the aim ${aims[aim].name} is for moves alone; write to: everyone, with a where`);
    if (readsMove && move === undefined)
      throw new ParseError(`the aim ${aims[aim].name} reads move, and no move is being made here`);
    return each && among !== "self"
      ? all(among, self, aim)
      : { kind: "aimed", aim, self, move, it, step: one({ ...frame, it }) };
  }
  const value = checker.value(to, scope);
  if (value.type === "list" && value.group) return all(value.group, value.term);
  if (value.type !== "fighter") throw misplaced(name, value, "a fighter, a group such as enemies, or an aim");
  const step = onlyIf(value.mayBeNone ? it : undefined, one(where ? { ...frame, it } : frame));
  return list({ kind: "hold", variable: it, value: value.term }, step);
}
