import { addressOf, at, type Inline, type Int, intOfWhole, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { OF_FIGHTER, OF_MOMENT, ROLE, SECOND } from "../../codes.js";
import { matchup } from "../host.js";
import { release, reserve } from "../limits.js";
import { surveyBoard } from "../map/threats.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { practice, survey } from "./journal.js";
import {
  inputsOfFighter,
  inputsOfMoment,
  type Network,
  networkOf,
  rowOfMoment,
  type Signal,
  type Signals,
} from "./network.js";
import { leadOf } from "./reward.js";

// How the fight looks to one who chooses. A look gives a signal for each input that is not as it was first seen, so a trial
// costs only what its move has changed.

/** A share is seen as so many parts. */
const PARTS = 2 ** 20;
/** An input counts for at most so many times the scale that the survey gave it. */
const MOST_STRENGTH = 3;
const MOST_ROUNDS_WAITED = 3;
const MOST_SECONDS_WAITED = 10;

/** The inputs of one fighter or of the moment, as they were first seen. */
export interface Seen {
  sight: Sight;
  /** Of its first input: the row in the shared block and in its own, and the place among the scales. */
  shared: Int;
  own: Int;
  scale: Int;
  readonly values: Inline<Int, 0>;
}

/** It lies in scratch memory. */
export interface Sight {
  chooser: Fighter;
  network: Network;
  isFirstLook: boolean;
  /** Where the `Seen` of the first fighter lies. The others follow it. */
  fighters: Int;
  moment: Seen;
  /** Of the latest look. */
  signals: Signals;
}

function bytesOfSeen(inputs: Int): Int {
  return sizeOf<Seen>() + 8 * ((inputs + 1) >>> 1);
}

export function bytesOfSignals(count: Int): Int {
  return sizeOf<Signals>() + count * sizeOf<Signal>();
}

function openSeen(sight: Sight, inputs: Int, row: Int, whose: Fighter, scale: Int): Seen {
  const seen = at<Seen>(reserve(bytesOfSeen(inputs)));
  seen.sight = sight;
  seen.shared = row;
  seen.own = whose.archetype.firstRow + row;
  seen.scale = scale;
  for (let i = 0; i < inputs; i++) seen.values[i] = sight.network.centers[scale + i];
  return seen;
}

/**
 * Takes the first look.
 * @apart
 */
export function openSight(self: Fighter): Sight {
  const sight = at<Sight>(reserve(sizeOf<Sight>()));
  const inputs = inputsOfFighter();
  sight.chooser = self;
  sight.network = networkOf(self.side);
  sight.signals = at<Signals>(reserve(bytesOfSignals((fight.fighters.length + 1) * inputs + 2 * inputsOfMoment())));
  sight.moment = openSeen(sight, inputsOfMoment(), rowOfMoment(), self, inputs);
  sight.fighters = reserve(0);
  for (const it of fight.fighters) {
    openSeen(sight, inputs, (it.side === self.side ? ROLE.own : ROLE.enemy) * inputs, it, 0);
    it.isYetToAct = false;
  }
  if (!rules.hasGauge && !rules.hasClock && fight.round > 0)
    for (let place = fight.nextInOrder; place < fight.order.length; place++) fight.order[place].isYetToAct = true;
  sight.isFirstLook = true;
  look(sight);
  sight.isFirstLook = false;
  return sight;
}

/** @apart */
export function look(sight: Sight): void {
  const { chooser, moment } = sight;
  sight.signals.count = 0;
  if (rules.hasMap) {
    surveyBoard();
    practice.work += fight.fighters.length;
  }
  for (let place = 0; place < fight.fighters.length; place++) {
    const it = fight.fighters[place];
    lookAt(it, at<Seen>(sight.fighters + place * bytesOfSeen(inputsOfFighter())), it.side === chooser.side);
  }
  see(moment, OF_MOMENT.lead, intOfWhole(PARTS * leadOf(chooser.side)));
  see(moment, OF_MOMENT.isTurnEnded, chooser.isTurnEnded || (rules.passing > 0 && chooser.hasPassed) ? 1 : 0);
  if (!sight.isFirstLook) return;
  see(moment, OF_MOMENT.always, 1);
  see(moment, OF_MOMENT.round, fight.round);
  see(moment, OF_MOMENT.encounter, fight.encounter - 1);
  see(moment, OF_MOMENT.isSideA, rules.isAsymmetric && chooser.side === fight.a ? 1 : 0);
  see(moment, OF_MOMENT.phase, chooser.phase);
}

/**
 * Adds to the signals what an untried choice of that kind is about.
 * @apart
 */
export function lookCloser(sight: Sight, kind: Int, other: Fighter): void {
  const { chooser, moment } = sight;
  see(moment, kind, 1);
  rules.lookAtMoment(chooser, other === chooser && matchup.isDuel ? chooser.enemies[0] : other, moment, kind);
  if (matchup.isDuel) return;
  const seen = openSeen(sight, inputsOfFighter(), ROLE.other * inputsOfFighter(), other, 0);
  sight.isFirstLook = true;
  lookAt(other, seen, other.side === chooser.side);
  sight.isFirstLook = false;
  release(addressOf(seen));
}

function lookAt(it: Fighter, seen: Seen, isOwn: boolean): void {
  if (seen.sight.isFirstLook || it.life !== seen.values[OF_FIGHTER.life]) seeLife(it, seen);
  see(seen, OF_FIGHTER.wait, it.isOut ? 0 : waitOf(it));
  rules.lookAtFighter(it, seen, isOwn);
}

function waitOf(it: Fighter): Int {
  if (rules.hasClock) return it.isIdle ? 0 : Math.min(it.due - fight.now, MOST_SECONDS_WAITED * SECOND);
  return rules.hasGauge ? Math.min(it.due - fight.tick, MOST_ROUNDS_WAITED * rules.ticks) : it.isYetToAct ? 1 : 0;
}

/** @apart */
function seeLife(it: Fighter, seen: Seen): void {
  const share = it.life / it.maxLife;
  const before = seen.values[OF_FIGHTER.life];
  const points = OF_FIGHTER.count - OF_FIGHTER.lastLife;
  if (before > 0 && before <= points) see(seen, OF_FIGHTER.lastLife + before - 1, 0);
  if (it.life > 0 && it.life <= points) see(seen, OF_FIGHTER.lastLife + it.life - 1, 1);
  see(seen, OF_FIGHTER.life, it.life);
  see(seen, OF_FIGHTER.share, intOfWhole(PARTS * share));
  see(seen, OF_FIGHTER.rootOfShare, intOfWhole(PARTS * Math.sqrt(share)));
  see(seen, OF_FIGHTER.isIn, it.life > 0 ? 1 : 0);
}

export function see(seen: Seen, input: Int, value: Int): void {
  if (value !== seen.values[input]) addSignal(seen, input, value);
}

export function isOrWas(seen: Seen, input: Int, value: Int): boolean {
  return (value | seen.values[input]) !== 0;
}

function strengthOf(value: Real): Real {
  return value > MOST_STRENGTH ? MOST_STRENGTH : value < -MOST_STRENGTH ? -MOST_STRENGTH : value;
}

/** @apart */
function addSignal(seen: Seen, input: Int, value: Int): void {
  const { sight } = seen;
  const { signals } = sight;
  const center: Real = sight.network.centers[seen.scale + input];
  const scale = sight.network.scales[seen.scale + input];
  const signal = signals.each[signals.count];
  signals.count++;
  signal.shared = seen.shared + input;
  signal.own = seen.own + input;
  signal.strength = strengthOf((value - center) * scale) - strengthOf((seen.values[input] - center) * scale);
  if (sight.isFirstLook) seen.values[input] = value;
  if (practice.isSurveying) survey(seen.scale + input, value);
}
