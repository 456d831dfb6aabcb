import { LIMITS } from "../../limits.js";
import type { MoveCounts } from "../tally/archetype-counts.js";
import { requireCountable } from "../tally/histogram.js";
import type { SideCounts } from "../tally/side-counts.js";
import type { FighterInPlay } from "./fighter.js";

/** Counts damage to an enemy of `side`. `lifeTaken` is the same without overkill. */
export function creditDamage(
  side: SideCounts,
  source: MoveCounts,
  target: FighterInPlay,
  damage: number,
  lifeTaken: number,
): void {
  source.damage.add(damage);
  side.recordDamage(source.fate, target, damage, lifeTaken);
}

/** Counts damage to the doer's own side, which is no part of what it deals. */
export function creditFriendlyFire(
  { fate }: Pick<MoveCounts, "fate">,
  source: string,
  target: FighterInPlay,
  damage: number,
): void {
  if ((damage & (2 ** 29 - 1)) !== damage) requireCountable(`the damage of ${source}`, damage, LIMITS.damage);
  fate.friendlyFire += damage;
  target.fate.damageTaken += damage;
}

/** Counts damage under a name. */
export function creditHarm(
  { ownSide, archetype: { counts } }: FighterInPlay,
  source: string,
  target: FighterInPlay,
  damage: number,
  lifeTaken: number,
): void {
  if (ownSide === target.ownSide) creditFriendlyFire(counts, source, target, damage);
  else creditDamage(ownSide.counts, counts.source(source), target, damage, lifeTaken);
}

/** Life that an enemy gives is the target's own healing, since a side's healing is what that side regains. */
export function creditHealing(by: FighterInPlay, target: FighterInPlay, gained: number): void {
  (by.side === target.side ? by : target).fate.healing += gained;
}
