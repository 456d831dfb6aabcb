import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { RESULTS_FORMAT, type Results } from "../../results/results.js";
import { inputError } from "../../text/mistake.js";
import { readStored } from "../check/baseline-file.js";
import { RESULTS_FILE } from "../run/results-file.js";
import { type Compared, partialSides } from "./comparison.js";

const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });
const matchup = z.object({ a: z.string(), b: z.string() });
const findingCase = z.object({
  sides: z.array(z.string()),
  text: z.string(),
  about: z.array(z.string()).optional(),
  estimate: estimate.optional(),
  matchup: matchup.optional(),
});

/** What is read of a `results.json` beyond its samples. A baseline has none of it. */
const conclusions = z.object({
  standings: z.array(z.object({ name: z.string(), partial: z.boolean().optional() })).optional(),
  encounters: z.array(matchup.extend({ encounter: z.number(), name: z.string() })).optional(),
  findings: z
    .array(
      z.object({
        kind: z.string(),
        severity: z.enum(["high", "medium", "low"]),
        count: z.number(),
        cases: z.array(findingCase),
      }),
    )
    .optional(),
});

/** A folder of reports stands for its `results.json`. */
export function fileMeantBy(path: string): string {
  const results = join(path, RESULTS_FILE);
  return path !== "" && existsSync(results) ? results : path;
}

/** The figures in a `results.json` or a baseline; or undefined, if the file is to be read as a scenario. */
export function readCompared(file: string): Compared | undefined {
  if (!/\.json$/i.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const stored = readStored(file, RESULTS_FORMAT);
  const refusal = (problem: string): Error => inputError(file, `the results file ${problem}`);
  if ("problem" in stored) {
    if (stored.isScenario) return undefined;
    throw refusal(
      `${stored.problem}; ${stored.kind === "newer" ? "upgrade fairfight" : "name a scenario, or a results.json that run or merge wrote"}`,
    );
  }
  const issue = conclusions.safeParse(stored.data).error?.issues[0];
  if (issue) throw refusal(`is damaged (in its ${String(issue.path[0])}); write it again with run or merge`);
  const { findings, standings = [], encounters } = stored.data as Partial<Results>;
  return { ...stored.samples, findings, encounters, partial: partialSides(standings) };
}
