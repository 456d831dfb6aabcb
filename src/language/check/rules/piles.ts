import { hint, ParseError, quoted } from "../../../text/wording.js";
import { isSet, type Part } from "../../read/part.js";
import { type Expression, printed } from "../../read/syntax.js";
import type { Game, Pile } from "../../tree/game.js";
import { choice, constant, SELF, type Term } from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { asFlag, check } from "../expressions/operands.js";
import { isNone, misplaced, type Scope } from "../expressions/values.js";
import { type Context, OWN_MOVE, scopeOf } from "./frame.js";

/** A pile, or `if(test, pile, pile)`. Where it `mayBeNone`, that is 0. */
export function pileIn({ checker }: Context, part: Part, scope: Scope, mayBeNone = false): Term {
  const pileOf = (expression: Expression): Term => {
    if (expression.kind === "call" && expression.name.toLowerCase() === "if" && expression.parts.length === 3) {
      const [test, ...piles] = expression.parts;
      return choice(asFlag(test, scope), ...piles.map(pileOf));
    }
    const value = check(expression, scope);
    if (value.type === "list" && value.pile) return value.pile;
    if (mayBeNone && isNone(value)) return constant(0);
    throw misplaced(printed(expression), value, "a pile");
  };
  return checker.at(part, () => pileOf(part.expression()));
}

/** The piles that a term of `pileIn` may come to. */
function pilesIn(pile: Term): Term[] {
  return pile.kind === "choice" ? pile.parts.slice(1).flatMap(pilesIn) : pile.kind === "fact" ? [pile] : [];
}

export function holdersOf(pile: Term): Term[] {
  return pilesIn(pile).map(({ parts }) => parts[1]);
}

export function placesOf(pile: Term): number[] {
  return pilesIn(pile).flatMap(({ parts: [place] }) => (place.kind === "number" ? place.value : []));
}

function hiddenFrom(part: Part | undefined): Pile["hiddenFrom"] {
  if (part === undefined || part.isFlag) return isSet(part) ? "all" : undefined;
  return part.attempt(() => part.oneOf(["enemies"] as const));
}

export function checkPiles(context: Context): Pile[] {
  const { checker } = context;
  const { piles } = checker.declared;
  const placeOf = (part: Part | undefined, isDeck: boolean): number | undefined =>
    part?.attempt(() => {
      const known = piles.filter(({ deck }) => (deck !== undefined) === isDeck).map(({ name }) => name);
      const name = wordIn(known, part.word());
      if (name !== undefined) return piles.findIndex((each) => each.name === name);
      const advice = known.length > 0 ? hint(part.word(), known) : "declare one under stats, as in deck: deck";
      throw new ParseError(`there is no ${isDeck ? "deck" : "pile"} ${quoted(part.word())}; ${advice}`);
    });
  return piles.map(({ name, has, deck }, place) => {
    const [start, refill] = [placeOf(has.start, true), placeOf(has.refill, false)];
    if (refill === place) has.refill?.reject("a pile cannot be refilled from itself");
    else if (refill !== undefined && isSet(has.shared) && !isSet(piles[refill].has.shared))
      has.refill?.reject(`a shared pile is refilled from a shared one; give ${piles[refill].name} shared: true`);
    const most = has.most?.attempt(() => checker.whole(has.most as Part, scopeOf(context, { self: SELF }, false)));
    return {
      name,
      deck: deck?.key,
      start,
      refill,
      most,
      isShared: isSet(has.shared),
      isOffered: checker.verbs.has(`offer ${place}`),
      hiddenFrom: hiddenFrom(has.hidden),
    };
  });
}

/** What each `act` step with a test or a pile plays from. They are checked last, when all are known. */
export function checkPlays(context: Context): Game["plays"] {
  const plays = context.phases.map(({ from, into, mayPass }) => ({
    from: from?.attempt(() => pileIn(context, from, scopeOf(context, { self: SELF }, false))),
    into: into?.attempt(() => pileIn(context, into, scopeOf(context, OWN_MOVE, false), true)),
    mayPass: isSet(mayPass),
  }));
  const piles = plays.flatMap(({ from, into }) => [from ?? [], into ?? []].flat());
  if (piles.flatMap(holdersOf).some((holder) => holder !== SELF)) context.checker.verbs.add("passed card");
  return plays;
}
