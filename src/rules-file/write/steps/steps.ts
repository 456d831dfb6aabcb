import { everyPart, printed } from "../../../engine/expression/syntax.js";
import { isRolled } from "../../../engine/expression/terms.js";
import { RULES_LIMITS } from "../../../limits.js";
import { grouped, hint, ParseError, quoted } from "../../../text/wording.js";
import { LONE_VERBS, STEP_KEYS, VERBS, type VerbName } from "../../read/grammar.js";
import { Part } from "../../read/part.js";
import { type Context, type Frame, type Local, scopeOf } from "../frame.js";
import { BOOKKEEPING, writeLet } from "./bookkeeping.js";
import { EFFECTS } from "./effects.js";
import { writeReact } from "./reactions.js";
import { receivers } from "./receivers.js";

export interface Step {
  readonly verb: VerbName;
  /** What follows the verb. It is blank in a step of one word. */
  readonly part: Part;
  readonly has: Partial<Record<keyof typeof STEP_KEYS, Part>>;
}

const VERB_NAMES = Object.keys(VERBS) as VerbName[];

function readStep(item: Part): Step {
  if (item.text !== undefined) {
    const verb = item.oneOf(VERB_NAMES, "step");
    if (!LONE_VERBS.includes(verb)) throw new ParseError(`${verb} needs a value, as in "${verb}: ..."`);
    return { verb, part: new Part({ ...item.node, value: new Map(), text: "" }, item.path, item.mistakes), has: {} };
  }
  const before = item.mistakes.length;
  const has = item.keys({ ...VERBS, ...STEP_KEYS });
  const [verb, second] = VERB_NAMES.filter((name) => has[name]);
  if (verb === undefined) {
    const advice = has.if ? "then" : has.repeat || has.while || has.to ? "do" : `one of ${VERB_NAMES.join(", ")}`;
    throw item.mistakes.length > before
      ? item.reported()
      : new ParseError(`this step does nothing; it needs ${advice}`);
  }
  if (second) throw new ParseError(`one step has both ${verb} and ${second}; start each with a "-" of its own`);
  const takes = ["if", "else", ...VERBS[verb].takes];
  for (const [key, part] of Object.entries(has))
    if (key !== verb && !takes.includes(key))
      part.reject(`a ${verb} step has no ${key}; it may have ${takes.join(", ")}`);
  if (!has.if && (has.else || verb === "then")) throw new ParseError(`${has.else ? "else" : "then"} needs an if`);
  if (has.where && !has.to) throw new ParseError("where needs a group under to, such as to: enemies");
  if (verb === "let" && has.if)
    throw new ParseError("a let has no if; write if(test, a, b) in its formula, or use set");
  return { verb, part: has[verb] as Part, has };
}

/** Writes a list of steps, and `then` where their named values are still known. Says whether they may have ended the fight, or put the fighter out. */
export function writeSteps(
  context: Context,
  list: Part,
  outer: Frame,
  mayBeHalted = false,
  then?: (locals: readonly Local[]) => void,
): boolean {
  const { writer } = context;
  const { program } = writer;
  const locals: Local[] = [...outer.locals];
  const frame = { ...outer, locals };
  const label = program.name();
  let isInDoubt = mayBeHalted;
  program.block(`${label}:`, () => {
    for (const item of list.items()) {
      item.attempt(() =>
        writer.at(item, () => {
          program.grow();
          const step = readStep(item);
          const halt = isInDoubt ? frame.halt : undefined;
          if (step.verb === "let") {
            if (halt) program.add(`if (${halt}) break ${label};`);
            return writeLet(context, step.part, frame, locals);
          }
          const reaction = step.verb === "react" ? program.hold("0") : "";
          if (reaction) {
            const words = ["none", ...writer.declared.reactions.map(({ name }) => name)];
            locals.push({ name: "reaction", value: { type: "word", code: reaction, words } });
          }
          isInDoubt = writeStep(context, step, frame, halt, outer.locals.length, reaction) || isInDoubt;
        }),
      );
    }
    then?.(locals);
  });
  return isInDoubt;
}

