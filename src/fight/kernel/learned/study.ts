import { at, type Inline, type Int, type Lanes, type Real } from "../../../compiler/lift/subset.js";
import { HEAD, LANES_OF_ROW } from "../../codes.js";
import { fairDie } from "../generator.js";
import { markScratch } from "../limits.js";
import { fight } from "../records/state.js";
import { type Bout, boutAt, closeBout, type Decision, practice } from "./journal.js";
import {
  addSignals,
  clearRow,
  isSharedHead,
  LEAK,
  type Network,
  type Row,
  type Rows,
  rowOfHead,
  type Signals,
  worthOfUnits,
} from "./network.js";
import { rewardOf } from "./reward.js";
import { addHeads } from "./untried.js";

// Learning from a fight: each choice is credited with how the fight stood at its side's later ones, after Sutton's TD(λ).

/** Of the luck of a move's own dice. Not all of it, since the best of several trials is apt to be rated too highly. */
const LUCK_REMOVED = 0.5;
const MOMENTUM = 0.9;
const PATIENCE = 0.99;

interface Work {
  /** The hidden units, their weights, and the slope of the units. */
  readonly rows: Inline<Row, 3>;
  /** For each side, what its choice before the one at hand should have been worth. */
  readonly targets: Inline<Real, 2>;
}

/** After a fight at practice. */
export function study(network: Network): void {
  const latest = closeBout(rewardOf(fight.a, network.leadWeight), rewardOf(fight.b, network.leadWeight));
  if (practice.isSurveying) {
    latest.last = undefined;
    return;
  }
  studyBout(network, latest);
  for (let i = 0; i < practice.replays; i++)
    studyBout(network, boutAt(fairDie(practice.page.count + practice.olderPage.count) - 1));
  update(network.rows);
}

/** @apart */
function studyBout(network: Network, bout: Bout): void {
  const work = at<Work>(markScratch());
  work.targets[0] = bout.rewards[0];
  work.targets[1] = bout.rewards[1];
  for (let decision = bout.last; decision; decision = decision.earlier) {
    const side = decision.isOfSideA ? 0 : 1;
    const target = work.targets[side];
    const worth = decision.signals ? studyDecision(network, decision, work, target) : target;
    // What followed a choice at random says nothing of those before it.
    const luck = decision.expected >= 0 ? worth - decision.expected : 0;
    const outlook =
      decision.forgone >= 0 ? decision.forgone : worth + practice.trace * (target - worth) - LUCK_REMOVED * luck;
    work.targets[side] = practice.discount * outlook;
  }
}

/** Adds the slopes that would bring the decision's worth nearer to the target, and gives that worth. */
function studyDecision(network: Network, decision: Decision, work: Work, target: Real): Real {
  const { rows, floors } = network;
  const signals = decision.signals as Signals;
  const hidden = work.rows[0];
  const weights = work.rows[1];
  const slopes = work.rows[2];
  clearRow(hidden);
  addSignals(hidden, rows, signals);
  clearRow(weights);
  addHeads(weights, rows, decision.head, decision.isScripted, decision.firstRow);
  const worth = worthOfUnits(hidden, weights, floors);
  const error = target - worth;
  for (let i = 0; i < LANES_OF_ROW; i++) {
    const floor = floors.lanes[i] + LEAK * hidden.lanes[i];
    const unit = Math.max(floor, hidden.lanes[i]);
    hidden.lanes[i] = unit;
    // A unit that lies at its floor has only the slope of its leak.
    slopes.lanes[i] = weights.lanes[i] * Math.min(1, LEAK + (unit - floor) * 1e20);
  }
  addSlopeOfHead(HEAD.value, decision.firstRow, hidden, error);
  if (decision.head !== HEAD.value) addSlopeOfHead(decision.head, decision.firstRow, hidden, error);
  if (decision.isScripted) addSlopeOfHead(HEAD.scripted, decision.firstRow, hidden, error);
  for (let place = 0; place < signals.count; place++) {
    const { shared, own, strength } = signals.each[place];
    addSlope(shared, slopes, error * strength);
    addSlope(own, slopes, error * strength);
  }
  return worth;
}

function addSlopeOfHead(head: Int, firstRow: Int, units: Row, error: Real): void {
  if (isSharedHead(head)) addSlope(rowOfHead(head), units, error);
  addSlope(firstRow + rowOfHead(head), units, error);
}

/** @apart */
function addSlope(row: Int, slopes: Row, times: Real): void {
  const drift = practice.drifts.each[row];
  const factor: Lanes = times;
  for (let i = 0; i < LANES_OF_ROW; i++) drift.rows[0].lanes[i] += slopes.lanes[i] * factor;
  if (drift.isTouched) return;
  drift.isTouched = true;
  practice.touched[practice.touched.length] = row;
  practice.touched.length++;
}

/**
 * Only the rows that have a slope move, so a fight costs the same in a roster of any size.
 * @apart
 */
function update(rows: Rows): void {
  for (const row of practice.touched) {
    const drift = practice.drifts.each[row];
    drift.isTouched = false;
    drift.updates++;
    const share: Lanes = Math.max(1 - PATIENCE, 1 / drift.updates);
    const rate: Lanes = practice.rate;
    for (let i = 0; i < LANES_OF_ROW; i++) {
      // The crumbs keep the means from dwindling into numbers that are slow to work with.
      const slope = drift.rows[0].lanes[i] + 1e-12;
      const mean = MOMENTUM * drift.rows[1].lanes[i] + (1 - MOMENTUM) * slope;
      const square = drift.rows[2].lanes[i] + share * (slope * slope - drift.rows[2].lanes[i]);
      drift.rows[0].lanes[i] = 0;
      drift.rows[1].lanes[i] = mean;
      drift.rows[2].lanes[i] = square;
      rows.each[row].lanes[i] += (rate * mean) / (Math.sqrt(square) + 1e-3);
    }
  }
  practice.touched.length = 0;
}
