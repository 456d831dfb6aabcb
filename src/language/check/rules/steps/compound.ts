import { RULES_LIMITS } from "../../../../limits.js";
import { grouped, hint, ParseError, quoted } from "../../../../text/wording.js";
import { LONE_VERBS, type VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import type { Step } from "../../../tree/steps.js";
import type { Term } from "../../../tree/terms.js";
import { type Checked, type Context, type Frame, scopeOf } from "../frame.js";
import { receivers } from "./receivers.js";

export function checkDo(context: Context, written: WrittenStep, frame: Frame, mayBeHalted: boolean): Checked {
  const { part, has } = written;
  let mayHalt = false;
  const check = (to: Term, inner: Frame): Step => {
    const own = has.to ? { ...inner, target: to } : inner;
    const checked =
      has.repeat || has.while
        ? checkLoop(context, written, own)
        : checkStepsOrProcedure(context, part, own, mayBeHalted || has.to !== undefined);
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

/** Some steps, or the procedure that is named in their place. */
function checkStepsOrProcedure(context: Context, part: Part, frame: Frame, mayBeHalted: boolean): Checked {
  const { checker } = context;
  const { procedures } = checker.declared;
  const name = part.text;
  const procedure = procedures.find((each) => each.name === name);
  const check = (steps: Part): Checked => context.steps(context, steps, frame, mayBeHalted);
  return checker.at(part, () => {
    if (procedure) {
      checker.used.add(procedure.part);
      return checker.unfold(`the procedure ${name}`, () => check(procedure.part));
    }
    if (name === undefined || LONE_VERBS.includes(name as VerbName)) return check(part);
    const known = procedures.map((each) => each.name);
    throw new ParseError(`there is no procedure ${quoted(name)}; ${hint(name, known, LONE_VERBS)}`);
  });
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
