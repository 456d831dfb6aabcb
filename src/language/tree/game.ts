import type { Field } from "../read/fields.js";
import type { Trigger } from "../read/grammar.js";
import type { DelayedSteps, IfHeld, Step } from "./steps.js";
import type { Failure, Group, Reading, Stored, Term } from "./terms.js";
import type { Words } from "./words.js";

// A rules file, checked. Its terms and steps read `SELF`, and where their kind has them `TARGET`, `MOVE` and the others.

export type Triggers = Readonly<Partial<Record<Trigger, Step>>>;

/** A derived stat that can be worked out before the fight. */
export interface Derived extends Stored {
  readonly name: string;
  readonly type: "number" | "flag" | "word";
  readonly term: Term;
}

/** A resource, or a part of a fighter's `state` that is no list. */
export interface Resource {
  readonly name: string;
  readonly type: "resource" | "whole" | "flag" | "fighter";
  /** Worked out before the fight. */
  readonly least?: Term;
  readonly most?: Term;
  readonly start?: Term;
  readonly eachTurn?: Term;
  readonly perSecond?: Term;
  readonly cost?: Term;
}

export interface Status {
  readonly name: string;
  readonly mostStacks: number;
  readonly countdown: "turnEnd" | "turnStart" | "roundStart";
  readonly ifHeld: IfHeld;
  readonly losesTurn: boolean;
  readonly isKeptWhenOut: boolean;
  /** A replay leaves its giving, its lost turns and its end to the rules' own lines. */
  readonly tellsItself: boolean;
  readonly absorbs: boolean;
  readonly immune?: Term;
  /** The giver is `SELF` to these. */
  readonly turns?: Term;
  readonly lasts?: Term;
  readonly every?: Term;
  readonly amount?: Term;
  readonly triggers: Triggers;
}

export interface Pile {
  readonly name: string;
  /** The key of the stat, if it is a deck. */
  readonly deck?: string;
  /** The places of other piles. */
  readonly start?: number;
  readonly refill?: number;
  readonly most?: Term;
  readonly isShared: boolean;
  /** A step offers its cards. */
  readonly isOffered: boolean;
  readonly hiddenFrom?: "all" | "enemies";
}

export const GRID_NAMES = ["squares", "diagonals", "hexes", "line"] as const;

export interface Terrain {
  readonly mark: string;
  /** How many fighters; none if it blocks walking. */
  readonly holds: number;
  /** If it blocks only some fighters, the bit that stands for it; and otherwise 0. */
  readonly bar: number;
  readonly blocksSight: boolean;
  readonly isAvoided: boolean;
  readonly start?: "a" | "b";
  /** To the one who walks. */
  readonly cost?: Term;
}

export interface GameMap {
  readonly grid: (typeof GRID_NAMES)[number];
  readonly through: "allies" | "nobody" | "everyone";
  readonly reach?: Term;
  /** The bits of the terrains that block `SELF`, if any block only some. */
  readonly bars?: Term;
  /** Open ground is the first. */
  readonly terrains: readonly Terrain[];
  /** The game's own fields, of the square of `SELF`. */
  readonly fields: readonly { readonly name: string; readonly term: Term }[];
  /** A `walk` step has no formula. */
  readonly hasOpenWalk: boolean;
}

/** To its terms, the candidate is `TARGET`. */
export interface Aim {
  readonly name: string;
  readonly among: Group | "self";
  readonly each: boolean;
  readonly readsMove: boolean;
  readonly where?: Term;
  readonly priority?: Term;
  readonly preference?: Term;
  /** With this the move is aimed at a square, and `among` is self. To its terms the candidate is the `spot`. */
  readonly squares?: { readonly within: Term; readonly where?: Term; readonly preference?: Term };
  /** Whether the action is done to `TARGET`, once the move has its `spot`. */
  readonly area?: Term;
}

/** Its terms are in seconds. */
export interface Clock {
  readonly first?: Term;
  /** These three may read the `MOVE`. */
  readonly cast?: Term;
  readonly recovery: Term;
  readonly cooldown?: Term;
  readonly stride?: Term;
  readonly retargets: boolean;
  readonly fallsTogether: boolean;
  readonly line: number;
}

