import { at, type Int, type Real, sizeOf, toInt } from "../../../compiler/lift/subset.js";
import { HAIR } from "../../../language/arithmetic.js";
import { LIMIT } from "../../codes.js";
import { host, matchup } from "../host.js";
import { type Doer, type Fighter, fight, type Held, type Share, type Shares } from "../records/state.js";

// What a status does is credited to those who gave its stacks, in proportion.

/** Notes whose doing so many new stacks are. Shares are kept only while several have a part in them. */
export function shareOut(held: Held, doer: Doer, stacks: Int, most: Int): void {
  if (!doer.isShared && (held.stacks === 0 || stacks >= most || held.doer === doer)) {
    held.doer = doer;
    held.credit = doer as Fighter;
  } else shareAmongSeveral(held, doer, stacks, most);
}

/** @apart */
function shareAmongSeveral(held: Held, doer: Doer, stacks: Int, most: Int): void {
  const shares = held.shares ?? openShares();
  if (doer === shares) growShares(shares, Math.min(most, held.stacks + stacks));
  else {
    if (held.stacks === 0 || held.doer !== shares) restartShares(shares, held);
    if (doer.isShared) passOnShares(shares, doer as Shares, Math.min(most, stacks));
    else addShare(shares, doer as Fighter, stacks);
    keepShares(shares, most);
  }
  held.shares = shares;
  held.doer = shares;
  held.credit = shares.each[shares.count - 1].giver;
}

function openShares(): Shares {
  const shares = at<Shares>(fight.end);
  fight.end += sizeOf<Shares>() + (fight.a.roster.length + fight.b.roster.length) * sizeOf<Share>();
  if (fight.end > matchup.endOfState) host.exceed(LIMIT.memory, 0);
  shares.isShared = true;
  return shares;
}

function restartShares(shares: Shares, held: Held): void {
  shares.count = 0;
  shares.total = 0;
  if (held.stacks > 0) addShare(shares, held.credit, held.stacks);
}

function growShares(shares: Shares, total: Int): void {
  const growth = total / shares.total;
  for (let i = 0; i < shares.count; i++) shares.each[i].stacks *= growth;
  shares.total = total;
}

function passOnShares(shares: Shares, from: Shares, stacks: Int): void {
  for (let i = 0; i < from.count; i++)
    addShare(shares, from.each[i].giver, (stacks * from.each[i].stacks) / from.total);
}

/** The giver moves to the end. */
function addShare(shares: Shares, giver: Fighter, stacks: Real): void {
  let before: Real = 0;
  let owed: Real = 0;
  for (let i = 0; i < shares.count; i++) {
    if (shares.each[i].giver !== giver) continue;
    before = shares.each[i].stacks;
    owed = shares.each[i].owed;
    dropShare(shares, i);
    break;
  }
  putShare(shares.each[shares.count], giver, before + stacks, owed);
  shares.count++;
  shares.total += stacks;
}

function dropShare(shares: Shares, place: Int): void {
  shares.count--;
  for (let i = place; i < shares.count; i++) {
    const next = shares.each[i + 1];
    putShare(shares.each[i], next.giver, next.stacks, next.owed);
  }
}

function putShare(share: Share, giver: Fighter, stacks: Real, owed: Real): void {
  share.giver = giver;
  share.stacks = stacks;
  share.owed = owed;
}

/** The stacks of whoever gave longest ago go first. */
export function keepShares(shares: Shares, stacks: Int): void {
  while (shares.count > 0 && shares.total > stacks + HAIR.least) {
    const oldest = shares.each[0];
    const lost = Math.min(oldest.stacks, shares.total - stacks);
    shares.total -= lost;
    oldest.stacks -= lost;
    if (oldest.stacks < HAIR.least) dropShare(shares, 0);
  }
}

/**
 * Sets portions that are whole, and add up to the amount.
 * @apart
 */
export function splitAmong(shares: Shares, amount: Int): void {
  let left = amount;
  for (let i = 0; i < shares.count; i++) {
    const share = shares.each[i];
    const exact = (amount * share.stacks) / shares.total;
    share.portion = toInt(Math.floor(exact));
    share.owed += exact - share.portion;
    left -= share.portion;
  }
  for (; left > 0; left--) {
    let neediest = shares.each[0];
    for (let i = 1; i < shares.count; i++) if (shares.each[i].owed > neediest.owed) neediest = shares.each[i];
    neediest.portion++;
    neediest.owed--;
  }
}
