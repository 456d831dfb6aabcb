import { type Reading, readingNamed } from "../../../results/figures/figure.js";
import { isOfCourse, isOfMap, isOfPick } from "../../../scenario/measures.js";
import type { Pair, Sample } from "./sample.js";

/**
 * The named figures that a baseline guards. Where an archetype fights alone its falls and its damage are told by the
 * win rates and the mean damage already, and the second side of a mirror match only repeats the first.
 */
export function guardedFigures(sample: Sample): Reading[] {
  const { figures = [], a, b } = sample;
  const teams = new Set(
    figures.flatMap(({ side, of }) => (side && of !== undefined && of !== sample[side] ? side : [])),
  );
  const isGauntlet = figures.some(({ encounter }) => encounter !== undefined);
  return figures.filter(({ side, measure }) => {
    if (side === undefined) return true;
    if (isOfMap(measure)) return side === "a" && measure === "mapScore";
    if (measure === "meanSeconds") return side === "a";
    // They follow from the others, and are many. A goal can guard one.
    if (isOfCourse(measure) || ["cannotAct", "timeToKill", "healingPerSecond"].includes(measure)) return false;
    if (side === "b" && a === b) return false;
    if (measure === "damagePerSecond") return true;
    return teams.has(side) || isGauntlet || measure === "count" || measure === "healing";
  });
}

/** The guarded figures that both samples hold. A baseline from before there were any holds none. */
export function sharedFigures({ before, after }: Pair): { before: Reading; after: Reading }[] {
  return guardedFigures(after).flatMap((reading) => {
    const was = before.figures && readingNamed(before.figures, reading);
    return was ? { before: was, after: reading } : [];
  });
}

/** The share of the fights that bear on the pick that is seen least, if there are picks. */
export function rarestPick({ figures = [], fights }: Pick<Sample, "figures" | "fights">): number | undefined {
  const picks = figures.filter((reading) => reading.measure === "score" && isOfPick(reading));
  return picks.length > 0 ? Math.min(...picks.map((pick) => pick.fights)) / fights : undefined;
}
