import type { Inline, Int, Real } from "../../compiler/lift/subset.js";
import type { Kept } from "./averages/kept.js";
import type { Weighing } from "./averages/weighing.js";
import type { Menu } from "./choices/menu.js";
import type { Decision } from "./learned/journal.js";
import type { Pool } from "./pools.js";
import type { Pile, Spread } from "./records/cards.js";
import type {
  EncounterCounts,
  Exact,
  Histogram,
  LearnerCounts,
  Lengths,
  Outcomes,
  PickCounts,
} from "./records/counts.js";
import type { Ground, Square } from "./records/map.js";
import type { Archetype, Formula, Move, Omission, Situation } from "./records/sheets.js";
import type { Fighter, Side } from "./records/state.js";

// What lies outside a fight: the matchup, the work at hand, and the JavaScript that runs the module.

export declare const matchup: Matchup;
export declare const desk: Desk;
export declare const host: Host;
/** Only the module for replays has one. */
export declare const narrator: Narrator | undefined;

export interface Matchup {
  /** No other that is played on this module has it. */
  readonly number: Int;
  readonly maxRounds: Int;
  /** Each by its `number`. */
  readonly archetypes: readonly Archetype[];
  readonly fighters: readonly Fighter[];
  /** In a gauntlet: the side that runs it, and the counts of each encounter. */
  readonly party: Side | undefined;
  readonly encounters: readonly EncounterCounts[];
  /** The room for shares and delayed steps, at the end of the state. */
  readonly startOfShares: Int;
  readonly endOfState: Int;
  readonly situation: Situation;
  /** A formula of its scenario reads a stat. */
  readonly hasNamedFormulas: boolean;
  /** One reads what its target keeps hidden, so that to try a move or weigh it would give that away. */
  readonly readsSecrets: boolean;
  readonly outcomes: Outcomes;
  /** For each length in rounds: how many fights took that long, and the lowest number of one that did. */
  readonly lengths: Real[];
  readonly firstFights: Real[];
  readonly drawnIn: Lengths;
  /** It has one fighter a side, and no summons. */
  readonly isDuel: boolean;
  readonly hasDraft: boolean;
  /** Against a whole roster: the side that is always the same one of it. */
  readonly subject: Side | undefined;
  readonly withA: PickCounts;
  readonly withB: PickCounts;
  readonly against: PickCounts;
  /** A side is learned. Its fights are then dealt to the learners in turn. */
  readonly isLearned: boolean;
  readonly learners: readonly LearnerCounts[];
  /** Those of one card, and those of two. */
  readonly omissions: readonly Omission[];
  readonly omittedPairs: readonly Omission[];
  /** One is drawn for each fight. */
  readonly grounds: readonly Ground[];
}

/** What is put back neither with a copy of the state nor for a new fight. */
export interface Desk {
  /** What the dice are seeded from, the number of the page's first fight, and the place in it of the one under way. */
  readonly key: Inline<Int, 4>;
  pageStart: Real;
  place: Int;
  /** The place in the roster of the matchup's `subject`. */
  subject: Int;
  /** Where the free part of the scratch memory begins, and where it ends. */
  scratch: Int;
  endOfScratch: Int;
  /** Numbers the scripts' choices. */
  choices: Real;
  isCounting: boolean;
  /** The fight is one of those that timelines are taken from. */
  isCharted: boolean;
  /** The host gives the rolls. */
  hasScript: boolean;
  /** The host takes notes of how the learned player departs from the script. */
  isJudged: boolean;
  /** While `greedy` looks ahead: the side that makes the move, and the life that it has taken. */
  forecaster: Side | undefined;
  lifeTaken: Real;
  /** While a move is tried: which sample of its dice this is, and how many draws that has made. */
  isTrying: boolean;
  sample: Int;
  draws: Int;
  /** For `greedy`: the latest target in the choice under way, and the key of the situation with it. */
  surveyed: Fighter | undefined;
  readonly situation: Inline<Int, 2>;
  /** In a fight that is not counted, what is changed: cards are left out, or by a `CONTROL` the map is. */
  omission: Omission | undefined;
  control: Int;
  /** The average that is being found. */
  weighing: Weighing | undefined;
}

