import { estimateAt, type Reading } from "../results/figures/figure.js";
import { versus, withInterval } from "../results/phrases.js";
import { type Matchup, matchupKey } from "../scenario/matchups.js";
import type { Measure } from "../scenario/measures.js";
import { type Estimate, zFor } from "../statistics/intervals.js";
import { counted } from "../text/wording.js";
import { sentences } from "./causes.js";
import { casesOf, type FindingContext, namesOf, type RawFinding } from "./context.js";

/** In score. Trading the starting squares takes an advantage from one side and gives it to the other. */
const GAP = 0.1;
const UNMET_RATE = 0.05;
const CONFIDENCE = 0.99;

interface Case {
  readonly matchup: Matchup;
  readonly reading: Reading;
  readonly estimate: Estimate;
}

/** Those that are surely over the threshold, the greatest first. One that a goal judges is left to that. */
function casesOver({ results }: FindingContext, measure: Measure, threshold: number): Case[] {
  const judged = new Set(
    results.goals.flatMap((goal) =>
      goal.measure === measure && goal.matchup ? matchupKey(goal.matchup) + goal.what : [],
    ),
  );
  const all = results.matchups.flatMap((matchup) =>
    (matchup.figures ?? [])
      .filter((each) => each.measure === measure && (measure !== "unmetRate" || each.side === "a"))
      .map((reading) => ({ matchup, reading })),
  );
  const z = zFor(CONFIDENCE, Math.max(1, all.length));
  return all
    .filter(({ matchup, reading }) => !judged.has(matchupKey(matchup) + reading.what))
    .map((each) => ({ ...each, estimate: estimateAt(each.reading, z) }))
    .filter(({ estimate }) => estimate.low > threshold)
    .sort((x, y) => y.estimate.value - x.estimate.value);
}

function findingOf(
  found: readonly Case[],
  record: (each: Case) => string,
  rest: Pick<RawFinding, "kind" | "severity" | "advice">,
): RawFinding | undefined {
  if (found.length === 0) return undefined;
  return {
    ...rest,
    summary: sentences(
      `${record(found[0])}.`,
      found.length > 1 && `The same goes for ${counted(found.length - 1, "more case")}.`,
    ),
    ...casesOf(found, (each) => ({
      sides: [...new Set([each.matchup.a, each.matchup.b])],
      about: [each.reading.what as string],
      text: record(each),
      estimate: each.estimate,
      matchup: namesOf(each.matchup),
    })),
  };
}

function gains({ matchup, reading: { measure, side = "a" }, estimate }: Case): string {
  return `${matchup[side]} (side ${side.toUpperCase()}) ${withInterval(measure, estimate)} points in ${versus(matchup)}`;
}

export function neverMeet(context: FindingContext): RawFinding | undefined {
  const record = ({ matchup, reading, estimate }: Case): string =>
    `On the map ${reading.what}, the sides never meet in ${withInterval("unmetRate", estimate)} of the fights of ${versus(matchup)}: they run out with no damage dealt`;
  const advice =
    "Replay the longest fight to see where they stay. A formula for walking that goes by distance() gets stuck behind walls, and one that goes by way() does not, unless what stops them is a cost and not a blocks. On a large map, raise maxRounds.";
  return findingOf(casesOver(context, "unmetRate", UNMET_RATE), record, {
    kind: "never-meet",
    severity: "high",
    advice,
  });
}

export function terrainEdge(context: FindingContext): RawFinding | undefined {
  const record = (each: Case): string => `The terrain of ${each.reading.what} gives ${gains(each)}, beside open ground`;
  const advice =
    "Try other maps before you change the fighters. If the map is meant to favor one side, say so with a goal on terrainGain.";
  return findingOf(casesOver(context, "terrainGain", GAP), record, { kind: "terrain", severity: "medium", advice });
}

export function startEdge(context: FindingContext): RawFinding | undefined {
  const record = (each: Case): string =>
    `Its starting squares on ${each.reading.what} give ${gains(each)}, beside the other side's`;
  const advice =
    "Mirror the map, or move the starting squares. Fighters take them in the order of reading, so two in a row put the first of one side in front, and of the other behind. If that is meant, say so with a goal on startGain.";
  return findingOf(casesOver(context, "startGain", GAP), record, {
    kind: "starting-squares",
    severity: "medium",
    advice,
  });
}
