import type { Int, Key, Real } from "../../compiler/lift/subset.js";
import type { Seen } from "./learned/sight.js";
import type { Pile } from "./records/cards.js";
import type { Delayed } from "./records/clock.js";
import type { Move } from "./records/sheets.js";
import type { Fighter, Held } from "./records/state.js";

/** The game. The compiler writes each of these from its rules file, and folds the numbers into the kernel. */
export declare const rules: Rules;

export type Status = Key<typeof rules.statuses>;
export type Resource = Key<typeof rules.resources>;
export type Aim = Key<typeof rules.aims>;
export type Trigger = Key<23>;
export type Group = Key<7>;

export interface Rules {
  readonly statuses: Int;
  /** As many, unless no status has an `onEnd`. */
  readonly ended: Int;
  readonly resources: Int;
  /** The first of those, which are no part of the `state`. */
  readonly trueResources: Int;
  readonly lists: Int;
  readonly aims: Int;
  /** With `none`, if the game has it. */
  readonly reactions: Int;
  readonly shown: Int;
  readonly events: Int;
  hasAmount(event: Int): boolean;
  readonly isAsymmetric: boolean;
  /** Some step reads the `place` that a fighter had as a move or a step began. */
  readonly settlesPlaces: boolean;
  readonly takesAverages: boolean;
  /** Its winner is settled only as an encounter ends, its fighters rest as they are listed, and its speeds may be fractions. */
  readonly isPlugin: boolean;

  ordersEachRound(self: Fighter): boolean;
  readonly choosesFirst: boolean;
  initiative(self: Fighter): Real;
  tieBreak(self: Fighter): Real;

  readonly hasGauge: boolean;
  readonly fullGauge: Int;
  readonly ticks: Int;
  /** Only statuses change a speed. If not even turns are needed to change one, it `readsGauge`. */
  readonly isSpeedSteady: boolean;
  readonly speedReadsGauge: boolean;
  speed(self: Fighter): Real;
  changesSpeed(status: Status): boolean;

  readonly hasClock: boolean;
  /** On a clock these are 1, the statuses, and the resources if any is regained; and otherwise 0. */
  readonly clocks: Int;
  readonly timers: Int;
  readonly regaining: Int;
  /** Nobody falls until all of an instant is done. */
  readonly fallsTogether: boolean;
  /** A cast picks its target anew as it lands. */
  readonly retargets: boolean;
  readonly timesWalks: boolean;
  /** A rule may come to hold just because time has passed. */
  readonly readsTime: boolean;
  readonly regainsUnevenly: boolean;
  /** Something is done as each round starts. */
  readonly marksRounds: boolean;
  /** These are in seconds. */
  firstOf(self: Fighter): Real;
  castOf(move: Move, self: Fighter): Real;
  recoveryOf(move: Move, self: Fighter): Real;
  cooldownOf(move: Move, self: Fighter): Real;
  strideOf(self: Fighter): Real;
  lastingOf(status: Status, self: Fighter, target: Fighter): Real;
  beatOf(status: Status, self: Fighter, target: Fighter): Real;
  regains(resource: Resource): boolean;
  perSecond(resource: Resource, self: Fighter): Real;
  readonly hasDelayed: boolean;
  delayedSteps(delayed: Delayed): void;

  /** The line that is blamed for turns without end. */
  readonly lineOfTurns: Int;
  gainEachTurn(self: Fighter): void;
  turn(self: Fighter): void;
  /** What the report says is left of a resource after an encounter. */
  leftOf(resource: Int, self: Fighter): Real;
  readonly hasRest: boolean;
  rest(self: Fighter): void;

  canPay(move: Move, self: Fighter): boolean;
  pay(move: Move, self: Fighter): void;
  /** The conditions of a move that do not read its target, and those that do. */
  allowsMove(move: Move, self: Fighter): boolean;
  readonly judgesTargets: boolean;
  allowsTarget(move: Move, self: Fighter, target: Fighter): boolean;
  readonly hasPhases: boolean;
  /** The test of the `act` step that is choosing. */
  fitsPhase(move: Move, self: Fighter, target: Fighter): boolean;
  /** The plain default is the move of the greatest worth, and not the first. */
  readonly weighsMoves: boolean;
  worth(move: Move, self: Fighter, target: Fighter): Real;

  /** The room for what `beforeAction` names, which is handed on at the address `named`. */
  readonly namedBytes: Int;
  /** Says whether the move goes on. */
  beforeAction(self: Fighter, target: Fighter, move: Move, named: Int, wasIn: boolean): boolean;
  /** `place` is 0 unless it was settled as an area move began. */
  action(self: Fighter, target: Fighter, move: Move, named: Int, wasIn: boolean, place: Int): void;
  /** The action as far as it may take life, which is all of it if `afterAction` may too. */
  harmfulAction(self: Fighter, target: Fighter, move: Move, named: Int, wasIn: boolean, place: Int): void;
  readonly harmsAfterAction: boolean;
  afterAction(self: Fighter, target: Fighter, move: Move, named: Int, wasIn: boolean): void;
  /** The line of the `together` that is a move's whole action, or 0. */
  lineOfStrikingAtOnce(move: Move): Int;

