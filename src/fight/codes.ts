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
  /** It has no steps, but shields take their turns as triggers do. */
  absorbs: 16,
} as const;

export const GROUP = { enemies: 0, allies: 1, team: 2, fallen: 3, everyone: 4, self: 5 } as const;

/** How a script picks a target. */
export const POLICY = { none: 0, weakest: 1, strongest: 2, first: 3, random: 4, neediest: 5 } as const;

/** A `move` is chosen together with its target, and a `moveAt` for one that is given. On a menu both are moves. */
export const CHOICE = { move: 0, defense: 1, target: 2, moveAt: 3 } as const;

export const DEFAULT_MOVE = { first: 0, best: 1, formula: 2 } as const;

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

export const LIMIT = { steps: 0, triggers: 1, circle: 2, memory: 3, list: 4 } as const;

/** Stands for a number that a step leaves to the status. */
export const NOT_GIVEN = -1;

/** The turns of a status that lasts until it is removed. They are never counted off. */
export const LASTING = 1_000_000_000;

/** A rate of mistakes is so many faces of this die. */
export const MISTAKE_DIE = 1_000_000;

export const REHEARSALS = 256;

/** Two to this power of averages are kept. */
export const BITS_OF_KEPT = 17;
