import { isDeepStrictEqual } from "node:util";
import { keyOfFigure } from "../../../results/figures/figure.js";
import { estimateOf, type Stratum, strataBySide } from "../../../results/standings.js";
import { byName, matchupKey } from "../../../scenario/matchups.js";
import { type Estimate, zFor } from "../../../statistics/intervals.js";
import { differenceOf } from "../../../statistics/significance.js";
import { playedOf, type Sample, withoutSharedLuck } from "./sample.js";

/** The chance that the intervals of all the changes in one table hold together. */
export const CHANGE_CONFIDENCE = 0.95;

/** One rate at two times. One that is new has no `before`, and one that has gone no `after`. */
export interface Change {
  readonly name: string;
  /** Each with its own 95% interval. */
  readonly before?: Estimate;
  readonly after?: Estimate;
  /** After less before. It is exactly 0, with no width, if the very same fights were played. */
  readonly change?: Estimate;
}

export function hasMoved({ change }: Pick<Change, "change">): boolean {
  return change !== undefined && (change.low > 0 || change.high < 0);
}

export const NO_CHANGE: Estimate = { value: 0, low: 0, high: 0 };

/**
 * Whether the same dice led to the same fights, as they do in a matchup that no edit touches. Figures that only one of
 * the two stored are not asked about.
 */
export function isReplayed(before: Sample, after: Sample): boolean {
  const [{ figures: was, players: _was, ...x }, { figures: is, players: _is, ...y }] = [before, after];
  const values = new Map(was?.map((figure) => [keyOfFigure(figure), figure.value]));
  return (
    isDeepStrictEqual(x, y) &&
    (is ?? []).every((figure) => (values.get(keyOfFigure(figure)) ?? figure.value) === figure.value)
  );
}

/**
 * Each side's standing before and after, the best first. A matchup that was replayed cancels, luck and all. The others
 * count as independent: shared dice make the two runs more alike than that, so the interval errs on the wide side.
 */
export function standingChanges(before: readonly Sample[], after: readonly Sample[], sharesDice: boolean): Change[] {
  const stored = new Map(before.map((sample) => [matchupKey(sample), sample]));
  const isSame = (sample: Sample): boolean =>
    sharesDice && isReplayed(stored.get(matchupKey(sample)) ?? { ...sample, fights: 0 }, sample);
  const replayed = new Set(after.filter(isSame).map(matchupKey));
  const [was, is] = [before, after].map((samples) => strataBySide(samples.map(playedOf)));
  const [wasOther, isOther] = withoutSharedLuck(before, after).map((samples) =>
    strataBySide(samples.filter((sample) => !replayed.has(matchupKey(sample))).map(playedOf)),
  );
  const names = [...new Set([...is.keys(), ...was.keys()])];
  const z = zFor(CHANGE_CONFIDENCE, names.length);
  const between = (x: readonly Stratum[], y: readonly Stratum[]): Estimate =>
    differenceOf(estimateOf("score", x, z), estimateOf("score", y, z));

  const changeOf = (name: string, x: readonly Stratum[], y: readonly Stratum[]): Estimate => {
    // With another number of opponents every matchup has another weight, and nothing cancels.
    if (x.length !== y.length) return between(x, y);
    const [xOther, yOther] = [wasOther.get(name), isOther.get(name)];
    if (!xOther || !yOther) return NO_CHANGE;
    const { value, low, high } = between(xOther, yOther);
    const share = yOther.length / y.length;
    return { value: share * value, low: share * low, high: share * high };
  };
  return names
    .map((name): Change => {
      const [x, y] = [was.get(name), is.get(name)];
      return {
        name,
        ...(x && { before: estimateOf("score", x) }),
        ...(y && { after: estimateOf("score", y) }),
        ...(x && y && { change: changeOf(name, x, y) }),
      };
    })
    .sort(bestFirst);
}

export function bestFirst(x: Change, y: Change): number {
  return (y.after?.value ?? -1) - (x.after?.value ?? -1) || byName(x.name, y.name);
}
