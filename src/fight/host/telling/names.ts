import type { Told } from "../../../language/tree/steps.js";
import { timeText } from "../../../text/times.js";
import { counted, shown } from "../../../text/wording.js";
import { LASTING, SECOND } from "../../codes.js";
import type { Address } from "../heap.js";
import type { Machine } from "../machine.js";
import type { MatchupInMemory } from "../matchup.js";
import { nameOfSquare } from "../scene.js";
import type { FightView } from "../view.js";

export const time = (milliseconds: number): string => timeText(milliseconds / SECOND);

export type Names = ReturnType<typeof namesOf>;

/** The words for what the kernel knows by a number or an address. */
export function namesOf(machine: Machine, { texts, phrases }: MatchupInMemory, view: FightView) {
  const { heap, program } = machine;
  const { game } = program;
  const text = (number: number): string => texts.at(number).text;
  const name = (fighter: Address): string => view.fighterAt(fighter).name;
  const values: Record<Told, (value: number) => string> = {
    number: shown,
    flag: (value) => shown(value !== 0),
    word: (value) => game.words.spellings[value],
    fighter: (value) => (value === 0 ? "none" : name(value)),
    square: (value) => nameOfSquare(machine, value),
    pool: (pool) => view.numbersIn(pool).join(" ") || "no dice",
    text,
    dice: (value) => phrases.written(value),
  };
  const pileName = (pile: Address): string => game.piles[heap.read("Pile", "number", pile)].name;
  const holder = (pile: Address): string => name(heap.read("Pile", "holder", pile));
  return {
    heap,
    game,
    view,
    phrases,
    text,
    name,
    values,
    pileName,
    holder,
    /** Of the type that a text names. */
    value: (type: number, value: number): string => values[text(type) as Told](value),
    moveName: (move: Address): string => text(heap.read("Move", "name", move)),
    status: (place: number): string => game.statuses[place].name,
    squareOf: (fighter: Address): string => values.square(heap.read("Fighter", "square", fighter)),
    /** As in `mana: 5 -> 4`. Undefined if there is nothing to tell. */
    change(resource: number, before: number, after: number): [what: string, change: string] | undefined {
      const { name: what, type } = game.resources[resource];
      if (before === after || game.bookkeeping.includes(what)) return undefined;
      return [what, [before, after].map(type === "flag" || type === "fighter" ? values[type] : String).join(" -> ")];
    },
    /** How long a status that was given lasts, if it ends by itself. */
    lasting: (turns: number, left: number): string[] => [
      ...(turns < LASTING ? [`for ${counted(turns, "turn")}`] : []),
      ...(left > 0 ? [`for ${time(left)}`] : []),
    ],
    /** The way that a card goes. */
    route(from: Address, into: Address): string {
      const whose = (pile: Address): string => `${holder(pile)}'s ${pileName(pile)}`;
      const isOwn = from && into && holder(from) === holder(into);
      return `${from ? whose(from) : "new"} -> ${into ? (isOwn ? pileName(into) : whose(into)) : "out of play"}`;
    },
  };
}
