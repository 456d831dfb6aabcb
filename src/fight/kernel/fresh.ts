import { setUpOwnPiles, setUpSharedPiles, takeDecks } from "./cards/piles.js";
import { stopClock } from "./clock/time.js";
import { emptyList } from "./lists.js";
import { goToBeat } from "./patterns.js";
import { type Fighter, fight, type Side } from "./records/state.js";
import { restoreCooldowns, restoreUses } from "./resources.js";
import { rules } from "./rules.js";
import { clearStatus } from "./statuses/giving.js";
import { stopGauge } from "./turns/gauge.js";
import { checkSides } from "./winner.js";

// How things stand as a fight, an encounter or a summon's time begins.

export function freshenSide(side: Side): void {
  side.hasFall = false;
  side.dealt = 0;
  for (const fighter of side.roster) {
    fighter.hasEntered = false;
    fighter.hasFallen = false;
    fighter.lastRollCall = 0;
    fighter.age = 0;
    if (rules.hasClock) fighter.isTimed = false;
    for (let status = 0; status < rules.statuses; status++)
      if (rules.hasSteps(status)) fighter.statuses[status].shares = undefined;
    refresh(fighter);
    if (rules.hasClock) stopClock(fighter);
  }
}

/** Makes a fighter as its sheet has it. */
export function refresh(fighter: Fighter): void {
  fighter.life = fighter.maxLife;
  fighter.isOut = false;
  fighter.isGone = false;
  fighter.isLeaving = false;
  fighter.overkill = 0;
  fighter.killer = undefined;
  fighter.turnsDone = 0;
  fighter.isActing = false;
  fighter.isTurnEnded = false;
  fighter.phase = 0;
  fighter.plan = undefined;
  fighter.givings = 0;
  fighter.givingsBefore = 0;
  restoreCooldowns(fighter);
  restoreUses(fighter);
  for (let i = 0; i < rules.resources; i++) fighter.resources[i] = fighter.archetype.resources[i].start;
  for (let i = 0; i < rules.regaining; i++) {
    fighter.regained[i] = 0;
    fighter.spilt[i] = 0;
  }
  if (rules.hasClock) fighter.recovered = 0;
  for (let i = 0; i < rules.lists; i++) emptyList(fighter.lists[i]);
  if (rules.piles > 0) takeDecks(fighter);
  if (rules.hasBench) fighter.isBenched = false;
  if (rules.hasBench) fighter.hasPlace = false;
  for (let i = 0; i < rules.shown; i++) fighter.shown[i] = 0;
  for (let status = 0; status < rules.statuses; status++) clearStatus(fighter.statuses[status]);
  for (let status = 0; status < rules.ended; status++) fighter.ended[status].order = 0;
}

/** Those who face each other come in as they stand, and without their summons. */
export function freshenEncounter(): void {
  fight.round = 0;
  fight.isSettled = false;
  fight.winner = undefined;
  fight.together = 0;
  fight.holds = rules.isPlugin ? 1 : 0;
  fight.tick = 0;
  fight.earliestTick = 1;
  fight.lastTick = 0;
  fight.areSpeedsStale = true;
  comeIn(fight.a);
  comeIn(fight.b);
  checkSides();
}

function comeIn(side: Side): void {
  let standing = 0;
  for (const fighter of side.fighters) {
    fighter.plan = undefined;
    if (rules.hasGauge) stopGauge(fighter, 0);
    if (rules.hasBench) fighter.hasPlace = false;
    if (fighter.summoner) dismiss(fighter);
    else fighter.hasEntered = true;
    standing += fighter.isOut ? 0 : 1;
  }
  side.standing = standing;
  for (const fighter of side.fighters) if (!fighter.summoner) takeUp(fighter);
  if (rules.piles > 0) setUpSharedPiles(side);
}

/** Its piles and its pattern start anew. */
export function takeUp(fighter: Fighter): void {
  if (rules.piles > 0) {
    setUpOwnPiles(fighter);
    fighter.cardsPlayed = 0;
  }
  if (rules.hasPatterns) goToBeat(fighter, 0);
}

function dismiss(summon: Fighter): void {
  if (rules.piles > 0) setUpOwnPiles(summon);
  if (rules.hasPatterns) summon.nextMove = undefined;
  summon.life = 0;
  summon.isOut = true;
  summon.isGone = true;
}
