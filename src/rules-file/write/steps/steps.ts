import { everyPart, printed } from "../../../engine/expression/syntax.js";
import { isRolled } from "../../../engine/expression/terms.js";
import { ParseError } from "../../../text/wording.js";
import { childOf } from "../../../text/yaml/node.js";
import { LONE_VERBS, STEP_KEYS, VERBS, type VerbName } from "../../read/grammar.js";
import { Part } from "../../read/part.js";
import { type Context, type Frame, type Local, scopeOf } from "../frame.js";
import { bookkeepingOf, writeLet } from "./bookkeeping.js";
import { writeDo, writeTogether } from "./compound.js";
import { amountOf, EFFECTS, WITH_AMOUNTS } from "./effects.js";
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
  const blank = new Part({ ...item.node, value: new Map(), text: "" }, item.path, item.mistakes);
  if (item.text !== undefined) {
    const verb = item.oneOf(VERB_NAMES, "step");
    if (!LONE_VERBS.includes(verb)) throw new ParseError(`${verb} needs a value, as in "${verb}: ..."`);
    return { verb, part: blank, has: {} };
  }
  const before = item.mistakes.length;
  const has = item.keys({ ...VERBS, ...STEP_KEYS });
  // JSON has no other way to give a key no value.
  for (const verb of LONE_VERBS) if (childOf(item.node, verb)?.value === null) has[verb] = blank;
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
  let isInDoubt = mayBeHalted;
  program.block("", () => {
    for (const item of list.items()) {
      item.attempt(() =>
        writer.at(item, () => {
          program.grow();
          const step = readStep(item);
          const halt = isInDoubt ? frame.halt : undefined;
          writer.verbs.add(step.verb);
          if (step.verb === "let") return writeLet(context, step.part, frame, locals);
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

/** While `halt` holds, counts and resources are still kept up, so that a fighter's last blow is not left out of them. */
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
  const isAside = has.if !== undefined || has.to !== undefined;
  const body = (): boolean => {
    if (verb === "then") return writeSteps(context, part, frame, halt !== undefined);
    if (verb === "stop") {
      program.add(frame.stop as string);
      return false;
    }
    if (verb === "together") return writeTogether(context, part, frame, halt !== undefined);
    if (verb === "do") return writeDo(context, step, frame, halt !== undefined);
    const bookkeeping = bookkeepingOf(context, step, frame, isAside ? Number.POSITIVE_INFINITY : own);
    if (bookkeeping) {
      receivers(context, step, frame, frame.self, bookkeeping);
      return verb === "endTurn";
    }
    const isOwn = ["summon", "leave", "win", "act"].includes(verb);
    if (frame.needsTo && !isOwn && !has.to)
      throw new ParseError('here a step says whom it is done to: add "to: self" or "to: target"');
    program.block(halt ? `if (!(${halt}))` : "", () =>
      receivers(context, step, frame, isOwn ? frame.self : (frame.target ?? frame.self), [
        {
          write: (to, inner, amount) =>
            verb === "react"
              ? writeReact(context, step, inner, to, reaction)
              : EFFECTS[verb]?.(context, step, inner, to, amount),
          amount: WITH_AMOUNTS.includes(verb) ? (inner) => amountOf(context, step, inner, inner.it) : undefined,
        },
      ]),
    );
    return !["heal", "revive", "summon"].includes(verb);
  };
  if (has.if === undefined) return body();

  const condition = has.if;
  const rolls = program.rolls;
  const holds = program.hold(condition.attempt(() => writer.flag(condition, scopeOf(context, frame))) ?? "false");
  if (program.rolls > rolls) writer.tellRolled(rolledIn(condition), holds);
  let mayHalt = false;
  program.block(`if (${holds})`, () => {
    mayHalt = part.attempt(body) ?? false;
  });
  program.block("else", () => {
    if (has.else) mayHalt = writeSteps(context, has.else, frame, halt !== undefined) || mayHalt;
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
