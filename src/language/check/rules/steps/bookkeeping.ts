import { LIMITS } from "../../../../limits.js";
import { grouped, hint, ParseError, quoted } from "../../../../text/wording.js";
import type { VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { list, type Meter, type Step } from "../../../tree/steps.js";
import { constant, joined, made, type Term } from "../../../tree/terms.js";
import { wordIn } from "../../../tree/words.js";
import { asList, asListed } from "../../expressions/lists.js";
import { check } from "../../expressions/operands.js";
import { refusePlaceBeforeFirst } from "../../expressions/slips.js";
import { DESCRIBED, misplaced } from "../../expressions/values.js";
import { type Context, type Frame, ownsMove, refuseNameOfCaller, scopeOf } from "../frame.js";
import { IDLE, OUTRIGHT, readOf } from "../reads.js";
import { CARD_STEPS } from "./cards.js";
import { fighterIn } from "./effects.js";
import { type Operator, setLocal } from "./locals.js";
import type { Doing } from "./receivers.js";
import { checkSay } from "./say.js";

// The steps that only change named values, count, say, and change what fighters keep.

type Check = (context: Context, written: WrittenStep, frame: Frame, to: Term) => Step;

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
  const { resources, lists, faulty, root } = context.checker.declared;
  const place = placeOfResource(context, name);
  if (place >= 0) return place;
  if (faulty.has(name.toLowerCase())) throw root.reported();
  if (name === "life") throw new ParseError("life is changed by damage, harm and heal");
  if (wordIn(context.names.stats.names, name))
    throw new ParseError(`${name} is a stat, which only a status changes; a resource can be set`);
  const known = [...resources.map((each) => each.name), ...lists];
  throw new ParseError(`there is no resource or named value ${quoted(name)}; ${hint(name, known, others())}`);
}

function placeOfList({ checker: { declared } }: Context, name: string): number {
  return declared.lists.indexOf(wordIn(declared.lists, name) ?? "");
}

