import type { Real } from "../../../compiler/lift/subset.js";
import { desk } from "../host.js";
import { type Fighter, fight } from "../records/state.js";

export function countSquare(counts: Real[], fighter: Fighter): void {
  const { number, board } = fighter.square;
  if (desk.isCounting) counts[(fighter.side === fight.a ? 0 : board.squares.length) + number]++;
}

/** As a fight or a control ends. */
export function countOnGround(): void {
  const { ground, winner, a, b } = fight;
  const scores = ground.scores[desk.control];
  scores.fights++;
  scores.aWins += winner === a ? 1 : 0;
  scores.draws += winner ? 0 : 1;
  if (desk.isCounting && !fight.isOver && a.dealt + b.dealt === 0) ground.unmet[0]++;
}
