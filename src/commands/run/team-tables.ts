import { countsOf } from "../../engine/tally/distribution.js";
import type { Tally } from "../../engine/tally/tally.js";
import { byCard, CARD_COLUMNS } from "../../output/card-tables.js";
import { CsvFile, type CsvValue } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import { squaresOf } from "../../output/page/board.js";
import type { OutputOptions } from "../../output/task.js";
import { timelineResults } from "../../results/figures/course.js";
import { estimateAt, type Reading, readingNamed } from "../../results/figures/figure.js";
import type { SpecialSides } from "../../results/figures/figures.js";
import type { Results } from "../../results/results.js";
import type { Matchup } from "../../scenario/matchups.js";
import { FLOWS, MAP_MEASURES, type Measure } from "../../scenario/measures.js";
import type { Estimate } from "../../statistics/intervals.js";

/** The columns of fighters.csv that come first, with their intervals after them all; and those that follow. */
const MAIN_FATES = {
  fallRate: "fall_rate",
  firstFallRate: "first_fall_rate",
  damageDealt: "damage_dealt",
  damageTaken: "damage_taken",
  healing: "healing",
} as const;
const MORE_FATES = {
  survivalRate: "survival_rate",
  lifeTaken: "life_taken",
  damagePerRound: "damage_per_round",
  anyFalls: "side_any_falls",
} as const;
const FATES = Object.keys({ ...MAIN_FATES, ...MORE_FATES }) as Measure[];

const ends = (column: string): string[] => [`${column}_ci_low`, `${column}_ci_high`];
const inSnakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const HEADERS = {
  "fighters.csv": [
    "a,b,side,archetype",
    Object.values(MAIN_FATES),
    Object.values(MAIN_FATES).flatMap(ends),
    Object.values(MORE_FATES).flatMap((column) => [column, ...ends(column)]),
    "fights,fighters,friendly_fire",
    ends("friendly_fire"),
  ].join(),
  "counts.csv": "a,b,side,archetype,event,per_fight,ci_low,ci_high",
  "cards.csv": [
    "a,b,side,archetype,card",
    ...CARD_COLUMNS.map(inSnakeCase).map((column) => [column, ...ends(column)]),
  ].join(),
  "card-pairs.csv": "a,b,side,archetype,cards,together,ci_low,ci_high",
  "maps.csv": [
    "a,b,side,map,fights",
    ...["score", "terrain_gain", "start_gain", "unmet_rate"].map((column) => [column, ...ends(column)]),
  ].join(),
  "squares.csv": "a,b,side,map,square,turns,falls",
  "uptimes.csv": "a,b,side,archetype,status,share,ci_low,ci_high",
  "resources.csv": ["a,b,side,archetype,resource", ...FLOWS.map((column) => [column, ...ends(column)])].join(),
  "per-second.csv": "a,b,side,archetype,what,move,per_second,ci_low,ci_high",
  "seconds.csv": "a,b,side,seconds,count",
  "timeline.csv": "a,b,side,archetype,what,passed,fights,mean,ci_low,ci_high",
  "prices.csv": "name,price,score,ci_low,ci_high,fair_price,fair_ci_low,fair_ci_high,off_curve",
  "stats.csv": "stat,score,ci_low,ci_high,price,price_ci_low,price_ci_high",
  "picks.csv": "a,b,name,fights,score,ci_low,ci_high,kind,even_score",
  "pairs.csv": "a,b,first,second,relation,effect,ci_low,ci_high,fights",
  "strongest-teams.csv": "a,b,side,team,fights,score,ci_low,ci_high",
  "encounters.csv": `a,b,side,encounter,name,reached,pass_rate,ci_low,ci_high,pass_rate_if_reached,${ends("if_reached")}`,
  "encounters-left.csv": "a,b,side,encounter,name,resource,left,ci_low,ci_high",
};

type TableName = keyof typeof HEADERS;
export const TEAM_TABLES = Object.keys(HEADERS) as TableName[];

/** Those that a run of such sides may write. */
export function teamTablesOf({ drafts, gauntlets }: SpecialSides): TableName[] {
  const ofDrafts = ["picks.csv", "pairs.csv", "strongest-teams.csv"] as const;
  const ofGauntlets = ["encounters.csv", "encounters-left.csv"] as const;
  return [
    "fighters.csv",
    "counts.csv",
    "cards.csv",
    "card-pairs.csv",
    "maps.csv",
    "squares.csv",
    ...([
      "uptimes.csv",
      "resources.csv",
      "per-second.csv",
      "seconds.csv",
      "timeline.csv",
      "prices.csv",
      "stats.csv",
    ] as const),
    ...(drafts ? ofDrafts : []),
    ...(gauntlets ? ofGauntlets : []),
  ];
}

function valuesOf(estimate: Estimate | undefined): CsvValue[] {
  return [estimate?.value, estimate?.low, estimate?.high];
}

function fateValues(readings: readonly Reading[]): CsvValue[] {
  const [values, intervals]: CsvValue[][] = [[], []];
  for (const measure of FATES) {
    const reading = readings.find(
      (each) => each.measure === measure || (measure === "damagePerRound" && each.measure === "damagePerSecond"),
    );
    const estimate = reading && estimateAt(reading);
    (measure in MAIN_FATES ? values : intervals).push(estimate?.value);
    intervals.push(estimate?.low, estimate?.high);
  }
  return values.concat(intervals);
}

function countValues(count: Reading): CsvValue[] {
  const { value, low, high } = estimateAt(count);
  return [count.what, value, low, high];
}

/** The CSV files on fighters, cards, maps, picks and encounters. A file that would have no row is not written. */
export class TeamTables {
  private readonly files = new Map<TableName, CsvFile>();

