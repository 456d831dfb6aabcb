import type { Int, Real } from "../../../compiler/lift/subset.js";
import { ROUNDS_CHARTED } from "../../codes.js";
import { ageOf } from "../clock/time.js";
import { desk } from "../host.js";
import type { Fate, Point, Timed } from "../records/counts.js";
import { type Fighter, fight } from "../records/state.js";
import { type Resource, rules, type Status } from "../rules.js";
import { losesTurn } from "../statuses/lost-turns.js";
import { addProduct, closeFigure } from "./sums.js";

// What happens when: how long statuses are up, where resources go, and how things stand as each round begins.

/** A time is counted as its end less its start. Both are noted while the fighter lacks the status. */
export function noteUptime(status: Status, self: Fighter, sign: Int): void {
  if (!desk.isCounting) return;
  const { fate } = self.archetype;
  fate.uptimes[status].now += sign * ageOf(self);
  if (rules.hasClock && rules.losesTurn(status) && !losesTurn(self)) fate.disabled[0].now += sign * ageOf(self);
}

/** For the statuses that it still has as the fight ends, or as a fresh summon takes its record. */
export function endUptimes(self: Fighter): void {
  if (!desk.isCounting) return;
  const { fate } = self.archetype;
  for (let status = 0; status < rules.statuses; status++)
    if (self.statuses[status].turns > 0) fate.uptimes[status].now += ageOf(self);
  if (rules.hasClock && losesTurn(self)) fate.disabled[0].now += ageOf(self);
}

export function countLostTurn(self: Fighter): void {
  if (desk.isCounting && !rules.hasClock) self.archetype.fate.disabled[0].now++;
}

/** What a rest restores is not counted. */
export function countFlow(resource: Resource, self: Fighter, flow: Int, amount: Int): void {
  if (resource >= rules.trueResources || !desk.isCounting || (rules.hasRest && fight.isResting)) return;
  self.archetype.fate.flows[resource].each[flow].now += amount;
}

export function closeTimed(timed: Timed, time: Real): void {
  if (timed.now === 0) return;
  addProduct(timed.byTime[0], timed.now, time);
  closeFigure(timed);
}

export function closeCourse(fate: Fate): void {
  const age = fate.age[0].now;
  closeFigure(fate.age[0]);
  closeTimed(fate.disabled[0], age);
  for (let status = 0; status < rules.statuses; status++) closeTimed(fate.uptimes[status], age);
  for (let resource = 0; resource < rules.trueResources; resource++)
    for (let flow = 0; flow < 3; flow++) closeFigure(fate.flows[resource].each[flow]);
}

/** @apart */
export function chartRound(passed: Int): void {
  let halvings = 0;
  while (passed >>> halvings >= ROUNDS_CHARTED) halvings++;
  if ((passed & ((1 << halvings) - 1)) !== 0) return;
  const place = (ROUNDS_CHARTED >>> 1) * halvings + (passed >>> halvings);
  for (const it of fight.fighters) if (it.hasEntered) addToPoint(it.archetype.timeline.each[place], it);
  for (const it of fight.fighters) closePoint(it.archetype.timeline.each[place]);
}

function addToPoint(point: Point, self: Fighter): void {
  point.isOpen = true;
  point.fighters++;
  point.life[0].now += self.life;
  for (let i = 0; i < rules.trueResources; i++) point.resources[i].now += Math.floor(rules.leftOf(i, self) + 0.5);
}

function closePoint(point: Point): void {
  if (!point.isOpen) return;
  point.isOpen = false;
  point.fights++;
  closeFigure(point.life[0]);
  for (let i = 0; i < rules.trueResources; i++) closeFigure(point.resources[i]);
}
