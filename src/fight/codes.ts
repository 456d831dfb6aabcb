// The numbers by which the kernel, the rules and the host name things to each other.

export const TRIGGER = {
  fightStart: 0,
  roundStart: 1,
  turnStart: 2,
  turnEnd: 3,
  downTurn: 4,
  beforeHit: 5,
  beforeBeingHit: 6,
  onHit: 7,
  onBeingHit: 8,
  onMiss: 9,
  onBeingMissed: 10,
  onKill: 11,
  onGoingOut: 12,
  onGiven: 13,
  onEnd: 14,
  fightEnd: 15,
  onEntering: 16,
  onEnteringSquare: 17,
  onLeavingSquare: 18,
  onEnemyEntering: 19,
  onEnemyLeaving: 20,
  tick: 21,
  /** It has no steps, but shields take their turns as triggers do. */
  absorbs: 22,
} as const;

export const GROUP = { enemies: 0, allies: 1, team: 2, fallen: 3, everyone: 4, self: 5, bench: 6 } as const;

/** How a script picks a target. */
export const POLICY = { none: 0, weakest: 1, strongest: 2, first: 3, random: 4, neediest: 5, best: 6 } as const;

/** A `move` is chosen together with its target, and a `moveAt` for one that is given. On a menu both are moves. */
export const CHOICE = { move: 0, defense: 1, target: 2, moveAt: 3, card: 4, walk: 5 } as const;

/** Who makes the choices that a fighter's tactics leave open. The `plain` one is the game's own, or for `best`, `greedy`. */
export const PLAYER = { plain: 0, first: 1, random: 2, learned: 3 } as const;

/** Whose inputs those of a fighter are, to the one who chooses. The `other` is whom an untried choice is about. */
export const ROLE = { own: 0, enemy: 1, other: 2, count: 3 } as const;

/** What is seen of a fighter in every game. The game's own inputs follow. Each of the last points of life has an input. */
export const OF_FIGHTER = { life: 0, share: 1, rootOfShare: 2, isIn: 3, wait: 4, lastLife: 5, count: 21 } as const;

/** The same of the moment of a choice. The first three tell an untried choice's kind. */
export const OF_MOMENT = {
  always: 3,
  lead: 4,
  round: 5,
  encounter: 6,
  isSideA: 7,
  isTurnEnded: 8,
  phase: 9,
  count: 10,
} as const;

/** The same of where a fighter stands. Enemies are counted within each of so many `steps`, and each walk has two inputs. */
export const OF_BOARD = {
  way: 0,
  targets: 1,
  attackers: 2,
  weakestTarget: 3,
  watchers: 4,
  neighbors: 5,
  apart: 6,
  room: 7,
  exposure: 8,
  firstStep: 9,
  steps: 10,
  firstWeapon: 19,
  weapons: 4,
  firstWalk: 23,
  walks: 2,
  count: 27,
} as const;

/** The rows that weigh the hidden units: one for every value, and more for an untried choice. Those of reactions follow. */
export const HEAD = { value: 0, scripted: 1, firstMove: 2, count: 18 } as const;

/** The hidden units of a network, in fours. */
export const LANES_OF_ROW = 8;

export const MEASURE = { average: 0, most: 1, isZero: 2 } as const;

export const EXPLODE = { never: 0, intoDice: 1, intoSameDie: 2 } as const;

export const FIGURE = {
  falls: 0,
  firstFalls: 1,
  survivals: 2,
  damageDealt: 3,
  lifeTaken: 4,
  damageTaken: 5,
  healing: 6,
  rounds: 7,
  friendlyFire: 8,
} as const;
export const FIGURE_COUNT = 9;

export const CARD_FIGURE = { drawn: 0, played: 1, leftInHand: 2, offered: 3, taken: 4 } as const;
export const CARD_FIGURE_COUNT = 5;

export const LIMIT = { steps: 0, triggers: 1, circle: 2, memory: 3, list: 4, cards: 5, delayed: 6 } as const;

export const END_OF_PILE = { top: 0, bottom: 1, random: 2 } as const;

/** The learned player tells so many kinds of card apart. */
export const CARDS_SEEN = 32;

/** The place among the cards of a move that is none. */
export const NO_CARD = 2 ** 20 - 1;

/** So many that a fighter has played are kept, to name a combination without end. */
export const LATEST_CARDS = 16;

export const GRID = { squares: 0, diagonals: 1, hexes: 2, line: 3 } as const;

/** Whom a walk may pass through. */
export const THROUGH = { allies: 0, nobody: 1, everyone: 2 } as const;

/** Longer than any way. */
export const NO_WAY = 100_000;

/** What is changed in a fight beside the counted ones: the sides trade their starting squares, or the map has no terrain. */
export const CONTROL = { none: 0, swapped: 1, bare: 2 } as const;

/** For the squares of the maps in play, and for the ways that are kept. Only what is used of it takes up memory. */
export const BYTES_OF_ATLAS = 2 ** 24 + 2 ** 26;

/** What a giving does to a status that is there already. */
export const IF_HELD = { refresh: 0, replace: 1, extend: 2, stronger: 3 } as const;

/** Stands for a number that a step leaves to the status. */
export const NOT_GIVEN = -1;

/** The turns of a status that lasts until it is removed. They are never counted off. */
export const LASTING = 1_000_000_000;

/** A clock counts milliseconds. No time is as long as `NO_TIME`, which stands for never. */
export const SECOND = 1000;
export const NO_TIME = 100_000_000;

export const FLOW = { gained: 0, spent: 1, wasted: 2 } as const;

/** A timeline has a point for each of so many rounds, and then half as many each time that the fight's length doubles. */
export const ROUNDS_CHARTED = 64;

/** A rate of mistakes is so many faces of this die. */
export const MISTAKE_DIE = 1_000_000;

/** Two to this power of averages are kept. */
export const BITS_OF_KEPT = 17;

/** For all that a learner keeps. Only what is used of it takes up memory. */
export const BYTES_OF_PRACTICE = 2 ** 26;
