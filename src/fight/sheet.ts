import type { Summon } from "../engine/api/definition.js";

/** A move, an entry of a table or the settings. Each field is under its key: a number, a `Formula`, an entry or a list. */
export interface EntrySheet {
  /** "" for one that is left out. */
  readonly name: string;
  readonly [key: string]: unknown;
}

export interface MoveSheet extends EntrySheet {
  readonly innate: boolean;
  /** Its place among the basic moves from 1, or 0. */
  readonly basic: number;
  /** Its place among the moves that its archetype's fields name, and whether it is among its own too. */
  readonly card?: number;
  readonly isOwn?: boolean;
  readonly aim: number;
  /** The same for moves that may always be aimed at the same fighters. */
  readonly sharedAim: unknown;
  readonly cooldown: number;
  readonly uses: number;
}

/** Cards of which a deck is to lack a copy in some fights, or that are not to be offered in them. */
export interface Omission {
  readonly cards: readonly string[];
  readonly isOfOffers: boolean;
}

/** An archetype of a rules file's game, with its derived stats. */
export interface Sheet extends EntrySheet {
  readonly life: number;
  readonly rules: EntrySheet;
  /** Its own, and then the basic ones. */
  readonly moves: readonly MoveSheet[];
  readonly noMove: MoveSheet;
  readonly resources: readonly { readonly least: number; readonly most: number; readonly start: number }[];
  readonly summons: readonly Summon[];
  /** The moves that its fields name, by their `card`. */
  readonly cards?: readonly string[];
  readonly omissions?: readonly Omission[];
}
