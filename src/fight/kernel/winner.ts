import { fight } from "./records/state.js";
import { rules } from "./rules.js";

export function checkSides(): void {
  fight.isOver = fight.a.standing === 0 || fight.b.standing === 0;
}

export function settleWinner(): void {
  if (!fight.isOver || fight.holds > 0 || fight.isSettled) return;
  fight.isSettled = true;
  if (fight.a.standing + fight.b.standing > 0) fight.winner = fight.a.standing > 0 ? fight.a : fight.b;
}

/** Until it is released, both sides can still fall. */
export function holdWinner(): void {
  fight.holds++;
}

export function releaseWinner(): void {
  fight.holds--;
  settleWinner();
}

/** The winner is settled, and only the steps under way are left. */
export function hasEnded(): boolean {
  return fight.isSettled && !(rules.hasRest && fight.isResting);
}
