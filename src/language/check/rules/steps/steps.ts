import { ParseError } from "../../../../text/wording.js";
import type { Part } from "../../../read/part.js";
import { readStep, type WrittenStep } from "../../../read/step.js";
import { everyPart, isRolled, printed } from "../../../read/syntax.js";
import { list, onlyIf, type Step } from "../../../tree/steps.js";
import { constant, not, type Term, type Variable, variable } from "../../../tree/terms.js";
import { type Checked, type Context, type Frame, Locals, scopeOf } from "../frame.js";
import { bookkeepingOf } from "./bookkeeping.js";
import { checkDo } from "./compound.js";
import { amountOf, EFFECTS, WITH_AMOUNTS } from "./effects.js";
import { checkLet } from "./locals.js";
import { MAP_STEPS } from "./map.js";
import { checkReact } from "./reactions.js";
import { receivers } from "./receivers.js";

const NOTHING: Checked = { step: list(), mayHalt: false };

export function checkSteps(context: Context, items: Part, outer: Frame, mayBeHalted = false): Checked {
  const steps: Step[] = [];
  const mayHalt = checkStepsInto(steps, context, items, { ...outer, locals: new Locals(outer.locals) }, mayBeHalted);
  return { step: { kind: "list", steps, line: items.node.place.line }, mayHalt };
}

/** Adds to `steps`, and what they name to the frame's own locals. */
export function checkStepsInto(
  steps: Step[],
  context: Context,
  items: Part,
  frame: Frame,
  mayBeHalted: boolean,
): boolean {
  const { checker } = context;
  let isInDoubt = mayBeHalted;
  const checkItem = (item: Part): void => {
    const written = readStep(item);
    checker.verbs.add(written.verb);
    if (written.verb === "let") {
      checkLet(steps, context, written.part, frame);
      return;
    }
    const reaction = { ...variable("other"), isChanged: true };
    if (written.verb === "react") {
      const words = [...new Set(["none", ...checker.declared.reactions.map(({ name }) => name)])];
      steps.push({ kind: "hold", variable: reaction, value: constant(0) });
      frame.locals.add({ name: "reaction", value: { type: "word", term: reaction, words } });
    }
    const { step, mayHalt } = withCondition(context, written, frame, isInDoubt ? frame.halt : undefined, reaction);
    steps.push(step);
    isInDoubt ||= mayHalt;
  };
  for (const item of items.items()) item.attempt(() => checker.at(item, () => checker.part(() => checkItem(item))));
  return isInDoubt;
}

function withCondition(
  context: Context,
  written: WrittenStep,
  frame: Frame,
  halt: Term | undefined,
  reaction: Variable,
): Checked {
  const { checker } = context;
  const { if: condition, else: others } = written.has;
  const body = (): Checked => checkStep(context, written, frame, halt, reaction);
  if (condition === undefined) return body();
  const { rolls } = checker;
  const holds = condition.attempt(() => checker.flag(condition, scopeOf(context, frame))) ?? constant(false);
  const test: Term =
    checker.rolls > rolls ? { kind: "told", label: rolledIn(condition), isFlag: true, parts: [holds] } : holds;
  const { step, mayHalt } = written.part.attempt(body) ?? NOTHING;
  const otherwise = others ? checkSteps(context, others, frame, halt !== undefined) : NOTHING;
  return { step: { kind: "if", test, step, otherwise: otherwise.step }, mayHalt: mayHalt || otherwise.mayHalt };
}

/** While `halt` holds, counts and resources are still kept up, so that a fighter's last blow is not left out of them. */
function checkStep(
  context: Context,
  written: WrittenStep,
  frame: Frame,
  halt: Term | undefined,
  reaction: Variable,
): Checked {
  const { verb, part, has } = written;
  const mayBeHalted = halt !== undefined;
  if (verb === "then") return checkSteps(context, part, frame, mayBeHalted);
  const isFlow = (verb === "do" && !has.after) || (verb === "stop" && frame.source !== "initiative");
  const bookkeeping = bookkeepingOf(context, written, frame);
  if (frame.onlyKeepsCount && !isFlow && (!bookkeeping || verb === "endTurn"))
    throw new ParseError(`here steps only name values, count, say and change what fighters keep, so none can ${verb}`);
  if (verb === "stop") return { step: { kind: "stop" }, mayHalt: false };
  if (verb === "do") return checkDo(context, written, frame, mayBeHalted);
  if (verb === "together") {
    const line = context.checker.line ?? 0;
    return { step: { kind: verb, step: checkSteps(context, part, frame, mayBeHalted).step, line }, mayHalt: true };
  }
  if (bookkeeping)
    return { step: receivers(context, written, frame, frame.self, bookkeeping), mayHalt: verb === "endTurn" };

  const isOwn = ["summon", "leave", "win", "act", "walk", "teleport"].includes(verb);
  if (frame.needsTo && !isOwn && !has.to)
    throw new ParseError('here a step says whom it is done to: add "to: self" or "to: target"');
  const step = receivers(context, written, frame, isOwn ? frame.self : (frame.target ?? frame.self), [
    {
      check: (to, inner, amount) =>
        verb === "react"
          ? checkReact(context, written, inner, to, reaction)
          : ((EFFECTS[verb] ?? MAP_STEPS[verb])?.(context, written, inner, to, amount) as Step),
      amount: WITH_AMOUNTS.includes(verb) ? (inner) => amountOf(context, written, inner, inner.it) : undefined,
    },
  ]);
  return {
    step: onlyIf(halt && not(halt), step),
    mayHalt: !["heal", "revive", "summon", "halt", "interrupt", "delay"].includes(verb),
  };
}

/** The tests of a condition that roll dice, for a replay. */
function rolledIn(condition: Part): string {
  const whole = condition.attempt(() => condition.expression());
  const tests = whole?.kind === "chain" && whole.operators[0] === "and" ? whole.parts : [];
  const rolled = tests.filter((test) => everyPart(test).some(isRolled));
  return rolled.map(printed).join(" and ") || (condition.text ?? "");
}
