import { hint, ParseError, quoted } from "../../../../text/wording.js";
import { badName, isName } from "../../../read/declarations.js";
import type { VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { list, type Meter, type Named, type Step } from "../../../tree/steps.js";
import { constant, joined, type Term } from "../../../tree/terms.js";
import { wordIn } from "../../../tree/words.js";
import { check, toNumber } from "../../expressions/operands.js";
import { DESCRIBED, misplaced, quantity, type Value, variableFor } from "../../expressions/values.js";
import { type Context, type Frame, type Local, ownsMove, scopeOf } from "../frame.js";
import { IDLE, OUTRIGHT, readOf } from "../reads.js";
import type { Doing } from "./receivers.js";

// The steps that only name values, count and change resources.

type Operator = "" | "+" | "-";
type Check = (context: Context, written: WrittenStep, frame: Frame, to: Term) => Step;

function namedOf({ name, value }: Local): Named {
  const { type, term } = value as NonNullable<Local["value"]>;
  return { name, type: type as Named["type"], variable: term };
}

export function checkLet(steps: Step[], context: Context, map: Part, frame: Frame): void {
  const { checker, names } = context;
  const scope = scopeOf(context, frame);
  for (const [name, part] of map.entries()) {
    const local: Local = { name, value: undefined };
    part.attempt(() => {
      if (!isName(name)) throw new ParseError(badName(name));
      if (scope.knows(name)) {
        const advice = frame.locals.find(name) ? "change it with set" : "give this another name";
        throw new ParseError(`${quoted(name)} is known here already; ${advice}`);
      }
      let value = checker.value(part, scope);
      if (value.type === "dice" || value.type === "list" || value.type === "chart" || value.type === "entry")
        value = checker.at(part, () => toNumber(value, part.expression(), scope));
      const term = variableFor(value);
      if (value.type === "number") local.value = { ...quantity(term, value.isWhole), term, isPercent: value.isPercent };
      else
        local.value =
          value.type === "fighter" ? { ...names.fighter(term), term } : { ...value, term, members: undefined };
      steps.push({ kind: "let", named: namedOf(local), value: value.term });
    });
    frame.locals.add(local);
  }
}

/** A step that `isSure` to run whenever the `let` has can make a whole number of a fraction. */
function setLocal(context: Context, local: Local, part: Part, frame: Frame, operator: Operator, isSure: boolean): Step {
  const { checker } = context;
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
    if (given.type !== before.type) throw misplaced(part.text ?? "", given, DESCRIBED[before.type]);
    value = given.term;
    if (before.type === "word" && given.type === "word") {
      checker.growByWords(before.words.length + given.words.length);
      local.value = { ...before, words: [...new Set([...before.words, ...given.words])] };
    }
  }
  before.term.isChanged = true;
  local.unreadChange = part;
  return { kind: "set", named: namedOf(local), value };
}

/** What `gain`, `lose` and `restore` can change besides resources. */
function meters({ checker: { declared } }: Context): Meter[] {
  const known = [
    declared.turns.gauge && "gauge",
    declared.moveField("cooldown") && "cooldowns",
    declared.moveField("uses") && "uses",
  ] as const;
  return known.filter((name) => name !== undefined);
}

function placeOfResource({ checker }: Context, name: string): number {
  return checker.declared.resources.findIndex((each) => each.name.toLowerCase() === name.toLowerCase());
}

function resourceNamed(context: Context, name: string, others: () => readonly string[]): number {
  const { resources, faulty, root } = context.checker.declared;
  const place = placeOfResource(context, name);
  if (place >= 0) return place;
  if (faulty.has(name.toLowerCase())) throw root.reported();
  if (name === "life") throw new ParseError("life is changed by damage, harm and heal");
  if (wordIn(context.names.stats.names, name))
    throw new ParseError(`${name} is a stat, which only a status changes; a resource can be set`);
  const known = resources.map((each) => each.name);
  throw new ParseError(`there is no resource or named value ${quoted(name)}; ${hint(name, known, others())}`);
}

function partsOfKey(key: string): { owner: string | undefined; name: string } {
  const [, owner, name] = /^(?:(.*)\.)?(.*)$/s.exec(key) as string[];
  return { owner, name };
}

