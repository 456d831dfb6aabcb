import { addressOf, at, copyBytes, type Inline, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import type { Whim } from "./curiosity.js";
import type { Row, Signals } from "./network.js";

// What a learner keeps while it practices. It belongs to no matchup, since one practice may go through many.

export declare const practice: Practice;

const FIGHTS_OF_PAGE = 256;

/** One choice that was made. */
export interface Decision {
  earlier: Decision | undefined;
  isOfSideA: boolean;
  firstRow: Int;
  head: Int;
  isScripted: boolean;
  /** The worth of the best choice, if another was made to see what would come of it; or else -1. */
  forgone: Real;
  /** What its trial found it worth on average, if that rolled dice in a duel, where many are tried; or else -1. */
  expected: Real;
  /** How the fight looked: after the move if that was tried. There are none if it decided the fight. */
  signals: Signals | undefined;
}

/** One fight. */
export interface Bout {
  last: Decision | undefined;
  /** Side A's, and side B's. */
  readonly rewards: Inline<Real, 2>;
}

/** The latest fights lie in two pages. When one is full, the other is cleared. */
export interface Page {
  readonly start: Int;
  readonly bytes: Int;
  used: Int;
  count: Int;
  readonly bouts: Inline<Bout, 256>;
}

/** What Adam, the method of Kingma and Ba, keeps of one row. */
export interface Drift {
  /** The slope since the latest update, its running mean, and that of its square. */
  readonly rows: Inline<Row, 3>;
  isTouched: boolean;
  updates: Int;
}

export interface Drifts {
  readonly each: Inline<Drift, 0>;
}

/** What was seen of one input in the survey, where it was not 0. */
export interface Range {
  count: Real;
  sum: Real;
  squares: Real;
  greatest: Real;
}

export interface Ranges {
  readonly each: Inline<Range, 0>;
}

export interface Practice {
  isOn: boolean;
  /** Every choice is made at random, to see how large each input gets. */
  isSurveying: boolean;
  readonly ranges: Ranges;
  /** The rate at which a choice starts a whim, and each side's latest. */
  curiosity: Real;
  readonly whims: Inline<Whim, 2>;
  /** The rate at which a walk is left to the script. */
  guidance: Real;
  /** How far an update moves a weight. */
  rate: Real;
  /** What a reward counts for one choice earlier, and the share of a choice's credit that comes from later ones than the next. */
  discount: Real;
  trace: Real;
  /** So many earlier fights are gone through again after each. */
  replays: Int;
  /** How many choices each side has made, and about how many looks at a fighter they took. */
  choicesOfA: Real;
  choicesOfB: Real;
  work: Real;
  /** The latest of the fight under way, and one whose move is yet to be made. */
  latest: Decision | undefined;
  awaited: Decision | undefined;
  page: Page;
  olderPage: Page;
  readonly drifts: Drifts;
  /** The rows that have a slope. */
  readonly touched: Int[];
}

export function survey(input: Int, value: Real): void {
  const range = practice.ranges.each[input];
  range.count++;
  range.sum += value;
  range.squares += value * value;
  range.greatest = Math.max(range.greatest, Math.abs(value));
}

/** The address of so much room in the page, or 0 if a very long fight has filled it. */
function roomFor(bytes: Int): Int {
  const { page } = practice;
  if (page.used + bytes > page.bytes) return 0;
  page.used += bytes;
  return page.start + page.used - bytes;
}

export function openDecision(): Decision | undefined {
  const decision = at<Decision>(roomFor(sizeOf<Decision>()));
  if (!decision) return undefined;
  decision.earlier = practice.latest;
  decision.signals = undefined;
  practice.latest = decision;
  return decision;
}

export function keepSignals(decision: Decision, signals: Signals, bytes: Int): void {
  decision.signals = at<Signals>(roomFor(bytes));
  if (decision.signals) copyBytes(addressOf(decision.signals), addressOf(signals), bytes);
}

export function takeAwaited(): Decision | undefined {
  const decision = practice.awaited;
  practice.awaited = undefined;
  return decision;
}

export function closeBout(rewardOfA: Real, rewardOfB: Real): Bout {
  const { page, olderPage } = practice;
  const bout = page.bouts[page.count];
  page.count++;
  bout.last = practice.latest;
  bout.rewards[0] = rewardOfA;
  bout.rewards[1] = rewardOfB;
  practice.latest = undefined;
  practice.whims[0].left = 0;
  practice.whims[1].left = 0;
  if (page.count < FIGHTS_OF_PAGE && 2 * page.used < page.bytes) return bout;
  olderPage.count = 0;
  olderPage.used = 0;
  practice.page = olderPage;
  practice.olderPage = page;
  return bout;
}

/** Of those that are kept, from 0. */
export function boutAt(place: Int): Bout {
  const { page, olderPage } = practice;
  return place < page.count ? page.bouts[place] : olderPage.bouts[place - page.count];
}
