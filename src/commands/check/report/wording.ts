import { literal, type Prose, prose } from "../../../output/outline/prose.js";
import type { GoalStatus } from "../../../results/goals.js";
import { figureWords } from "../../../results/phrases.js";
import type { Matchup } from "../../../scenario/matchups.js";
import { isDifference, isRate as isRateMeasure } from "../../../scenario/measures.js";
import { counted, fixed, grouped, percent, signed } from "../../../text/wording.js";
import type { InputChange } from "../judge/differences.js";
import { isRulesFile } from "../judge/input-changes.js";
import type { Shift } from "../judge/shifts.js";
import type { CheckedMatchup, Verdict } from "../judge/verdict.js";

const STATUS_WORDS = { passed: "Passed", failed: "Failed", inconclusive: "Inconclusive" } as const;

export function matchupsThat({ matchups }: Verdict, status: CheckedMatchup["status"]): CheckedMatchup[] {
  return matchups.filter((matchup) => matchup.status === status);
}

export function matchupName({ a, b }: Matchup): Prose {
  return prose`${literal(a)} vs ${literal(b)}`;
}

/** The verdict in one sentence, with none of the user's words. */
export function headline(verdict: Verdict): string {
  const { status, updated, goals, shortfall, baseline, hiddenByLuck } = verdict;
  const [moved, vanished, added] = (["moved", "vanished", "new"] as const).map(
    (kind) => matchupsThat(verdict, kind).length,
  );
  const played = verdict.matchups.length - vanished;
  const compared = counted(played - added, "matchup");
  const goalsThat = (kind: GoalStatus): string | false => {
    const count = goals.filter((goal) => goal.status === kind).length;
    return count > 0 && `${counted(count, "goal")} ${kind}`;
  };
  const comparison = [
    moved > 0 && `the balance moved in ${grouped(moved)} of ${compared}`,
    vanished > 0 && `${counted(vanished, "matchup")} vanished`,
    moved === 0 && shortfall?.matchups && `too few fights to judge ${grouped(shortfall.matchups)} of ${compared}`,
    moved === 0 && hiddenByLuck && `the luck of learning could hide a shift in ${grouped(hiddenByLuck)} of ${compared}`,
    moved === 0 && !shortfall?.matchups && !hiddenByLuck && played > added && `no shift in ${compared}`,
    baseline !== undefined && played === added && "no matchup is in the baseline",
  ];
  const update = updated
    ? `wrote a baseline of ${counted(played, "matchup")}`
    : "too few fights for a baseline, so none was written";
  const ofGoals = status === "passed" ? (["met", "borderline"] as const) : (["missed", "inconclusive"] as const);
  const [first, then] = [updated === undefined ? comparison : [update], ofGoals.map(goalsThat)];
  const goalsLead = status === "failed" && (updated !== undefined || moved + vanished === 0);
  const clauses = goalsLead ? [...then, ...first] : [...first, ...then];
  return `${STATUS_WORDS[status]}: ${clauses.filter(Boolean).join("; ")}`;
}

export function changeLine({ kind, path, before, after, written }: InputChange): Prose {
  if (kind === "version") return prose`fairfight's version: ${literal(String(before))} -> ${literal(String(after))}`;
  if (kind === "file") {
    const what = before === undefined ? "was added" : after === undefined ? "is no longer used" : "changed";
    return isRulesFile(path)
      ? prose`the rules file ${literal(path)} ${what}`
      : prose`the plug-in's file ${literal(path)} ${what}`;
  }
  const field = literal(path, 120);
  const [was, is] = [written?.before ?? valueText(before), written?.after ?? valueText(after)].map((text) =>
    literal(text),
  );
  if (before === undefined) return prose`${field}: added ${is}`;
  return after === undefined ? prose`${field}: removed` : prose`${field}: ${was} -> ${is}`;
}

