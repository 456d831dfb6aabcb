import { type Int, quotient } from "../../../compiler/lift/subset.js";
import { CHOICE } from "../../codes.js";
import type { Menu } from "../choices/menu.js";
import { DRAWS, drawBits, fairDie } from "../generator.js";
import { type Fighter, fight } from "../records/state.js";
import { practice } from "./journal.js";

// At practice a side now and then follows a whim for several choices running, since a wind-up, or an attack on a healer, pays
// only if it is kept up.

const LONGEST_WHIM = 12;

/** Either for one fighter to keep to a choice, or for all its side to keep to a target. */
export interface Whim {
  left: Int;
  owner: Fighter | undefined;
  kind: Int;
  choice: Int;
  target: Fighter;
}

/** Gives the place of the choice to make, which is mostly the `best`. */
export function curiousPick(menu: Menu, self: Fighter, best: Int): Int {
  const whim = practice.whims[self.side === fight.a ? 0 : 1];
  if (whim.left > 0)
    return whim.owner && (whim.owner !== self || whim.kind !== menu.kind) ? best : pickByWhim(menu, whim, best);
  if (drawBits() >>> 2 >= practice.curiosity * DRAWS) return best;
  const pick = fairDie(menu.count) - 1;
  const { choice, other } = menu.items[pick];
  // Half are over at once, and one in n lasts for n choices or more.
  whim.left = Math.min(LONGEST_WHIM, quotient(1024, fairDie(1024))) - 1;
  // Of the stops of a walk, only the first is the same in the next.
  if (menu.kind === CHOICE.walk && choice > 0) whim.left = 0;
  whim.owner = other !== menu.items[best].other && other.side !== self.side && fairDie(2) === 1 ? undefined : self;
  whim.kind = menu.kind;
  whim.choice = choice;
  whim.target = other;
  return pick;
}

function pickByWhim(menu: Menu, whim: Whim, best: Int): Int {
  let pick = -1;
  for (let i = 0; i < menu.count; i++) {
    const { choice, other, worth } = menu.items[i];
    if ((whim.owner ? choice === whim.choice : other === whim.target) && (pick < 0 || worth > menu.items[pick].worth))
      pick = i;
  }
  whim.left--;
  if (pick < 0 && whim.owner) whim.left = 0;
  return pick < 0 ? best : pick;
}
