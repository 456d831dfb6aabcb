import { type Inline, type Int, type Lanes, type Real, sumOfLanes } from "../../../compiler/lift/subset.js";
import { HEAD, LANES_OF_ROW, OF_FIGHTER, OF_MOMENT, ROLE } from "../../codes.js";
import { desk } from "../host.js";
import type { Side } from "../records/state.js";
import { rules } from "../rules.js";

// What a fight is worth to a side, from one layer of rectified units. Its weights lie in blocks of rows: first those that all
// archetypes share, and then each one's own, which are added to them. So no place in a team is special, and a large roster
// learns together.

/** The slope of a unit under its floor, without which many would fall there and learn no more. */
export const LEAK = 0.1;

/** A number for each hidden unit. */
export interface Row {
  readonly lanes: Inline<Lanes, 8>;
}

export interface Rows {
  readonly each: Inline<Row, 0>;
}

export interface Network {
  readonly rows: Rows;
  /** The least that each unit gives. The first has none, and so is linear; the second is a constant near 1. */
  readonly floors: Row;
  /** What is taken from each input, and what it is then multiplied by: for those of a fighter, and then those of the moment. */
  readonly centers: Int[];
  readonly scales: Real[];
  /** How many passes a trial makes over a move's dice, at most. */
  readonly passes: Int;
  /** Choices that differ in worth by about this much are mixed. */
  temperature: Real;
  /** The part of a fight's reward that is for the lead in life. */
  leadWeight: Real;
}

/** An input that is not 0, or a change in one, with its row in the shared block and in its archetype's. */
export interface Signal {
  shared: Int;
  own: Int;
  strength: Real;
}

export interface Signals {
  count: Int;
  readonly each: Inline<Signal, 0>;
}

export function networkOf(side: Side): Network {
  return side.networks[desk.place % side.networks.length];
}

export function inputsOfFighter(): Int {
  return OF_FIGHTER.count + rules.fighterInputs;
}

export function inputsOfMoment(): Int {
  return OF_MOMENT.count + rules.momentInputs;
}

/** In a block, the rows of each role come first, then those of the moment, and last the heads. */
export function rowOfMoment(): Int {
  return ROLE.count * inputsOfFighter();
}

export function rowOfHead(head: Int): Int {
  return rowOfMoment() + inputsOfMoment() + head;
}

export function clearRow(row: Row): void {
  for (let i = 0; i < LANES_OF_ROW; i++) row.lanes[i] = 0;
}

export function copyRow(to: Row, from: Row): void {
  for (let i = 0; i < LANES_OF_ROW; i++) to.lanes[i] = from.lanes[i];
}

/** @apart */
export function addSignals(hidden: Row, rows: Rows, signals: Signals): void {
  for (let place = 0; place < signals.count; place++) {
    const signal = signals.each[place];
    const shared = rows.each[signal.shared];
    const own = rows.each[signal.own];
    const strength: Lanes = signal.strength;
    for (let i = 0; i < LANES_OF_ROW; i++) hidden.lanes[i] += (shared.lanes[i] + own.lanes[i]) * strength;
  }
}

/** Adds a head, as the archetype whose rows begin at `firstRow` has it, to the weights of the hidden units. */
export function addHead(weights: Row, rows: Rows, head: Int, firstRow: Int): void {
  const shared = rows.each[rowOfHead(head)];
  const own = rows.each[firstRow + rowOfHead(head)];
  const share: Lanes = isSharedHead(head) ? 1 : 0;
  for (let i = 0; i < LANES_OF_ROW; i++) weights.lanes[i] += own.lanes[i] + shared.lanes[i] * share;
}

/** The moves at one place in two lists have nothing in common. */
export function isSharedHead(head: Int): boolean {
  return head < HEAD.firstMove || head >= HEAD.count;
}

/**
 * From 0 to 1, on a curve of arithmetic alone, which every machine rounds alike.
 * @apart
 */
export function worthOfUnits(hidden: Row, weights: Row, floors: Row): Real {
  let sum: Lanes = 0;
  for (let i = 0; i < LANES_OF_ROW; i++)
    sum += Math.max(floors.lanes[i] + LEAK * hidden.lanes[i], hidden.lanes[i]) * weights.lanes[i];
  const half = 0.5 * sumOfLanes(sum);
  return 0.5 + (0.5 * half) / Math.sqrt(1 + half * half);
}
