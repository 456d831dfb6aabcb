import { ParseError } from "../../../../text/wording.js";
import type { VerbName } from "../../../read/grammar.js";
import { isSet } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { END_NAMES, type Step } from "../../../tree/steps.js";
import { apply, constant, joined, type Term, variable } from "../../../tree/terms.js";
import { misplaced, ranking, withValues } from "../../expressions/values.js";
import { type Context, type Frame, scopeOf } from "../frame.js";
import { holdersOf, pileIn, placesOf } from "../piles.js";
import { fighterIn } from "./effects.js";

// The steps that move cards. A pile with no owner before it is that of the fighter to whom the step is done.

type Check = (context: Context, written: WrittenStep, frame: Frame, to: Term) => Step;

function pilesOf(context: Context, { has }: WrittenStep, frame: Frame, to: Term) {
  const scope = scopeOf(context, frame);
  const own = context.checker.declared.piles.map(({ name }, place) => [name, context.names.pile(place, to)] as const);
  const ofPiles = withValues(scope, own);
  const from = has.from && pileIn(context, has.from, ofPiles);
  const into = has.into ? pileIn(context, has.into, ofPiles, true) : constant(0);
  // A new card comes from the sheet of the one whose move or field names it.
  const holders = new Set([...(from ? holdersOf(from) : [frame.mover ?? frame.self]), ...holdersOf(into)]);
  if (has.into && holders.size > 1) context.checker.verbs.add("passed card");
  return { from, into, end: has.at?.oneOf(END_NAMES) ?? "top", ofPiles };
}

function needed(from: Term | undefined, { verb }: WrittenStep): Term {
  if (from === undefined) throw new ParseError(`${verb} needs the pile that the cards come from, as in from: drawPile`);
  return from;
}

function countIn(context: Context, { part }: WrittenStep, frame: Frame): Term {
  return apply("max", constant(0), context.checker.whole(part, scopeOf(context, frame)));
}

/** Which cards may be picked, and who picks among them and how. */
function picking(context: Context, { has }: WrittenStep, frame: Frame, to: Term) {
  const { checker, names } = context;
  const it = variable("other");
  const scope = withValues(scopeOf(context, frame, false), [["it", names.move(it, to)]]);
  if (has.lowest && has.highest) throw new ParseError("a script picks the lowest or the highest, and not both");
  const by = has.lowest ?? has.highest;
  const rank = by && ranking(checker.number(by, scope));
  return {
    it,
    test: has.which && checker.flag(has.which, scope),
    rank: rank && has.lowest ? joined(constant(0), "-", rank) : rank,
    chooser: has.by ? fighterIn(context, has.by, frame) : to,
    line: checker.line ?? 0,
  };
}

const put: Check = (context, written, frame, to) => {
  const { part, has } = written;
  const { from, into, end } = pilesOf(context, written, frame, to);
  const isAll = part.text?.toLowerCase() === "all";
  const value = isAll ? undefined : context.checker.value(part, scopeOf(context, frame));
  const card = value?.type === "list" ? value.item(constant(0)) : value;
  if (value && card?.type === "entry") {
    if (!card.isMove) throw misplaced(part.text ?? "", card, "a number of cards, or a move");
    const stray = has.from ?? has.which ?? has.lowest ?? has.highest ?? has.by;
    stray?.reject(`put: ${part.text} makes a new card; to take one from a pile, write put: 1, and which: for its kind`);
    context.checker.verbs.add("made card");
    if (!has.into) throw new ParseError("a new card needs a pile to go to, as in into: hand");
    return {
      kind: "makeCards",
      cards: value.term,
      isList: value.type === "list",
      into,
      end,
      line: context.checker.line ?? 0,
    };
  }
  const count = isAll ? undefined : countIn(context, written, frame);
  return { kind: "pickCards", from: needed(from, written), into, end, count, ...picking(context, written, frame, to) };
};

export const CARD_STEPS: Partial<Record<VerbName, Check>> = {
  put,

  draw(context, written, frame, to) {
    const { from, into, end } = pilesOf(context, written, frame, to);
    if (!written.has.into)
      throw new ParseError("draw needs the pile that the cards go to, as in into: hand, or into: none");
    return {
      kind: "drawCards",
      self: holdersOf(into)[0] ?? to,
      from: needed(from, written),
      into,
      end,
      count: countIn(context, written, frame),
    };
  },

  offer(context, written, frame, to) {
    const { from, into, end } = pilesOf(context, written, frame, to);
    if (!written.has.into) throw new ParseError("offer needs the pile that the chosen card goes to, as in into: deck");
    for (const place of placesOf(needed(from, written))) context.checker.verbs.add(`offer ${place}`);
    const [count, offer] = [countIn(context, written, frame), { mayPass: isSet(written.has.mayPass) }];
    return {
      kind: "pickCards",
      from: needed(from, written),
      into,
      end,
      count,
      offer,
      ...picking(context, written, frame, to),
    };
  },

  shuffle: (context, written, frame, to) => ({
    kind: "shufflePile",
    pile: pileIn(context, written.part, pilesOf(context, written, frame, to).ofPiles),
  }),
};
