import type { Int } from "../../../compiler/lift/subset.js";
import { CARD_FIGURE, CARD_FIGURE_COUNT } from "../../codes.js";
import { desk } from "../host.js";
import type { Archetype, Move } from "../records/sheets.js";
import type { Fighter } from "../records/state.js";
import { closeFigure } from "./sums.js";

/** A move that a step has made a card of, and that no field names, has no counts. */
export function countCard(figure: Int, holder: Fighter, card: Move): void {
  if (!desk.isCounting) return;
  const { cards } = holder.archetype;
  if (card.card < cards.length) cards[card.card].figures[figure].now++;
}

export function closeCards(archetype: Archetype): void {
  for (const card of archetype.cards) {
    card.takenIn += card.figures[CARD_FIGURE.taken].now > 0 ? 1 : 0;
    for (let figure = 0; figure < CARD_FIGURE_COUNT; figure++)
      if (card.figures[figure].now > 0) closeFigure(card.figures[figure]);
  }
}
