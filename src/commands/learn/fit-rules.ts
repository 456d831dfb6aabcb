import { typeOfVariable, variablesOf } from "../../engine/ai/variables.js";
import type { Ruleset } from "../../engine/api/definition.js";
import type { Moment } from "../../engine/learning/notes.js";

const MOST_SUGGESTED = 8;
const MOST_AGAINST = 6;
const MOST_BOUNDS = 24;
/** A variable with no more values than this may be tested for one of them. */
const FEW_VALUES = 12;
/** A rule must promise this much of a win, and each test in it this much more. */
const LEAST_GAIN = 0.002;
export const PRICE_OF_A_TEST = 0.001;
/** Early tests may be chosen as if losses counted for less, since later tests can then cut them out. */
const WEIGHTS_OF_LOSS = [
  [1, 1, 1],
  [0.3, 1, 1],
  [0.1, 0.3, 1],
  [0.02, 0.05, 0.3],
];

type List = Moment["list"];

/** An entry to put at the top of a list. */
export interface Rule {
  readonly list: List;
  readonly use: string;
  readonly against?: string[];
  readonly when?: string;
  /** How many tests its `when` makes. */
  readonly tests: number;
}

/** A moment, with the share of an average fight that it stands for. */
export interface Weighed {
  readonly moment: Moment;
  readonly weight: number;
}

/** A moment in which one choice is legal. `held` is the gain of what the list chooses there so far. */
interface Case {
  readonly held: { readonly scripted: number; gain: number };
  readonly gain: number;
  /** For each variable, how many of its bounds the value is above. */
  readonly bins: Uint8Array;
  /** The archetype that it is made against. */
  readonly other: string;
}

interface Test {
  readonly variable: number;
  readonly bin: number;
  readonly kind: "atMost" | "above" | "is" | "isNot";
}

/** A choice, with every moment in which it was legal. */
interface Column {
  readonly list: List;
  readonly use: string;
  readonly names: readonly string[];
  readonly bounds: readonly (readonly number[])[];
  /** Which variables are true or false. */
  readonly flags: readonly boolean[];
  readonly cases: Case[];
}

interface Sketch {
  readonly tests: readonly Test[];
  readonly against?: string[];
  readonly cases: readonly Case[];
  readonly gain: number;
}

/** Suggests rules that would bring a script nearer to the experts, by their own estimates of each choice. */
export class RuleFitter {
  private readonly columns: readonly Column[];
  private readonly covered = new Map<Rule, readonly Case[]>();

  constructor(
    moments: readonly Weighed[],
    private readonly ruleset: Ruleset,
  ) {
    this.columns = (["tactics", "defense"] as const).flatMap((list) => columnsOf(moments, list, ruleset));
  }

  /** The most promising rules to put on top of `rules`, which it suggested before. The best is first. */
  suggest(rules: readonly Rule[]): Rule[] {
    const { columns, ruleset, covered } = this;
    for (const { cases } of columns) for (const { held } of cases) held.gain = held.scripted;
    for (const rule of rules) for (const each of covered.get(rule) ?? []) each.held.gain = each.gain;
    const sketches = columns
      .flatMap((column) =>
        WEIGHTS_OF_LOSS.flatMap((loss) => sketchesFor(column, loss, ruleset)).map((sketch) => ({ column, ...sketch })),
      )
      .filter(({ gain }) => gain >= LEAST_GAIN)
      .sort((x, y) => y.gain - PRICE_OF_A_TEST * sizeOf(y) - (x.gain - PRICE_OF_A_TEST * sizeOf(x)));
    const suggested = new Map<string, Rule>();
    for (const { column, tests, against, cases, gain } of sketches) {
      const key = `${column.list} ${column.use} ${cases.length} ${gain.toFixed(9)}`;
      if (suggested.has(key) || suggested.size === MOST_SUGGESTED) continue;
      const when = tests.map((test) => textOf(test, column, ruleset)).join(" and ");
      const rule = {
        list: column.list,
        use: column.use,
        ...(against && { against }),
        ...(when && { when }),
        tests: sizeOf({ tests, against }),
      };
      suggested.set(key, rule);
      covered.set(rule, cases);
    }
    return [...suggested.values()];
  }
}

