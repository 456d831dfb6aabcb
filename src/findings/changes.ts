import type { Finding, FindingCase } from "../results/finding.js";

/** One case of a finding that differs between two results. */
export interface FindingChange extends Pick<Finding, "kind" | "severity"> {
  readonly change: "gained" | "worsened" | "lost";
  /** The case as it is now or, if it is lost, as it was. */
  readonly text: string;
  /** Absent if it is gained. */
  readonly before?: FindingCase;
  /** Absent if it is lost. */
  readonly after?: FindingCase;
}

/** A figure is worse only if it moved this far, and its two intervals do not meet. */
const LEAST_MOVE = 0.02;

/**
 * The findings gained and worsened between two results, the most serious first, and then those lost. Too few fights
 * is left out, since it tells of a run and not of the game.
 */
export function findingChanges(before: readonly Finding[], after: readonly Finding[]): FindingChange[] {
  const changes: FindingChange[] = [];
  for (const { finding, one, other, isAbsent } of pairs(after, before)) {
    const { kind, severity } = finding;
    if (isAbsent) changes.push({ change: "gained", kind, severity, text: one.text, after: one });
    else if (other && isWorse(finding, one, other))
      changes.push({ change: "worsened", kind, severity, text: one.text, before: other, after: one });
  }
  for (const { finding, one, isAbsent } of pairs(before, after)) {
    const { kind, severity } = finding;
    if (isAbsent) changes.push({ change: "lost", kind, severity, text: one.text, before: one });
  }
  return changes;
}

/** Each case of `ours`, with the same case among `theirs`, or else whether it is sure to be none of theirs. */
function* pairs(ours: readonly Finding[], theirs: readonly Finding[]) {
  for (const finding of ours) {
    if (finding.kind === "too-few-fights") continue;
    const { cases = [], count = 0 } = theirs.find(({ kind }) => kind === finding.kind) ?? {};
    for (const one of finding.cases) {
      const other = cases.find((each) => isSame(finding, one, each));
      // A finding lists only its worst cases. One that is missing may be among the rest, unless it is worse than they.
      const isAbsent = !other && (cases.length === count || cases.some((each) => isFurther(finding, one, each)));
      yield { finding, one, other, isAbsent };
    }
  }
}

function isSame({ kind }: Finding, x: FindingCase, y: FindingCase): boolean {
  // Only where one side beats another does their order say anything.
  const sides = (each: FindingCase): string => JSON.stringify(kind === "lopsided" ? each.sides : each.sides.toSorted());
  const seats = ({ matchup }: FindingCase): string => JSON.stringify([matchup?.a, matchup?.b]);
  const isOfMatchup = kind === "stalemate" || kind === "first-round";
  return (
    sides(x) === sides(y) &&
    (!isOfMatchup || seats(x) === seats(y)) &&
    (!x.about || !y.about || x.about.some((part) => y.about?.includes(part)))
  );
}

function isWorse(finding: Finding, now: FindingCase, was: FindingCase): boolean {
  return isFurther(finding, now, was) || (now.about ?? []).some((part) => was.about?.includes(part) === false);
}

function isFurther({ kind }: Finding, x: FindingCase, y: FindingCase): boolean {
  if (!x.estimate || !y.estimate) return false;
  // The figures of two goals, or of a goal that does not say which way it is missed, cannot be compared.
  if (kind === "goal-missed" && (!x.about || (y.about && x.about[0] !== y.about[0]))) return false;
  const [upper, lower] = kind === "dominated" || x.tooLow ? [y.estimate, x.estimate] : [x.estimate, y.estimate];
  return upper.low > lower.high && upper.value - lower.value >= LEAST_MOVE;
}
