import type { Int } from "../../compiler/lift/subset.js";
import { die } from "./dice.js";
import { matchup } from "./host.js";
import type { Archetype, Draft, Slot } from "./records/sheets.js";
import { type Fighter, fight, type Side } from "./records/state.js";
import { restoreCooldowns, restoreUses } from "./resources.js";
import { rules } from "./rules.js";
import { clearStatus } from "./statuses/endings.js";
import { stopGauge } from "./turns/gauge.js";
import { checkSides } from "./winner.js";

// Who fights: teams, drafts, and the summons that wait behind them.

/** Fills a side's roster for a new fight. */
export function muster(side: Side): void {
  clearSide(side);
  for (const team of side.teams) {
    team.first = side.roster.length;
    for (const member of team.members) enlist(side, member, undefined, true);
    if (matchup.hasDraft) drawDraft(side);
    enlistSummons(side, team.first);
    team.end = side.roster.length;
  }
}

export function clearSide(side: Side): void {
  side.roster.length = 0;
  side.hasFall = false;
  side.dealt = 0;
}

export function enlist(side: Side, archetype: Archetype, summoner: Fighter | undefined, keepsSideIn: boolean): Fighter {
  const fighter = side.roster[side.roster.length];
  side.roster.length++;
  fighter.archetype = archetype;
  fighter.maxLife = archetype.life;
  fighter.summoner = summoner;
  fighter.keepsSideIn = keepsSideIn;
  fighter.hasEntered = false;
  fighter.hasFallen = false;
  fighter.lastRollCall = 0;
  for (let status = 0; status < rules.statuses; status++)
    if (rules.hasSteps(status)) fighter.statuses[status].shares = undefined;
  refresh(fighter);
  return fighter;
}

/** All that those from a place on can summon, and that those can. */
export function enlistSummons(side: Side, first: Int): void {
  let place = first;
  for (; place < side.roster.length; place++) {
    const summoner = side.roster[place];
    summoner.firstSummon = side.roster.length;
    for (const summon of summoner.archetype.summons) enlist(side, summon.archetype, summoner, summon.keepsSideIn);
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
  for (let i = 0; i < rules.shown; i++) fighter.shown[i] = 0;
  for (let status = 0; status < rules.statuses; status++) clearStatus(fighter.statuses[status]);
  for (let status = 0; status < rules.ended; status++) fighter.ended[status].order = 0;
}

function drawDraft(side: Side): void {
  const { draft } = side;
  for (const pick of draft.dealt) draft.isDealt[pick] = false;
  draft.dealt.length = 0;
  for (const slot of draft.slots)
    for (let i = 0; i < slot.count; i++) enlist(side, drawBuild(draft, slot), undefined, true);
}

/** No hero comes twice, but each draws its own items. */
function drawBuild(draft: Draft, slot: Slot): Archetype {
  const { heroes } = slot;
  let hero = heroes[die(heroes.length) - 1];
  while (draft.isDealt[hero.pick]) hero = heroes[die(heroes.length) - 1];
  deal(draft, hero.pick);
  let build = 0;
  for (const items of slot.loadouts) {
    const item = die(items.length) - 1;
    deal(draft, items[item]);
    build = build * items.length + item;
  }
  return hero.builds[build];
}

function deal(draft: Draft, pick: Int): void {
  if (draft.isDealt[pick]) return;
  draft.isDealt[pick] = true;
  draft.dealt[draft.dealt.length] = pick;
  draft.dealt.length++;
}

/** Sets the fighters between two places of each roster against each other, as they stand and without their summons. */
export function face(firstOfA: Int, endOfA: Int, firstOfB: Int, endOfB: Int): void {
  fight.round = 0;
  fight.isSettled = false;
  fight.winner = undefined;
  fight.together = 0;
  fight.holds = 0;
  fight.tick = 0;
  fight.earliestTick = 1;
  fight.areSpeedsStale = true;
  fight.fighters.length = 0;
  sendIn(fight.a, firstOfA, endOfA);
  sendIn(fight.b, firstOfB, endOfB);
  checkSides();
}

function sendIn(side: Side, first: Int, end: Int): void {
  const { fighters } = fight;
  side.fighters.length = end - first;
  side.standing = 0;
  for (let i = 0; i < end - first; i++) {
    const fighter = side.roster[first + i];
    side.fighters[i] = fighter;
    fighter.place = fighters.length;
    fighters[fighters.length] = fighter;
    fighters.length++;
    fighter.plan = undefined;
    stopGauge(fighter, 0);
    if (fighter.summoner) dismiss(fighter);
    else fighter.hasEntered = true;
    side.standing += fighter.isOut ? 0 : 1;
  }
}

function dismiss(summon: Fighter): void {
  summon.life = 0;
  summon.isOut = true;
  summon.isGone = true;
}
