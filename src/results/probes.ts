import { ROSTER } from "../engine/fight/prepared-matchup.js";
import { isRanked, type Matchup, matchupKey } from "../scenario/matchups.js";
import type { Scenario } from "../scenario/resolve.js";

const MOST_FIGHTS = 2_000;
/** A probe gets at most this share of a matchup's fights, so that it never slows a quick run much. */
const SHARE_OF_FIGHTS = 1 / 4;

/** The sides that play all of their matchups. Under `--only` the others are there just as opponents. */
export function subjectsOf({ matchups, allMatchups, listedSides }: Scenario): string[] {
  const played = new Set(matchups.map(matchupKey));
  const subjects = new Set(matchups.flatMap(({ a, b }) => [a, b]));
  subjects.delete(ROSTER);
  if (listedSides) return [...subjects].filter((side) => listedSides.has(side));
  for (const matchup of allMatchups) {
    if (played.has(matchupKey(matchup))) continue;
    subjects.delete(matchup.a);
    subjects.delete(matchup.b);
  }
  return [...subjects];
}

/**
 * The short mirror matches that a run adds. Between equals, whatever edge the first to act has comes from acting first.
 * Where the sides differ in kind, one that the scenario puts on only one of them is not tried on the other.
 * Two draws from a draft are not equals, and a gauntlet cannot meet itself.
 */
export function probesOf(scenario: Scenario): { matchup: Matchup; fights: number }[] {
  const { matchups, loaded, drafts, gauntlets } = scenario;
  const [asA, asB] = [new Set(matchups.map(({ a }) => a)), new Set(matchups.map(({ b }) => b))];
  const mirrored = new Set(matchups.filter(({ a, b }) => a === b).map(({ a }) => a));
  const fights = Math.min(MOST_FIGHTS, Math.ceil(scenario.fights * SHARE_OF_FIGHTS));
  return (isRanked(matchups) ? [] : subjectsOf(scenario))
    .filter((name) => !drafts.has(name) && !gauntlets.has(name) && !scenario.cast.isOfDummies(name))
    .filter((name) => !mirrored.has(name) && (!loaded.ruleset.asymmetric || (asA.has(name) && asB.has(name))))
    .map((name) => ({ matchup: { a: name, b: name }, fights }));
}
