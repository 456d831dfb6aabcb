import { variablesOf } from "../../engine/ai/variables.js";
import type { Ruleset } from "../../engine/api/definition.js";
import type { Moment } from "../../engine/learning/notes.js";

const MOST_RULES = 6;
const MOST_TESTS = 3;
const MOST_BOUNDS = 24;
/** A rule must gain this much of a win, and a further test in it this share of what the rule gains. */
const LEAST_GAIN = 0.001;
const LEAST_SHARE = 0.1;
/** A first test may be chosen as if its losses counted for less, since a second test can then cut them out. */
const WEIGHTS_OF_LOSS = [1, 0.3];

type List = Moment["list"];

/** An entry to put at the top of a list. */
export interface Rule {
  readonly list: List;
  readonly use: string;
  readonly when?: string;
}

/** A moment, with the share of an average fight that it stands for. */
export interface Weighed {
  readonly moment: Moment;
  readonly weight: number;
}

/** A moment in which one choice is legal. `held` is the gain of what the list chooses there so far. */
interface Case {
  readonly held: { gain: number };
  readonly gain: number;
  /** For each variable, how many of its bounds the value is above. */
  readonly bins: Uint8Array;
}

interface Test {
  readonly variable: number;
  readonly bin: number;
  readonly kind: "atMost" | "above" | "is";
}

/** A choice, with every moment in which it was legal. */
interface Column {
  readonly list: List;
  readonly use: string;
  readonly names: readonly string[];
  readonly bounds: readonly (readonly number[])[];
  readonly cases: Case[];
}

interface Draft {
  readonly tests: readonly Test[];
  readonly cases: readonly Case[];
  readonly gain: number;
}

/**
 * Rules that bring a script nearer to the experts, by their own estimates of each choice. Each is the best to put on
 * top of those before it, so that the first few of them make a list too.
 */
export function fitRules(moments: readonly Weighed[], ruleset: Ruleset): Rule[] {
  const columns = (["tactics", "defense"] as const).flatMap((list) => columnsOf(moments, list, ruleset));
  const rules: Rule[] = [];
  while (rules.length < MOST_RULES) {
    const drafts = columns.flatMap((column) =>
      WEIGHTS_OF_LOSS.map((loss) => ({ column, ...draftFor(column, loss, ruleset) })),
    );
    const [best] = drafts.sort((x, y) => y.gain - x.gain);
    if (best === undefined || best.gain < LEAST_GAIN) break;
    for (const each of best.cases) each.held.gain = each.gain;
    const when = best.tests.map((test) => textOf(test, best.column, ruleset)).join(" and ");
    rules.push({ list: best.column.list, use: best.column.use, ...(when && { when }) });
  }
  return rules;
}

function columnsOf(all: readonly Weighed[], list: List, ruleset: Ruleset): Column[] {
  const moments = all.filter(({ moment }) => moment.list === list);
  const names = [...variablesOf(ruleset)[list].keys()];
  const rows = moments.flatMap(({ moment }) => moment.choices.map(({ values }) => values));
  const bounds = names.map((_, i) => boundsOf(Float64Array.from(rows, (values) => values[i]).sort()));
  const columns = new Map<string, Column>();
  for (const { moment, weight } of moments) {
    const held = { gain: weight * (moment.choices.find(({ name }) => name === moment.scripted)?.gain ?? 0) };
    for (const { name: use, gain, values } of moment.choices) {
      const bins = Uint8Array.from(values, (value, i) => bounds[i].findLastIndex((bound) => bound < value) + 1);
      if (!columns.has(use)) columns.set(use, { list, use, names, bounds, cases: [] });
      columns.get(use)?.cases.push({ held, gain: weight * gain, bins });
    }
  }
  return [...columns.values()];
}

