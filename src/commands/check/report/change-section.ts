import { MOST_ROWS, type OutlineSection, section } from "../../../output/outline/outline.js";
import { literal, type Prose } from "../../../output/outline/prose.js";
import { percentInterval } from "../../../results/phrases.js";
import { percent } from "../../../text/wording.js";
import { points } from "../../../variants/wording.js";
import { type Change, hasMoved } from "../judge/changes.js";

/** The change in points and its interval, or a word for why there is none. */
export function changeCells({ after, change }: Change): [change: string, interval: string] {
  if (change === undefined) return [after ? "new" : "gone", ""];
  const { value, low, high } = change;
  // With a second decimal where one would hide the width.
  const [from, to] = [low, high].map((end) => points(end, high - low < 0.003 ? 2 : 1));
  return low === high ? ["same", ""] : [points(value), `${from} to ${to}`];
}

/** A table of rates before and after. Of too many, it keeps those that moved most. With no before, it is a plain ranking. */
export function changeSection<Row extends Change>(
  title: string,
  rows: readonly Row[],
  nameOf = ({ name }: Row): Prose => literal(name),
): OutlineSection[] {
  if (rows.every(({ before }) => before === undefined)) {
    const cells = (row: Row): Prose[] => [
      nameOf(row),
      [percent(row.after?.value ?? 0)],
      [row.after ? percentInterval(row.after) : ""],
    ];
    return section(title, rows, cells, { names: ["name", "score", "95% interval"], align: "lrr" });
  }
  const size = (row: Row): number => Number(hasMoved(row)) + Math.abs(row.change?.value ?? 1);
  const isCut = rows.length > MOST_ROWS;
  const cells = (row: Row): Prose[] => [
    nameOf(row),
    ...[row.before, row.after].map((estimate) => [estimate ? percent(estimate.value) : ""]),
    ...changeCells(row).map((cell) => [cell]),
    [hasMoved(row) ? ((row.change?.value ?? 0) > 0 ? "up" : "down") : ""],
  ];
  return section(
    isCut ? `${title}, the largest changes first` : title,
    isCut ? rows.toSorted((x, y) => size(y) - size(x)) : rows,
    cells,
    {
      names: ["name", "before", "after", "points", "95% for all together", ""],
      align: "lrrrrl",
    },
  );
}
