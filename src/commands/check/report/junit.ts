import XMLBuilder from "fast-xml-builder";
import { plainText } from "../../../output/outline/prose.js";
import { goalBand, goalSubject, versus, withInterval } from "../../../results/phrases.js";
import { matchupKey } from "../../../scenario/matchups.js";
import { safe } from "../../../text/safe.js";
import type { CheckedMatchup, Verdict } from "../judge/verdict.js";
import { changeLine, shiftCells, shortfallAdvice } from "./wording.js";

/** Every failure repeats the changed inputs, since CI pages show one test at a time. */
const MOST_CHANGES = 10;

interface Case {
  readonly name: string;
  readonly failure?: { readonly type: string; readonly lines: readonly string[] };
  readonly skipped?: string;
}

/** A test for each matchup and each goal. One of them fails exactly when the check does not pass. */
export function verdictJunit(verdict: Verdict): string {
  const advice = shortfallAdvice(verdict).map(plainText);
  const { changes } = verdict;
  const inputs = changes.slice(0, MOST_CHANGES).map((change) => `  ${plainText(changeLine(change))}`);
  if (changes.length > MOST_CHANGES) inputs.push("  and more");
  if (changes.length > 0) inputs.unshift("Inputs that differ from the baseline's:");

  const suites = Object.entries({ baseline: matchupCases(verdict, advice), goals: goalCases(verdict, advice) });
  const suiteElement = ([kind, cases]: [string, Case[]]): object => {
    const suite = `${safe(verdict.file)}: ${kind}`;
    const testcase = cases.map(({ name, failure, skipped }) => ({
      "@classname": suite,
      "@name": safe(name),
      failure: failure && {
        "@type": failure.type,
        "@message": failure.lines[0],
        "#text": [...failure.lines, ...inputs].join("\n"),
      },
      skipped: skipped && { "@message": skipped },
    }));
    return { "@name": suite, ...totals(cases), "@skipped": cases.filter(({ skipped }) => skipped).length, testcase };
  };
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: {
      "@name": "fairfight check",
      ...totals(suites.flatMap(([, cases]) => cases)),
      testsuite: suites.filter(([, cases]) => cases.length > 0).map(suiteElement),
    },
  });
}

function totals(cases: readonly Case[]): object {
  return { "@tests": cases.length, "@failures": cases.filter(({ failure }) => failure).length, "@errors": 0 };
}

function matchupCases(verdict: Verdict, advice: readonly string[]): Case[] {
  const shiftLines = new Map<string, string[]>();
  for (const shift of verdict.shifts) {
    const [figure, before, after, change, interval] = shiftCells(shift);
    const line = `${plainText(figure)}: ${before} -> ${after}, ${change} (95% interval ${interval})`;
    shiftLines.set(matchupKey(shift), [...(shiftLines.get(matchupKey(shift)) ?? []), line]);
  }
  const tooFew = { failure: { type: "inconclusive", lines: ["too little evidence", ...advice] } };
  const outcomeOf = (matchup: CheckedMatchup): Omit<Case, "name"> => {
    const { status: type } = matchup;
    if (verdict.updated !== undefined) return verdict.updated ? {} : tooFew;
    if (type === "moved") return { failure: { type, lines: shiftLines.get(matchupKey(matchup)) as string[] } };
    if (type === "vanished") return { failure: { type, lines: ["in the baseline, but no longer in the scenario"] } };
    if (type === "new") return advice.length > 0 && !verdict.shortfall ? tooFew : { skipped: "not in the baseline" };
    return type === "inconclusive" ? tooFew : {};
  };
  return verdict.matchups.map((matchup) => ({ name: versus(matchup), ...outcomeOf(matchup) }));
}

function goalCases({ goals }: Verdict, advice: readonly string[]): Case[] {
  return goals.map((goal) => {
    const { status: type, measure, estimate } = goal;
    const name = `${goalSubject(goal)} ${goalBand(goal)}`;
    if (type === "met" || type === "borderline") return { name };
    const lines = [`${type}: found ${withInterval(measure, estimate)}`, ...(type === "inconclusive" ? advice : [])];
    return { name, failure: { type, lines } };
  });
}