  constructor(
    private readonly folder: OutputFolder,
    private readonly options: OutputOptions,
  ) {}

  addFates({ a, b }: Matchup, tally: Tally, readings: readonly Reading[]): void {
    for (const [card, own] of byCard(readings).flatMap((cards) => [...cards])) {
      const [{ side, of, measure }] = own;
      const columns = measure === "together" ? [measure] : CARD_COLUMNS;
      const figures = columns.map((column) => own.find((each) => each.measure === column));
      const row = [a, b, side, of, card, ...figures.flatMap((each) => valuesOf(each && estimateAt(each)))];
      this.add(measure === "together" ? "card-pairs.csv" : "cards.csv", [row]);
    }
    for (const side of ["a", "b"] as const) {
      for (const { archetype, fights, fighters } of tally[side].fates ?? []) {
        if (fighters === 0) continue;
        const own = readings.filter((each) => each.side === side && (each.of ?? archetype) === archetype);
        const start = [a, b, side, archetype];
        const friendlyFire = own.find(({ measure }) => measure === "friendlyFire");
        const last = valuesOf(friendlyFire && estimateAt(friendlyFire));
        this.add("fighters.csv", [[...fateValues(own), fights, fighters / fights, ...last]], start);
        this.add(
          "counts.csv",
          own.filter(({ measure, value }) => measure === "count" && value !== 0).map(countValues),
          start,
        );
      }
    }
  }

  addMaps({ a, b }: Matchup, { maps = [] }: Tally, readings: readonly Reading[]): void {
    for (const { map, fights, stood, fell } of maps) {
      for (const [i, side] of (["a", "b"] as const).entries()) {
        const own = MAP_MEASURES.map((measure) => readingNamed(readings, { measure, side, what: map.name }));
        const start = [a, b, side, map.name];
        this.add("maps.csv", [[fights, ...own.flatMap((each) => valuesOf(each && estimateAt(each)))]], start);
        if (this.options.noHistograms) continue;
        const [turns, falls] = [new Map(stood[i]), new Map(fell[i])];
        const rows = squaresOf(map).map(({ name }, place) => [name, turns.get(place) ?? 0, falls.get(place) ?? 0]);
        this.add(
          "squares.csv",
          rows.filter(([, ...counts]) => counts.some(Boolean)),
          start,
        );
      }
    }
  }

  addCourse({ a, b }: Matchup, tally: Tally, readings: readonly Reading[]): void {
    for (const reading of readings) {
      const { measure, side, of, what, value } = reading;
      const start = [a, b, side, of];
      if (measure === "gained") {
        const flows = FLOWS.map((flow) => readingNamed(readings, { ...reading, measure: flow }) as Reading);
        if (flows.some((flow) => flow.value > 0))
          this.add("resources.csv", [[what, ...flows.flatMap((flow) => valuesOf(estimateAt(flow)))]], start);
      } else if (value === 0) continue;
      else if (measure === "uptime" || measure === "cannotAct")
        this.add("uptimes.csv", [[what ?? "(cannot act)", ...valuesOf(estimateAt(reading))]], start);
      else if (measure.includes("PerSecond"))
        this.add("per-second.csv", [[measure.split("PerSecond")[0], what, ...valuesOf(estimateAt(reading))]], start);
    }
    if (this.options.noHistograms) return;
    for (const [winner, { tenths }] of Object.entries(tally.lengths ?? {}))
      this.add(
        "seconds.csv",
        countsOf(tenths).map(([length, count]) => [length / 10, count]),
        [a, b, winner],
      );
    for (const { side, archetype, what, points } of timelineResults({ a, b }, tally))
      this.add(
        "timeline.csv",
        points.map((point) => [point.passed, point.fights, ...valuesOf(point)]),
        [a, b, side, archetype, what],
      );
  }

  finish({ picks = [], pairs = [], strongestTeams = [], encounters = [], prices, statWorths = [] }: Results): void {
    this.add(
      "prices.csv",
      (prices?.units ?? []).map(({ name, price, score, fairPrice, isOffCurve }) => [
        name,
        price,
        ...valuesOf(score),
        ...valuesOf(fairPrice),
        isOffCurve ? 1 : 0,
      ]),
    );
    this.add(
      "stats.csv",
      statWorths.map(({ stat, score, price }) => [stat, ...valuesOf(score), ...valuesOf(price)]),
    );
    this.add(
      "picks.csv",
      picks.map(({ a, b, name, fights, score, kind, even }) => [a, b, name, fights, ...valuesOf(score), kind, even]),
    );
    this.add(
      "pairs.csv",
      pairs.map((pair) => [
        pair.a,
        pair.b,
        pair.first,
        pair.second,
        pair.relation,
        ...valuesOf(pair.effect),
        pair.fights,
      ]),
    );
    this.add(
      "strongest-teams.csv",
      strongestTeams.map(({ a, b, side, members, fights, score }) => [
        a,
        b,
        side,
        members.join(" + "),
        fights,
        ...valuesOf(score),
      ]),
    );
    for (const { a, b, side, encounter, name, reached, passRate, passRateIfReached, left } of encounters) {
      const start = [a, b, side, encounter, name];
      this.add("encounters.csv", [[...start, reached, ...valuesOf(passRate), ...valuesOf(passRateIfReached)]]);
      this.add(
        "encounters-left.csv",
        left.map((each) => [...start, each.name, ...valuesOf(each.mean)]),
      );
    }
  }

  private add(name: TableName, rows: readonly (readonly CsvValue[])[], shared?: readonly CsvValue[]): void {
    if (rows.length === 0) return;
    const file = this.files.get(name) ?? new CsvFile(this.folder, name, HEADERS[name].split(","), this.options);
    this.files.set(name, file);
    file.rows(rows, shared);
  }
}
