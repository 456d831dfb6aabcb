import { hint, ParseError, quoted } from "../../../../text/wording.js";
import type { Status } from "../../../read/declarations.js";
import type { VerbName } from "../../../read/grammar.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { IF_HELD_NAMES, type Statuses, type Step } from "../../../tree/steps.js";
import { apply, choice, constant, fact, type Term, text, variable, withVariables } from "../../../tree/terms.js";
import { wordIn } from "../../../tree/words.js";
import { refuseTestOfDice } from "../../expressions/slips.js";
import { DESCRIBED, isNone, misplaced } from "../../expressions/values.js";
import { requireClock } from "../clock.js";
import { type Context, type Frame, ownsMove, recursAt, scopeOf } from "../frame.js";
import { squareIn } from "./map.js";

/** `ahead` is the step's amount, if that has been worked out already. */
type Check = (context: Context, written: WrittenStep, frame: Frame, to: Term, ahead?: Term) => Step;

export const WITH_AMOUNTS: readonly VerbName[] = ["damage", "harm", "heal", "revive"];

/** A whole number, with less than 0 as 0. */
function countIn(context: Context, part: Part, frame: Frame): Term {
  return apply("max", constant(0), context.checker.whole(part, scopeOf(context, frame)));
}

/** A replay says whom it is for, if that is given. */
export function amountOf(context: Context, { verb, part }: WrittenStep, frame: Frame, forWhom?: Term): Term {
  context.checker.at(part, () => refuseTestOfDice(part.expression()));
  return {
    kind: "told",
    label: verb,
    isFlag: false,
    parts: [countIn(context, part, frame), ...(forWhom ? [forWhom] : [])],
  };
}

/** It may be none. */
export function fighterIn(context: Context, part: Part, frame: Frame): Term {
  return context.checker.at(part, () => {
    const value = context.checker.value(part, scopeOf(context, frame));
    if (value.type !== "fighter" && !isNone(value)) throw misplaced(part.text ?? "", value, DESCRIBED.fighter);
    return value.term;
  });
}

/** What an `as` reports damage under: its own text, or in braces a word that is worked out. */
function reportedAs(context: Context, as: Part, frame: Frame): Term {
  const { checker } = context;
  if (as.isMap) throw new ParseError('a word in braces needs quotes, as in as: "{move.element}"');
  const [, inBraces] = /^\{(.*)\}$/.exec(as.word()) ?? [];
  if (inBraces === undefined) return text(as.word());
  return checker.at(as, () => {
    const value = checker.value(as.piece(inBraces), scopeOf(context, frame, false));
    if (value.type !== "word") throw misplaced(inBraces, value, DESCRIBED.word);
    checker.grow(value.words.length);
    const word = variable("other");
    const each = value.words.flatMap((one) => [apply("==", word, constant(checker.words.numberOf(one))), text(one)]);
    return withVariables([[word, value.term]], choice(...each, text("none")));
  });
}

/** What a status does is its givers' doing. */
export function doerIn({ held, doer, self }: Frame): Term {
  return held?.doer ?? doer ?? self;
}

const harm: Check = (context, written, frame, to, ahead) => {
  const { as, by } = written.has;
  const amount = ahead ?? amountOf(context, written, frame);
  // A status may have the name of the move that gives it, and its harm is none of that move's attacks.
  const own =
    frame.source === undefined && ownsMove(frame)
      ? fact("name", frame.move as Term)
      : text(frame.source ?? "harm", (frame.held ?? frame.doer) !== undefined);
  const source = as ? reportedAs(context, as, frame) : own;
  const isShared = (frame.held?.status.mostStacks ?? 1) > 1 && by?.text?.toLowerCase() === "source";
  return {
    kind: "harm",
    to,
    amount,
    source,
    by: by && !isShared ? fighterIn(context, by, frame) : doerIn(frame),
    isAbsorbed: written.verb === "damage",
    recursAt: recursAt(context, frame.isTriggered),
  };
};

/** The status, or the statuses, that the part comes to. Each that it may come to is added to `possible`. */
function statusesIn(context: Context, part: Part, frame: Frame, possible: Status[] = []): Statuses[] {
  const { checker, names } = context;
  const known = names.statuses;
  return part.items().map((item) =>
    checker.at(item, () => {
      const value = checker.value(item, scopeOf(context, frame), known);
      const each = value.type === "list" ? value.item(constant(0)) : value;
      if (each.type !== "word") throw misplaced(item.text ?? "", each, "a status");
      checker.growByWords(each.words.length);
      for (const word of each.words.filter((one) => one !== "none")) {
        const name = wordIn(known, word);
        if (name === undefined) throw new ParseError(`there is no status ${quoted(word)}; ${hint(word, known)}`);
        possible.push(checker.declared.statuses[known.indexOf(name)]);
      }
      return { term: value.term, isList: value.type === "list" };
    }),
  );
}

