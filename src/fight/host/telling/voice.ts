import type { Formula } from "../../../engine/expression/formula.js";
import type { Narrator } from "../../kernel/host.js";
import type { Address } from "../heap.js";
import type { InNumbers } from "../machine.js";
import { type Names, time } from "./names.js";

export type Telling = InNumbers<Narrator>;

/** A way to tell a fight. It takes the place of some of the `sentences`. */
export interface Voice {
  readonly events: Partial<Telling>;
  /** Tells a sentence, with the rolls that led to it. */
  tell(sentence: string): void;
  /** The same for one that begins something new. */
  begin(sentence: string): void;
  /** The same for the rules' own words. */
  say(words: string): void;
  /** A die or a formula, as it is written, has come to this. */
  roll(roll: string, result: string, kind: "dice" | "formula" | "chance"): void;
  /** Is called before each event. */
  prepare?(event: keyof Narrator): void;
}

/** What every voice tells in the same words, unless it has its own. */
export function sentences(names: Names, { tell, begin, say, roll }: Omit<Voice, "events">): Partial<Telling> {
  const { heap, game, view, phrases, text, name, moveName, status, squareOf, holder, values } = names;
  const on = (target: Address): string => (target ? ` on ${name(target)}` : "");
  let said = "";
  const tellOf = (place: number, line: string): void => {
    if (!game.statuses[place].tellsItself) tell(line);
  };
  const rollOf = (formula: Formula, total: number): void => {
    if (String(formula) !== String(total)) roll(String(formula), String(total), "formula");
  };
  return {
    losesTurn: (fighter, place) => tellOf(place, `${name(fighter)} loses its turn to ${status(place)}`),
    hasNoMove: (fighter) => begin(`${name(fighter)} has no move to make`),
    uses: (fighter, move, target) => begin(`${name(fighter)} uses ${moveName(move)}${on(target)}`),
    usesAt: (fighter, move, square) => begin(`${name(fighter)} uses ${moveName(move)} at ${values.square(square)}`),
    casts: (fighter, move, target, cast) =>
      begin(`${name(fighter)} begins ${moveName(move)}${on(target)}, to land in ${time(cast)}`),
    losesCast: (fighter, move) => tell(`${name(fighter)}'s ${moveName(move)} is lost`),
    isDelayed: (fighter, by) =>
      tell(`${name(fighter)} is ${by < 0 ? "brought on" : "put off"} by ${time(Math.abs(by))}`),
    reacts: (fighter, reaction) => tell(`${name(fighter)} reacts with ${game.reactions[reaction].name}`),
    passes: (fighter) => begin(`${name(fighter)} passes`),
    offers(spread) {
      const cardAt = (i: number): string =>
        moveName(heap.read("Spreading", "card", heap.within("Spread", "each", spread, i)));
      const cards = Array.from({ length: heap.read("Spread", "size", spread) }, (_, i) => cardAt(i));
      tell(`${holder(heap.read("Spread", "from", spread))} is offered ${cards.join(", ")}`);
    },
    walks: (fighter, to) => tell(`${name(fighter)} walks from ${squareOf(fighter)} to ${values.square(to)}`),
    stops: (fighter) => tell(`${name(fighter)} stops at ${squareOf(fighter)}`),
    isMoved: (fighter) => tell(`${name(fighter)} is moved to ${squareOf(fighter)}`),

    isImmune: (fighter, place) => tell(`${name(fighter)} is immune to ${status(place)}`),
    absorbs: (fighter, place, taken) => tell(`${name(fighter)}'s ${status(place)} takes ${taken}`),
    ends: (fighter, place) => tellOf(place, `${name(fighter)}'s ${status(place)} ends`),
    edits(fighter, place) {
      const list = game.lists[place];
      if (!game.bookkeeping.includes(list))
        tell(`${name(fighter)}'s ${list}: ${view.fighterAt(fighter).list(place).join(" ") || "empty"}`);
    },
    shifts: (fighter, meter, amount) =>
      tell(
        `${name(fighter)}'s ${text(meter)}: ${amount < 0 ? "" : "+"}${game.turns.clock && text(meter) === "cooldowns" ? time(amount) : amount}`,
      ),
    says(type, value) {
      said += text(type) === "pool" ? view.numbersIn(value).join(" ") : names.value(type, value);
    },
    endsLine() {
      say(said);
      said = "";
    },

    rolledDice: (count, sides, total) => roll(`${count}d${sides}`, String(total), "dice"),
    rolledPool: (count, sides, suffix, kept, pool) =>
      roll(
        `${count}d${text(suffix).startsWith("{") ? "" : sides}${text(suffix)}${/[hl]/.test(text(suffix)) ? kept : ""}`,
        values.pool(pool),
        "dice",
      ),
    rolledChance(rate, holds) {
      if (rate > 0 && rate < 1) roll(`${Number((100 * rate).toFixed(2))}% chance`, values.flag(holds), "chance");
    },
    rolledFormula: (formula, owner, other, total) => rollOf(phrases.shown(formula, owner, other), total),
    rolledDiceAlone: (formula, owner, other, total) => rollOf(phrases.shown(formula, owner, other).diceAlone(), total),
  };
}
