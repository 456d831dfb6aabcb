import { matchupKey } from "./matchups.js";
import { isOutcome } from "./measures.js";
import type { Scenario } from "./resolve.js";

/** Not so for a party against monsters: a gauntlet, one team against all comers, or goals that want every fight uneven. */
export function aimsAtEven({ allMatchups, cast, gauntlets, goals, sides }: Scenario): boolean {
  const matchups = cast.contests(allMatchups).filter(({ a, b }) => a !== b);
  if (matchups.length === 0) return true;
  const isParty = (side: string): boolean =>
    (sides.get(side)?.length ?? 0) > 1 && matchups.length > 1 && matchups.every(({ a, b }) => a === side || b === side);
  const uneven = new Set(
    goals.flatMap((goal) => {
      const isOfWins = isOutcome(goal) && (goal.measure === "winRate" || goal.measure === "score");
      return isOfWins && goal.matchup && (goal.low > 0.5 || goal.high < 0.5) ? matchupKey(goal.matchup) : [];
    }),
  );
  return !(
    matchups.some(({ a, b }) => gauntlets.has(a) || gauntlets.has(b)) ||
    [matchups[0].a, matchups[0].b].some(isParty) ||
    matchups.every((matchup) => uneven.has(matchupKey(matchup)))
  );
}
