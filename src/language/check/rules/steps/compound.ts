import { RULES_LIMITS } from "../../../../limits.js";
import { grouped } from "../../../../text/wording.js";
import type { WrittenStep } from "../../../read/step.js";
import { list, onlyIf, type Step } from "../../../tree/steps.js";
import { fact, type Term, variable } from "../../../tree/terms.js";
import { type Checked, type Context, type Frame, scopeOf } from "../frame.js";
import { checkAfter } from "./delayed.js";
import { fighterIn } from "./effects.js";
import { checkStepsOrProcedure, procedureCalled } from "./procedures.js";
import { receivers } from "./receivers.js";

export function checkDo(context: Context, written: WrittenStep, frame: Frame, mayBeHalted: boolean): Checked {
  const { by } = written.has;
  if (by === undefined) return checkOwnDo(context, written, frame, mayBeHalted);
  const [self, doer] = [variable("fighter"), fighterIn(context, by, frame)];
  const source = frame.source ?? procedureCalled(context.checker.declared, written.part.text)?.name ?? "do";
  const theirs: Frame = {
    ...frame,
    ...{ self, target: frame.self, held: undefined, doer: undefined, source },
    ...{ halt: fact("out", self), isAction: false, isInLoop: false, isTriggered: true },
  };
  const { step, mayHalt } = checkOwnDo(context, written, theirs, true);
  return { step: list({ kind: "hold", variable: self, value: doer }, onlyIf(self, step)), mayHalt };
}

function checkOwnDo(context: Context, written: WrittenStep, frame: Frame, mayBeHalted: boolean): Checked {
  const { part, has } = written;
  let mayHalt = false;
  const steps = (own: Frame): Checked =>
    has.repeat || has.while
      ? checkLoop(context, written, own)
      : checkStepsOrProcedure(context, part, own, mayBeHalted || has.to !== undefined);
  const check = (to: Term, inner: Frame): Step => {
    const own = has.to ? { ...inner, target: to } : inner;
    if (has.after) return checkAfter(context, has.after, own, steps);
    const checked = steps(own);
    mayHalt = checked.mayHalt;
    return checked.step;
  };
  const all = (): Step => receivers(context, written, frame, frame.self, [{ check }]);
  const step = has.repeat || has.while || has.to ? checkRepeated(context, frame, all) : all();
  return { step, mayHalt };
}

/** A named value that the steps turn into a fraction is one from their second time on, so they are checked again for that. */
function checkRepeated({ fractions }: Context, { locals }: Frame, check: () => Step): Step {
  for (;;) {
    const before = fractions.length;
    const step = check();
    if (!fractions.slice(before).some((local) => locals.find(local.name) === local)) return step;
  }
}

function checkLoop(context: Context, { part, has }: WrittenStep, frame: Frame): Checked {
  const { checker } = context;
  const { repeat, while: condition } = has;
  const scope = scopeOf(context, frame);
  const count = repeat?.attempt(() => checker.whole(repeat, scope));
  const times: Term | undefined = count && { kind: "told", label: "times", isFlag: false, parts: [count] };
  const test = condition?.attempt(() => checker.flag(condition, scope));
  const failure = checker.failure(
    () => `these steps repeat without end: more than ${grouped(RULES_LIMITS.repeats)} times`,
  );
  const { step, mayHalt } = checkStepsOrProcedure(context, part, { ...frame, isInLoop: true }, false);
  // With nobody left to fight, its test might never fail.
  return {
    step: { kind: "loop", times, test, halt: frame.halt, endsWithFight: mayHalt && !repeat, step, failure },
    mayHalt,
  };
}
