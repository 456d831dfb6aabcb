import type { Int } from "../../../compiler/lift/subset.js";
import { RULES_LIMITS } from "../../../limits.js";
import { CARD_FIGURE, END_OF_PILE, LATEST_CARDS } from "../../codes.js";
import { countCard } from "../counts/cards.js";
import { desk, host, narrator } from "../host.js";
import type { Pile } from "../records/cards.js";
import type { Move } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { rules } from "../rules.js";
import { hasRoom, placeOfCard, putCard, takeCardAt } from "./piles.js";

/** Its bit stands for all later kinds too. */
const LAST_KIND = 31;

export function isPass(move: Move): boolean {
  return rules.passing > 0 && move.basic === rules.passing;
}

/** Before a choice, so that its moves need not each be sought among the cards. */
export function lookAtHand(self: Fighter): void {
  const pile = rules.piles > 0 ? rules.playsFrom(self.phase, self) : undefined;
  let kinds = 0;
  if (pile) for (const it of pile.cards) kinds |= 1 << Math.min(it.card, LAST_KIND);
  if (rules.hasCards) self.kindsInHand = kinds;
}

/** It is one of the fighter's own moves, or a card in the pile that its `act` plays from. */
export function isAtHand(move: Move, self: Fighter): boolean {
  if (!rules.hasCards || move.isOwn) return true;
  if ((self.kindsInHand & (1 << Math.min(move.card, LAST_KIND))) === 0) return false;
  return move.card < LAST_KIND || placeOfCard(rules.playsFrom(self.phase, self) as Pile, move) >= 0;
}

/** Says whether it was a card. */
export function takeFromHand(move: Move, self: Fighter): boolean {
  const pile = rules.playsFrom(self.phase, self);
  const place = pile ? placeOfCard(pile, move) : -1;
  if (!pile || place < 0) return false;
  takeCardAt(pile, place);
  countCard(CARD_FIGURE.played, self, move);
  self.latestCards[self.cardsPlayed % LATEST_CARDS] = move.name;
  self.cardsPlayed++;
  if (self.cardsPlayed > RULES_LIMITS.cardsInTurn && !desk.isTrying) host.playsWithoutEnd(self);
  return true;
}

/** When the fighter passes, or has no card that it can play. */
export function countLeftInHand(self: Fighter): void {
  const pile = rules.playsFrom(self.phase, self);
  if (pile && desk.isCounting) for (const card of pile.cards) countCard(CARD_FIGURE.leftInHand, self, card);
}

/** After it has been played at the `act` of that phase. */
export function putAway(move: Move, self: Fighter, phase: Int): void {
  const pile = rules.playsInto(phase, self, move);
  const into = hasRoom(pile) ? pile : undefined;
  narrator?.putsAway(move, into);
  putCard(into, move, END_OF_PILE.top);
}
