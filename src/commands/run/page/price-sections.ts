import { type Html, html } from "../../../output/page/html.js";
import { axes } from "../../../output/page/line-chart.js";
import type { Section } from "../../../output/page/page.js";
import { withIntervalsBelow } from "../../../output/page/table.js";
import { priceTable, statWorthTable } from "../../../output/price-tables.js";
import { type PriceResults, priceText } from "../../../results/prices.js";
import type { Results } from "../../../results/results.js";
import { percent } from "../../../text/wording.js";

const MOST_DOTS = 1_500;
const MOST_ROWS = 20;
/** Prices that span more than this ratio are drawn by their logarithms. */
const WIDEST_PLAIN = 50;

function plot(prices: PriceResults): Html {
  const { units, tiers, field } = prices;
  const stride = Math.ceil(units.length / MOST_DOTS);
  const shown = units.filter((_, i) => i < MOST_ROWS || i % stride === 0);
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...shown.map(({ price }) => price)));
  const isWide = !tiers && least >= 0 && most + 1 > WIDEST_PLAIN * (least + 1);
  const across = (price: number): number => (isWide ? Math.log10(Math.max(1, price)) : price);
  const label = (tick: number): string =>
    tiers ? (tiers[tick - 1] ?? "") : priceText(prices, isWide ? 10 ** tick : tick);
  const { x, y, frame } = axes([across(least), across(most)], [100], field, label, (tick) => `${tick}%`);
  const fair = shown
    .filter(({ fairPrice }) => fairPrice && fairPrice.value >= least && fairPrice.value <= most)
    .sort((p, q) => p.score.value - q.score.value);
  const dots = shown
    .toReversed()
    .map(
      ({ name, price, score, isOffCurve }) =>
        html`<circle cx="${x(across(price))}" cy="${y(100 * score.value)}" r="${isOffCurve ? 3 : 2}" fill="var(--series-${isOffCurve ? 2 : 1})" opacity="${isOffCurve ? 1 : 0.5}"><title>${name}: ${priceText(prices, price)}, ${percent(score.value)}</title></circle>`,
    );
  const curve = html`<polyline stroke="var(--faint)" points="${fair.map(({ fairPrice, score }) => `${x(across(fairPrice?.value ?? 0))},${y(100 * score.value)}`).join(" ")}"/>`;
  return html`<figure class="lines">${frame(`Score against ${field}`, [curve, ...dots])}<figcaption class="note">Each dot is an archetype, with its score upward. The line is the fair ${field}, and those that lie off it have another color.</figcaption></figure>`;
}

export function pricesSection({ prices }: Results): Section | false {
  if (prices === undefined) return false;
  const note = prices.units[0].fairPrice
    ? "A fair price is what others of the same strength cost. The table has those furthest from theirs, and prices.csv has all."
    : "There is no curve, since there are too few archetypes, or their prices do not rise with their strength.";
  const body = html`<p class="note">${note}</p>${plot(prices)}${withIntervalsBelow("Prices", priceTable(prices, MOST_ROWS))}`;
  return { id: "prices", heading: "Prices", body };
}

export function statWorthsSection({ statWorths, prices }: Results): Section | false {
  const note =
    "What one more of a stat goes with across the roster, while the other stats stay the same. For what a change would do to one archetype, use weights.";
  return (
    statWorths !== undefined && {
      id: "stats",
      heading: "What stats are worth",
      body: html`<p class="note">${note}</p>${withIntervalsBelow("What stats are worth", statWorthTable(statWorths, prices?.field))}`,
    }
  );
}