export interface Turns {
  readonly clock?: Clock;
  /** What the steps `before` it name is known to its value. */
  readonly initiative?: { readonly before: readonly Step[]; readonly value: Term; readonly isWhole: boolean };
  readonly tieBreak?: Term;
  readonly eachRound: Term;
  readonly chooseFirst: boolean;
  readonly gauge?: { readonly speed: Term; readonly full: number; readonly ticks: number; readonly line: number };
}

/** A condition of a move's legality. It may be for one basic move, or for the `act` step of one phase. */
export interface Condition {
  readonly test: Term;
  readonly readsTarget: boolean;
  readonly basicMove?: number;
  readonly phase?: number;
}

export interface Action {
  readonly step: Step;
  /** The line of the `together` that is all of it. */
  readonly lineOfTogether?: number;
}

/** What tactics can read of a fighter. */
export interface TacticsVariable {
  readonly name: string;
  readonly reading: Reading;
  readonly type: "whole" | "flag" | "fraction" | readonly string[];
}

export interface Game {
  readonly words: Words;
  readonly isAsymmetric: boolean;
  readonly stats: readonly Field[];
  readonly moveFields: readonly Field[];
  readonly settings: readonly Field[];
  readonly tables: ReadonlyMap<string, readonly Field[]>;
  /** In both, each comes after those that it reads. */
  readonly derived: readonly Derived[];
  readonly changing: readonly Reading[];
  readonly life: Term;
  readonly resources: readonly Resource[];
  /** The names of the resources and the parts of `state` that are kept out of replays and tables. */
  readonly bookkeeping: readonly string[];
  readonly lists: readonly string[];
  readonly piles: readonly Pile[];
  /** For the `act` step of each phase, from 1. `into` may read the `MOVE`. */
  readonly plays: readonly { readonly from?: Term; readonly into?: Term; readonly mayPass: boolean }[];
  /** The key of the stat that is a pattern. */
  readonly pattern?: string;
  /** With a bench, how many of a team fight at once. */
  readonly fighting?: Term;
  readonly map?: GameMap;
  readonly statuses: readonly Status[];
  readonly triggers: Triggers;
  /** For a hit whose damage a trigger has left too large. */
  readonly tooMuchDamage: Readonly<Partial<Record<Trigger, Failure>>>;
  readonly turns: Turns;
  readonly turn: Step;
  readonly rest?: Step;

  readonly aims: readonly Aim[];
  readonly conditions: readonly Condition[];
  /** A move's worth to the plain default. With none, that plays the first. */
  readonly worth?: Term;
  /** Its `defaultMove` is `best`, whose plain default is `greedy`. */
  readonly learnsDefault: boolean;
  /** What these steps name is known to the action and to `afterAction`. */
  readonly beforeAction: readonly Step[];
  readonly action: Action;
  readonly basicMoves: readonly { readonly name: string; readonly action?: Action }[];
  readonly afterAction: Step;
  readonly settlesPlaces: boolean;
  readonly readsLifeLost: boolean;
  readonly readsKiller: boolean;
  /** Something that the rules read changes just because time passes. */
  readonly readsTime: boolean;
  readonly delayed: readonly DelayedSteps[];
  /** Some step makes new cards, and one fighter may come to hold another's. */
  readonly makesCards: boolean;
  readonly passesCards: boolean;
  readonly takesAverages: boolean;
  /** Its default move reads `greedy`. */
  readonly isGreedy: boolean;
  /** A replay has the rules' own lines, and few of ours. */
  readonly tellsItself: boolean;
  /** With `none`, if the game has it. To their terms the attacker is `TARGET`. */
  readonly reactions: readonly { readonly name: string; readonly when?: Term; readonly worth?: Term }[];
  /** How many values `react` steps show. */
  readonly shown: number;
  readonly events: readonly { readonly name: string; readonly hasAmount: boolean }[];

  /** Those of every game, those of this one's fighters, and those that only one kind of list can read. */
  readonly variables: Readonly<Record<"common" | "fighter" | "tactics" | "defense", readonly TacticsVariable[]>>;
  /** It lists its variables itself, and what they do not read is hidden from an enemy. */
  readonly listsVariables: boolean;
  /** What a scenario's formula may name of either fighter, such as `might` and `base(might)`. */
  readonly formulaNames: ReadonlyMap<string, Reading>;
}

/** Where a sheet keeps the scenario's settings. */
export const SETTINGS: Stored = { key: "rules", isWhole: true, size: 1e9 };
