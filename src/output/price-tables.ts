import { fairPriceText, type PriceResults, priceText } from "../results/prices.js";
import type { StatWorth } from "../results/stat-worths.js";
import type { Estimate } from "../statistics/intervals.js";
import { percent } from "../text/wording.js";
import type { TextTable } from "./team-tables.js";

export function priceTable(prices: PriceResults, most: number): TextTable {
  const rows = prices.units
    .slice(0, most)
    .map(({ name, score, price, fairPrice, isOffCurve }) => [
      name,
      percent(score.value),
      priceText(prices, price),
      fairPrice ? fairPriceText(prices, fairPrice) : "-",
      isOffCurve ? (price < (fairPrice as Estimate).value ? "underpriced" : "overpriced") : "",
    ]);
  return { head: ["name", "score", prices.field, "fair", ""], rows, align: "lrrrl" };
}

export function statWorthTable(worths: readonly StatWorth[], field = ""): TextTable {
  const text = ({ value, low, high }: Estimate, scale: number): string => {
    const [middle, from, to] = [value, low, high].map(
      (each) => `${each < 0 ? "" : "+"}${Number((scale * each).toPrecision(2))}`,
    );
    return `${middle} (${from} to ${to})`;
  };
  const hasPrices = worths[0].price !== undefined;
  return {
    head: ["one more", "points of score", ...(hasPrices ? [`fair ${field}`] : [])],
    rows: worths.map(({ stat, score, price }) => [stat, text(score, 100), ...(price ? [text(price, 1)] : [])]),
    align: hasPrices ? "lrr" : "lr",
  };
}