  readonly piles: Int;
  /** Some of a fighter's moves may be only cards, or only in its pattern. */
  readonly hasCards: boolean;
  readonly latestCards: Int;
  readonly hasPatterns: boolean;
  isDeck(pile: Int): boolean;
  isPlayedFrom(pile: Int): boolean;
  isOffered(pile: Int): boolean;
  isShared(pile: Int): boolean;
  /** The places of other piles, or -1. */
  startOf(pile: Int): Int;
  refillOf(pile: Int): Int;
  mostCards(pile: Int, self: Fighter): Int;
  /** Of the `act` step of that phase. */
  playsFrom(phase: Int, self: Fighter): Pile | undefined;
  playsInto(phase: Int, self: Fighter, move: Move): Pile | undefined;
  mayPass(phase: Int): boolean;
  /** The place of `pass` among the basic moves from 1, or 0. */
  readonly passing: Int;
  /** That of the first `act` that plays from a pile, or 0. */
  readonly phaseOfPlans: Int;

  readonly hasBench: boolean;
  readonly aimOfBench: Aim;
  placesInFight(self: Fighter): Int;

  readonly hasMap: boolean;
  /** Some terrain blocks only some fighters. */
  readonly hasBars: boolean;
  /** A `GRID`, and a `THROUGH`. */
  readonly grid: Int;
  readonly through: Int;
  readonly terrains: Int;
  costOfStep(terrain: Int, self: Fighter): Int;
  barsTo(self: Fighter): Int;
  reachOf(self: Fighter): Int;
  /** To all else, such an aim is at the fighter itself. The next three read the candidate as its `spot`. */
  aimsAtSquare(aim: Aim): boolean;
  allowsSquare(aim: Aim, self: Fighter, move: Move): boolean;
  preferenceOfSquare(aim: Aim, self: Fighter, move: Move): Real;
  isInArea(aim: Aim, it: Fighter, self: Fighter, move: Move): boolean;
  within(aim: Aim, self: Fighter, move: Move): Int;
  prefersSquare(aim: Aim): boolean;
  hasArea(aim: Aim): boolean;

  among(aim: Aim): Group;
  reachesEach(aim: Aim): boolean;
  hasWhere(aim: Aim): boolean;
  aimAllows(aim: Aim, it: Fighter, self: Fighter, move: Move | undefined): boolean;
  hasPriority(aim: Aim): boolean;
  priority(aim: Aim, it: Fighter, self: Fighter, move: Move | undefined): Real;
  hasPreference(aim: Aim): boolean;
  preference(aim: Aim, it: Fighter, self: Fighter, move: Move | undefined): Real;

  /** Its `defaultMove` is `best`. */
  readonly learnsDefault: boolean;
  /** No move reads what is hidden from its maker, so a trial gives nothing away. */
  readonly mayTryMoves: boolean;
  /** How many inputs the game has for a fighter and for the moment of an untried choice, and the calls of `see` for them. */
  readonly fighterInputs: Int;
  readonly momentInputs: Int;
  lookAtFighter(it: Fighter, seen: Seen, isOwn: boolean): void;
  lookAtMoment(self: Fighter, other: Fighter, seen: Seen, kind: Int): void;

  readonly weighsReactions: boolean;
  allowsReaction(reaction: Int, self: Fighter, target: Fighter): boolean;
  worthOfReaction(reaction: Int, self: Fighter, target: Fighter): Real;

  mostStacks(status: Status): Int;
  /** The trigger at which it counts down. */
  countdown(status: Status): Int;
  losesTurn(status: Status): boolean;
  isKeptWhenOut(status: Status): boolean;
  hasSteps(status: Status): boolean;
  isImmune(status: Status, self: Fighter): boolean;
  turnsOf(status: Status, self: Fighter, target: Fighter): Int;
  amountOf(status: Status, self: Fighter, target: Fighter): Int;
  /** A status that counts down as a round starts has an `onEnd`. */
  readonly endsAtRoundStart: boolean;

  /** Whether a status has the trigger, whether any has, and whether any has or every fighter does. */
  statusHas(trigger: Trigger, status: Status): boolean;
  anyStatusHas(trigger: Trigger): boolean;
  has(trigger: Trigger): boolean;
  /** What is done once, before every fighter is called to the trigger, and how many `wait` steps that has. */
  once(trigger: Trigger): void;
  waits(trigger: Trigger): Int;
  /** Both give `damage` as they leave it. */
  statusSteps(
    trigger: Trigger,
    status: Status,
    self: Fighter,
    target: Fighter | undefined,
    move: Move | undefined,
    damage: Real,
    held: Held,
  ): Real;
  generalSteps(
    trigger: Trigger,
    self: Fighter,
    target: Fighter | undefined,
    move: Move | undefined,
    damage: Real,
  ): Real;
  /** Steps of the defender may run between the start of a hit and its landing. */
  readonly mayAnswerHit: boolean;
  readonly readsLifeLost: boolean;
  readonly readsKiller: boolean;
  /** Fails if the trigger has left the damage too large. */
  checkedDamage(trigger: Trigger, damage: Real): Int;
}
