import type { FindingChange } from "../../findings/changes.js";
import { type Outline, section } from "../../output/outline/outline.js";
import { literal, type Prose, prose } from "../../output/outline/prose.js";
import { byMatchup } from "../../output/team-tables.js";
import { chooserWords } from "../../results/choosers.js";
import { partialNote } from "../../results/phrases.js";
import { matchupKey } from "../../scenario/matchups.js";
import { isOfPick } from "../../scenario/measures.js";
import { counted, grouped } from "../../text/wording.js";
import { hasMoved } from "../check/judge/changes.js";
import type { Shift } from "../check/judge/shifts.js";
import { changeSection } from "../check/report/change-section.js";
import { SHIFT_COLUMNS, shiftRow, withoutEchoes } from "../check/report/outline.js";
import { changeLine, matchupName } from "../check/report/wording.js";
import type { CompareResults } from "./compare.js";
import type { ComparedMatchup, Comparison } from "./comparison.js";
import type { MatchupChange } from "./figure-changes.js";

const LONGEST_FINDING = 300;

/** The comparison in one sentence, with none of the user's words. */
export function comparisonHeadline({ edits, standings, picks, matchups, findings = [] }: Comparison): string {
  const moved = (noun: string, all: number, count: number): string | false =>
    count > 0 && `${grouped(count)} of ${counted(all, noun)} moved`;
  const that = (status: ComparedMatchup["status"]): number =>
    matchups.filter((matchup) => matchup.status === status).length;
  const found = (change: FindingChange["change"]): string | false => {
    const count = findings.filter((each) => each.change === change).length;
    return count > 0 && `${counted(count, "finding")} ${change}`;
  };
  const clauses = [
    moved("standing", standings.length, standings.filter(hasMoved).length),
    moved("pick", picks.length, picks.filter(hasMoved).length),
    moved("matchup", matchups.length - that("new") - that("vanished"), that("moved")),
    ...(["new", "vanished"] as const).map(
      (status) => that(status) > 0 && `${counted(that(status), "matchup")} ${status}`,
    ),
    ...(["gained", "worsened", "lost"] as const).map(found),
  ].filter(Boolean);
  const nothing =
    that("same") === matchups.length ? "every fight went the same way" : "nothing moved by more than luck explains";
  const made = edits.filter(({ kind }) => kind !== "version").length;
  return `Compared: ${made > 0 ? counted(made, "edit") : "no edits"}; ${clauses.join("; ") || nothing}`;
}

/**
 * The shift that stands for each matchup that moved, and the rest. A change in who wins comes first, the largest first.
 * Those of picks and encounters have tables of their own, so they are not among the rest.
 */
export function sortedShifts({ shifts }: Comparison): { leading: Shift[]; others: Shift[] } {
  const isOutcome = ({ measure }: Shift): boolean => measure === "winRate" || measure === "drawRate";
  const isElsewhere = ({ measure, of }: Shift): boolean =>
    measure === "passRate" || (measure === "score" && isOfPick({ measure, of }));
  const size = (shift: Shift): number => (isOutcome(shift) ? Math.abs(shift.change.value) : 0);
  const sorted = withoutEchoes(shifts).sort((x, y) => size(y) - size(x));
  const leading = new Set(byMatchup(sorted).map(([first]) => first));
  return { leading: [...leading], others: sorted.filter((shift) => !leading.has(shift) && !isElsewhere(shift)) };
}

/** A row's name, with its matchup where the rows are of several. */
function namer(rows: readonly MatchupChange[]): (row: MatchupChange) => Prose {
  const isOfOne = new Set(rows.map(matchupKey)).size === 1;
  return (row) => (isOfOne ? literal(row.name) : prose`${matchupName(row)}: ${literal(row.name)}`);
}

/** For the terminal and Markdown alike. */
export function comparisonOutline(results: CompareResults): Outline {
  const { before, after, set, edits, standings, picks, encounters, matchups, findings = [] } = results;
  const { leading, others } = sortedShifts(results);
  const cut = partialNote(standings);
  const list = (title: string, status: ComparedMatchup["status"]) =>
    section(
      title,
      matchups.filter((matchup) => matchup.status === status),
      (matchup) => [matchupName(matchup)],
    );
  const found = (change: FindingChange["change"]) =>
    section(
      `Findings ${change}`,
      findings.filter((each) => each.change === change),
      ({ severity, text }) => [prose`${severity}: ${literal(text, LONGEST_FINDING)}`],
    );
  return {
    headline: comparisonHeadline(results),
    subject: prose`${literal(before.file, 200)} -> ${literal(after.file, 200)}${set.length > 0 ? ` with ${counted(set.length, "value")} set` : ""}`,
    sections: [
      ...section("Edits", edits, (edit) => [changeLine(edit)]),
      ...changeSection(
        cut ? `Standings (${cut})` : "Standings",
        standings,
        ({ name, partial }) => prose`${literal(name)}${partial ? " *" : ""}`,
      ),
      ...changeSection("Picks", picks, namer(picks)),
      ...changeSection("Chance to get past each encounter", encounters, namer(encounters)),
      ...section("Matchups that moved", leading, shiftRow, SHIFT_COLUMNS),
      ...section("Other figures that moved in them", others, shiftRow, SHIFT_COLUMNS, 10),
      ...list("New matchups", "new"),
      ...list("Matchups that vanished", "vanished"),
      ...(["gained", "worsened", "lost"] as const).flatMap(found),
    ],
    advice: [chooserWords(results.choosers, literal).flat()],
  };
}