function amountFor(context: Context, key: string, part: Part, frame: Frame): Term {
  const { checker } = context;
  const { name } = partsOfKey(key);
  const receiver = placeOfResource(context, name) < 0 ? OUTRIGHT : readOf("resource", name);
  return checker.reads.into(receiver, () => checker.whole(part, scopeOf(context, frame)));
}

/** `key` is a resource or a meter, of the fighter `given` or of the one that it names, as in `target.mana`. */
function changeFighter(
  context: Context,
  key: string,
  frame: Frame,
  given: Term,
  operator: Operator,
  amount: () => Term,
): Step {
  const { owner, name } = partsOfKey(key);
  const of = owner === undefined ? undefined : check({ kind: "name", name: owner }, scopeOf(context, frame));
  if (of && of.type !== "fighter") throw misplaced(owner as string, of, DESCRIBED.fighter);
  const to = of?.term ?? given;
  const others = operator ? meters(context) : [];
  const signed = (): Term => (operator === "-" ? joined(constant(0), "-", amount()) : amount());
  const meter = others.find((each) => each === name);
  if (meter) return { kind: "shift", to, meter, amount: signed() };
  const resource = resourceNamed(context, name, () => [...others, ...frame.locals.names().reverse()]);
  return { kind: operator ? "gainResource" : "setResource", to, resource, amount: signed() };
}

const OPERATORS: Partial<Record<VerbName, Operator>> = { set: "", gain: "+", lose: "-" };

/** What the step does, if it is one of these. */
export function bookkeepingOf(context: Context, written: WrittenStep, { locals }: Frame): Doing[] | undefined {
  const { checker } = context;
  const [operator, other] = [OPERATORS[written.verb], OTHERS[written.verb]];
  if (operator === undefined) return other && [{ check: (to, frame) => other(context, written, frame, to) }];
  const isAside = written.has.if !== undefined || written.has.to !== undefined;
  const changes = written.part.entries().map(([key, part]) => {
    const local = locals.find(key);
    const change: Doing["check"] = (to, frame, ahead) =>
      local
        ? setLocal(context, local, part, frame, operator, !isAside && locals.isOwn(local))
        : changeFighter(context, key, frame, to, operator, () => ahead ?? amountFor(context, key, part, frame));
    return {
      isOfEach: local === undefined && !key.includes("."),
      check: (...given: Parameters<Doing["check"]>) =>
        part.attempt(() => checker.at(part, () => change(...given))) ?? list(),
      amount: (frame: Frame) => part.attempt(() => amountFor(context, key, part, frame)) ?? constant(0),
    };
  });
  if (changes.every(({ isOfEach }) => isOfEach)) return changes;
  // A total that is gathered from a group must see what the earlier ones added.
  return [{ check: (to, frame) => list(...changes.map((change) => change.check(to, frame))) }];
}

const OTHERS: Partial<Record<VerbName, Check>> = {
  restore(context, { part }, _frame, to) {
    const others = meters(context).filter((name) => name !== "gauge");
    const restored = (name: string): Step => {
      context.checker.grow();
      const meter = others.find((each) => each === name);
      if (meter) return { kind: "restore", to, meter };
      return { kind: "restoreResource", to, resource: resourceNamed(context, name, () => others) };
    };
    return { kind: "list", steps: part.items().flatMap((item) => item.attempt(() => restored(item.word())) ?? []) };
  },

  endTurn: (_context, _written, _frame, to) => ({ kind: "endTurn", to }),

  count(context, { part }, frame) {
    const { checker, events } = context;
    const counts = part.isMap ? part.entries() : part.items().map((item) => [item.word(), undefined] as const);
    const steps = counts.map(([name, given]): Step => {
      checker.grow();
      const event = events.get(name) ?? { place: events.size, hasAmount: given !== undefined };
      if (event.hasAmount !== (given !== undefined))
        throw new ParseError(`${quoted(name)} is counted both with an amount and without; give each its own name`);
      events.set(name, event);
      const amount = given
        ? checker.reads.into(IDLE, () => checker.whole(given, scopeOf(context, frame)))
        : constant(1);
      return {
        kind: "count",
        event: event.place,
        self: frame.self,
        move: ownsMove(frame) ? frame.move : undefined,
        amount,
      };
    });
    return { kind: "list", steps };
  },
};
