import { at, type Inline, type Int } from "../../../compiler/lift/subset.js";
import { CARDS_SEEN } from "../../codes.js";
import { markScratch } from "../limits.js";
import type { Pile } from "../records/cards.js";
import { type Seen, see } from "./sight.js";

interface Copies {
  readonly each: Inline<Int, 32>;
}

/** Has an input for the copies of each card, from the `first`. Unless it `isShown`, the pile is seen as empty.
 * @apart
 */
export function lookAtPile(seen: Seen, first: Int, pile: Pile, isShown: boolean): void {
  const copies = at<Copies>(markScratch());
  for (let i = 0; i < CARDS_SEEN; i++) copies.each[i] = 0;
  if (isShown) for (const it of pile.cards) copies.each[it.card % CARDS_SEEN]++;
  for (let i = 0; i < CARDS_SEEN; i++) see(seen, first + i, copies.each[i]);
}
