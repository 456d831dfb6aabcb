import { block, either, holding, int, operation, real, when } from "../../compiler/build.js";
import type { Node } from "../../compiler/form.js";
import type { Learnable } from "../../engine/learning/lesson.js";
import { holdersOf } from "../../language/check/rules/piles.js";
import { isNumeric, storedOf } from "../../language/read/fields.js";
import type { Game, TacticsVariable } from "../../language/tree/game.js";
import { apply, choice, constant, type Fact, fact, SELF, TARGET, type Term } from "../../language/tree/terms.js";
import { everyNode } from "../../language/tree/walk.js";
import { onceEach } from "../../once-each.js";
import { CARDS_SEEN, CHOICE, LASTING, OF_BOARD, OF_FIGHTER, OF_MOMENT } from "../codes.js";
import { field, run } from "./lifted.js";
import { asInt } from "./numbers.js";
import type { Definitions } from "./rules.js";
import type { Steps } from "./steps.js";

// What the learned player sees of a game: all that a fighter keeps in a fight, but of an enemy only what tactics can read.

/** Raise this when a stored network's weights come to mean something else, so that it is learned again. */
const EDITION = 1;
const MOST_INPUTS = 128;
const MOVES_SEEN = 8;
/** A word of a longer list is seen as its number. */
const MOST_WORDS = 12;
/** A fraction is seen in so many parts. */
const PARTS = 256;
const KEPT: ReadonlySet<Fact> = new Set(["resource", "status", "list"]);

interface Input {
  readonly name: string;
  readonly term: Term;
  /** It has an input for each of these. */
  readonly words?: readonly string[];
  /** Only its own side sees it. */
  readonly isSecret?: boolean;
  /** It may have no value for one who is out. */
  readonly isVariable?: boolean;
  /** It is 0 whenever the input before it is, as all else of a status is while that has no stacks. */
  readonly follows?: boolean;
  /** The one kind of choice that has it. */
  readonly kind?: number;
  /** It has an input for each kind of card in that pile. */
  readonly isPile?: boolean;
  /** It has the inputs of where that fighter stands. */
  readonly isBoard?: boolean;
}

interface Inputs {
  readonly ofFighter: readonly Input[];
  readonly ofMoment: readonly Input[];
  readonly mayTryMoves: boolean;
  /** Whether a term reads what a fighter keeps from its enemies. */
  readsSecret(term: Term): boolean;
}

export const countOf = (inputs: readonly Input[]): number =>
  inputs.reduce(
    (sum, { words, isPile, isBoard }) => sum + (isPile ? CARDS_SEEN : isBoard ? OF_BOARD.count : (words?.length ?? 1)),
    0,
  );

/** Each resource, status or list that is read there, with whose it is. */
function keptIn(roots: unknown): { key: string; whose: Term }[] {
  return everyNode(roots).flatMap((node) =>
    node.kind === "fact" && KEPT.has(node.fact) && node.parts[0].kind === "number"
      ? { key: `${node.fact} ${node.parts[0].value}`, whose: node.parts[1] }
      : [],
  );
}

/** What a variable tells in full: a value itself, or whether one that is only ever on or off is on. */
function shownBy(game: Game, term: Term): string[] {
  const [first, second] = term.parts;
  const isTest =
    term.kind === "apply" &&
    (term.name === "!=" || term.name === ">") &&
    second.kind === "number" &&
    second.value === 0;
  const value = isTest ? first : term;
  const kept = value.kind === "fact" && value.fact === "stacks" ? value.parts[0] : value;
  if (kept.kind !== "fact" || !KEPT.has(kept.fact) || kept.parts[0].kind !== "number") return [];
  const place = kept.parts[0].value;
  const isOnOrOff =
    kept.fact === "status" ? game.statuses[place].mostStacks === 1 : game.resources[place]?.type === "flag";
  return !isTest || isOnOrOff ? [`${kept.fact} ${place}`] : [];
}

function inputOf({ name, reading, type }: TacticsVariable, other: Term, kind?: number): Input {
  const words = typeof type === "string" || type.length > MOST_WORDS ? undefined : type;
  return { name, term: { kind: "reading", reading, parts: [SELF, other] }, words, isVariable: true, kind };
}

