import type { Int, Real } from "../../compiler/lift/subset.js";
import { HAIR } from "../../language/arithmetic.js";
import { die } from "./dice.js";
import { desk, matchup } from "./host.js";
import type { Archetype, Draft, Hero, Slot, Team } from "./records/sheets.js";
import { type Fighter, fight, type Side } from "./records/state.js";

// Who fights: teams, drafts, and the summons that wait behind them. No list is read here before it is whole, since the
// module that knows a matchup takes one that is always the same for granted.

/**
 * Fills a side's roster.
 * @apart
 */
export function muster(side: Side): void {
  let end = 0;
  for (const team of side.teams) {
    const first = end;
    for (const member of team.members) end = enlist(side, end, member, undefined, true);
    if (matchup.subject) end = enlist(side, end, drawFromRoster(side), undefined, true);
    else if (matchup.hasDraft) end = drawDraft(side, end);
    end = enlistSummons(side, first, end);
    team.first = first;
    team.end = end;
  }
  side.roster.length = end;
}

/** Gives the next place in the roster. */
function enlist(
  side: Side,
  place: Int,
  archetype: Archetype,
  summoner: Fighter | undefined,
  keepsSideIn: boolean,
): Int {
  const fighter = side.roster[place];
  fighter.archetype = archetype;
  fighter.maxLife = archetype.life;
  fighter.summoner = summoner;
  fighter.keepsSideIn = keepsSideIn;
  return place + 1;
}

/** Adds all that those between two places can summon, and that those can. Gives the place after them. */
function enlistSummons(side: Side, first: Int, endOfMembers: Int): Int {
  let end = endOfMembers;
  for (let place = first; place < end; place++) {
    const summoner = side.roster[place];
    summoner.firstSummon = end;
    for (const summon of summoner.archetype.summons)
      end = enlist(side, end, summon.archetype, summoner, summon.keepsSideIn);
  }
  return end;
}

function drawDraft(side: Side, first: Int): Int {
  const { draft } = side;
  for (const pick of draft.dealt) draft.isDealt[pick] = false;
  draft.dealt.length = 0;
  let end = first;
  for (const slot of draft.slots) {
    let left = slot.budget;
    for (let i = 0; i < slot.count; i++) {
      if (slot.hasBudget && !isAnyOpen(draft, slot, left)) break;
      let hero = slot.heroes[die(slot.heroes.length) - 1];
      while (!isOpen(draft, slot, hero, left)) hero = slot.heroes[die(slot.heroes.length) - 1];
      left -= hero.cost;
      end = enlist(side, end, drawBuild(draft, slot, hero), undefined, true);
    }
  }
  return end;
}

/** No hero comes twice. */
function isOpen(draft: Draft, slot: Slot, hero: Hero, left: Real): boolean {
  return !draft.isDealt[hero.pick] && !(slot.hasBudget && hero.cost > left + HAIR.least);
}

function isAnyOpen(draft: Draft, slot: Slot, left: Real): boolean {
  for (const hero of slot.heroes) if (isOpen(draft, slot, hero, left)) return true;
  return false;
}

function drawFromRoster(side: Side): Archetype {
  const { heroes } = side.draft.slots[0];
  const place = side === matchup.subject ? desk.subject : (desk.subject + die(heroes.length - 1)) % heroes.length;
  return heroes[place].builds[0];
}

/** Each hero draws its own items. */
function drawBuild(draft: Draft, slot: Slot, hero: Hero): Archetype {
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

/**
 * Sets the fighters between two places of each roster against each other.
 * @apart
 */
export function face(firstOfA: Int, endOfA: Int, firstOfB: Int, endOfB: Int): void {
  const sizeOfA = endOfA - firstOfA;
  const sizeOfB = endOfB - firstOfB;
  sendIn(fight.a, fight.b, firstOfA, sizeOfA, 0, sizeOfB);
  sendIn(fight.b, fight.a, firstOfB, sizeOfB, sizeOfA, sizeOfA);
  fight.fighters.length = sizeOfA + sizeOfB;
}

function sendIn(side: Side, other: Side, first: Int, size: Int, firstPlace: Int, enemies: Int): void {
  side.fighters.length = size;
  side.everyone.length = enemies + size;
  for (let i = 0; i < size; i++) {
    const fighter = side.roster[first + i];
    fighter.place = firstPlace + i;
    fighter.team = side.fighters;
    fight.fighters[firstPlace + i] = fighter;
    side.fighters[i] = fighter;
    side.everyone[enemies + i] = fighter;
    other.everyone[i] = fighter;
  }
}

/** A status may outlast the encounter of its giver, who is no ally of those who come next. */
export function retire(side: Side, team: Team): void {
  team.beaten.length = side.fighters.length;
  for (let i = 0; i < side.fighters.length; i++) {
    team.beaten[i] = side.fighters[i];
    side.fighters[i].team = team.beaten;
  }
}
