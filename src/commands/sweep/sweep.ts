import { cappedWarnings, mostFightsOf, stagesOf } from "../../results/precision.js";
import { subjectsOf } from "../../results/probes.js";
import { provenanceOf } from "../../results/results.js";
import { aimsAtEven } from "../../scenario/aim.js";
import type { FigureIn } from "../../scenario/figure-goals.js";
import { setOf } from "../../scenario/load.js";
import { matchupPacker } from "../../scenario/packed-matchup.js";
import type { Scenario } from "../../scenario/resolve.js";
import { InputError, inputError } from "../../text/mistake.js";
import { counted, grouped } from "../../text/wording.js";
import { parseFigure, wantedBy } from "../../variants/figure-option.js";
import { spaceToPlay, type VaryOptions, withVariants } from "../../variants/search.js";
import { combinations, reasonOf, requireAxes, type Space, settingsOf, sizeOf } from "../../variants/space.js";
import { type KeyedBatch, keyOf, type Variant, type Variants } from "../../variants/variants.js";
import { MOST_CELLS } from "../../variants/vary.js";
import { SWEEP_FILES, SweepFiles } from "./files.js";
import { sweepPage } from "./page.js";
import {
  type Combination,
  type CombinationSummary,
  figuresOf,
  type SweepResults,
  seriesOf,
  summaryOf,
} from "./results.js";
import { CountAnswer } from "./team-answers.js";
import { todayOn } from "./today.js";

/** The page and the terminal are made from at most so many figures; the files get them all. */
const MOST_FIGURES_KEPT = 100_000;
const MOST_CELLS_NAMED = 5;
const CELLS_AT_ONCE = 16;

export interface SweepOptions extends VaryOptions {
  /** More figures to follow, such as `wizard.fallRate`. */
  readonly figure?: readonly string[];
}

interface PendingCombination extends Variant {
  readonly values: readonly string[];
  /** Only what is needed of the scenario, since many cells wait for their fights at once. */
  readonly scenario:
    | InputError
    | { goals: Scenario["goals"]; precision?: number; warnings: string[]; teams: [string, readonly string[]][] };
}

/** Plays the scenario with every combination of the `vary` values. Unless it is learned, each cell is what `run` gives with those as `set`. */
export async function sweep(file: string, options: SweepOptions): Promise<SweepResults> {
  const space = await spaceToPlay(file, options);
  requireAxes(space, "sweep");
  const size = sizeOf(space.axes);
  if (size > MOST_CELLS) {
    throw inputError("--vary", `${grouped(size)} cells is over the limit of ${grouped(MOST_CELLS)}; vary less`);
  }
  const all = seriesOf(
    space.base,
    (options.figure ?? []).flatMap((typed) => parseFigure(typed, space.base)),
  );
  const followed = all.flatMap((each) => ("figure" in each ? each.figure : []));
  return withVariants(space, options, Object.values(SWEEP_FILES), async (variants, folder) => {
    const axes = space.axes.map(({ label, values }) => ({ path: label, values }));
    const files = new SweepFiles(
      folder,
      provenanceOf(space.base),
      axes,
      options,
      space.base.loaded.ruleset.compiled?.hasClock,
    );
    const counts = new CountAnswer(space.base);
    const series = all.slice(0, Math.floor(MOST_FIGURES_KEPT / size));
    const subjects = new Set(subjectsOf(space.base));
    const asOpponents = new Set([...space.base.sides.keys()].filter((side) => !subjects.has(side)));
    const cells: CombinationSummary[] = [];
    for await (const cell of playCombinations(space, variants, followed)) {
      files.add(cell);
      counts.add(cell);
      cells.push(summaryOf(cell, series, asOpponents));
    }
    const answers = counts.sentences();
    const results = {
      axes,
      today: space.axes.map((axis) => todayOn(space, axis)),
      series,
      seriesLeftOut: all.length - series.length,
      cells,
      answers,
      aimsAtEven: answers.length === 0 && aimsAtEven(space.base),
      choosers: variants.choosers,
    };
    files.finish(
      sweepPage(space.base, results, { set: setOf(options), warnings: variants.warnings, choosers: results.choosers }),
    );
    return results;
  });
}

async function* playCombinations(
  space: Space,
  variants: Variants,
  followed: readonly FigureIn[],
): AsyncGenerator<Combination> {
  const size = sizeOf(space.axes);
  const expectedFights = size * space.base.matchups.length * mostFightsOf(space.base);
  // Jobs are sized as for a few cells, or a large sweep would hold the tallies of many at once.
  const sized = (expectedFights / size) * Math.min(size, CELLS_AT_ONCE);
  const doubts: string[] = [];
  let [cell, doubted, legal] = [0, 0, 0];
  let refusal: InputError | undefined;
  let capped: string | undefined;

  for await (const { variant, played } of variants.play(planned(space, followed), expectedFights, 1, sized)) {
    const { values, set, scenario } = variant;
    variants.advance(++cell / size);
    if (scenario instanceof InputError) {
      const error = reasonOf(scenario);
      refusal ??= scenario;
      if (doubted++ < MOST_CELLS_NAMED) doubts.push(`${set.join(", ")} is illegal, and was left out: ${error}`);
      yield { cell, values, error, warnings: [], matchups: [], standings: [], goals: [] };
      continue;
    }
    legal++;
    const { goals, warnings, precision, teams } = scenario;
    if (warnings.length > 0 && doubted++ < MOST_CELLS_NAMED) doubts.push(`with ${set.join(", ")}: ${warnings[0]}`);
    const figures = figuresOf(goals, played, followed);
    for (const warning of cappedWarnings(played, precision)) capped ??= `with ${set.join(", ")}: ${warning}`;
    yield { cell, values, warnings, ...figures, ...(teams.length > 0 && { teams: Object.fromEntries(teams) }) };
  }
  if (legal === 0) throw refusal;
  const unnamed = doubted - doubts.length;
  if (unnamed > 0) doubts.push(`${SWEEP_FILES.matchups} has errors or warnings for ${counted(unnamed, "more cell")}`);
  for (const doubt of capped ? [...doubts, capped] : doubts) variants.warn(doubt);
}

function* planned(space: Space, followed: readonly FigureIn[]): Generator<PendingCombination> {
  for (const values of combinations(space.axes.map((axis) => axis.values))) {
    const set = settingsOf(space.axes, values);
    const scenario = space.variant(set);
    if (scenario instanceof InputError) yield { values, set, scenario, batches: [] };
    else {
      const { goals, resolved } = scenario;
      const needed = {
        goals,
        precision: resolved.precision,
        warnings: space.warningsAddedBy(scenario),
        teams: space.teamsChangedBy(scenario),
      };
      yield { values, set, scenario: needed, batches: trialsOf(scenario, followed) };
    }
  }
}

function trialsOf(scenario: Scenario, followed: readonly FigureIn[]): KeyedBatch[] {
  const [stages, pack] = [stagesOf(scenario), matchupPacker(scenario)];
  const wantedIn = wantedBy([...followed, ...scenario.goals]);
  return scenario.matchups.map((matchup) => {
    const [packed, wanted] = [pack(matchup), wantedIn(matchup)];
    return { packed, wanted, ...stages, key: keyOf(packed, wanted, scenario.fights, scenario.resolved.precision) };
  });
}
