import type { Int, Key } from "../../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../../limits.js";
import { CARD_FIGURE, END_OF_PILE, LIMIT } from "../../codes.js";
import { countCard } from "../counts/cards.js";
import { areDiceScripted, die } from "../dice.js";
import { desk, host, narrator } from "../host.js";
import { spendSteps } from "../limits.js";
import type { Pile } from "../records/cards.js";
import type { Move, Omission } from "../records/sheets.js";
import type { Fighter, Side } from "../records/state.js";
import { rules } from "../rules.js";

// A card is a move. It may be of another's sheet than its holder's, so cards are told apart by their names.

const STEPS_OF_DRAW = 8;

export function pileOf(pile: Key<typeof rules.piles>, self: Fighter): Pile {
  return self.piles[pile];
}

export function sizeOfPile(pile: Pile): Int {
  return pile.cards.length;
}

/** The place of the highest card of that name, or -1. */
export function placeOfCard(pile: Pile, card: Move): Int {
  const { cards } = pile;
  const { name } = card;
  let place = -1;
  for (let i = 0; i < cards.length; i++) place = cards[i].name === name ? i : place;
  return place;
}

export function takeCardAt(pile: Pile, place: Int): Move {
  const { cards } = pile;
  const card = cards[place];
  const last = cards.length - 1;
  for (let i = place; i < last; i++) cards[i] = cards[i + 1];
  cards.length = last;
  pile.high -= place < pile.high ? 1 : 0;
  pile.low -= place < pile.low ? 1 : 0;
  return card;
}

/** Of a pile that is not empty. Scripted dice leave it as it lies, so that a script holds no rolls for it. */
function takeTopCard(pile: Pile): Move {
  const { cards, low, high } = pile;
  const last = cards.length - 1;
  const place = high > last && high - low > 1 && !areDiceScripted() ? low + die(high - low) - 1 : last;
  const card = cards[place];
  cards[place] = cards[last];
  cards.length = last;
  pile.high = Math.min(high, last);
  pile.low = Math.min(low, last);
  return card;
}

/** No pile at all stands for out of play, which always has. */
export function hasRoom(pile: Pile | undefined): boolean {
  return !pile || pile.cards.length < rules.mostCards(pile.number, pile.holder);
}

export function putCard(pile: Pile | undefined, card: Move, end: Int): void {
  if (!pile) return;
  const { cards } = pile;
  const { length } = cards;
  if (length === pile.room) host.exceed(LIMIT.cards, 0);
  cards[length] = card;
  cards.length = length + 1;
  if (end !== END_OF_PILE.top && length > 0) sinkCard(pile, end);
}

/**
 * Moves the top card down.
 * @apart
 */
function sinkCard(pile: Pile, end: Int): void {
  const { cards, low, high } = pile;
  const last = cards.length - 1;
  const card = cards[last];
  const isAtRandom = end === END_OF_PILE.random;
  const isAllShuffled = low === 0 && high === last;
  const place = !isAtRandom || isAllShuffled || areDiceScripted() ? 0 : die(last + 1) - 1;
  for (let i = 0; i < last - place; i++) cards[last - i] = cards[last - i - 1];
  cards[place] = card;
  if (place <= high) pile.high++;
  if (place < low || !isAtRandom) pile.low++;
}

export function shufflePile(pile: Pile): void {
  pile.low = 0;
  pile.high = pile.cards.length;
}

function emptyPile(pile: Pile): void {
  pile.cards.length = 0;
  shufflePile(pile);
}

/** One at a time, for as long as there is room. A pile that has run out takes its `refill`, shuffled. */
export function drawCards(self: Fighter, count: Int, from: Pile, into: Pile | undefined, end: Int): void {
  for (let i = 0; i < count; i++) {
    if (from !== into && !hasRoom(into)) return;
    if (from.cards.length === 0) refill(from);
    if (from.cards.length === 0) return;
    const card = takeTopCard(from);
    narrator?.movesCard(card, from, into);
    if (into && into !== from && rules.isPlayedFrom(into.number)) countCard(CARD_FIGURE.drawn, self, card);
    putCard(into, card, end);
    spendSteps(STEPS_OF_DRAW, 0);
  }
}

/** @apart */
function refill(pile: Pile): void {
  const place = rules.refillOf(pile.number);
  if (place < 0) return;
  const source = pile.holder.piles[place];
  if (source.cards.length === 0) return;
  for (const card of source.cards) putCard(pile, card, END_OF_PILE.top);
  emptyPile(source);
  shufflePile(pile);
  narrator?.refills(pile, source);
}

export function makeCard(card: Move, into: Pile | undefined, end: Int): void {
  if (card.name === 0 || !hasRoom(into)) return;
  narrator?.movesCard(card, undefined, into);
  putCard(into, card, end);
}

/** The first listed card is the top one, if the dice are scripted. */
function addCopies(pile: Pile, cards: readonly Move[]): void {
  for (let i = 0; i < cards.length; i++) putCard(pile, cards[cards.length - 1 - i], END_OF_PILE.top);
  shufflePile(pile);
}

/** A deck is as its sheet has it when a fight begins, and lasts through a gauntlet. */
export function takeDecks(self: Fighter): void {
  for (let pile = 0; pile < rules.piles; pile++) {
    if (!rules.isDeck(pile)) continue;
    const deck = self.piles[pile];
    emptyPile(deck);
    for (const card of self.archetype.decks[pile]) putCard(deck, card, END_OF_PILE.top);
    shufflePile(deck);
  }
  if (desk.omission && desk.omission.fate === self.archetype.fate) leaveOut(desk.omission, self);
}

/** @apart */
function leaveOut(omission: Omission, self: Fighter): void {
  for (const name of omission.cards) {
    let left = omission.isOfOffers ? RULES_LIMITS.cards * rules.piles : 1;
    for (const pile of self.piles) {
      if (!rules.isDeck(pile.number) || rules.isOffered(pile.number) !== omission.isOfOffers) continue;
      for (let place = pile.cards.length - 1; place >= 0 && left > 0; place--) {
        if (pile.cards[place].name !== name) continue;
        takeCardAt(pile, place);
        left--;
      }
    }
  }
}

/** Every other pile is set up anew for each encounter, and for a summon as it comes in. */
export function setUpOwnPiles(self: Fighter): void {
  for (let pile = 0; pile < rules.piles; pile++) {
    if (rules.isDeck(pile) || rules.isShared(pile)) continue;
    emptyPile(self.piles[pile]);
    if (rules.startOf(pile) >= 0) addCopies(self.piles[pile], self.piles[rules.startOf(pile)].cards);
  }
}

/** One that a side shares starts with the decks of all its members. */
export function setUpSharedPiles(side: Side): void {
  for (let pile = 0; pile < rules.piles; pile++) {
    if (!rules.isShared(pile)) continue;
    const shared = side.fighters[0].piles[pile];
    shared.holder = side.fighters[0];
    emptyPile(shared);
    if (rules.startOf(pile) < 0) continue;
    for (const it of side.fighters) if (!it.summoner) addCopies(shared, it.piles[rules.startOf(pile)].cards);
  }
}
