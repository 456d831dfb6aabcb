import type { Side } from "../../engine/api/game.js";
import { everyoneIn, type PreparedMatchup } from "../../engine/fight/prepared-matchup.js";
import type { Player, Seats } from "../../engine/learning/lesson.js";
import type { Address } from "../host/heap.js";
import type { Machine } from "../host/machine.js";
import { NetworkInMemory, Shape } from "./networks.js";

/** Who makes each side's open choices, with the networks of a learned one in a machine's memory. */
export interface Seating {
  readonly players: Readonly<Record<Side, Player>>;
  readonly networks: Readonly<Record<Side, readonly Address[]>>;
  firstRowOf(archetype: string): number;
}

const PLAIN: Seating = { players: { a: "plain", b: "plain" }, networks: { a: [], b: [] }, firstRowOf: () => 0 };

/** Sets the networks down in the matchup's own memory. */
export function seatingOf(machine: Machine, matchup: PreparedMatchup, seats: Seats | undefined): Seating {
  if (seats === undefined) return PLAIN;
  const shape = new Shape(machine);
  const names = [...new Set(everyoneIn(matchup).map(({ name }) => name))];
  const places = new Map(names.map((name, place) => [name, place]));
  const setDown = (networks: Seats["networks"] = []): Address[] =>
    networks.map((each) => new NetworkInMemory(machine.heap, shape, names, each).fill(each).address);
  const shared = setDown(seats.networks);
  const of = (side: Side): Address[] => {
    if (seats[side] !== "learned") return [];
    return seats.rival?.side === side ? setDown([seats.rival.network]) : shared;
  };
  return {
    players: seats,
    networks: { a: of("a"), b: of("b") },
    firstRowOf: (name) => ((places.get(name) as number) + 1) * shape.rowsOfBlock,
  };
}
