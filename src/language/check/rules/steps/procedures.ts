import { onceEach } from "../../../../once-each.js";
import { hint, ParseError, quoted } from "../../../../text/wording.js";
import { isList, isMap, type Node, textOf } from "../../../../text/yaml/node.js";
import type { Declarations, NamedFormula } from "../../../read/declarations.js";
import { LONE_VERBS, type VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import { printed } from "../../../read/syntax.js";
import { list, type Procedure } from "../../../tree/steps.js";
import { fact, logic, type Term, variable } from "../../../tree/terms.js";
import type { Value } from "../../expressions/values.js";
import { type Checked, type Context, type Frame, type Local, Locals, scopeOf } from "../frame.js";
import { letStep, localLike, valueToName } from "./locals.js";

const nameIn = (call: string): string => call.replace(/\s*\(.*$/s, "");

export function procedureCalled({ procedures }: Declarations, text: string | undefined): NamedFormula | undefined {
  const name = text && nameIn(text);
  return procedures.find((each) => each.name === text) ?? procedures.find((each) => each.name === name);
}

/** The procedures that lead back to themselves. */
const selfCalling = onceEach((declared: Declarations): Set<NamedFormula> => {
  const calledIn = ({ value }: Node): NamedFormula[] => {
    if (isList(value)) return value.flatMap(calledIn);
    if (!isMap(value)) return [];
    return [procedureCalled(declared, textOf(value.get("do"))) ?? [], ...[...value.values()].map(calledIn)].flat();
  };
  const calls = new Map(declared.procedures.map((each) => [each, [...new Set(calledIn(each.part.node))]]));
  const callsItself = (procedure: NamedFormula): boolean => {
    const reached = new Set(calls.get(procedure));
    // A set's loop also visits what is added on the way.
    for (const each of reached) for (const next of calls.get(each) ?? []) reached.add(next);
    return reached.has(procedure);
  };
  return new Set(declared.procedures.filter(callsItself));
});

/** Some steps, or the procedure that is named in their place. It is spelled out there, unless it calls itself. */
export function checkStepsOrProcedure(context: Context, part: Part, frame: Frame, mayBeHalted: boolean): Checked {
  const { checker } = context;
  const { declared } = checker;
  const { text } = part;
  const procedure = procedureCalled(declared, text);
  return checker.at(part, () => {
    if (procedure === undefined) {
      if (text === undefined || LONE_VERBS.includes(text as VerbName))
        return context.steps(context, part, frame, mayBeHalted);
      const known = declared.procedures.map(({ name }) => name);
      throw new ParseError(`there is no procedure ${quoted(nameIn(text))}; ${hint(nameIn(text), known, LONE_VERBS)}`);
    }
    const { name, parameters } = procedure;
    const given = givenTo(procedure, part);
    checker.used.add(procedure.part);
    if (selfCalling(declared).has(procedure)) return checkCall(context, procedure, given, frame);
    const [scope, locals] = [scopeOf(context, frame), new Locals(frame.locals)];
    const lets = given.map((each, i) => {
      const local: Local = { name: parameters[i], value: undefined };
      locals.add(local);
      const value = valueToName(context, each, scope);
      return letStep(context, local, value.type === "word" ? { ...value, isOpen: true } : value);
    });
    const { step, mayHalt } = checker.unfold(`the procedure ${name}`, () =>
      context.steps(context, procedure.part, { ...frame, locals }, mayBeHalted),
    );
    return { step: list(...lets, step), mayHalt };
  });
}

function givenTo({ name, parameters }: NamedFormula, part: Part): Part[] {
  const call = part.text === name ? undefined : part.expression();
  const given = call?.kind === "call" ? call.parts.map((each) => part.piece(printed(each))) : [];
  if (given.length === parameters.length && (call === undefined || given.length > 0)) return given;
  throw new ParseError(`write this procedure as ${name}${parameters.length > 0 ? `(${parameters.join(", ")})` : ""}`);
}

/** All that is known of a parameter's type. */
function kindOf(value: Value): unknown {
  return value.type === "number" ? value.isWhole : value.type === "fighter" ? [value.mayBeNone] : value.type;
}

/** It knows its parameters and the fighters and move of its caller, but none of that one's named values. */
function checkCall(context: Context, declared: NamedFormula, given: Part[], frame: Frame): Checked {
  const { checker, procedures, names } = context;
  const scope = scopeOf(context, frame);
  const values = given.map((part) => valueToName(context, part, scope));
  const { self, target, move, mover, isAction, hasSpot, needsTo, source, onlyKeepsCount, knows } = frame;
  const roles = [...new Set([self, target, move, mover])].filter((term) => term !== undefined);
  const setting = { isAction, hasSpot, needsTo, source, onlyKeepsCount, knows };
  const places = [self, target, move, mover].map((term) => term && roles.indexOf(term));
  const key = JSON.stringify([declared.name, values.map(kindOf), places, setting, frame.halt !== undefined]);
  if (!procedures.has(key)) {
    const own = roles.map((term) => variable(term === move ? "other" : "fighter"));
    const inner = (term: Term | undefined): Term | undefined => term && own[roles.indexOf(term)];
    const likes = values.map((value) =>
      localLike(context, value.type === "word" ? { ...value, words: names.words, isOpen: true } : value),
    );
    const procedure: Procedure = {
      parameters: [
        ...own.map((each) => ({ variable: each, isNumber: false })),
        ...likes.map(({ term, type }) => ({ variable: term, isNumber: type === "number" })),
      ],
    };
    procedures.set(key, procedure);
    const locals = new Locals();
    for (const [i, name] of declared.parameters.entries()) locals.add({ name, value: likes[i] });
    const isOut = fact("out", own[0]);
    const halt = frame.halt && (source === "turn" ? logic("or", isOut, fact("isTurnEnded", own[0])) : isOut);
    const fighters = { self: own[0], target: inner(target), move: inner(move), mover: inner(mover) };
    const know = (name: string): boolean => scope.knows(name) || !!frame.callers?.know(name);
    const callers = { procedure: declared.name, know };
    const steps = { ...setting, ...fighters, locals, callers, halt, isTriggered: true };
    procedure.step = checker.unfold(key, () => context.steps(context, declared.part, steps, true)).step;
  }
  const procedure = procedures.get(key) as Procedure;
  const terms = [...roles, ...values.map(({ term }) => term)];
  return { step: { kind: "call", procedure, values: terms, line: checker.line ?? 0 }, mayHalt: true };
}
