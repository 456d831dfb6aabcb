import type { Dice } from "../dice/dice.js";

/**
 * The types of one game. `defineRuleset` infers them; declare your own to annotate helper functions, naming only the
 * members that you use: `Fighter<{ sheet: Sheet; event: "hits" | "misses" }>`.
 */
export interface Game {
  rules?: unknown;
  sheet?: unknown;
  state?: unknown;
  move?: unknown;
  pairing?: unknown;
  event?: string;
  amount?: string;
  defense?: string;
}

export type Side = "a" | "b";

/** The least that a ruleset says of a move. */
export interface MoveSheet {
  readonly name: string;
  /** Every fighter has it, like "stand up": it is not reported as unused, and has no weight of its own. */
  readonly innate?: boolean;
}

/** An event that has a size, such as life healed. */
export interface Amount {
  /** Counts the event once, and adds a whole number to its total. */
  add(amount: number): void;
}

/** Where a move's or a fighter's events are counted. */
export interface Counted<G extends Game> {
  /** Count one with `events.hits++`. The counts span many fights, so rules must not read them. */
  readonly events: Record<G["event"] & string, number>;
  readonly amounts: Readonly<Record<G["amount"] & string, Amount>>;
}

export interface Move<G extends Game = Game> extends Counted<G> {
  readonly name: string;
  /** This move as the ruleset's `moves` gave it. */
  readonly sheet: G["move"];
  /** What the ruleset's `prepare` worked out for this move against that fighter. */
  against(target: Fighter<G>): G["pairing"];
}

export interface Fighter<G extends Game = Game> extends Counted<G> {
  /** The name in commentary: the archetype's, numbered where it repeats. */
  readonly name: string;
  readonly side: Side;
  /** The figures that never change in a fight. */
  readonly sheet: G["sheet"];
  /** The figures that do, put back before every fight. */
  readonly state: G["state"];
  /** Changed only by the fight's `deal`, `harm` and `heal`. */
  readonly life: number;
  readonly maxLife: number;
  readonly isOut: boolean;
  readonly moves: readonly Move<G>[];
  /** Everyone on its side in listed order, itself and those who are out included. */
  readonly team: readonly Fighter<G>[];
  /** Everyone on the other side in listed order, those who are out included. */
  readonly enemies: readonly Fighter<G>[];
}

export interface Fight<G extends Game = Game> {
  readonly dice: Dice;
  readonly rules: G["rules"];
  /** Counts from 1. */
  readonly round: number;
  /** Side A's fighters, then side B's. */
  readonly fighters: readonly Fighter<G>[];
  /** A side has nobody in. Stop acting, unless more damage lands at the same moment: emptying both sides is a draw. */
  readonly over: boolean;
  /** Known once the fight has ended. */
  readonly winner: Side | "draw";
  /** Present only in a replay. `fight.narrate?.(...)` does not even build its text in a batch. */
  readonly narrate: ((line: string) => void) | undefined;

  /** An enemy who is still in, by the archetype's `target` policy. */
  target(fighter: Fighter<G>): Fighter<G>;
  /** The move that the fighter's `tactics` pick, or else the default; none if no move is legal. */
  chooseMove(fighter: Fighter<G>, target: Fighter<G>): Move<G> | undefined;
  /** The choice that the defender's `defense` list picks, or else the default; none if no choice is legal. */
  chooseDefense(defender: Fighter<G>, attacker: Fighter<G>): (G["defense"] & string) | undefined;
  /** Records one attack, and takes its damage from the target's life. Record a miss too, as 0. */
  deal(move: Move<G>, target: Fighter<G>, damage: number): void;
  /**
   * For a ruleset with a `tabledAttack`: chooses a move and makes that attack. Gives the bits of its events, or 0 if
   * no move is legal. The `situation` is described there.
   */
  attack(fighter: Fighter<G>, target: Fighter<G>, situation: number): number;
  /** Damage that nobody deals, such as burning, recorded under the name `source`. */
  harm(source: string, target: Fighter<G>, damage: number): void;
  /** Gives life back to a fighter who is still in, up to its maximum. Returns what it gained. */
  heal(target: Fighter<G>, amount: number): number;
}
