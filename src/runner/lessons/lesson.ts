import type { Network, Player, Seats } from "../../engine/learning/lesson.js";
import { ANYONE } from "../../engine/learning/lesson.js";
import { onceEach } from "../../once-each.js";
import { everyoneOf, type PackedMatchup } from "../../scenario/packed-matchup.js";
import { digestOf, type Scope } from "./scope.js";

/** What was learned of a course. It is plain JSON. */
export interface Lesson {
  /** A hash of all the rest. */
  readonly id: string;
  readonly scope: Scope;
  /** For each side of the scope; null for one that had no choice to make. */
  readonly players: readonly (Player | null)[];
  /** One for each learner, if a side is learned. */
  readonly networks: readonly Network[];
  /** See `LearningTally.lateGain`. */
  readonly lateGain: number;
}

/** A tool that sorts the keys of a stored lesson leaves it the same. */
export function idOf(lesson: Omit<Lesson, "id">): string {
  const leavesOf = (data: unknown): unknown =>
    Array.isArray(data)
      ? data.map(leavesOf)
      : typeof data === "object" && data !== null
        ? Object.entries(data)
            .sort(([x], [y]) => (x < y ? -1 : 1))
            .map(leavesOf)
        : data;
  return digestOf(leavesOf(lesson));
}

const ownOf = onceEach(({ own }: Network) => new Map(own));

/** With only those weights that the matchup needs. */
export function narrowedTo(packed: PackedMatchup, network: Network): Network {
  const names = new Set([...everyoneOf(packed).map(({ name }) => name), ANYONE]);
  const blocks = ownOf(network);
  return {
    ...network,
    own: [...names].flatMap((name) => (blocks.has(name) ? [[name, blocks.get(name) as string] as const] : [])),
  };
}

export function seatsOf(packed: PackedMatchup, a: Player, b: Player, networks: readonly Network[]): Seats {
  return { a, b, ...([a, b].includes("learned") && { networks: networks.map((each) => narrowedTo(packed, each)) }) };
}
