import type { Judge } from "./ai/menu.js";
import type { SeenFight } from "./ai/seen.js";
import type { Compiled } from "./api/definition.js";
import type { Dice } from "./dice/dice.js";
import { FIGHTS_PER_PAGE } from "./dice/generator.js";
import type { Heading } from "./fight/commentary.js";
import type { PreparedMatchup } from "./fight/prepared-matchup.js";
import type { Seats } from "./learning/lesson.js";
import type { Scene } from "./map/scene.js";
import type { Brief, Tally } from "./tally/tally.js";

/** The words of a pulse: memory that shows another thread, or a `catch`, how far an arena has got. */
export const PULSE = { round: 0, place: 1, page: 2, isCompiling: 3, length: 4 } as const;

/** The number of the fight that a pulse shows, or 0 before the first. */
export function fightOf(pulse: Int32Array): number {
  return pulse[PULSE.page] * FIGHTS_PER_PAGE + pulse[PULSE.place];
}

export interface ArenaOptions {
  readonly narrate?: (line: string) => void;
  /** Adds to the latest line. With this, a fight is told in a line for each move, and without it with all its working. */
  readonly extend?: (words: string) => void;
  /** Is told of each heading, just before its line. */
  readonly mark?: (heading: Heading) => void;
  /** On a map: is shown the board before each thing that is told, and at the end. */
  readonly show?: (scene: Scene) => void;
  readonly pulse?: Int32Array;
  /** In place of the seeded ones. */
  readonly dice?: Dice;
  /** By default, both sides are plain. */
  readonly seats?: Seats;
  readonly judge?: Judge;
}

/** Plays numbered fights of one matchup. Fight i is the same fight whatever was played before it. */
export interface AnyArena {
  /** The latest fight. */
  readonly fight: SeenFight;
  /** Starts the counts afresh for another block, keeping all that was prepared. */
  reuse(pulse?: Int32Array): this;
  /** In a matchup with a `subject`, makes that the roster's archetype at another place. The counts start afresh. */
  turnTo(place: number): void;
  /** Plays `count` fights, starting with number `first`. Fights are numbered from 1. About so many more will follow `later`. */
  play(first: number, count: number, later?: number): this;
  /** What was counted of the fights so far. */
  tally(brief?: Brief): Tally;
}

export function openArena(matchup: PreparedMatchup, options?: ArenaOptions): AnyArena {
  return (matchup.ruleset.compiled as Compiled).openArena(matchup, options);
}
