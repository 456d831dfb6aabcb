import { plus, type Whole } from "./whole.js";

export const CARD_FIGURES = ["drawn", "played", "leftInHand", "offered", "taken"] as const;

/** How often something befell one archetype's copies of a card: the sum over all fights, and that of each fight's square. */
export interface CardTally
  extends Readonly<Record<(typeof CARD_FIGURES)[number], { readonly total: Whole; readonly squares: Whole }>> {
  readonly card: string;
  /** The fights in which it was taken at least once. */
  readonly takenIn: number;
}

/** Fights beside the counted ones, in which a deck lacked one copy of each of those cards, or they were never offered. */
export interface OmissionTally {
  readonly cards: readonly string[];
  readonly isOfOffers: boolean;
  readonly fights: number;
  /** Of the deck's side. */
  readonly wins: number;
  readonly draws: number;
}

export function mergeCards(left: CardTally, right: CardTally): CardTally {
  const figures = CARD_FIGURES.map((name) => [
    name,
    { total: plus(left[name].total, right[name].total), squares: plus(left[name].squares, right[name].squares) },
  ]);
  return { ...left, ...Object.fromEntries(figures), takenIn: left.takenIn + right.takenIn };
}

export function mergeOmissions(left: OmissionTally, right: OmissionTally): OmissionTally {
  return { ...left, fights: left.fights + right.fights, wins: left.wins + right.wins, draws: left.draws + right.draws };
}