/** As in `target.saved[2]`. */
function partsOfKey(key: string): { owner?: string; name: string; place?: string } {
  const [, owner, name, place] = /^(?:([^[]*)\.)?(.*?)(?:\[(.*)\])?$/s.exec(key) as string[];
  return { owner, name, place };
}

function amountFor(context: Context, key: string, part: Part, frame: Frame): Term {
  const { checker } = context;
  const { name } = partsOfKey(key);
  const type = checker.declared.resources[placeOfResource(context, name)]?.type;
  return checker.reads.into(type ? readOf("resource", name) : OUTRIGHT, () => {
    if (type === "fighter") return fighterIn(context, part, frame);
    if (!type && name === "cooldowns" && checker.declared.turns.clock)
      return checker.time(part, scopeOf(context, frame));
    return checker[type === "flag" ? "flag" : "whole"](part, scopeOf(context, frame));
  });
}

function editList(context: Context, key: string, part: Part, frame: Frame, to: Term, operator: Operator): Step {
  const { checker } = context;
  const [{ name, place }, scope, line] = [partsOfKey(key), scopeOf(context, frame), checker.line ?? 0];
  const step = { kind: "editList", to, list: placeOfList(context, name), line } as const;
  if (place !== undefined) {
    if (operator) throw new ParseError(`a number in a list is changed with set, as in set: { "${key}": 6 }`);
    refusePlaceBeforeFirst(key.slice(0, key.indexOf("[")), part.piece(place).expression());
    return {
      ...step,
      edit: "setInList",
      values: [checker.whole(part.piece(place), scope), asListed(part.expression(), scope)],
    };
  }
  if (part.isList || part.text?.toLowerCase() === "none")
    throw new ParseError(`write several numbers as "join(1, 2)", and empty a list with restore: ${name}`);
  const edit = operator === "+" ? "addToList" : operator === "-" ? "takeFromList" : "fillList";
  const numbers = asList(part.expression(), scope);
  // They may be the list itself.
  return { ...step, edit, values: [numbers.kind === "made" ? numbers : made("copyOfPool", line, numbers)] };
}

/** `key` is something that a fighter keeps: the one `given`, or the one that it names, as in `target.mana`. */
function changeFighter(
  context: Context,
  [key, part]: [string, Part],
  frame: Frame,
  given: Term,
  operator: Operator,
  ahead: Term | undefined,
): Step {
  const { checker, names } = context;
  const { owner, name, place } = partsOfKey(key);
  const of = owner === undefined ? undefined : check({ kind: "name", name: owner }, scopeOf(context, frame));
  if (of && of.type !== "fighter") throw misplaced(owner as string, of, DESCRIBED.fighter);
  const to = of?.mayBeNone ? names.someone(of.term, `so it has no ${name}`) : (of?.term ?? given);
  if (placeOfList(context, name) >= 0) return editList(context, key, part, frame, to, operator);
  const others = operator ? meters(context) : [];
  const amount = (): Term => ahead ?? amountFor(context, key, part, frame);
  const signed = (): Term => (operator === "-" ? joined(constant(0), "-", amount()) : amount());
  const meter = others.find((each) => each === name);
  if (place !== undefined) throw new ParseError(`${name} is no list under state, so it has no [${place}]`);
  if (meter) return { kind: "shift", to, meter, amount: signed() };
  if (frame.callers && !scopeOf(context, frame).knows(key)) refuseNameOfCaller(frame, key);
  const resource = resourceNamed(context, name, () => [...others, ...frame.locals.names().reverse()]);
  const { type } = checker.declared.resources[resource];
  if (operator && (type === "flag" || type === "fighter"))
    throw new ParseError(`${name} is ${DESCRIBED[type]}, which only set can change`);
  if (!operator) return { kind: "setResource", to, resource, amount: signed() };
  const message = (shown: number): string =>
    `${key} comes to ${grouped(shown)}, which is not a whole number within ${grouped(LIMITS.life)}`;
  const failure = type === "resource" ? undefined : checker.failure(message);
  return { kind: "gainResource", to, resource, amount: signed(), failure };
}

const OPERATORS: Partial<Record<VerbName, Operator>> = { set: "", gain: "+", lose: "-" };

/** What the step does, if it is one of these. */
export function bookkeepingOf(context: Context, written: WrittenStep, { locals }: Frame): Doing[] | undefined {
  const { checker } = context;
  const [operator, other] = [OPERATORS[written.verb], OTHERS[written.verb] ?? CARD_STEPS[written.verb]];
  if (operator === undefined) return other && [{ check: (to, frame) => other(context, written, frame, to) }];
  const isAside = written.has.if !== undefined || written.has.to !== undefined;
  const isTime = (key: string): boolean => key === "cooldowns" && checker.declared.turns.clock !== undefined;
  const changes = written.part.entries().map(([key, part]) => {
    const local = locals.find(key);
    const change: Doing["check"] = (to, frame, ahead) =>
      local
        ? setLocal(context, local, part, frame, operator, !isAside && locals.isOwn(local))
        : changeFighter(context, [key, part], frame, to, operator, ahead);
    return {
      isOfEach: local === undefined && !/[.[]/.test(key) && placeOfList(context, key) < 0 && !isTime(key),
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
      const list = placeOfList(context, name);
      if (list >= 0) return { kind: "editList", to, list, edit: "emptyList", values: [], line: 0 };
      return { kind: "restoreResource", to, resource: resourceNamed(context, name, () => others) };
    };
    return { kind: "list", steps: part.items().flatMap((item) => item.attempt(() => restored(item.word())) ?? []) };
  },

  say: (context, { part }, frame) => checkSay(context, part, frame),

  wait() {
    throw new ParseError("wait stands alone among the steps of fightStart or roundStart, under triggers");
  },

  endTurn: (_context, _written, _frame, to) => ({ kind: "endTurn", to }),

  count(context, { part }, frame) {
    const { checker, events } = context;
    const counts = part.isMap ? part.entries() : part.items().map((item) => [item.word(), undefined] as const);
    const steps = counts.map(([name, given]): Step => {
      checker.grow();
      const event = events.get(name) ?? { place: events.size };
      event.hasAmount ??= given !== undefined;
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
