import { addressOf, at, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { CARD_FIGURE, CHOICE } from "../../codes.js";
import { addItem, openMenu, pickItem } from "../choices/menu.js";
import { countCard } from "../counts/cards.js";
import { areDiceScripted, die } from "../dice.js";
import { desk, host, matchup, narrator } from "../host.js";
import { takeAwaited } from "../learned/journal.js";
import { noteSteps, release, reserve } from "../limits.js";
import type { Pile, Spread, Spreading } from "../records/cards.js";
import type { Move } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { rules } from "../rules.js";
import { hasRoom, placeOfCard, putCard, takeCardAt } from "./piles.js";

// Cards that are picked out of a pile: all of them, some that a fighter chooses, or one of a few that are offered.

const NOTHING_TAKEN = -1;

export function openSpread(from: Pile, into: Pile | undefined, end: Int): Spread {
  const spread = at<Spread>(reserve(sizeOf<Spread>() + from.cards.length * sizeOf<Spreading>()));
  spread.from = from;
  spread.into = into;
  spread.end = end;
  spread.size = 0;
  return spread;
}

export function addToSpread(spread: Spread, card: Move, rank: Real): void {
  spread.each[spread.size].card = card;
  spread.each[spread.size].rank = rank;
  spread.size++;
}

/** Takes it out of its pile, and leaves the spread as it is, so that this can be tried. */
export function moveCardOf(spread: Spread, place: Int): void {
  if (place === NOTHING_TAKEN) return;
  const { from, into } = spread;
  const card = takeCardAt(from, placeOfCard(from, spread.each[place].card));
  narrator?.movesCard(card, from, into);
  putCard(into, card, spread.end);
}

function mayMove(spread: Spread): boolean {
  return spread.from === spread.into || hasRoom(spread.into);
}

function dropFromSpread(spread: Spread, place: Int): void {
  spread.size--;
  for (let i = place; i < spread.size; i++) {
    spread.each[i].card = spread.each[i + 1].card;
    spread.each[i].rank = spread.each[i + 1].rank;
  }
}

/** With no `chooser` they are picked at random. Nobody chooses if all are to go. */
export function putCards(spread: Spread, count: Int, chooser: Fighter | undefined, isRanked: boolean): void {
  for (let left = Math.min(count, spread.size); left > 0 && mayMove(spread); left--) {
    noteSteps(spread.size);
    if (left === spread.size && !isRanked) {
      spread.size--;
      moveCardOf(spread, spread.size);
    } else dropFromSpread(spread, pickCard(spread, chooser, isRanked, false));
  }
  release(addressOf(spread));
}

/** Draws so many different cards, each as likely as it has copies. The one that is chosen leaves its pile. */
export function offerCards(
  spread: Spread,
  count: Int,
  chooser: Fighter | undefined,
  isRanked: boolean,
  mayPass: boolean,
): void {
  let drawn = 0;
  for (; drawn < count && drawn < spread.size; drawn++) {
    const place = drawn + (areDiceScripted() ? 0 : die(spread.size - drawn) - 1);
    const { card, rank } = spread.each[place];
    spread.each[place].card = spread.each[drawn].card;
    spread.each[place].rank = spread.each[drawn].rank;
    spread.each[drawn].card = card;
    spread.each[drawn].rank = rank;
    for (let i = spread.size - 1; i > drawn; i--) if (spread.each[i].card.name === card.name) dropFromSpread(spread, i);
    noteSteps(spread.size);
  }
  spread.size = drawn;
  if (drawn > 0 && mayMove(spread)) {
    narrator?.offers(spread);
    const { holder } = spread.from;
    const taken = pickCard(spread, chooser, isRanked, mayPass);
    for (let i = 0; i < drawn; i++) countCard(CARD_FIGURE.offered, holder, spread.each[i].card);
    if (taken !== NOTHING_TAKEN) countCard(CARD_FIGURE.taken, holder, spread.each[taken].card);
  }
  release(addressOf(spread));
}

/** The first of the highest rank. One who may pass takes none that ranks under 0. */
function scriptedCard(spread: Spread, mayPass: boolean): Int {
  let best = 0;
  for (let i = 1; i < spread.size; i++) if (spread.each[i].rank > spread.each[best].rank) best = i;
  return mayPass && spread.each[best].rank < 0 ? NOTHING_TAKEN : best;
}

/**
 * Moves the card that is picked, and gives its place in the spread.
 * @apart
 */
function pickCard(spread: Spread, chooser: Fighter | undefined, isRanked: boolean, mayPass: boolean): Int {
  let place = chooser ? scriptedCard(spread, mayPass) : die(spread.size) - 1;
  if (chooser && chooser.archetype.hasMenu && !desk.forecaster)
    place = cardFromMenu(spread, chooser, place, rules.learnsDefault && !isRanked, mayPass);
  const decision = chooser && matchup.isLearned && !desk.isTrying ? takeAwaited() : undefined;
  moveCardOf(spread, place);
  if (matchup.isLearned && decision) host.noteOutcome(decision, chooser as Fighter);
  return place;
}

function cardFromMenu(spread: Spread, self: Fighter, scripted: Int, isOpen: boolean, mayPass: boolean): Int {
  const menu = openMenu(CHOICE.card, self, isOpen, true);
  if (!menu) return scripted;
  menu.spread = spread;
  for (let i = 0; i < spread.size; i++) {
    let first = 0;
    while (spread.each[first].card.name !== spread.each[i].card.name) first++;
    if (first === i) addItem(menu, i, self, i === scripted);
  }
  if (mayPass) addItem(menu, NOTHING_TAKEN, self, scripted === NOTHING_TAKEN);
  return pickItem(menu, self).choice;
}

/** As `putCards` does for a spread of them all. */
export function putAllCards(from: Pile, into: Pile | undefined, end: Int): void {
  noteSteps(from.cards.length);
  while (from !== into && from.cards.length > 0 && hasRoom(into)) {
    const card = takeCardAt(from, from.cards.length - 1);
    narrator?.movesCard(card, from, into);
    putCard(into, card, end);
  }
}