/** Each value if they are few, or else evenly spaced ranks of them. The last is the greatest. */
function boundsOf(sorted: Float64Array): number[] {
  const distinct = [...new Set(sorted)];
  if (distinct.length <= MOST_BOUNDS) return distinct;
  return [
    ...new Set(
      Array.from({ length: MOST_BOUNDS }, (_, i) => sorted[Math.ceil(((i + 1) * sorted.length) / MOST_BOUNDS) - 1]),
    ),
  ];
}

function draftFor(column: Column, weightOfLoss: number, ruleset: Ruleset): Draft {
  const gainOf = (cases: readonly Case[]): number => cases.reduce((sum, { gain, held }) => sum + gain - held.gain, 0);
  let draft: Draft = { tests: [], cases: column.cases, gain: gainOf(column.cases) };
  let best = draft;
  while (draft.tests.length < MOST_TESTS) {
    const test = bestTest(draft.cases, column, draft.tests.length === 0 ? weightOfLoss : 1, ruleset);
    if (test === undefined) break;
    const cases = draft.cases.filter(({ bins }) => passes(bins[test.variable], test));
    const tighter = draft.tests.filter(({ variable, kind }) => variable !== test.variable || kind !== test.kind);
    if (cases.length === draft.cases.length || tighter.length < draft.tests.length - 1) break;
    const isSwap = tighter.length < draft.tests.length;
    draft = { tests: [...tighter, test], cases, gain: gainOf(cases) };
    if (draft.gain - best.gain > Math.max(LEAST_GAIN, LEAST_SHARE * draft.gain)) best = draft;
    if (isSwap && weightOfLoss === 1) break;
  }
  return best;
}

function passes(bin: number, { kind, bin: own }: Test): boolean {
  return kind === "atMost" ? bin <= own : kind === "above" ? bin > own : bin === own;
}

function bestTest(cases: readonly Case[], column: Column, weightOfLoss: number, ruleset: Ruleset): Test | undefined {
  const sums = column.bounds.map(({ length }) => new Float64Array(length));
  for (const { gain, held, bins } of cases) {
    const change = (gain - held.gain) * (gain < held.gain ? weightOfLoss : 1);
    for (let i = 0; i < bins.length; i++) sums[i][bins[i]] += change;
  }
  let best: Test | undefined;
  let most = 0;
  for (const [variable, byBin] of sums.entries()) {
    const total = byBin.reduce((sum, each) => sum + each, 0);
    const isWord = Array.isArray(typeOf(column.names[variable], ruleset));
    const consider = (kind: Test["kind"], bin: number, gain: number): void => {
      // Of variables that say the same, the first is the plainer.
      if (gain > most + 1e-9 && gain > total + 1e-9) [best, most] = [{ variable, bin, kind }, gain];
    };
    for (let bin = 0, upTo = 0; bin < byBin.length; bin++) {
      upTo += byBin[bin];
      if (isWord) consider("is", bin, byBin[bin]);
      else if (bin < byBin.length - 1) {
        consider("atMost", bin, upTo);
        consider("above", bin, total - upTo);
      }
    }
  }
  return best;
}

function typeOf(name: string, { variableTypes = {} }: Ruleset): "fraction" | readonly string[] | undefined {
  const own = name.replace(/^target\./, "");
  return Object.hasOwn(variableTypes, own) ? variableTypes[own] : undefined;
}

function textOf({ variable, bin, kind }: Test, { names, bounds }: Column, ruleset: Ruleset): string {
  const [name, all] = [names[variable], bounds[variable]];
  if (kind === "is") return `${name} == '${(typeOf(name, ruleset) as string[])[all[bin]]}'`;
  const isFlag = all.join() === "0,1" && !/(life|round|allies|enemies)$/.test(name);
  if (isFlag) return kind === "above" ? name : `not ${name}`;
  // A fraction is cut halfway to the next, so that rounding it moves no value across.
  const bound = Number.isInteger(all[bin]) ? all[bin] : Number(((all[bin] + all[bin + 1]) / 2).toFixed(4));
  return `${name} ${kind === "above" ? ">" : "<="} ${bound}`;
}