/** The size of each pile, the cards of those that can be seen, and what its pattern has to come. */
function inputsOfCards({ piles, pattern, moveFields }: Game): Input[] {
  const ofPiles = piles.flatMap(({ name, hiddenFrom, deck }, place): Input[] => {
    const pile = fact("pile", constant(place), SELF);
    const isStart = piles.some(({ start }) => start === place);
    // What has been discarded, or may yet be offered, tells little for what it would cost to look at.
    const isSeen = hiddenFrom !== "all" && (deck ? isStart : !piles.some(({ refill }) => refill === place));
    const cards = { name, term: pile, isPile: true, isSecret: hiddenFrom !== undefined };
    return [{ name, term: fact("sizeOfPile", pile) }, ...(isSeen ? [cards] : [])];
  });
  if (pattern === undefined) return ofPiles;
  const ofNext = moveFields
    .filter((field) => isNumeric(field) || field.type === "flag")
    .map(
      (field): Input => ({
        name: field.name,
        term: { kind: "field", field: storedOf(field), parts: [fact("nextMove", SELF)] },
      }),
    );
  const slots = Array.from({ length: MOVES_SEEN }, (_, i) => ({
    name: "next",
    term: apply("==", fact("card", fact("nextMove", SELF)), constant(i)),
  }));
  const beats = Array.from({ length: MOVES_SEEN }, (_, i) => ({
    name: "beat",
    term: apply("==", fact("beat", SELF), constant(i + 1)),
  }));
  return [...ofPiles, ...ofNext, ...slots, ...beats];
}

/** How long its cast has to go, and which move that is. */
function inputsOfCast(): Input[] {
  const isCasting = apply("!=", fact("name", fact("casting", SELF)), constant(0));
  const slots = Array.from({ length: MOVES_SEEN }, (_, i) => ({
    name: "casting",
    term: choice(isCasting, apply("==", fact("slot", fact("casting", SELF)), constant(i)), constant(0)),
    follows: true,
  }));
  return [
    { name: "casting", term: isCasting },
    { name: "castLeft", term: fact("castLeft", SELF), follows: true },
    ...slots,
  ];
}

/** Those steps read the cards in another's hidden pile, or take one of them to a pile of someone else's. */
function readsHiddenCards(game: Game, steps: unknown, isOfOther = false): boolean {
  const isHidden = (pile: Term): boolean =>
    everyNode(pile).some((node) => {
      if (node.kind !== "fact" || node.fact !== "pile") return false;
      const [place, holder] = node.parts;
      return (
        place.kind === "number" && game.piles[place.value].hiddenFrom !== undefined && (isOfOther || holder !== SELF)
      );
    });
  return everyNode(steps).some((node) => {
    if (node.kind === "reading") return node.parts[0] !== SELF && readsHiddenCards(game, node.reading, true);
    if (node.kind === "fact") return node.fact === "cards" && isHidden(node.parts[0]);
    if (node.kind !== "drawCards" && node.kind !== "pickCards") return false;
    return isHidden(node.from) && holdersOf(node.into).some((holder) => !holdersOf(node.from).includes(holder));
  });
}

export const inputsOf = onceEach((game: Game): Inputs => {
  const { resources, lists, statuses, moveFields, variables, listsVariables } = game;
  const shown = new Set(
    Object.values(variables).flatMap((all) => all.flatMap(({ reading }) => shownBy(game, reading.term))),
  );
  const isSecret = (key: string): boolean => listsVariables && !shown.has(key);
  const kept = (what: Fact, place: number, name: string, ...ways: ((kept: Term) => Term)[]): Input[] =>
    ways.map((way) => ({ name, term: way(fact(what, constant(place), SELF)), isSecret: isSecret(`${what} ${place}`) }));
  const isAny = (term: Term): Term => apply("!=", term, constant(0));
  const turnsLeft = (held: Term): Term =>
    choice(apply("<", fact("turns", held), constant(LASTING)), fact("turns", held), constant(0));
  const hasAmounts = everyNode([statuses, game.action, game.triggers]).some(
    (node) => "fact" in node && node.fact === "amount",
  );
  const ofMoves = (["cooldown", "uses"] as const).filter((name) => moveFields.some((each) => each.name === name));

  const ofFighter: Input[] = [
    ...(game.map ? [{ name: "board", term: SELF, isBoard: true }] : []),
    ...(game.map?.fields ?? []).map((field) => ({ ...field, isVariable: true })),
    ...(listsVariables ? variables.fighter.map((each) => inputOf(each, SELF)) : []),
    ...resources.flatMap(({ name, type }, i) => kept("resource", i, name, type === "fighter" ? isAny : (term) => term)),
    ...lists.flatMap((name, i) =>
      kept(
        "list",
        i,
        name,
        (list) => apply("sizeOfPool", list),
        (list) => apply("totalOfPool", list),
      ),
    ),
    ...statuses.flatMap(({ name, mostStacks, amount }, i) => {
      const stacks = (held: Term): Term => fact("stacks", held);
      const more = [
        ...(mostStacks > 1 ? [(held: Term) => isAny(stacks(held))] : []),
        ...(amount || hasAmounts ? [(held: Term) => fact("amount", held)] : []),
      ];
      if (game.turns.clock) more.push((held) => fact("timeLeft", ...held.parts));
      return kept("status", i, name, stacks, turnsLeft, ...more).map((input, way) => ({ ...input, follows: way > 0 }));
    }),
    ...inputsOfCards(game),
    ...(game.turns.clock ? inputsOfCast() : []),
    ...(game.fighting ? [{ name: "benched", term: fact("benched", SELF) }] : []),
    ...ofMoves.flatMap((name) =>
      Array.from({ length: MOVES_SEEN }, (_, slot) => ({ name, term: fact(`${name}Left`, SELF, constant(slot)) })),
    ),
  ];
  const ofMoment = [
    ...variables.tactics.map((each) => inputOf(each, TARGET, CHOICE.move)),
    ...variables.defense.map((each) => inputOf(each, TARGET, CHOICE.defense)),
  ];
  const ofMove = [game.beforeAction, game.action, game.basicMoves, game.afterAction];
  // In a trigger, a reaction or a stat, `SELF` may be any fighter.
  const ofAnyone = [game.triggers, statuses, game.reactions, game.changing];
  const readOfOthers = [
    ...keptIn(ofMove).filter(({ whose }) => whose !== SELF),
    ...(listsVariables ? keptIn(ofAnyone) : []),
  ];
  return {
    ofFighter: ofFighter.slice(0, MOST_INPUTS),
    ofMoment: ofMoment.slice(0, MOST_INPUTS),
    mayTryMoves: !readOfOthers.some(({ key }) => isSecret(key)) && !readsHiddenCards(game, ofMove),
    readsSecret: (term) => keptIn(term).some(({ key }) => isSecret(key)) || readsHiddenCards(game, term, true),
  };
});

