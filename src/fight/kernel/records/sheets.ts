import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { rules } from "../rules.js";
import type { CardCounts, Fate, Histogram, OmissionCounts, Timeline, Times } from "./counts.js";
import type { Fighter, Side } from "./state.js";

// What the host sets down for a matchup. It is no part of a fight's state.

/** The game's own fields follow each kind of entry. */
export interface Entry {
  /** Its place among the matchup's texts, or 0 for an entry that is left out. */
  readonly name: Int;
}

export interface Bounds {
  readonly least: Int;
  readonly most: Int;
  readonly start: Int;
}

/** Two halves of a hash of all in it that `greedy` may read. A move's takes in its user's. */
export interface Likened extends Entry {
  readonly likeness: Int;
  readonly otherLikeness: Int;
}

/** One archetype on one side, with whatever a draft has dealt it. */
export interface Archetype extends Likened {
  /** From 0, over both sides. */
  readonly number: Int;
  readonly side: Side;
  readonly life: Int;
  readonly resources: Inline<Bounds, typeof rules.resources>;
  /** Its own, and then the basic ones. */
  readonly moves: readonly Move[];
  /** For each pile that is a deck, its cards; and for each beat of its pattern, a move for each chance. */
  readonly decks: readonly (readonly Move[])[];
  readonly pattern: readonly (readonly Move[])[];
  /** Has every field at its default. */
  readonly noMove: Move;
  /** One for each that it may have in at once. */
  readonly summons: readonly Summon[];
  readonly tactics: DecisionList;
  readonly defense: DecisionList;
  readonly policy: Int;
  /** It takes no turn, and loses no life. */
  readonly isDummy: boolean;
  /** It walks to the square for which this is highest. */
  readonly stand: Phrase | undefined;
  /** An entry of its tactics says whom it aims at. */
  readonly hasWishes: boolean;
  /** For an entry's `when` on a move at oneself. */
  readonly anyEnemy: Sighting;
  /** Some of its choices are not just left to its script. */
  readonly hasMenu: boolean;
  readonly isRandom: boolean;
  readonly player: Int;
  /** The learned player makes all of its choices. */
  readonly isExpert: boolean;
  /** The first of its own rows in a network. */
  readonly firstRow: Int;
  /** How many faces of the die of mistakes make one. */
  readonly mistakes: Int;
  readonly fate: Fate;
  readonly timeline: Timeline;
  readonly events: readonly Times[];
  readonly cards: readonly CardCounts[];
  /** For each text, the damage that is reported under it, once there has been any. */
  readonly sources: (Histogram | undefined)[];
}

export interface Move extends Likened {
  /** From 0, over all archetypes. */
  readonly number: Int;
  readonly user: Archetype;
  /** Its place in its archetype's list. */
  readonly slot: Int;
  /** Its place among the basic moves from 1, or 0. */
  readonly basic: Int;
  /** It can be chosen without being a card in hand. */
  readonly isOwn: boolean;
  /** Its place among the cards that its archetype may hold. */
  readonly card: Int;
  readonly aim: Int;
  readonly cooldown: Int;
  readonly uses: Int;
  readonly damage: Histogram;
  readonly events: readonly Times[];
}

/** To find what cards are worth, some fights are played in which all fighters with that `fate` lack them. */
export interface Omission {
  readonly side: Side;
  readonly fate: Fate;
  /** Their names. A deck lacks one copy of each, and a deck that is offered from lacks all. */
  readonly cards: readonly Int[];
  readonly isOfOffers: boolean;
  readonly counts: OmissionCounts;
}

export interface Summon {
  readonly archetype: Archetype;
  readonly keepsSideIn: boolean;
}

/** An expression of the scenario's. Those of one shape share a routine, and differ in these numbers. */
export interface Phrase {
  readonly routine: Int;
  readonly ints: readonly Int[];
  readonly reals: readonly Real[];
}

/** The value of a field of dice. */
export interface Formula {
  readonly whole: Phrase;
  readonly diceAlone: Phrase;
  readonly hasDice: boolean;
  /** Its terms that roll nothing. */
  readonly sure: Phrase;
  /** The host must hear of each measure of it, to count the steps. */
  isCostly: boolean;
  /** One for each name that it reads, and for each that the other terms do. */
  readonly everyName: readonly Phrase[];
  readonly names: readonly Phrase[];
  /** What those came to when it was last measured, and each measure for that, or -Infinity. */
  readonly values: Real[];
  readonly measures: Inline<Real, 3>;
}

/** The target that a script has picked for an aim. Moves that share one do not draw a random enemy anew. */
export interface Sighting {
  choice: Real;
  target: Fighter | undefined;
}

/** Whom a tactics entry would aim at, among those that the rules allow. */
export interface Wish {
  readonly where: Phrase | undefined;
  readonly preference: Phrase | undefined;
  readonly policy: Int;
}

/** A move or a reaction, as one entry of a list offers it. */
export interface Option {
  readonly move: Move;
  readonly reaction: Int;
  readonly weight: Int;
  readonly sighting: Sighting;
  readonly wish: Wish | undefined;
  /** Set when it is found to be legal. */
  target: Fighter;
  isLegal: boolean;
  played: Real;
}

/** An entry of a list, with those of its choices that the fighter has. */
export interface Offer {
  readonly when: Phrase | undefined;
  /** The names of the archetypes against which it applies, unless it does against all. */
  readonly against: readonly Int[] | undefined;
  readonly wish: Wish | undefined;
  readonly options: readonly Option[];
}

export interface DecisionList {
  readonly offers: readonly Offer[];
  /** One for each choice. */
  readonly defaults: readonly Option[];
}

/** A fixed team, or one encounter of a gauntlet. */
export interface Team {
  /** Its fighters, once their encounter is over. */
  readonly beaten: Fighter[];
  readonly members: readonly Archetype[];
  /** Where its fighters and their summons lie in their side's roster. */
  first: Int;
  end: Int;
}

export interface Hero {
  readonly pick: Int;
  readonly cost: Real;
  /** One for every way to draw its items, with the last loadout changing fastest. */
  readonly builds: readonly Archetype[];
}

/** Places in a draft that are filled from one group of heroes. */
export interface Slot {
  readonly count: Int;
  readonly hasBudget: boolean;
  readonly budget: Real;
  readonly heroes: readonly Hero[];
  readonly loadouts: readonly (readonly Int[])[];
}

/** A side that is no draft has one with no slots. Heroes and items are known by their places among its picks. */
export interface Draft {
  readonly slots: readonly Slot[];
  /** The picks of the fight under way, each once. */
  readonly dealt: Int[];
  readonly isDealt: boolean[];
}

/** A word of a record, and what it is multiplied by for each half of a key. */
export interface Watched {
  readonly offset: Int;
  readonly isFighter: boolean;
  readonly factor: Int;
  readonly otherFactor: Int;
}

/** All that changes in a fight and that the life which a move takes may depend on. */
export interface Situation {
  readonly ofFight: readonly Watched[];
  readonly ofSelf: readonly Watched[];
  readonly ofTarget: readonly Watched[];
  readonly ofEveryone: readonly Watched[];
  /** A move changes nothing but the fight's own record, its maker's and its target's. */
  readonly staysWithTwo: boolean;
  readonly readsPiles: boolean;
}
