import { at, type Inline, type Int, type Real, sizeOf } from "../../../compiler/lift/subset.js";
import { CHOICE, HEAD } from "../../codes.js";
import type { Menu } from "../choices/menu.js";
import { DRAWS, drawBits } from "../generator.js";
import { reserve } from "../limits.js";
import { type Fighter, fight } from "../records/state.js";
import { practice } from "./journal.js";
import { addHead, addSignals, clearRow, copyRow, type Row, type Rows, worthOfUnits } from "./network.js";
import { lookCloser, openSight } from "./sight.js";

// A trial of a reaction or a plan would show what the chooser cannot know: a roll that was made, or another's secret choice.
// So these are valued as the fight stands, each by a head of its own.

interface Units {
  /** As the fight stands, with what one choice is about, and their weights. */
  readonly rows: Inline<Row, 3>;
}

/** That of the choice itself, or `HEAD.value` for a target, which has none. */
export function headOf(menu: Menu, pick: Int, self: Fighter): Int {
  const { choice } = menu.items[pick];
  if (menu.kind === CHOICE.target) return HEAD.value;
  if (menu.kind === CHOICE.defense) return HEAD.count + self.archetype.defense.defaults[choice].reaction;
  return HEAD.firstMove + (self.archetype.tactics.defaults[choice].move.slot % (HEAD.count - HEAD.firstMove));
}

export function addHeads(weights: Row, rows: Rows, head: Int, isScripted: boolean, firstRow: Int): void {
  addHead(weights, rows, HEAD.value, firstRow);
  if (head !== HEAD.value) addHead(weights, rows, head, firstRow);
  if (isScripted) addHead(weights, rows, HEAD.scripted, firstRow);
}

/**
 * Sets the worth of each choice on the menu, and gives the place of the one to make.
 * @apart
 */
export function weighUntried(menu: Menu, self: Fighter): Int {
  const units = at<Units>(reserve(sizeOf<Units>()));
  const sight = openSight(self);
  const { rows, floors, temperature } = sight.network;
  clearRow(units.rows[0]);
  addSignals(units.rows[0], rows, sight.signals);
  for (let i = 0; i < menu.count; i++) {
    const item = menu.items[i];
    if (i === 0 || item.other !== menu.items[i - 1].other) {
      sight.signals.count = 0;
      lookCloser(sight, menu.kind, item.other);
      copyRow(units.rows[1], units.rows[0]);
      addSignals(units.rows[1], rows, sight.signals);
    }
    clearRow(units.rows[2]);
    addHeads(units.rows[2], rows, headOf(menu, i, self), i === menu.scripted, self.archetype.firstRow);
    item.worth = worthOfUnits(units.rows[1], units.rows[2], floors);
  }
  practice.work += fight.fighters.length + menu.count;
  return temperature > 0 ? mixedPick(menu, temperature) : bestOn(menu);
}

/** The script's pick wins a tie. */
export function bestOn(menu: Menu): Int {
  let best = Math.max(0, menu.scripted);
  for (let i = 0; i < menu.count; i++) if (menu.items[i].worth > menu.items[best].worth) best = i;
  return best;
}

/** About e to the power of minus the shortfall. */
function weightOf(shortfall: Real): Real {
  const root = Math.max(0, 1 - shortfall / 8);
  const squared = root * root;
  return squared * squared * squared * squared;
}

/** Two who must outguess each other learn until the choices that they should mix are worth nearly the same. */
function mixedPick(menu: Menu, temperature: Real): Int {
  const best = bestOn(menu);
  const most = menu.items[best].worth;
  let total: Real = 0;
  for (let i = 0; i < menu.count; i++) total += weightOf((most - menu.items[i].worth) / temperature);
  let left = (total * (drawBits() >>> 2)) / DRAWS;
  for (let i = 0; i < menu.count; i++) {
    left -= weightOf((most - menu.items[i].worth) / temperature);
    if (left < 0) return i;
  }
  return best;
}
