import type { Inline, Int, Real } from "../../../compiler/lift/subset.js";
import type { Network } from "../learned/network.js";
import type { KeptList } from "../lists.js";
import type { rules } from "../rules.js";
import type { Pile } from "./cards.js";
import type { Delayed, Timer } from "./clock.js";
import type { Histogram, Lengths, SideCounts } from "./counts.js";
import type { Ground, Square } from "./map.js";
import type { Archetype, Draft, Move, Team, Wish } from "./sheets.js";

// All that changes in a fight. It lies in one block, from `fight` to `fight.end`, so a copy of those bytes is a copy of it.

export declare const fight: Fight;

export interface Fight {
  /** The state of the generator. */
  readonly dice: Inline<Int, 4>;
  /** The rosters have been filled once, and the sides have faced each other. */
  isMustered: boolean;
  /** Both count from 1, and the round does so in each encounter anew. */
  encounter: Int;
  round: Int;
  earlierRounds: Int;
  /** A side has nobody in. */
  isOver: boolean;
  /** The winner stands, whatever the steps that are still under way may do. */
  isSettled: boolean;
  winner: Side | undefined;
  isResting: boolean;
  wasOverAtTurnEnd: boolean;
  firstActor: Fighter | undefined;
  /** How many `together` steps are under way. Meanwhile a fighter with no life stays in. */
  together: Int;
  /** How many things must be done before the winner is settled. */
  holds: Int;
  rollCalls: Int;
  /** How many `wait` steps the trigger that all are called to has passed. */
  waits: Int;
  /** How many triggers have set each other off, and how many formulas are reading stats that come from formulas. */
  depth: Int;
  formulas: Int;
  stepsLeft: Int;
  /** To the hit whose triggers are running. */
  lifeLost: Int;
  /** Someone has joined or come back since the order of turns was settled. */
  hasArrivals: boolean;
  nextInOrder: Int;
  tick: Int;
  /** The first tick in which a turn can still be taken, and the last of this round. */
  earliestTick: Int;
  lastTick: Int;
  /** A speed may have changed since they were asked for. */
  areSpeedsStale: boolean;
  /** On a clock: the instant in this encounter, and the length of the earlier ones. */
  now: Int;
  earlierTime: Int;
  secondsCharted: Int;
  /** The one who is at the steps of its `turn`, so that a move of its own takes time. */
  onTurn: Fighter | undefined;
  hasIdle: boolean;
  /** The soonest first, how many there are, and the records that are free again. */
  delayed: Delayed | undefined;
  delays: Int;
  spare: Delayed | undefined;
  ground: Ground;
  readonly a: Side;
  readonly b: Side;
  /** Those of the encounter under way: side A's, then side B's. */
  readonly fighters: Fighter[];
  readonly order: Fighter[];
  /** Shares and delayed steps are added here as they are first needed. */
  end: Int;
}

export interface Side {
  /** Those of the encounter under way: its members, and then all that they can summon. */
  readonly fighters: Fighter[];
  /** The other side's, and then these. */
  readonly everyone: Fighter[];
  /** All who may enter the fight under way. Past its length lie spare records. */
  readonly roster: Fighter[];
  /** How many are in, of those who keep the side in. */
  standing: Int;
  hasFall: boolean;
  dealt: Real;
  readonly teams: readonly Team[];
  readonly draft: Draft;
  /** Has the damage that this side's enemies suffer from nobody. */
  readonly nobody: Archetype;
  readonly counts: SideCounts;
  readonly fightDamage: Histogram;
  readonly lifeLeft: Histogram;
  readonly wonIn: Lengths;
  /** One for each learner, if the side is learned. */
  readonly networks: readonly Network[];
}

/** Whose doing something is: one fighter's, or the shares of several. */
export interface Doer {
  isShared: boolean;
}

export interface Fighter extends Doer {
  archetype: Archetype;
  life: Int;
  maxLife: Int;
  isOut: boolean;
  /** Out for good, or a summon that is not in the fight. */
  isGone: boolean;
  readonly side: Side;
  team: readonly Fighter[];
  readonly enemies: readonly Fighter[];
  /** A list of just itself. */
  readonly alone: readonly Fighter[];
  /** Its place in `matchup.fighters`, and in `fight.fighters`. */
  readonly number: Int;
  place: Int;
  /** For the learned player, as it looks: its turn in this round is still to come. */
  isYetToAct: boolean;
  /** For the target, or the next to act, that is being picked. */
  isCandidate: boolean;
  priority: Real;

  /** How long it has been in: its turns that have begun, or on a clock the time until that was last stopped. */
  age: Int;
  /** While its time runs, the instant at which its age would have been 0. */
  isTimed: boolean;
  origin: Int;
  /** The `rank` of the next tick or end of one of its statuses. */
  alarm: Int;
  /** It is ready but can do nothing, and looks again when anything happens. */
  isIdle: boolean;
  /** In its turn: an `act` has found no move, and it has done something that takes time. */
  hasLacked: boolean;
  hasMoved: boolean;
  casting: Move | undefined;
  castTarget: Fighter;
  castSpot: Square;
  castWish: Wish | undefined;
  /** While its time stands still: when the recovery that it was in ends, and who took its place. */
  recovered: Int;
  successor: Fighter | undefined;
  /** The fraction of each resource that it has regained, and that it has wasted while that was full. */
  readonly regained: Inline<Real, typeof rules.regaining>;
  readonly spilt: Inline<Real, typeof rules.regaining>;
  readonly timers: Inline<Timer, typeof rules.timers>;

