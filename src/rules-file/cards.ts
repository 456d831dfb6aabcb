import type { Decks } from "../engine/api/definition.js";
import type { Shape } from "../engine/api/fields.js";
import type { Omission } from "../fight/sheet.js";
import type { Field } from "../language/read/fields.js";
import type { Game } from "../language/tree/game.js";
import { RULES_LIMITS } from "../limits.js";

// The fields that name moves: a `move`, a `deck` and a `pattern`.

type Data = Readonly<Record<string, unknown>>;
type Copies = Readonly<Record<string, number>>;

const MOVE: Shape = { type: "string", "x-table": "moves" };
const COPIES: Shape = {
  type: "object",
  propertyNames: MOVE,
  additionalProperties: { type: "integer", minimum: 0, maximum: RULES_LIMITS.cards },
};

export const CARD_SHAPES = {
  move: MOVE,
  deck: { anyOf: [COPIES, { type: "array", items: MOVE }, { type: "string" }], "x-copies": true },
  pattern: { anyOf: [{ type: "array", items: { anyOf: [MOVE, COPIES] }, maxItems: RULES_LIMITS.cards }, COPIES] },
} as const satisfies Record<string, Shape>;

export function namesMoves({ type }: Field): boolean {
  return Object.hasOwn(CARD_SHAPES, type);
}

/** A name for each copy. */
export function cardsIn(given: unknown): string[] {
  if (given === undefined || typeof given === "string" || Array.isArray(given)) return [given ?? []].flat();
  return Object.entries(given as Copies).flatMap(([name, copies]) => new Array<string>(copies).fill(name));
}

/** For each beat, a name for each chance. */
export function beatsIn(given: unknown): string[][] {
  return [given ?? []]
    .flat()
    .map(cardsIn)
    .filter((beat) => beat.length > 0);
}

/** All that those fields name, with any of which there are no copies. */
export function movesNamedBy(fields: readonly Field[], data: Data): string[] {
  return fields
    .filter(namesMoves)
    .flatMap(({ name, default: usual }) => [(Object.hasOwn(data, name) ? data[name] : usual) ?? []].flat())
    .flatMap((each) => (typeof each === "string" ? each : Object.keys(each as Copies)));
}

/** As in `strike x5, guard x4`. */
export function copiesText(names: readonly string[], between = ", "): string {
  const copies = new Map<string, number>();
  for (const name of names) copies.set(name, (copies.get(name) ?? 0) + 1);
  return [...copies].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(between);
}

/** With this, an archetype asks what its cards are worth. A stat of the game's own comes first. */
export const CARD_WORTH = "cardWorth";

export function hasCardWorth({ stats, piles }: Pick<Game, "stats"> & { readonly piles: readonly unknown[] }): boolean {
  return (
    piles.length > 0 && stats.some(({ type }) => type === "deck") && !stats.some(({ name }) => name === CARD_WORTH)
  );
}

/** The cards of an archetype's decks, and those that it may be offered. */
export function decksOf(game: Game, data: Data): Decks {
  const cardsOf = (isOffered: boolean): string[] => {
    const decks = game.piles.filter((pile) => pile.deck !== undefined && pile.isOffered === isOffered);
    return [...new Set(decks.flatMap(({ name }) => cardsIn(Object.hasOwn(data, name) ? data[name] : undefined)))];
  };
  return { held: cardsOf(false), offered: cardsOf(true), asksWorth: hasCardWorth(game) && data[CARD_WORTH] === true };
}

export function omissionsOf({ held, offered, asksWorth }: Decks): Omission[] {
  if (!asksWorth) return [];
  const pairs = held.flatMap((card, i) => held.slice(i + 1).map((other) => [card, other]));
  return [
    ...[...held.map((card) => [card]), ...pairs].map((cards) => ({ cards, isOfOffers: false })),
    ...offered.map((card) => ({ cards: [card], isOfOffers: true })),
  ];
}
