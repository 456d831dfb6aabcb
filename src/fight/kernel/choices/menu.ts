import { addressOf, at, type Inline, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { MISTAKE_DIE, PLAYER } from "../../codes.js";
import { die } from "../dice.js";
import { isTrying, scramble } from "../generator.js";
import { host } from "../host.js";
import { weighUntried } from "../learned/untried.js";
import { release, reserve } from "../limits.js";
import type { Spread } from "../records/cards.js";
import type { Square, Walk } from "../records/map.js";
import { type Fighter, fight } from "../records/state.js";

// A choice that is not the script's is laid out, for the learned player or for chance to pick from.

export interface Item {
  /** Its place among the fighter's defaults, in a spread of cards or among the stops of a walk; 0 where only a target is chosen. */
  choice: Int;
  /** Whom it is aimed at, or for a defense the attacker. */
  other: Fighter;
  /** The square that it is aimed at, unless that is left to the script. */
  square: Square | undefined;
  /** The same for choices that are much alike, and how many of those this one was drawn from. */
  likeness: Int;
  alike: Int;
  /** To the learned player, from 0 to 1. */
  worth: Real;
  /** Of a move that is tried: how many have been taken of its dice, and whether that is enough. */
  samples: Int;
  isSettled: boolean;
}

/** It lies in scratch memory, and grows as long as nothing is kept after it. */
export interface Menu {
  kind: Int;
  isByChance: boolean;
  /** The script has no say in it, not even of the target. */
  isFree: boolean;
  /** Its move is made at once, and so can be tried. */
  isTried: boolean;
  /** Where cards are chosen, and where a square to walk to is. */
  spread: Spread;
  walk: Walk;
  count: Int;
  /** The place of the script's own pick, or -1. */
  scripted: Int;
  readonly items: Inline<Item, 0>;
}

/** There is none if the choice is the script's after all. One that `isOpen` is left to the fighter's `player`. */
export function openMenu(kind: Int, self: Fighter, isOpen: boolean, isTried: boolean): Menu | undefined {
  const { mistakes, isRandom, isExpert, player } = self.archetype;
  const slips = isRandom || (mistakes > 0 && die(MISTAKE_DIE) <= mistakes);
  const isByChance = slips || (isOpen && player === PLAYER.random);
  // No trial is made within another.
  const isLearned = (isExpert || (isOpen && player === PLAYER.learned)) && !(isTried && isTrying());
  if (!isByChance && !isLearned) return undefined;
  const menu = at<Menu>(reserve(sizeOf<Menu>()));
  menu.kind = kind;
  menu.isByChance = isByChance;
  menu.isFree = slips || isExpert;
  menu.isTried = isTried;
  menu.count = 0;
  menu.scripted = -1;
  return menu;
}

export function addItem(menu: Menu, choice: Int, other: Fighter, isScripted: boolean): void {
  const item = at<Item>(reserve(sizeOf<Item>()));
  item.choice = choice;
  item.other = other;
  item.square = undefined;
  item.alike = 0;
  if (isScripted) menu.scripted = menu.count;
  menu.count++;
}

/** Of choices that are alike, the menu keeps one that is drawn at random, though with none of the fight's dice. */
export function addUnlike(menu: Menu, choice: Int, other: Fighter, square: Square | undefined, likeness: Int): void {
  let place = 0;
  while (place < menu.count && (menu.items[place].alike === 0 || menu.items[place].likeness !== likeness)) place++;
  if (place === menu.count) addItem(menu, choice, other, false);
  const item = menu.items[place];
  item.likeness = likeness;
  item.alike++;
  if ((scramble(scramble(fight.dice[0] + likeness) + item.alike) >>> 1) % item.alike > 0) return;
  item.choice = choice;
  item.square = square;
}

/** Closes the menu. The item holds until more scratch memory is reserved. */
export function pickItem(menu: Menu, self: Fighter): Item {
  let pick = 0;
  if (menu.count > 1 && menu.isByChance) pick = die(menu.count) - 1;
  else if (menu.count > 1) pick = isTrying() ? weighUntried(menu, self) : host.appraise(menu, self);
  release(addressOf(menu));
  return menu.items[pick];
}