  /** What its gauge gains in a tick, the tick or the instant of its next turn, and what the gauge will hold then. */
  speed: Real;
  due: Int;
  gaugeWhenDue: Real;
  /** The least acts first. */
  rank: Int;
  initiative: Real;
  hasPlaceInOrder: boolean;
  turnsDone: Int;
  isActing: boolean;
  isTurnEnded: boolean;
  /** Which `act` step is choosing, from 1, or 0 for one with no test. */
  phase: Int;
  /** For each move, how many turns must be done before it is ready or on a clock the instant, and how many of its uses are spent. */
  readonly readyAt: Int[];
  readonly spent: Int[];
  /** With all else of its `state` that is no list. */
  readonly resources: Inline<Int, typeof rules.resources>;
  readonly lists: Inline<KeptList, typeof rules.lists>;

  /** Those that its side shares are the same for all on it. */
  readonly piles: readonly Pile[];
  /** Since its latest turn began. */
  cardsPlayed: Int;
  /** Their names. */
  readonly latestCards: Inline<Int, typeof rules.latestCards>;
  /** As it chooses: a bit for each kind of card that it may play. */
  kindsInHand: Int;
  /** At its latest `act`. */
  hasPassed: boolean;
  /** Where it is in its pattern. */
  beat: Int;
  nextMove: Move | undefined;

  /** One who is out stays where it fell. */
  square: Square;
  /** What the move that it is making is aimed at, and what a player has picked for its next. */
  spot: Square;
  chosenSpot: Square | undefined;
  /** What it has spent on walking since its latest turn began, and which `walk` step is under way, from 1. */
  walked: Int;
  walkStep: Int;
  isHalted: boolean;
  /** As an enemy walks. */
  reach: Int;
  /** For the learned player, as it looks: whom it could attack and who could attack it, and a bit for each move that could. */
  targets: Int;
  weakestTarget: Int;
  attackers: Int;
  weapons: Int;

  isBenched: boolean;
  /** It has one of its side's places in the fight, even if it has fallen there. */
  hasPlace: boolean;

  summoner: Fighter | undefined;
  /** Where its own summons lie in the roster. */
  firstSummon: Int;
  keepsSideIn: boolean;
  /** It was summoned in this round, and so does not act in it. */
  isArriving: boolean;
  /** It is out for good as soon as it falls. */
  isLeaving: boolean;
  hasEntered: boolean;
  hasFallen: boolean;
  /** While nobody may fall, the damage that it has taken beyond its life. Healing makes that good first. */
  overkill: Real;
  /** Whose doing its latest loss of life was. */
  hurtBy: Fighter | undefined;
  /** The hit that took its last life meanwhile. */
  killer: Fighter | undefined;
  killingMove: Move;
  killingDamage: Int;
  killingLoss: Int;
  lastRollCall: Int;

  /** Under `chooseFirst`: its choice as the round began, first in secret and then for all to see. */
  secretPlan: Move | undefined;
  plan: Move | undefined;
  planTarget: Fighter;
  isPlanMade: boolean;

  /** What it is reacting to: the move and its maker, a bit for each reaction on offer, and what the step shows. */
  incoming: Move;
  incomingFrom: Fighter;
  offered: Int;
  readonly shown: Inline<Int, typeof rules.shown>;

  /** How many statuses it has been given, and how many of those before the roll call under way. */
  givings: Int;
  givingsBefore: Int;
  readonly statuses: Inline<Held, typeof rules.statuses>;
  /** What is kept of a status between its end and its `onEnd`. The order is 0 at all other times. */
  readonly ended: Inline<Held, typeof rules.ended>;
}

/** A status as a fighter has it. */
export interface Held {
  /** 0 if it does not have it. */
  turns: Int;
  stacks: Int;
  amount: Int;
  /** Which of its bearer's givings brought it. */
  order: Int;
  /** The turn in which it was given, which does not count. */
  sparedTurn: Int;
  /** Who gave it last, and whose doing that was: the same fighter, unless another status gave it. */
  source: Fighter;
  credit: Fighter;
  /** That fighter, or else `shares`. */
  doer: Doer;
  shares: Shares | undefined;
}

export interface Share {
  giver: Fighter;
  /** Its part of the amount that was split last. */
  portion: Int;
  /** A status that is given by a shared one is shared in the same proportions, so this may be a fraction. */
  stacks: Real;
  /** What rounding has kept from it so far, so that a small amount does not always go to the same one. */
  owed: Real;
}

/** Who gave how many of the stacks of one fighter's status, from the one who gave longest ago. */
export interface Shares extends Doer {
  count: Int;
  total: Real;
  readonly each: Inline<Share, 0>;
}