/** A call of `see` for each input, with the value that `guarded` leaves it. */
function seeing(
  steps: Steps,
  inputs: readonly Input[],
  first: number,
  seen: Node,
  guarded: (input: Input, value: Node) => Node,
): Node[] {
  const { words: known } = steps.lowering.shared.game;
  const each = inputs.map((input, i) => {
    const place = first + countOf(inputs.slice(0, i));
    const see = (more: number, value: Node): Node => run("see", seen, int(place + more), value);
    const node = steps.node(input.term);
    if (input.isPile) {
      const look = (isShown: Node): Node => run("lookAtPile", seen, int(place), node, isShown);
      return { place, value: guarded(input, int(1)), seeing: look };
    }
    if (input.isBoard) return { place, value: int(1), seeing: () => run("lookAtBoard", seen, int(place), node) };
    const value = guarded(
      input,
      asInt(node.type === "real" && !input.words ? operation("*", node, real(PARTS)) : node),
    );
    const { words } = input;
    const ofWords = (held: Node): Node[] | undefined =>
      words?.map((word, more) => see(more, operation("==", held, int(known.numberOf(word)))));
    return { place, value, seeing: (held: Node) => block(ofWords(held) ?? [see(0, held)]) };
  });
  return each.flatMap(({ place, value, seeing }, i) => {
    if (inputs[i].follows) return [];
    const after = inputs.slice(i + 1).findIndex(({ follows }) => !follows);
    const others = each
      .slice(i + 1, after < 0 ? undefined : i + 1 + after)
      .map((other) => holding(other.value, other.seeing));
    if (others.length === 0) return holding(value, seeing);
    return holding(value, (held) => when(run("isOrWas", seen, int(place), held), block([seeing(held), ...others])));
  });
}

export function sightRules(game: Game): Definitions {
  const { ofFighter, ofMoment } = inputsOf(game);
  return {
    lookAtFighter: [
      [SELF],
      (steps, it, seen, isOwn) =>
        block(
          seeing(steps, ofFighter, OF_FIGHTER.count, seen, ({ isSecret, isVariable }, value) => {
            if (isSecret) return either(isOwn, value, int(0));
            return isVariable ? either(field("Fighter.isOut", it), int(0), value) : value;
          }),
        ),
    ],
    lookAtMoment: [
      [SELF, TARGET],
      (steps, _self, _other, seen, kind) =>
        block(
          seeing(steps, ofMoment, OF_MOMENT.count, seen, (input, value) =>
            either(operation("==", kind, int(input.kind as number)), value, int(0)),
          ),
        ),
    ],
  };
}

/** The same for two games in which a network's weights mean the same. */
export function namesOfInputs(game: Game): string {
  const { ofFighter, ofMoment, mayTryMoves } = inputsOf(game);
  const named = (inputs: readonly Input[]): unknown => inputs.map(({ name, words }) => [name, words]);
  return JSON.stringify([
    EDITION,
    named(ofFighter),
    named(ofMoment),
    mayTryMoves,
    game.reactions.map(({ name }) => name),
  ]);
}

/** For `best` it is `greedy`, unless that would see a secret. */
export function plainPlayerOf(game: Game): Learnable["plain"] {
  if (!game.learnsDefault) return undefined;
  return inputsOf(game).mayTryMoves ? "greedy" : "first";
}
