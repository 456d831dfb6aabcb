import { withInterval } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import { isRanked } from "../../scenario/matchups.js";
import type { Estimate } from "../../statistics/intervals.js";
import { counted, grouped } from "../../text/wording.js";

interface Scored {
  readonly name: string;
  readonly score: Estimate;
}

const scoreOf = ({ score }: Scored): string => withInterval("score", score);

function range(all: readonly Scored[], kind: string): string {
  const ranked = all.toSorted((x, y) => y.score.value - x.score.value);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  return `Of ${grouped(all.length)} ${kind}, ${best.name} scores most, ${scoreOf(best)}, and ${worst.name} least, ${scoreOf(worst)}.`;
}

/** The run's main figures in a sentence: the two ends of what it compares. Undefined if all its fights are against dummies. */
export function headline({ matchups: all, standings, picks = [] }: Results): string | undefined {
  const matchups = all.filter(({ dummy }) => !dummy);
  if (matchups.length === 0) return undefined;
  const heroes = picks.filter(({ a, b, kind }) => kind === "hero" && a === picks[0].a && b === picks[0].b && a === b);
  if (heroes.length > Math.max(1, standings.length)) return range(heroes, `picks in ${heroes[0].a}`);
  const opponents = new Map<string, Set<string>>();
  for (const { a, b } of matchups.filter(({ a, b }) => a !== b)) {
    opponents.set(a, (opponents.get(a) ?? new Set<string>()).add(b));
    opponents.set(b, (opponents.get(b) ?? new Set<string>()).add(a));
  }
  // The score of a side that meets only one other does not compare with the rest.
  const rivals = standings.filter(
    ({ name, partial }) => isRanked(all) || (!partial && (opponents.get(name)?.size ?? 0) > 1),
  );
  if (rivals.length > 2)
    return range(rivals, rivals.length < standings.length ? "sides that meet several others" : "sides");
  const ranked = matchups.toSorted((x, y) => y.aWinRate.value - x.aWinRate.value);
  const ends = [...new Set([ranked[0], ranked[ranked.length - 1]])].map(
    ({ a, b, aWinRate }) =>
      `${a === b ? "side A" : a} wins ${withInterval("winRate", aWinRate)} ${a === b ? `of ${a}'s mirror match` : `against ${b}`}`,
  );
  const between = matchups.length - 2;
  const others = between > 0 ? ` ${counted(between, "other matchup")} ${between > 1 ? "lie" : "lies"} between.` : "";
  return `${ends.join(", and ").replace(/^side A/, "Side A")}.${others}`;
}
