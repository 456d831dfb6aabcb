import { sideNamed } from "../scenario/load.js";
import { type Matchup, opponentOf } from "../scenario/matchups.js";
import type { Scenario } from "../scenario/resolve.js";
import { inputError } from "../text/mistake.js";
import { quoted } from "../text/wording.js";

/** A matchup, and the side in it that is being measured. */
export interface OwnMatchup extends Matchup {
  readonly side: string;
}

/** An archetype that the user named at `source`. */
export function archetypeNamed(scenario: Scenario, typed: string, source: string = scenario.file): string {
  const name = sideNamed(scenario, typed, source);
  if (scenario.archetypes.has(name)) return name;
  throw inputError(
    source,
    `${quoted(name)} is ${scenario.drafts.has(name) ? "a draft" : scenario.gauntlets.has(name) ? "a gauntlet" : "a team"}; name one of its archetypes`,
  );
}

/** The matchups that show an archetype's strength: its own, or if it never fights alone, those of its teams. */
export function ownMatchupsOf(scenario: Scenario, name: string): OwnMatchup[] {
  const { file, sides } = scenario;
  const matchups = scenario.cast.contests(scenario.matchups);
  const where = (isItsSide: (side: string) => boolean | undefined): OwnMatchup[] =>
    matchups.flatMap(({ a, b }) => (isItsSide(a) === isItsSide(b) ? [] : [{ a, b, side: isItsSide(a) ? a : b }]));
  const alone = where((side) => side === name);
  const ownMatchups = alone.length > 0 ? alone : where((side) => sides.get(side)?.includes(name));
  if (ownMatchups.length > 0) return ownMatchups;
  throw inputError(
    file,
    `${quoted(name)} has no matchup against another side${matchups.length < scenario.matchups.length ? " than a dummy" : ""}; add one under matchups`,
  );
}

export function opponentsIn(ownMatchups: readonly OwnMatchup[]): string[] {
  return [...new Set(ownMatchups.map((matchup) => opponentOf(matchup.side, matchup)))];
}
