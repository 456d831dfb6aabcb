import type { Real } from "../compiler/lift/subset.js";

// Arithmetic that gives what a designer would get on paper. It is part of the kernel too, so it keeps to that subset.

/**
 * Binary fractions miss decimal ones by a hair: 100 * 1.15 is 114.99999999999999. Rounding and comparing allow this
 * much for it, which is far more than such errors and far less than a designer's numbers differ by.
 */
export const HAIR = { least: 1e-9, share: 1e-14 };

/** A chance this near to 0 or 1 is taken for it. */
export const SURE = 1e-9;

export function hair(x: Real): Real {
  return HAIR.least + Math.abs(x) * HAIR.share;
}

export function floored(x: Real): Real {
  return Math.floor(x + hair(x));
}

export function ceiled(x: Real): Real {
  return Math.ceil(x - hair(x)) + 0;
}

/** Halves go away from 0. */
export function rounded(x: Real): Real {
  return x < 0 ? 0 - roundedUp(0 - x) : roundedUp(x);
}

function roundedUp(x: Real): Real {
  return Math.floor(x * (1 + HAIR.share) + (0.5 + HAIR.least));
}

/** It has the sign of `y`. */
export function remainder(x: Real, y: Real): Real {
  return x - y * floored(x / y);
}

/** Too near to 0 to divide by. */
export function isNothing(x: Real): boolean {
  return Math.abs(x) < 1e-12;
}

export function root(x: Real): Real {
  return Math.sqrt(Math.max(0, x));
}

export function isUnder(x: Real, bound: Real): boolean {
  return x - bound < 0 - hair(bound);
}

export function isOver(x: Real, bound: Real): boolean {
  return x - bound > hair(bound);
}

export function isNear(x: Real, bound: Real): boolean {
  return Math.abs(x - bound) <= hair(bound);
}

/** A whole number of such parts of 1, so that numbers which are equal on paper tie. */
export function inParts(x: Real, parts: Real): Real {
  return Math.floor(x * parts + 0.5);
}

/** The last row of a chart that begins at or below the key, from 1. Row 0 is for keys below them all. */
export function rowOfNumber(starts: readonly Real[], key: Real): Real {
  let row = starts.length;
  while (row > 0 && starts[row - 1] > key + hair(key)) row--;
  return row;
}
