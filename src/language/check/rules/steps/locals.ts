import { ParseError, quoted } from "../../../../text/wording.js";
import { badName, isName } from "../../../read/declarations.js";
import type { Part } from "../../../read/part.js";
import type { Named, Step } from "../../../tree/steps.js";
import { joined, made, type Term } from "../../../tree/terms.js";
import { toNumber } from "../../expressions/operands.js";
import {
  DESCRIBED,
  isNone,
  misplaced,
  quantity,
  type Scope,
  type Value,
  variableFor,
} from "../../expressions/values.js";
import { type Context, type Frame, type Local, scopeOf } from "../frame.js";

// The values that `let` names, and that procedures are given.

export type Operator = "" | "+" | "-";

function namedOf({ name, value }: Local): Named {
  const { type, term } = value as NonNullable<Local["value"]>;
  return { name, type: type as Named["type"], variable: term };
}

/** What the part comes to, as something that a name can hold. A list that a fighter keeps is copied. */
export function valueToName({ checker }: Context, part: Part, scope: Scope): Value {
  const value = checker.value(part, scope);
  if (value.type === "dice" || value.type === "list" || value.type === "chart" || value.type === "entry")
    return checker.at(part, () => toNumber(value, part.expression(), scope));
  return value.type === "pool" && value.isKept
    ? { ...value, term: made("copyOfPool", checker.line, value.term) }
    : value;
}

/** A new variable for values like this one. */
export function localLike({ names }: Context, value: Value): NonNullable<Local["value"]> {
  const term = variableFor(value);
  if (value.type === "number") return { ...quantity(term, value.isWhole), term, isPercent: value.isPercent };
  if (value.type === "square") return { ...value, term };
  return value.type === "fighter"
    ? { ...names.fighter(term, undefined, value.mayBeNone), term }
    : { ...value, term, members: undefined };
}

export function letStep(context: Context, local: Local, value: Value): Step {
  local.value = localLike(context, value);
  return { kind: "let", named: namedOf(local), value: value.term };
}

export function checkLet(steps: Step[], context: Context, map: Part, frame: Frame): void {
  const scope = scopeOf(context, frame);
  for (const [name, part] of map.entries()) {
    const local: Local = { name, value: undefined };
    part.attempt(() => {
      if (!isName(name)) throw new ParseError(badName(name));
      if (scope.knows(name) && name.toLowerCase() !== "moves") {
        const advice = frame.locals.find(name) ? "change it with set" : "give this another name";
        throw new ParseError(`${quoted(name)} is known here already; ${advice}`);
      }
      steps.push(letStep(context, local, valueToName(context, part, scope)));
    });
    frame.locals.add(local);
  }
}

/** A step that `isSure` to run whenever the `let` has can make a whole number of a fraction. */
export function setLocal(
  context: Context,
  local: Local,
  part: Part,
  frame: Frame,
  operator: Operator,
  isSure: boolean,
): Step {
  const { checker, names } = context;
  const scope = scopeOf(context, frame);
  const before = local.value;
  if (before === undefined) throw part.reported();
  let value: Term;
  if (before.type === "number") {
    const given = checker.number(part, scope);
    value = operator ? joined(before.term, operator, given.term) : given.term;
    const isWhole = given.isWhole && (before.isWhole || (isSure && operator === ""));
    if (before.isWhole && !isWhole) context.fractions.push(local);
    local.value = { ...quantity(before.term, isWhole), term: before.term };
  } else if (operator !== "" || before.type === "pool") {
    throw new ParseError(`${local.name} is ${DESCRIBED[before.type]}, which this step cannot change`);
  } else if (before.type === "flag") value = checker.flag(part, scope);
  else {
    const given: Value = checker.value(part, scope, before.type === "word" ? before.words : []);
    const takesNone = before.type === "fighter" && before.mayBeNone;
    if (given.type !== before.type && !(takesNone && isNone(given)))
      throw misplaced(part.text ?? "", given, DESCRIBED[before.type]);
    const mustTest = given.type === "fighter" && given.mayBeNone && !takesNone;
    value = mustTest ? names.someone(given.term, `which ${local.name} cannot be`) : given.term;
    if (before.type === "word" && given.type === "word") {
      checker.growByWords(before.words.length + given.words.length);
      local.value = { ...before, words: [...new Set([...before.words, ...given.words])] };
    }
  }
  before.term.isChanged = true;
  local.unreadChange = part;
  return { kind: "set", named: namedOf(local), value };
}
