import type { Int } from "../../compiler/lift/subset.js";
import { die } from "./dice.js";
import type { Move } from "./records/sheets.js";
import type { Fighter } from "./records/state.js";

// A pattern is a round of beats, each with one move or with several to draw from. The next move is drawn ahead, for all to see.

export function nextMoveOf(self: Fighter): Move {
  return self.nextMove ?? self.archetype.noMove;
}

export function goToBeat(self: Fighter, beat: Int): void {
  const { pattern } = self.archetype;
  self.beat = beat < pattern.length ? beat : 0;
  self.nextMove = undefined;
  if (pattern.length === 0) return;
  const moves = pattern[self.beat];
  self.nextMove = moves[moves.length > 1 ? die(moves.length) - 1 : 0];
}