/** Counts and resources are kept up after the blow that ends a fight, so that the last blow is not left out of them. */
function writeStep(
  context: Context,
  step: Step,
  frame: Frame,
  halt: string | undefined,
  own: number,
  reaction: string,
): boolean {
  const { writer } = context;
  const { program } = writer;
  const { verb, part, has } = step;
  const isAside = (): boolean => has.if !== undefined || has.to !== undefined;
  const body = (): boolean => {
    if (verb === "then") return writeSteps(context, part, frame, halt !== undefined);
    if (verb === "stop") {
      program.add(`break ${frame.stop};`);
      return false;
    }
    const keep = BOOKKEEPING[verb];
    if (keep) {
      receivers(context, step, frame, frame.self, (to, inner) =>
        keep(context, step, inner, to, isAside() ? Number.POSITIVE_INFINITY : own),
      );
      return verb === "endTurn";
    }
    program.block(halt ? `if (!(${halt}))` : "", () => {
      if (verb === "together") writeSteps(context, part, { ...frame, halt: undefined });
      else if (verb === "do") {
        receivers(context, step, frame, "", (to, inner) =>
          writeDo(context, step, to ? { ...inner, target: to } : inner),
        );
      } else {
        const isOwn = ["summon", "leave", "win", "act"].includes(verb);
        if (frame.needsTo && !isOwn && !has.to)
          throw new ParseError('here a step says whom it is done to: add "to: self" or "to: target"');
        receivers(context, step, frame, isOwn ? frame.self : (frame.target ?? frame.self), (to, inner) =>
          verb === "react" ? writeReact(context, step, inner, to, reaction) : EFFECTS[verb]?.(context, step, inner, to),
        );
      }
    });
    return verb !== "heal";
  };
  if (has.if === undefined) return body();

  const condition = has.if;
  const rolls = program.rolls;
  const test = program.apart(() => {
    const holds = program.hold(condition.attempt(() => writer.flag(condition, scopeOf(context, frame))) ?? "false");
    if (program.rolls > rolls) writer.tellRolled(rolledIn(condition), holds);
    return holds;
  });
  let mayHalt = false;
  program.block(halt && program.rolls > rolls ? `if (!(${halt}))` : "", () => {
    program.addAll(test.lines);
    program.block(`if (${test.result})`, () => {
      mayHalt = part.attempt(body) ?? false;
    });
    program.block("else", () => {
      if (has.else) mayHalt = writeSteps(context, has.else, frame, halt !== undefined) || mayHalt;
    });
  });
  return mayHalt;
}

/** The tests of a condition that roll dice, for a replay. */
function rolledIn(condition: Part): string {
  const whole = condition.attempt(() => condition.expression());
  const tests = whole?.kind === "chain" && whole.operators[0] === "and" ? whole.parts : [];
  const rolled = tests.filter((test) => everyPart(test).some(isRolled));
  return rolled.map(printed).join(" and ") || (condition.text ?? "");
}

/** Some steps, or the procedure that is named in their place. */
function writeStepsOrProcedure(context: Context, part: Part, frame: Frame): void {
  const { writer } = context;
  const name = part.text;
  const known = writer.declared.procedures.map((each) => each.name);
  const procedure = writer.declared.procedures.find((each) => each.name === name);
  writer.at(part, () => {
    if (procedure) return writer.unfold(`the procedure ${name}`, () => writeSteps(context, procedure.part, frame));
    if (name === undefined || LONE_VERBS.includes(name as VerbName)) return writeSteps(context, part, frame);
    throw new ParseError(`there is no procedure ${quoted(name)}; ${hint(name, known, LONE_VERBS)}`);
  });
}

function writeDo(context: Context, { part, has }: Step, frame: Frame): void {
  const { writer } = context;
  const { program } = writer;
  const { repeat, while: condition } = has;
  if (!repeat && !condition) {
    program.block(has.to && frame.halt ? `if (!(${frame.halt}))` : "", () =>
      writeStepsOrProcedure(context, part, frame),
    );
    return;
  }
  const scope = scopeOf(context, frame);
  const times = repeat?.attempt(() => writer.whole(repeat, scope));
  if (times) writer.tellRolled("times", times);
  const [loop, i] = [program.name(), program.name()];
  program.block(`${loop}: for (let ${i} = 0; ${times ? `${i} < ${times}` : ""}; ${i}++)`, () => {
    if (frame.halt) program.add(`if (${frame.halt}) break;`);
    if (condition) program.add(`if (!${condition.attempt(() => writer.flag(condition, scope))}) break;`);
    const most = RULES_LIMITS.repeats;
    program.failIf(`${i} === ${most}`, () => `these steps repeat without end: more than ${grouped(most)} times`);
    writeStepsOrProcedure(context, part, { ...frame, loop });
  });
}
