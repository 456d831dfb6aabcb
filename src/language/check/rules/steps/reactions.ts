import { hint, ParseError, quoted } from "../../../../text/wording.js";
import type { Part } from "../../../read/part.js";
import type { WrittenStep } from "../../../read/step.js";
import { list, type Step } from "../../../tree/steps.js";
import { apply, choice, fact, type Term, type Variable, variable } from "../../../tree/terms.js";
import { type Context, checkBlock, type Frame, scopeOf } from "../frame.js";

function shownBy(context: Context, item: Part, frame: Frame): [place: number, value: Term] {
  const { checker, shown } = context;
  const name = item.word();
  if (frame.locals.find(name)?.name !== name)
    throw new ParseError(`no let has named ${quoted(name)}; ${hint(name, frame.locals.names().reverse())}`);
  const scope = scopeOf(context, frame);
  const isFlag = scope.find(name.toLowerCase())?.type === "flag";
  const [place, value] = [shown.get(name)?.place ?? shown.size, checker.whole(item, scope)];
  shown.set(name, { place, isFlag });
  return [place, value];
}

/** `chosen` is the variable that gets the reaction's word. */
export function checkReact(
  context: Context,
  { part, has }: WrittenStep,
  frame: Frame,
  defender: Term,
  chosen: Variable,
): Step {
  const { checker } = context;
  const declared = checker.declared.reactions;
  const { move, mover, self, target, locals } = frame;
  if (declared.length === 0) throw new ParseError("there is nothing to react with; declare some under reactions:");
  if (move === undefined || mover === undefined || target === undefined)
    throw new ParseError("there is no move here to react to");
  const known = declared.map(({ name }) => name).filter((name) => name !== "none");
  const named = ["none", ...(part.isBlank ? known : part.items().map((item) => item.oneOf(known, "reaction")))];
  const shows = (has.shows?.items() ?? []).map((item) => item.attempt(() => shownBy(context, item, frame)));

  // With a variable of its own, the defender is never taken for the move's maker.
  const [to, attacker] = [variable("fighter"), variable("fighter")];
  const setting = {
    self: to,
    target: attacker,
    move,
    mover,
    locals,
    halt: fact("out", to),
    hasSpot: frame.hasSpot,
    needsTo: true,
    isTriggered: true,
  };
  const reactions = new Map<number, Step>();
  for (const [place, { name, has: own, part: declaration }] of declared.entries()) {
    if (!named.includes(name)) continue;
    checker.grow();
    checker.used.add(declaration);
    const check = (steps: Part): Step =>
      checker.unfold(`the reaction ${name}`, () => checkBlock(context, steps, { ...setting, source: name }));
    reactions.set(place, own.do ? { kind: "deeper", step: check(own.do), recursAt: checker.line ?? 0 } : list());
  }
  return list(
    { kind: "hold", variable: to, value: defender },
    { kind: "hold", variable: attacker, value: choice(apply("==", to, self), target, self) },
    { kind: "react", to, attacker, move, mover, chosen, shows: shows.filter((each) => each !== undefined), reactions },
  );
}