/** A list that repeats a name, as a team's members may, is told by its counts. */
function valueText(data: unknown = null): string {
  const isOfNames = Array.isArray(data) && data.every((item) => typeof item === "string");
  if (!isOfNames || new Set(data).size === data.length) return JSON.stringify(data);
  const starts = data.flatMap((name, i) => (name === data[i - 1] ? [] : i));
  const runs = starts.map((start, i) => {
    const count = (starts[i + 1] ?? data.length) - start;
    return count > 1 ? `{${data[start]}: ${count}}` : data[start];
  });
  return runs.length > 1 ? `[${runs.join(", ")}]` : runs[0];
}

/** The figure, before, after, the change and its interval. */
export function shiftCells(shift: Shift): [Prose, string, string, string, string] {
  const { measure, side, before, after, change } = shift;
  const isRate = isRateMeasure(measure);
  const name = measure === "meanDamage" ? ["mean damage"] : figureWords({ ...shift, measure }, literal).flat();
  const isNamed = shift.of !== undefined || shift.encounter !== undefined;
  const owner = side && !isNamed && (shift.a === shift.b ? [`side ${side.toUpperCase()}`] : literal(shift[side]));
  const scale = isRate ? 100 : 1;
  // A change under a tight tolerance still shows two digits.
  const decimals = Math.min(6, Math.max(isRate ? 1 : 2, 1 - Math.floor(Math.log10(Math.abs(scale * change.value)))));
  const changeText = (value: number): string => signed(scale * value, decimals);
  const figure = (value: number): string =>
    isDifference(measure) ? changeText(value) : isRate ? percent(value, decimals) : fixed(value, decimals);
  const whose = measure === "anyFalls" ? "in" : "of";
  // An archetype may be on both sides, so one on side B says so.
  const place = side === "b" && shift.of !== undefined && shift.of !== shift.b && prose` in ${literal(shift.b)}`;
  return [
    owner ? prose`${name} ${whose} ${owner}` : prose`${name}${place || ""}`,
    figure(before),
    figure(after),
    `${changeText(change.value)}${isRate ? " points" : ""}`,
    `${changeText(change.low)} to ${changeText(change.high)}`,
  ];
}

/** What to do about too little evidence. */
export function shortfallAdvice(verdict: Verdict): Prose[] {
  const ofLuck = prose`Other learners played than in the baseline, and more fights do not even out their luck, so a shift in a rate of twice the tolerance could go unseen. If you accept the standings, run the same command with ${literal("--update")}, which keeps the new learners.`;
  return [...fightsAdvice(verdict), ...(verdict.hiddenByLuck ? [ofLuck] : [])];
}

function fightsAdvice({ shortfall, updated, matchups, goals, baseline }: Verdict): Prose[] {
  if (shortfall === undefined) {
    const isBlind = baseline !== undefined && updated === undefined && goals.length === 0;
    return isBlind && matchups.every(({ status }) => status === "new")
      ? [prose`With no goals either, there was nothing to judge.`]
      : [];
  }
  const { fights, baselineFights } = shortfall;
  const flag = (count: number): Prose => literal(`--fights ${count}`);
  const why =
    shortfall.matchups > 0
      ? "A shift in a rate of twice the tolerance could go unseen more than once in 100."
      : "An interval that lies across the edge of a goal is wider than the tolerance.";
  const wider = literal("--tolerance");
  if (fights === null && (baselineFights ?? null) === null)
    return [prose`${why} No number of fights is enough for so small a tolerance: set a wider ${wider}.`];
  const rerun = fights && prose`It takes ${counted(fights, "fight")} for each matchup: use ${flag(fights)}`;
  if (rerun && !baselineFights) return [prose`${why} ${rerun}, or a wider ${wider}.`];
  const count = baselineFights as number;
  const rewrite = prose`on inputs that you accept, write it again with ${literal(`--update --fights ${count}`)}, and check with ${flag(count)}.`;
  return rerun
    ? [prose`${why} ${rerun}.`, prose`The baseline is thin. For cheaper checks: ${rewrite}`]
    : [[why], prose`The baseline is too thin for a longer run to make up for it: ${rewrite}`];
}