function columnsOf(all: readonly Weighed[], list: List, ruleset: Ruleset): Column[] {
  const moments = all.filter(({ moment }) => moment.list === list);
  const names = [...variablesOf(ruleset)[list].keys()];
  const rows = moments.flatMap(({ moment }) => moment.choices.map(({ values }) => values));
  const bounds = names.map((_, i) => boundsOf(Float64Array.from(rows, (values) => +values[i]).sort()));
  const flags = names.map((_, i) => typeof rows[0]?.[i] === "boolean");
  const columns = new Map<string, Column>();
  for (const { moment, weight } of moments) {
    const scripted = weight * (moment.choices.find(({ name }) => name === moment.scripted)?.gain ?? 0);
    const held = { scripted, gain: scripted };
    for (const { name: use, gain, other, values } of moment.choices) {
      const bins = Uint8Array.from(values, (value, i) => bounds[i].findLastIndex((bound) => bound < +value) + 1);
      if (!columns.has(use)) columns.set(use, { list, use, names, bounds, flags, cases: [] });
      columns.get(use)?.cases.push({ held, gain: weight * gain, bins, other });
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

/** Naming the opponents counts as two tests, so that a rule which holds against all is preferred. */
function sizeOf({ tests, against }: Pick<Sketch, "tests" | "against">): number {
  return tests.length + (against ? 2 : 0);
}

function gainOf(cases: readonly Case[]): number {
  return cases.reduce((sum, { gain, held }) => sum + gain - held.gain, 0);
}

/** A rule with no test, and with each test more; and each of those against only the opponents where it gains. */
function sketchesFor(column: Column, weightsOfLoss: readonly number[], ruleset: Ruleset): Sketch[] {
  const sketches: Sketch[] = [{ tests: [], cases: column.cases, gain: gainOf(column.cases) }];
  for (const weightOfLoss of weightsOfLoss) {
    const { tests, cases: all } = sketches[sketches.length - 1];
    const test = bestTest(all, column, weightOfLoss, ruleset);
    if (test === undefined) continue;
    const cases = all.filter(({ bins }) => passes(bins[test.variable], test));
    const isOutdone = ({ variable, kind }: Test): boolean =>
      variable === test.variable && (test.kind === "is" || (kind === test.kind && kind !== "isNot"));
    sketches.push({ tests: [...tests.filter((each) => !isOutdone(each)), test], cases, gain: gainOf(cases) });
  }
  return [...sketches, ...sketches.flatMap(againstSome)];
}

function againstSome({ tests, cases: all }: Sketch): Sketch[] {
  const gains = new Map<string, number>();
  for (const { other, gain, held } of all) gains.set(other, (gains.get(other) ?? 0) + gain - held.gain);
  const against = [...gains].flatMap(([name, gain]) => (gain > LEAST_GAIN / 2 ? [name] : []));
  if (against.length === 0 || against.length === gains.size || against.length > MOST_AGAINST) return [];
  const cases = all.filter(({ other }) => against.includes(other));
  return [{ tests, against, cases, gain: gainOf(cases) }];
}

function passes(bin: number, { kind, bin: own }: Test): boolean {
  return kind === "atMost" ? bin <= own : kind === "above" ? bin > own : (bin === own) === (kind === "is");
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
    const isWord = Array.isArray(typeOfVariable(column.names[variable], ruleset));
    const consider = (kind: Test["kind"], bin: number, gain: number): void => {
      // Of variables that say the same, the first is the plainer.
      if (gain > most + 1e-9 && gain > total + 1e-9) [best, most] = [{ variable, bin, kind }, gain];
    };
    for (let bin = 0, upTo = 0; bin < byBin.length; bin++) {
      upTo += byBin[bin];
      if (!isWord && bin < byBin.length - 1) {
        consider("atMost", bin, upTo);
        consider("above", bin, total - upTo);
      }
      const isInner = bin > 0 && bin < byBin.length - 1;
      if (isWord || (isInner && byBin.length <= FEW_VALUES && column.bounds[variable].every(Number.isInteger))) {
        consider("is", bin, byBin[bin]);
        consider("isNot", bin, total - byBin[bin]);
      }
    }
  }
  return best;
}

function textOf({ variable, bin, kind }: Test, { names, bounds, flags }: Column, ruleset: Ruleset): string {
  const [name, all] = [names[variable], bounds[variable]];
  const type = typeOfVariable(name, ruleset);
  if (kind === "is" || kind === "isNot")
    return `${name} ${kind === "is" ? "==" : "!="} ${Array.isArray(type) ? `'${type[all[bin]]}'` : all[bin]}`;
  if (flags[variable]) return kind === "above" ? name : `not ${name}`;
  if (kind === "atMost" && all[bin] === 0 && bin === 0) return `${name} == 0`;
  // A fraction is cut halfway to the next, so that rounding it moves no value across.
  const bound = Number.isInteger(all[bin]) ? all[bin] : Number(((all[bin] + all[bin + 1]) / 2).toFixed(4));
  return `${name} ${kind === "above" ? ">" : "<="} ${bound}`;
}
