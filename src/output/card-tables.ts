import type { Figure, Reading } from "../results/figures/figure.js";
import type { MatchupResult } from "../results/matchup-result.js";
import { figureText, withInterval } from "../results/phrases.js";
import { CARD_MEASURES, isOfCard } from "../scenario/measures.js";
import type { TextTable } from "./team-tables.js";

const TITLES = {
  drawn: "drawn",
  played: "played",
  leftInHand: "left in hand",
  offered: "offered",
  takeRate: "taken",
  worth: "points a copy",
  offerGain: "points for taking it",
} as const;
const MOST_PAIRS = 5;

/** The measures that each card has a column for. */
export const CARD_COLUMNS = CARD_MEASURES.filter((measure) => measure !== "together");

/** The figures of each archetype's cards, by card. A pair has a name of its own. */
export function byCard<Row extends Reading>(figures: readonly Row[]): Map<string, Row[]>[] {
  const decks = new Map<string, Map<string, Row[]>>();
  for (const figure of figures.filter(({ measure }) => isOfCard(measure))) {
    const [key, card] = [`${figure.side} ${figure.of}`, figure.what as string];
    const cards = decks.get(key) ?? new Map<string, Row[]>();
    decks.set(key, cards.set(card, [...(cards.get(card) ?? []), figure]));
  }
  return [...decks.values()];
}

export interface DeckTables {
  /** The archetype, with its team if it has one. */
  readonly holder: string;
  readonly cards: TextTable;
  /** Those that are surely stronger together. */
  readonly pairs?: TextTable;
}

/** In full, every figure has its interval, and otherwise only those in points have. */
export function deckTables(matchup: MatchupResult, inFull: boolean): DeckTables[] {
  const { a, b, figures = [] } = matchup;
  return byCard(figures.filter(({ side }) => a !== b || side === "a")).map((cards) => {
    const all = [...cards.values()].flat();
    const [{ of = "", side = "a" }] = all;
    const columns = CARD_COLUMNS.filter((column) => all.some(({ measure }) => measure === column));
    const cell = (figure: Figure | undefined): string => {
      if (figure === undefined) return "";
      const { measure, value } = figure;
      return inFull || measure === "worth" || measure === "offerGain"
        ? withInterval(measure, figure)
        : figureText(measure, value);
    };
    const rows = [...cards]
      .filter(([, own]) => own[0].measure !== "together")
      .map(([card, own]) => [card, ...columns.map((column) => cell(own.find(({ measure }) => measure === column)))]);
    const pairs = all
      .filter(({ measure, low }) => measure === "together" && low > 0)
      .sort((x, y) => y.low - x.low)
      .slice(0, MOST_PAIRS)
      .map((pair) => [pair.what as string, withInterval("together", pair)]);
    return {
      holder: of === matchup[side] ? of : `${of} of ${matchup[side]}`,
      cards: {
        head: ["card", ...columns.map((column) => TITLES[column])],
        rows,
        align: `l${"r".repeat(columns.length)}`,
      },
      ...(pairs.length > 0 && {
        pairs: { head: ["pair", "points beyond what each gives alone"], rows: pairs, align: "lr" },
      }),
    };
  });
}