export const EFFECTS: Partial<Record<VerbName, Check>> = {
  damage(context, written, frame, to, ahead) {
    if (!frame.isAction) return harm(context, written, frame, to, ahead);
    context.checker.verbs.add("hit");
    const { self, move = constant(0) } = frame;
    const { as, by } = written.has;
    const amount = ahead ?? amountOf(context, written, frame);
    const source = as ? reportedAs(context, as, frame) : by ? fact("name", move) : constant(0);
    return { kind: "hit", self, to, move, amount, source, by: by ? fighterIn(context, by, frame) : self };
  },

  harm,

  miss(_context, { verb }, { self, move, isAction }, to) {
    if (!isAction) throw new ParseError(`only the steps of a move can ${verb}`);
    return { kind: "miss", self, to, move: move as Term };
  },

  heal: (context, written, frame, to, amount = amountOf(context, written, frame)) => ({
    kind: "heal",
    to,
    amount,
    by: doerIn(frame),
  }),

  revive: (context, written, frame, to, amount = amountOf(context, written, frame)) => ({
    kind: "revive",
    to,
    amount,
    by: doerIn(frame),
  }),

  give(context, { part, has }, frame, to) {
    const { checker } = context;
    const [turns, stacks, amount] = [has.turns, has.stacks, has.amount].map(
      (each) => each && countIn(context, each, frame),
    );
    if (has.lasts) requireClock(context);
    const possible: Status[] = [];
    const statuses = statusesIn(context, part, frame, possible);
    for (const status of possible) checker.used.add(status.part);
    const [only] = possible;
    if (has.stacks && possible.length === 1 && !only.has.stacks)
      checker.warn(has.stacks, `${only.name} does not stack; give it the most that it can have, as in stacks: 10`);
    const { self, isTriggered } = frame;
    return {
      kind: "give",
      self,
      to,
      by: doerIn(frame),
      statuses,
      turns,
      lasts: has.lasts && checker.time(has.lasts, scopeOf(context, frame)),
      stacks,
      amount,
      ifHeld: has.ifHeld?.oneOf(IF_HELD_NAMES),
      recursAt: recursAt(context, isTriggered),
    };
  },

  remove(context, { part, has }, frame, to) {
    const stacks = has.stacks && countIn(context, has.stacks, frame);
    const statuses = part.text?.toLowerCase() === "all" ? "all" : statusesIn(context, part, frame);
    return { kind: "remove", to, statuses, stacks, recursAt: recursAt(context, frame.isTriggered) };
  },

  summon(context, { part, has }, frame) {
    const value = context.checker.value(part, scopeOf(context, frame));
    if (value.type !== "entry" || value.members || value.owner !== frame.self)
      throw new ParseError(
        "summon takes a field of the type archetype, of the fighter or its own move, as in summon: move.summons",
      );
    return {
      kind: "summon",
      self: frame.self,
      archetype: fact("name", value.term),
      at: has.at && squareIn(context, has.at, frame),
    };
  },

  leave: (context, _written, { isTriggered }, to) => ({ kind: "leave", to, recursAt: recursAt(context, isTriggered) }),

  win: (context, _written, { isTriggered }, to) => ({ kind: "win", to, recursAt: recursAt(context, isTriggered) }),

  act(context, { part, has: { from, into, mayPass } }, { self, isTriggered, move, isInLoop = false }) {
    if (!from && (into || mayPass))
      throw new ParseError("this needs the pile that cards are played from, as in from: hand");
    if (from && !into)
      throw new ParseError("say where a card goes when it has been played, as in into: discards, or into: none");
    const test = part.isBlank ? part.piece("true") : part;
    return {
      kind: "act",
      self,
      phase: part.isBlank && !from ? 0 : context.phases.push({ test, from, into, mayPass }),
      leavesLoop: isInLoop,
      recursAt: recursAt(context, isTriggered || move !== undefined),
    };
  },

  use(context, { part, has }, frame, to) {
    const { checker, names } = context;
    const [{ self }, line, scope] = [frame, checker.line ?? 0, scopeOf(context, frame)];
    const name = part.text ?? "";
    if (wordIn(names.basicMoves, name) || !scope.knows(name.split(".")[0]))
      return {
        kind: "use",
        self,
        to,
        basicMove: names.basicMoves.indexOf(part.oneOf(names.basicMoves, "basic move")),
        line,
      };
    const value = checker.value(part, scope);
    if (value.type !== "entry" || !value.isMove || value.owner !== self)
      throw misplaced(name, value, "one of the fighter's own moves");
    const isPattern = value.term.kind === "fact" && value.term.fact === "nextMove";
    return { kind: "useMove", self, move: isPattern ? undefined : value.term, to: has.to && to, line };
  },

  interrupt(context, _written, _frame, to) {
    requireClock(context);
    return { kind: "interrupt", to };
  },

  delay(context, { part }, frame, to) {
    requireClock(context);
    return { kind: "delay", to, time: context.checker.time(part, scopeOf(context, frame)) };
  },

  switch({ checker }, _written, { self }, to) {
    if (!checker.declared.has.bench)
      throw new ParseError("this game has no bench; give it one, as in bench: { fighting: 1 }");
    return { kind: "switch", self, to, line: checker.line ?? 0 };
  },
};
