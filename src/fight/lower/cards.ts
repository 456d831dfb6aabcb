import { block, cases, declare, int, real, variable, when } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import { forEach, lengthOf } from "../../compiler/layout.js";
import { placesOf } from "../../language/check/rules/piles.js";
import type { Game, Pile } from "../../language/tree/game.js";
import type { CardEffect } from "../../language/tree/steps.js";
import { MOVE, SELF, type Term } from "../../language/tree/terms.js";
import { END_OF_PILE } from "../codes.js";
import { field, run } from "./lifted.js";
import { MOST_INT, sized } from "./numbers.js";
import type { Definitions } from "./rules.js";
import type { Steps } from "./steps.js";

export function lowerCardEffect(steps: Steps, effect: CardEffect): Node {
  const { lowering } = steps;
  if (effect.kind === "shufflePile") return run("shufflePile", steps.node(effect.pile));
  const [into, end] = [steps.node(effect.into), int(END_OF_PILE[effect.end])];
  switch (effect.kind) {
    case "drawCards":
      return run("drawCards", steps.node(effect.self), steps.node(effect.count), steps.node(effect.from), into, end);
    case "makeCards": {
      if (!effect.isList) return run("makeCard", steps.node(effect.cards), into, end);
      const [list, card, given] = [variable("int"), variable("int"), steps.node(effect.cards)];
      const [counting, each] = lowering.repeated(lengthOf(list), effect.line, () => run("makeCard", card, into, end));
      return block([declare(list, given), counting, forEach(card, list, each)]);
    }
    case "pickCards":
      return effect.count || effect.test || effect.rank
        ? picked(steps, effect, into, end)
        : run("putAllCards", steps.node(effect.from), into, end);
  }
}

function picked(steps: Steps, effect: CardEffect & { kind: "pickCards" }, into: Node, end: Node): Node {
  const { lowering } = steps;
  const { it, test, rank, offer, line } = effect;
  const [count, chooser, from, spread, list, card] = Array.from({ length: 6 }, () => variable("int"));
  const before = [
    declare(count, effect.count ? steps.node(effect.count) : int(MOST_INT)),
    declare(chooser, steps.node(effect.chooser)),
    declare(from, steps.node(effect.from)),
    declare(spread, run("openSpread", from, into, end)),
    declare(list, field("Pile.cards", from)),
  ];
  lowering.bind(it, sized(card));
  const [counting, each] = lowering.repeated(lengthOf(list), line, () =>
    when(test ? steps.node(test) : int(1), run("addToSpread", spread, card, rank ? steps.node(rank) : real(0))),
  );
  const given = [spread, count, chooser, int(rank !== undefined)];
  const pick = offer ? run("offerCards", ...given, int(offer.mayPass)) : run("putCards", ...given);
  return block([...before, counting, forEach(card, list, each), pick]);
}

/** What the kernel asks the rules about piles. */
export function pileRules({ piles, plays }: Game): Definitions {
  const fixed = (pick: (pile: Pile, place: number) => number | boolean): Definitions[string] => [
    [],
    (_, pile) => cases("int", pile, [...piles.map((each, place) => int(pick(each, place))), int(0)]),
  ];
  const oneOf = (steps: Steps, which: Node, terms: readonly (Term | undefined)[], otherwise: number): Node =>
    steps.lowering.oneOf("int", which, terms, (term) => (term ? steps.node(term) : int(otherwise)));
  const ofPhase = (pick: "from" | "into"): Definitions[string] => [
    [undefined, SELF, MOVE],
    (steps, phase) => oneOf(steps, phase, [undefined, ...plays.map((play) => play[pick])], 0),
  ];
  return {
    isDeck: fixed(({ deck }) => deck !== undefined),
    isPlayedFrom: fixed((_, place) => plays.some(({ from }) => from && placesOf(from).includes(place))),
    isOffered: fixed(({ isOffered }) => isOffered),
    isShared: fixed(({ isShared }) => isShared),
    startOf: fixed(({ start = -1 }) => start),
    refillOf: fixed(({ refill = -1 }) => refill),
    mostCards: [
      [undefined, SELF],
      (steps, pile) => oneOf(steps, pile, [...piles.map(({ most }) => most), undefined], MOST_INT),
    ],
    playsFrom: ofPhase("from"),
    playsInto: ofPhase("into"),
    mayPass: [[], (_, phase) => cases("int", phase, [int(0), ...plays.map(({ mayPass }) => int(mayPass))])],
  };
}
