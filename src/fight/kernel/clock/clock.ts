import { type Int, intOfWhole } from "../../../compiler/lift/subset.js";
import { NO_TIME, SECOND, TRIGGER } from "../../codes.js";
import { replaceFallen } from "../bench.js";
import { chartRound } from "../counts/course.js";
import { beginTogether, endTogether } from "../hits.js";
import { desk, matchup, narrator } from "../host.js";
import { spendSteps } from "../limits.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { endStatus, runEndings } from "../statuses/endings.js";
import { oldestWith } from "../triggers.js";
import { firstOfRank } from "../turns/gauge.js";
import { startRound } from "../turns/turn.js";
import { doDelayed, dropDelayed } from "./delayed.js";
import { goOn, passTurn, rouse } from "./readiness.js";
import { regainUntil } from "./regaining.js";
import { ageOf, BITS_OF_PLACE, PLACE, rankAt, setAlarm, startClock, stopClock } from "./time.js";

// A clock goes straight to the next thing that is due. A round is a second.

const STEPS_OF_EVENT = 50;

export function beginClock(): void {
  fight.now = 0;
  narrator?.instant(0);
  fight.onTurn = undefined;
  fight.hasIdle = false;
  for (const it of fight.fighters) {
    it.recovered = 0;
    if (!it.isOut) startClock(it);
  }
}

/** Cooldowns and statuses go on into the next encounter, but nothing that is under way. */
export function endClock(): void {
  for (const it of fight.fighters) {
    stopClock(it);
    it.isActing = false;
    for (const move of it.archetype.moves)
      if (move.cooldown > 0) it.readyAt[move.slot] = Math.max(0, it.readyAt[move.slot] - fight.now);
  }
  if (rules.hasDelayed) dropDelayed();
  fight.earlierTime += fight.now;
}

/** A gauntlet's seconds run on through its encounters. */
function nextCharted(): Int {
  return fight.secondsCharted * SECOND - fight.earlierTime;
}

function nextRank(): Int {
  const isMarked = rules.marksRounds || fight.round === 0;
  let least = rankAt((isMarked ? fight.round : matchup.maxRounds) * SECOND, PLACE.round);
  if (desk.isCharted) least = Math.min(least, rankAt(nextCharted(), PLACE.round));
  for (const it of fight.fighters) least = Math.min(least, it.rank);
  return rules.hasDelayed && fight.delayed ? Math.min(least, rankAt(fight.delayed.due, PLACE.delayed)) : least;
}

export function playClock(): void {
  while (!fight.isOver) {
    const rank = nextRank();
    const instant = rank >>> BITS_OF_PLACE;
    if (rules.fallsTogether && fight.together > 0 && instant > fight.now) endTogether(rules.lineOfTurns);
    else {
      if (rules.regaining > 0) regainUntil(instant);
      fight.now = instant;
      narrator?.instant(instant);
      if (instant === matchup.maxRounds * SECOND) {
        fight.round = matchup.maxRounds;
        return;
      }
      if (rules.fallsTogether && fight.together === 0) beginTogether();
      if (!happens(rank)) continue;
    }
    if (rules.hasBench) replaceFallen();
    if (fight.hasIdle) rouse();
  }
}

/** Does the one thing that is next. Says whether that may have changed anything. */
function happens(rank: Int): boolean {
  const place = rank & ((1 << BITS_OF_PLACE) - 1);
  if (desk.isCharted && fight.now >= nextCharted()) {
    chartRound(fight.secondsCharted);
    fight.secondsCharted++;
    return false;
  }
  if (fight.now >= fight.round * SECOND) {
    fight.round = intOfWhole(Math.floor(fight.now / SECOND));
    startRound();
    if (rules.marksRounds || place === PLACE.round) return rules.marksRounds;
  }
  spendSteps(STEPS_OF_EVENT, rules.lineOfTurns);
  if (rules.hasDelayed && place === PLACE.delayed) {
    doDelayed();
    return true;
  }
  const fighter = firstOfRank(rank);
  // Found by its number, it is one of a few. The module that knows the matchup has a version of this for each.
  return matchup.hasDraft ? happensTo(fighter, place) : happensTo(matchup.fighters[fighter.number], place);
}

function happensTo(fighter: Fighter, place: Int): boolean {
  if (place === PLACE.fighter) return goOn(fighter);
  if (place === PLACE.tick) tickStatus(fighter);
  else if (place === PLACE.dummy) passTurn(fighter);
  else runOut(fighter);
  return true;
}

/** The oldest that is due. */
function tickStatus(self: Fighter): void {
  if (!rules.anyStatusHas(TRIGGER.tick)) return;
  let status = oldestWith(TRIGGER.tick, self, 0, self.givings);
  while (self.timers[status].ticks > ageOf(self))
    status = oldestWith(TRIGGER.tick, self, self.statuses[status].order, self.givings);
  self.timers[status].ticks += self.timers[status].beat;
  setAlarm(self);
  rules.statusSteps(TRIGGER.tick, status, self, undefined, undefined, 0, self.statuses[status]);
}

function runOut(self: Fighter): void {
  for (let status = 0; status < rules.timers; status++)
    if (self.statuses[status].turns > 0 && self.timers[status].ends <= Math.min(NO_TIME - 1, ageOf(self)))
      endStatus(status, self);
  runEndings(self);
}