export interface Host {
  fail(failure: Int, shown: Real): never;
  exceed(limit: Int, line: Int): never;
  playsWithoutEnd(fighter: Fighter): never;
  power(base: Real, exponent: Real): Real;
  scriptedDie(sides: Int): Int;
  scriptedChance(rate: Real): boolean;
  /** Of the terms of the formula that roll, with its `values` for their names. */
  measure(formula: Formula, measure: Int): Real;
  forecast(move: Move, self: Fighter, target: Fighter, isAimed: boolean, one: Int, two: Int): Kept;
  /** These two call the routines of their names, in a module that counts nothing. */
  appraise(menu: Menu, fighter: Fighter): Int;
  noteOutcome(decision: Decision, fighter: Fighter): void;
  openSource(archetype: Archetype, name: Int): Histogram;
  countLarge(histogram: Histogram, value: Real): void;
  /** Takes over the sum so far, and this product. */
  addExactly(exact: Exact, x: Real, y: Real): void;
}

/** A `text` is a place among the matchup's texts. */
export interface Narrator {
  mustered(): void;
  encounter(encounter: Int): void;
  round(round: Int): void;
  /** Time has passed. */
  instant(now: Int): void;
  rest(): void;
  ended(): void;
  initiative(fighter: Fighter, result: Real): void;
  chooses(fighter: Fighter, move: Move): void;
  beginsTurn(fighter: Fighter): void;
  /** The move that was begun last is done. */
  endsMove(): void;
  losesTurn(fighter: Fighter, status: Int): void;
  hasNoMove(fighter: Fighter): void;
  uses(fighter: Fighter, move: Move, target: Fighter | undefined): void;
  casts(fighter: Fighter, move: Move, target: Fighter | undefined, time: Int): void;
  losesCast(fighter: Fighter, move: Move): void;
  isReadyAt(fighter: Fighter, instant: Int): void;
  isDelayed(fighter: Fighter, time: Int): void;
  reaches(target: Fighter): void;
  misses(fighter: Fighter, target: Fighter): void;
  reacts(fighter: Fighter, reaction: Int): void;
  endsTurn(fighter: Fighter): void;
  passes(fighter: Fighter): void;
  /** A new card comes from no pile, and one that leaves play goes to none. */
  movesCard(card: Move, from: Pile | undefined, into: Pile | undefined): void;
  putsAway(card: Move, into: Pile | undefined): void;
  refills(pile: Pile, source: Pile): void;
  offers(spread: Spread): void;
  takesPlace(fighter: Fighter, other: Fighter): void;
  takesSquares(): void;
  usesAt(fighter: Fighter, move: Move, square: Square): void;
  walks(fighter: Fighter, to: Square): void;
  stops(fighter: Fighter): void;
  isMoved(fighter: Fighter): void;

  losesLife(fighter: Fighter, damage: Int, text: Int): void;
  losesNoLife(fighter: Fighter): void;
  regainsLife(fighter: Fighter, gained: Int): void;
  isOut(fighter: Fighter): void;
  isGone(fighter: Fighter): void;
  isBack(fighter: Fighter): void;
  summons(fighter: Fighter, summon: Fighter): void;

  isImmune(fighter: Fighter, status: Int): void;
  gets(fighter: Fighter, status: Int, turns: Int, stacks: Int, amount: Int, time: Int): void;
  absorbs(fighter: Fighter, status: Int, taken: Int): void;
  ends(fighter: Fighter, status: Int): void;
  changes(fighter: Fighter, resource: Int, before: Int, after: Int): void;
  shifts(fighter: Fighter, text: Int, amount: Int): void;

  /** A piece of one of the rules' own lines, of the type that the text says, and the end of that line. */
  says(type: Int, value: Real): void;
  endsLine(): void;
  edits(fighter: Fighter, list: Int): void;
  /** A named value, of the type that the second text says. Its origin is -1 if it rests on no roll. */
  names(text: Int, type: Int, value: Real, origin: Int): void;
  /** What a step came to, if that took a roll. */
  cameTo(text: Int, type: Int, value: Real, forWhom: Fighter | undefined): void;
  /** Rolls are told with the next line. */
  rolledDice(count: Int, sides: Int, total: Int): void;
  rolledPool(count: Int, sides: Int, suffix: Int, kept: Real, pool: Pool): void;
  rolledChance(rate: Real, holds: boolean): void;
  rolledFormula(formula: Formula, owner: Fighter, other: Fighter | undefined, total: Real): void;
  rolledDiceAlone(formula: Formula, owner: Fighter, other: Fighter | undefined, total: Real): void;
  /** An `origin` is a place among the game's origins. These two say which roll the latest was, and what it counts for. */
  falls(origin: Int, value: Real): void;
  keeps(origin: Int, pool: Pool): void;
  /** A step's amount, which rests on a roll. */
  addsUp(origin: Int, value: Real): void;
  /** The text says what it means if the two are equal, where that fails the test. */
  compares(origin: Int, value: Real, otherOrigin: Int, other: Real, tie: Int): void;
  /** A condition is settled, by the last of its comparisons. */
  decides(): void;
}
