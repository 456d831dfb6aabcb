import type { LifeLeft } from "../../engine/fight/commentary.js";
import type { Replay } from "./replay.js";

/** A round, a rest, the start of an encounter, or on a clock a span of time. What comes before them all has no title. */
export interface Chapter {
  readonly title?: string;
  /** The place of its first line in the commentary, counting that of its title. */
  readonly start: number;
  readonly lines: readonly string[];
  /** As it ends. */
  readonly fighters: readonly LifeLeft[];
}

const MOST_SPANS = 10;
const SPANS = [2, 5, 10, 15, 30, 60];

/** The whole seconds that a chapter takes, so that a fight has only a few. */
function spanOf({ headings }: Replay): number {
  const longest = headings.reduce((most, { seconds = 0 }) => Math.max(most, seconds), 0);
  return SPANS.find((span) => longest <= span * MOST_SPANS) ?? 60 * Math.ceil(longest / 60 / MOST_SPANS);
}

export function chaptersOf(replay: Replay): Chapter[] {
  const { commentary, headings, ending } = replay;
  const span = spanOf(replay);
  const titled = headings.map(({ title, seconds, ...heading }) => {
    const from = seconds === undefined ? undefined : span * Math.floor(seconds / span);
    return { ...heading, title: from === undefined ? title : `${from}s to ${from + span}s` };
  });
  const starts = titled.filter(({ kind, title }, i) => kind !== "instant" || title !== titled[i - 1]?.title);
  const chapters = [undefined, ...starts].map((heading, i): Chapter => {
    const [start, next] = [heading?.line ?? 0, starts.at(i)];
    return {
      title: heading?.title,
      start,
      lines: commentary.slice(heading && heading.kind !== "instant" ? start + 1 : start, next?.line),
      fighters: next?.fighters ?? ("fighters" in ending ? ending.fighters : []),
    };
  });
  return chapters.filter(({ title, lines }) => title !== undefined || lines.length > 0);
}
