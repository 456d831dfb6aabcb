import { quoted } from "../engine/wording.js";
import { sideNamed } from "./load.js";
import { type Matchup, opponentOf } from "./matchups.js";
import { inputError } from "./mistake.js";
import type { Scenario } from "./resolve.js";

/** A matchup, and the side in it that is being measured. */
export interface Meeting extends Matchup {
  readonly side: string;
}

/** An archetype that the user named at `source`. */
export function archetypeNamed(scenario: Scenario, typed: string, source: string = scenario.file): string {
  const name = sideNamed(scenario, typed, source);
  if (scenario.archetypes.has(name)) return name;
  throw inputError(source, `${quoted(name)} is a team; name one of its archetypes`);
}

/** The matchups that show an archetype's strength: its own, or if it never fights alone, those of its teams. */
export function meetingsOf({ file, matchups, sides }: Scenario, name: string): Meeting[] {
  const where = (isItsSide: (side: string) => boolean | undefined): Meeting[] =>
    matchups.flatMap(({ a, b }) => (isItsSide(a) === isItsSide(b) ? [] : [{ a, b, side: isItsSide(a) ? a : b }]));
  const alone = where((side) => side === name);
  const meetings = alone.length > 0 ? alone : where((side) => sides.get(side)?.includes(name));
  if (meetings.length > 0) return meetings;
  throw inputError(file, `${quoted(name)} has no matchup against another side; add one under matchups`);
}

export function opponentsIn(meetings: readonly Meeting[]): string[] {
  return [...new Set(meetings.map((meeting) => opponentOf(meeting.side, meeting)))];
}
