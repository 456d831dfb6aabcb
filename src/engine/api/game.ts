import type { Dice } from "../dice/dice.js";
import type { Aim } from "./definition.js";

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
  /** Changed only by the fight's `deal`, `harm`, `heal` and `revive`. */
  readonly life: number;
  readonly maxLife: number;
  readonly isOut: boolean;
  /** Out for good, or a summon that is not in the fight. */
  readonly isGone: boolean;
  /** How full its turn gauge is, if the ruleset has one. */
  readonly gauge: number;
  /** The target of its latest `chooseAction`. */
  readonly aimedAt: Fighter<G>;
  /** Whose summon it is, if it is one. */
  readonly summoner: Fighter<G> | undefined;
  readonly moves: readonly Move<G>[];
  /** Everyone on its side in listed order, itself and those who are out included. */
  readonly team: readonly Fighter<G>[];
  /** Everyone on the other side in listed order, those who are out included. */
  readonly enemies: readonly Fighter<G>[];
}

export interface Fight<G extends Game = Game> {
  readonly dice: Dice;
  readonly rules: G["rules"];
  /** Counts from 1, in each encounter anew. */
  readonly round: number;
  /** Counts from 1. Only a gauntlet has more than one. */
  readonly encounter: number;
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
  /** Chooses a move and whom to aim it at, who is then `fighter.aimedAt`; none if no move is legal. */
  chooseAction(fighter: Fighter<G>): Move<G> | undefined;
  /** Chooses a target apart from any move; none if the aim allows nobody. */
  chooseTarget(fighter: Fighter<G>, aim: Aim<G>): Fighter<G> | undefined;
  /** The choice that the defender's `defense` list picks, or else the default; none if no choice is legal. */
  chooseDefense(defender: Fighter<G>, attacker: Fighter<G>): (G["defense"] & string) | undefined;
  /** Records one attack, and takes its damage from the target's life. Record a miss too, as 0. */
  deal(move: Move<G>, target: Fighter<G>, damage: number): void;
  /**
   * For a ruleset with a `tabledAttack`: chooses a move and makes that attack. Gives the bits of its events, or 0 if
   * no move is legal. A `situation` may be given, and is never read.
   */
  attack(fighter: Fighter<G>, target: Fighter<G>, situation?: number): number;
  /** Damage that is no attack, such as burning. It is recorded under the name `source`, and credited to the enemy `by`. */
  harm(source: string, target: Fighter<G>, damage: number, by?: Fighter<G>): void;
  /**
   * Gives life back to a fighter who is still in, up to its maximum. Returns what it gained. By default it is credited
   * to the ally whose turn it is, or else to the target.
   */
  heal(target: Fighter<G>, amount: number, by?: Fighter<G>): number;
  /** Brings back a fighter who is out but not gone, with that much life and an empty gauge. */
  revive(fighter: Fighter<G>, life: number): void;
  /** Takes a fighter out for good. */
  remove(fighter: Fighter<G>): void;
  /** Brings in one of the summoner's `summons`, fresh; none if it has as many in as it may. */
  summon(summoner: Fighter<G>, archetype: string): Fighter<G> | undefined;
  /** Adds to a fighter's turn gauge, or takes from it. */
  shiftGauge(fighter: Fighter<G>, amount: number): void;
}
