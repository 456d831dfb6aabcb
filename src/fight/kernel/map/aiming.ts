import type { Int, Real } from "../../../compiler/lift/subset.js";
import { addItem, addUnlike, type Menu } from "../choices/menu.js";
import { scramble } from "../generator.js";
import { noteSteps } from "../limits.js";
import type { Square } from "../records/map.js";
import type { Move } from "../records/sheets.js";
import { type Fighter, fight } from "../records/state.js";
import { rules } from "../rules.js";
import { distance, isOfHexes, squareAt } from "./geometry.js";
import { winsTie } from "./room.js";
import { way } from "./ways.js";

// The square that a move is aimed at is its maker's `spot`. The rules of an aim read each candidate there.

const SEEK = { any: 0, first: 1, drawn: 2, menu: 3 };
const NOT_ALLOWED = -1 / 0;

export function findsSquare(move: Move, self: Fighter): boolean {
  return seekSquare(move, self, SEEK.any, undefined, 0) !== undefined;
}

/** A script's pick, but with no die for a tie. */
export function likelySquare(move: Move, self: Fighter): Square | undefined {
  return seekSquare(move, self, SEEK.first, undefined, 0);
}

/** Sets the spot of a move that is about to be made. Says whether it has one. */
export function aimMove(move: Move, self: Fighter, target: Fighter): boolean {
  const { chosenSpot } = self;
  self.chosenSpot = undefined;
  self.spot = target.square;
  if (!rules.aimsAtSquare(move.aim) || target !== self) return true;
  const isChosen = chosenSpot && rankOfSquare(move, self, chosenSpot, rules.within(move.aim, self, move)) > NOT_ALLOWED;
  const spot = isChosen ? chosenSpot : seekSquare(move, self, SEEK.drawn, undefined, 0);
  self.spot = spot ?? self.square;
  return spot !== undefined;
}

/** The script's pick, and one square for each set of fighters that the move can reach. */
export function addSquares(menu: Menu, choice: Int, move: Move, self: Fighter, isScripted: boolean): void {
  addItem(menu, choice, self, isScripted);
  if (!menu.isByChance && (menu.isFree || !rules.prefersSquare(move.aim)))
    seekSquare(move, self, SEEK.menu, menu, choice);
}

/** Unless the aim says what a script prefers, an area must reach more enemies than those of its own side, by as many as it can. */
function rankOfSquare(move: Move, self: Fighter, square: Square, within: Int): Real {
  if (distance(self.square, square) > within || (square.holds === 0 && square.blocksSight)) return NOT_ALLOWED;
  self.spot = square;
  if (!rules.allowsSquare(move.aim, self, move)) return NOT_ALLOWED;
  if (rules.prefersSquare(move.aim) || !rules.hasArea(move.aim)) return rules.preferenceOfSquare(move.aim, self, move);
  let enemies = 0;
  let own = 0;
  for (const it of fight.fighters) {
    if (it.isOut || !rules.isInArea(move.aim, it, self, move)) continue;
    if (it.side === self.side) own++;
    else enemies++;
  }
  return enemies > own ? enemies - own : NOT_ALLOWED;
}

function likenessOfSpot(move: Move, self: Fighter): Int {
  let likeness = move.slot;
  let nearest = 12;
  for (const it of fight.fighters) {
    if (it.isOut) continue;
    if (rules.hasArea(move.aim)) likeness = scramble(2 * likeness + (rules.isInArea(move.aim, it, self, move) ? 1 : 2));
    else if (it.side !== self.side) nearest = Math.min(nearest, way(self.spot, it.square, self));
  }
  return rules.hasArea(move.aim) ? likeness : scramble(scramble(likeness + 1) + self.spot.kind) + nearest;
}

/** @apart */
function seekSquare(move: Move, self: Fighter, seek: Int, menu: Menu | undefined, choice: Int): Square | undefined {
  const { spot, square: own } = self;
  const { board } = own;
  const within = Math.min(board.width + board.height, rules.within(move.aim, self, move));
  const across = isOfHexes() ? 2 * within : within;
  let picked: Square | undefined;
  let highest: Real = NOT_ALLOWED;
  let ties = 0;
  for (let y = Math.max(0, own.y - within); y <= Math.min(board.height - 1, own.y + within); y++) {
    for (let x = Math.max(0, own.x - across); x <= Math.min(board.width - 1, own.x + across); x++) {
      const square = squareAt(board, x, y);
      const rank = square ? rankOfSquare(move, self, square, within) : NOT_ALLOWED;
      if (rank === NOT_ALLOWED) continue;
      if (menu) addUnlike(menu, choice, self, square, likenessOfSpot(move, self));
      if (rank < highest) continue;
      ties = rank > highest ? 1 : ties + 1;
      highest = rank;
      if (ties === 1 || (seek === SEEK.drawn && winsTie(ties))) picked = square;
      if (seek === SEEK.any) break;
    }
    noteSteps(2 * across * fight.fighters.length);
    if (picked && seek === SEEK.any) break;
  }
  self.spot = spot;
  return picked;
}
