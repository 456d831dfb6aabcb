import type { Int } from "../../compiler/lift/subset.js";
import { TRIGGER } from "../codes.js";
import { chooseTarget } from "./choices/player.js";
import { startClock, stopClock } from "./clock/time.js";
import { narrator } from "./host.js";
import { comeBack, goDeeper } from "./limits.js";
import { standNear } from "./map/room.js";
import { type Fighter, fight, type Side } from "./records/state.js";
import { rules } from "./rules.js";
import { setOff } from "./triggers.js";
import { gaugeOf, setGauge } from "./turns/gauge.js";

// One on the bench counts as out to all that goes on in the fight, but keeps its life and its statuses, and keeps its side in.

/** The first of those who are in take the places. */
export function fillBench(side: Side): void {
  let places = rules.placesInFight(side.fighters[0]);
  for (const it of side.fighters) {
    if (it.isOut || it.summoner) continue;
    it.hasPlace = places > 0;
    if (places <= 0) sendToBench(it);
    places--;
  }
}

/** As an encounter ends, or as the fighter leaves for good. */
export function leaveBench(fighter: Fighter): void {
  if (!fighter.isBenched) return;
  fighter.isBenched = false;
  fighter.isOut = false;
}

/** Nothing happens unless the one is in the fight, and the other on its bench. */
export function switchPlaces(self: Fighter, other: Fighter, line: Int): void {
  if (self.isOut || !self.hasPlace || !other.isBenched || other.side !== self.side) return;
  sendToBench(self);
  takePlace(other, self, line);
}

export function sendToBench(fighter: Fighter): void {
  fighter.isBenched = true;
  fighter.isOut = true;
  if (rules.hasGauge) setGauge(fighter, gaugeOf(fighter));
  if (rules.hasClock) stopClock(fighter);
  if (rules.hasClock) fighter.successor = undefined;
}

/** It acts from the next round, or from an empty gauge. */
function takePlace(fighter: Fighter, other: Fighter, line: Int): void {
  if (rules.hasMap) standNear(fighter, other.square);
  leaveBench(fighter);
  other.hasPlace = false;
  fighter.hasPlace = true;
  fighter.isArriving = true;
  fight.hasArrivals = true;
  setGauge(fighter, 0);
  if (rules.hasClock) {
    if (other.isBenched) fighter.recovered = Math.max(fighter.recovered, other.recovered);
    other.successor = fighter;
    startClock(fighter);
  }
  narrator?.takesPlace(fighter, other);
  goDeeper(line);
  setOff(TRIGGER.onEntering, fighter);
  comeBack();
}

/** Each who has fallen chooses who is to take its place. One who falls on entering is replaced in its turn. */
export function replaceFallen(): void {
  for (let i = 0; i < fight.fighters.length && !fight.isOver; i++) {
    let fallen: Fighter | undefined = fight.fighters[i];
    while (fallen && fallen.isOut && fallen.hasPlace && !fight.isOver) {
      const next: Fighter | undefined = chooseTarget(rules.aimOfBench, fallen, undefined, undefined);
      if (next) takePlace(next, fallen, 0);
      fallen = next;
    }
  }
}
