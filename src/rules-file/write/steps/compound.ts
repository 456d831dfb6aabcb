import { RULES_LIMITS } from "../../../limits.js";
import { grouped, hint, ParseError, quoted } from "../../../text/wording.js";
import { LONE_VERBS, type VerbName } from "../../read/grammar.js";
import type { Part } from "../../read/part.js";
import { type Context, type Frame, HAS_ENDED, leavingWith, scopeOf } from "../frame.js";
import { fallRoutine } from "../hits.js";
import { receivers } from "./receivers.js";
import type { Step } from "./steps.js";

// The steps that hold others. Like `writeSteps`, each says whether the fighter may be halted afterwards.

export function writeTogether(context: Context, steps: Part, frame: Frame, mayBeHalted: boolean): boolean {
  const { program } = context.writer;
  const fall = fallRoutine(context);
  program.add("fight.moment.beginTogether();");
  context.steps(context, steps, leavingWith(frame, `${fall}(fight);`), mayBeHalted);
  program.add(`${fall}(fight);`);
  return true;
}

export function writeDo(context: Context, step: Step, frame: Frame, mayBeHalted: boolean): boolean {
  const { part, has } = step;
  let mayHalt = false;
  const write = (to: string, inner: Frame): void => {
    const own = to ? { ...inner, target: to } : inner;
    mayHalt =
      has.repeat || has.while
        ? writeLoop(context, step, own)
        : writeStepsOrProcedure(context, part, own, mayBeHalted || has.to !== undefined);
  };
  const all = (): void => receivers(context, step, frame, "", [{ write }]);
  if (has.repeat || has.while || has.to) writeRepeated(context, frame, all);
  else all();
  return mayHalt;
}

/** A named value that the steps turn into a fraction is one from their second time on, so they are written again for that. */
function writeRepeated({ writer: { program } }: Context, { locals }: Frame, write: () => void): void {
  const wholes = (): number => locals.filter(({ value }) => value?.type === "number" && value.isWhole).length;
  for (;;) {
    const before = wholes();
    const { lines } = program.apart(write);
    if (wholes() < before) continue;
    program.addAll(lines);
    return;
  }
}

/** Some steps, or the procedure that is named in their place. */
function writeStepsOrProcedure(context: Context, part: Part, frame: Frame, mayBeHalted: boolean): boolean {
  const { writer } = context;
  const { procedures } = writer.declared;
  const name = part.text;
  const known = procedures.map((each) => each.name);
  const procedure = procedures.find((each) => each.name === name);
  const write = (steps: Part): boolean => context.steps(context, steps, frame, mayBeHalted);
  return writer.at(part, () => {
    if (procedure) {
      writer.used.add(procedure.part);
      return writer.unfold(`the procedure ${name}`, () => write(procedure.part));
    }
    if (name === undefined || LONE_VERBS.includes(name as VerbName)) return write(part);
    throw new ParseError(`there is no procedure ${quoted(name)}; ${hint(name, known, LONE_VERBS)}`);
  });
}

function writeLoop(context: Context, { part, has }: Step, frame: Frame): boolean {
  const { writer } = context;
  const { program } = writer;
  const { repeat, while: condition } = has;
  const scope = scopeOf(context, frame);
  const [loop, i] = [program.name(), program.name()];
  let mayHalt = false;
  program.block(frame.halt ? `if (!(${frame.halt}))` : "", () => {
    const times = repeat?.attempt(() => writer.whole(repeat, scope));
    if (times) writer.tellRolled("times", times);
    program.block(`${loop}: for (let ${i} = 0; ${times ? `${i} < ${times}` : ""}; ${i}++)`, () => {
      if (frame.halt) program.add(`if (${frame.halt}) break;`);
      if (condition) program.add(`if (!${condition.attempt(() => writer.flag(condition, scope))}) break;`);
      const most = RULES_LIMITS.repeats;
      program.failIf(`${i} === ${most}`, () => `these steps repeat without end: more than ${grouped(most)} times`);
      mayHalt = writeStepsOrProcedure(context, part, { ...frame, loop: `break ${loop};` }, false);
      // With nobody left to fight, its test might never fail.
      if (mayHalt && !repeat) program.add(`if (${HAS_ENDED}) break;`);
    });
  });
  return mayHalt;
}
