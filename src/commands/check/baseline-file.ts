import { readFileSync } from "node:fs";
import stringify from "json-stringify-pretty-compact";
import * as z from "zod";
import { CHOOSERS } from "../../engine/tally/learning.js";
import { LIMITS } from "../../limits.js";
import { MEASURE_NAMES } from "../../results/phrases.js";
import { byName, matchupKey } from "../../scenario/matchups.js";
import { isRate, type Measure, rangeOf } from "../../scenario/measures.js";
import { fileProblem } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { isMap } from "./judge/differences.js";
import { guardedFigures } from "./judge/figure-shifts.js";
import { type Sample, type SampleSet, sampleOf } from "./judge/sample.js";
import { storedLesson } from "./stored-lesson.js";

export const BASELINE_FORMAT = 1;

const count = z.int().min(0).max(LIMITS.fights);
const spread = z.object({ mean: z.number().min(0).max(1e21), sd: z.number().min(0).max(1e21) });
const luck = z.number().min(0).max(1000);
const figure = z
  .object({
    measure: z.enum(Object.keys(MEASURE_NAMES)),
    side: z.enum(["a", "b"]).optional(),
    of: z.string().optional(),
    what: z.string().optional(),
    encounter: z.int().min(1).optional(),
    fights: count.min(1),
    value: z.number(),
    sd: spread.shape.sd,
  })
  .refine(({ measure, value }) => !isRate(measure) || (value >= rangeOf(measure as Measure)[0] && value <= 1), {
    error: "its value is no rate",
  });
const sample = z
  .object({
    a: z.string(),
    b: z.string(),
    fights: count.min(1),
    aWins: count,
    bWins: count,
    draws: count,
    rounds: spread,
    aDamage: spread,
    bDamage: spread,
    learning: z.object({ rateLuck: luck, meanLuck: luck, lateGain: luck }).optional(),
    players: z.object({ a: z.enum(CHOOSERS), b: z.enum(CHOOSERS), lesson: z.string().optional() }).optional(),
    dummy: z.enum(["a", "b"]).optional(),
    figures: z.array(figure).optional(),
  })
  .refine(({ fights, aWins, bWins, draws }) => aWins + bWins + draws === fights, {
    error: "its wins and draws do not add up to its fights",
  });

/** What a baseline and a `results.json` have in common. */
const sampleSet = z.object({
  formatVersion: z.int().min(1),
  version: z.string(),
  seed: z.int().min(0),
  scenario: z.object({
    ruleset: z.string(),
    archetypes: z.record(z.string(), z.object({})),
    teams: z.record(z.string(), z.array(z.string())).optional(),
  }),
  rulesetFiles: z.record(z.string(), z.string()).optional(),
  matchups: z
    .array(sample)
    .min(1, { error: "there are none" })
    .refine((samples) => new Set(samples.map(matchupKey)).size === samples.length, { error: "one is listed twice" }),
  lessons: z.array(storedLesson).optional(),
});

/** Why a stored file is of no use. */
export interface Unusable {
  readonly kind: "missing" | "unreadable" | "damaged" | "newer";
  readonly problem: string;
  /** It has none of the marks of stored figures, so it may be a scenario in JSON. */
  readonly isScenario?: boolean;
}

/** Reads a baseline or a `results.json`, of a format up to `newest`. */
export function readSampleSet(path: string, newest: number): SampleSet | Unusable {
  const stored = readStored(path, newest);
  return "problem" in stored ? stored : stored.samples;
}

/** The same, with all else that the file holds, unchecked. */
export function readStored(path: string, newest: number): { samples: SampleSet; data: unknown } | Unusable {
  let text: string;
  try {
    text = decoded(readFileSync(path));
  } catch (error) {
    const kind = (error as NodeJS.ErrnoException).code === "ENOENT" ? "missing" : "unreadable";
    return { kind, problem: `cannot be read (${fileProblem(error)})` };
  }
  const isScenario = !/"(?:aWins|shards|scenario)"\s*:/.test(text);
  const damaged = (why: string): Unusable => ({ kind: "damaged", problem: `is damaged (${why})`, isScenario });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.trim() === "") return damaged("it is empty");
    return damaged(/^<{7}/m.test(text) ? "it holds a merge conflict" : "it is not JSON, or is cut short");
  }
  if (isMap(data) && typeof data.formatVersion === "number" && data.formatVersion > newest)
    return { kind: "newer", problem: `has format ${data.formatVersion}, and this fairfight reads up to ${newest}` };
  if (isMap(data) && "shards" in data)
    return { kind: "damaged", problem: "is only a shard of a run, which merge joins with the others" };
  const issue = sampleSet.safeParse(data).error?.issues[0];
  if (issue) {
    const why = issue.message.replace(/^Invalid input: /, "").replace(/^\w/, (letter) => letter.toLowerCase());
    return damaged([formatPath(issue.path as string[]), why].filter(Boolean).join(": "));
  }
  // The data as it was read, since zod's copy would lose an archetype named __proto__.
  const { version, seed, scenario, rulesetFiles, matchups, lessons } = data as SampleSet;
  if (isDeeperThan(scenario, 2 * LIMITS.depth)) return damaged("its scenario is nested too deeply");
  return {
    samples: {
      version,
      seed,
      scenario,
      ...(rulesetFiles ? { rulesetFiles } : {}),
      matchups: matchups.map(sampleOf),
      lessons,
    },
    data,
  };
}

/** Windows PowerShell saves as UTF-16. The decoder drops a byte order mark. */
function decoded(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  return new TextDecoder(mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8").decode(bytes);
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}

/** A figure that is spread over several lines. Each is kept to one, so that a diff shows whose it is. */
const FIGURE = /\{\n {10}"(?:side|measure)".*(?:\n {10}.*)*\n {8}\}/g;

/** Matchups and tables are sorted, so that moving their entries about in the scenario changes no line. */
export function baselineText({ version, seed, scenario, rulesetFiles, matchups, lessons }: SampleSet): string {
  const baseline = {
    formatVersion: BASELINE_FORMAT,
    version,
    seed,
    scenario: Object.fromEntries(Object.entries(scenario).map(([key, value]) => [key, sortedByName(value)])),
    rulesetFiles,
    matchups: matchups.toSorted((x, y) => byName(x.a, y.a) || byName(x.b, y.b)).map(withGuardedFigures),
  };
  const text = stringify(baseline, { maxLength: 100 }).replace(FIGURE, (lines) =>
    lines.replace(/\s*\n\s*/g, " ").replace(/^{ (.*) }$/, "{$1}"),
  );
  // Nobody reads a lesson, so each takes one line of a diff.
  const lines = (lessons ?? []).map((lesson) => `    ${JSON.stringify(lesson)}`).join(",\n");
  return lines ? `${text.slice(0, -2)},\n  "lessons": [\n${lines}\n  ]\n}\n` : `${text}\n`;
}

function withGuardedFigures(sample: Sample): Sample {
  const figures = guardedFigures(sample);
  return { ...sample, figures: figures.length > 0 ? figures : undefined };
}

function sortedByName(table: unknown): unknown {
  return isMap(table) ? Object.fromEntries(Object.entries(table).sort(([x], [y]) => byName(x, y))) : table;
}
