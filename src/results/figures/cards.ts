import type { Side } from "../../engine/api/game.js";
import type { CardTally } from "../../engine/tally/cards.js";
import type { FateTally } from "../../engine/tally/fate.js";
import type { Tally } from "../../engine/tally/tally.js";
import { CARD_COUNTS, pairOfCards } from "../../scenario/measures.js";
import { contrast, type Name, type Outcomes } from "./contrast.js";
import { type Reading, rateReading } from "./figure.js";

/** How each archetype's cards were used, and for one that asks for it, what they are worth. */
export function cardReadings(tally: Tally, side: Side): Reading[] {
  const asItIs = { fights: tally.fights, wins: tally[side].wins, draws: tally.draws };
  return (tally[side].fates ?? []).flatMap((fate) =>
    fate.fighters === 0
      ? []
      : [...(fate.cards ?? []).flatMap((card) => usesOf(card, fate, side)), ...worthsOf(fate, side, asItIs)],
  );
}

/** For one fighter in one fight. */
function usesOf(card: CardTally, { archetype: of, fights, fighters }: FateTally, side: Side): Reading[] {
  const name = { side, of, what: card.card };
  const [offered, taken] = [Number(card.offered.total), Number(card.taken.total)];
  if (CARD_COUNTS.every((measure) => Number(card[measure].total) === 0)) return [];
  const means = CARD_COUNTS.filter((measure) => measure !== "offered" || offered > 0).map((measure): Reading => {
    const [total, squares] = [Number(card[measure].total), Number(card[measure].squares)];
    const variance = Math.max(0, squares - total ** 2 / fights) / Math.max(1, fights - 1);
    return { measure, ...name, fights, value: total / fighters, sd: (Math.sqrt(variance) * fights) / fighters };
  });
  return offered > 0 ? [...means, rateReading({ measure: "takeRate", ...name }, taken, offered)] : means;
}

function worthsOf({ archetype: of, cards = [], omissions = [] }: FateTally, side: Side, asItIs: Outcomes): Reading[] {
  const alone = new Map(
    omissions.flatMap((each) => (each.cards.length === 1 && !each.isOfOffers ? [[each.cards[0], each]] : [])),
  );
  return omissions.flatMap((without): Reading[] => {
    const [what, second] = without.cards;
    if (without.isOfOffers) {
      // Only the fights in which it is taken can differ for the offer of it.
      const share = (cards.find(({ card }) => card === what)?.takenIn ?? 0) / asItIs.fights;
      const terms = [
        [1 / share, asItIs],
        [-1 / share, without],
      ] as const;
      const gains = share > 0 ? contrast({ measure: "offerGain", side, of, what }, terms) : [];
      return gains.map((gain) => ({ ...gain, value: Math.max(-1, Math.min(1, gain.value)) }));
    }
    if (second === undefined)
      return contrast({ measure: "worth", side, of, what }, [
        [1, asItIs],
        [-1, without],
      ]);
    const [x, y] = without.cards.map((card) => alone.get(card) as Outcomes);
    return together({ measure: "together", side, of, what: pairOfCards(what, second) }, asItIs, [x, y, without]);
  });
}

/** The score beyond what it would be if each card multiplied the odds of winning as it does without the other. */
function together(
  name: Name,
  asItIs: Outcomes,
  lacking: readonly [x: Outcomes, y: Outcomes, both: Outcomes],
): Reading[] {
  const scores = lacking.map(({ fights, wins, draws }) => (wins + draws / 2 + 0.5) / (fights + 1));
  const [x, y, both] = scores.map((score) => score / (1 - score));
  const expected = (x * y) / (x * y + both);
  // The slopes of that, for its interval.
  const slopes = scores.map((score, i) => ((i < 2 ? -1 : 1) * expected * (1 - expected)) / (score * (1 - score)));
  const readings = contrast(name, [[1, asItIs], ...lacking.map((each, i) => [slopes[i], each] as const)]);
  return readings.map((each) => ({ ...each, value: (asItIs.wins + asItIs.draws / 2) / asItIs.fights - expected }));
}
