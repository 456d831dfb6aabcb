import { LIMITS } from "../../limits.js";
import type { Fighter } from "../api/game.js";
import type { MoveCounts } from "../tally/archetype-counts.js";
import { requireCountable } from "../tally/histogram.js";
import type { SideCounts } from "../tally/side-counts.js";
import type { FighterInPlay } from "./fighter.js";
import { Shares } from "./shares.js";

/** Whose doing something is: one fighter's, or that of several who gave the stacks of a status. */
export type Doer = Fighter | Shares;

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

/** Counts damage under a name. A doer who has a move of that name gets it under `apart`, if that is given. */
export function creditHarm(
  by: Doer,
  source: string,
  apart: string | undefined,
  target: FighterInPlay,
  damage: number,
  lifeTaken: number,
): void {
  if (by instanceof Shares) {
    by.split(damage);
    for (let i = 0, damageLeft = damage, lifeLeft = lifeTaken; i < by.count; i++) {
      const portion = by.portions[i];
      if (portion === 0) continue;
      const life = Math.round((lifeLeft * portion) / damageLeft) | 0;
      creditHarm(by.givers[i], source, apart, target, portion, life);
      damageLeft -= portion;
      lifeLeft -= life;
    }
    return;
  }
  const { ownSide, archetype } = by as FighterInPlay;
  const { counts } = archetype;
  if (ownSide === target.ownSide) creditFriendlyFire(counts, source, target, damage);
  else {
    const name = apart !== undefined && counts.moves.has(source) ? apart : source;
    creditDamage(ownSide.counts, counts.source(name), target, damage, lifeTaken);
  }
}

/** Life that an enemy gives is the target's own healing, since a side's healing is what that side regains. */
export function creditHealing(by: Doer, target: FighterInPlay, gained: number): void {
  if (by instanceof Shares) {
    by.split(gained);
    for (let i = 0; i < by.count; i++) creditHealing(by.givers[i], target, by.portions[i]);
  } else (by.side === target.side ? (by as FighterInPlay) : target).fate.healing += gained;
}
