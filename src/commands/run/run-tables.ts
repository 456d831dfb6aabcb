import type { Side } from "../../engine/api/game.js";
import { countsOf, type Distribution, isBinned } from "../../engine/tally/distribution.js";
import type { Tally } from "../../engine/tally/tally.js";
import { CsvFile, type CsvValue } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import type { OutputOptions } from "../../output/task.js";
import type { MatchupResult, SideDetail } from "../../results/matchup-result.js";
import { entryLabel } from "../../results/phrases.js";
import type { Results } from "../../results/results.js";
import type { Summary } from "../../statistics/summary.js";

const STATISTICS = ["count", "mean", "sd", "min", "p5", "p25", "p50", "p75", "p95", "p99", "max"] as const;

const HEADERS = {
  "win-rates.csv":
    "a,b,fights,a_wins,b_wins,draws,a_win_rate,ci_low,ci_high,mean_rounds,a_score,score_ci_low,score_ci_high,first_actor_wins",
  "standings.csv":
    "name,fights,score,ci_low,ci_high,win_rate,draw_rate,meta_share,meta_share_ci_low,meta_share_ci_high,meta_score,meta_score_ci_low,meta_score_ci_high",
  "damage.csv": "a,b,side,archetype,move,damage,count",
  "fight-damage.csv": "a,b,side,damage,count",
  "damage-summary.csv": `a,b,side,archetype,move,${STATISTICS}`,
  "rounds.csv": "a,b,rounds,count",
  "life-left.csv": "a,b,side,life,count",
  "events.csv": "a,b,side,archetype,move,event,count,total",
};

const SECONDS = ["mean_seconds", "seconds_ci_low", "seconds_ci_high"];

type TableName = keyof typeof HEADERS;
export const RUN_TABLES = Object.keys(HEADERS) as TableName[];
const HISTOGRAMS: readonly TableName[] = ["damage.csv", "fight-damage.csv", "life-left.csv"];

/** Written only if a histogram has bins. It has a row for each, with both of its ends. */
export const BINS_FILE = "bins.csv";
const BINS_HEADER = "a,b,side,archetype,move,file,bin_width,from,to,count";

/** The CSV files of a run, written a matchup at a time. */
export class RunTables {
  private readonly files: Record<TableName, CsvFile>;
  private bins: CsvFile | undefined;

  constructor(
    private readonly folder: OutputFolder,
    private readonly options: OutputOptions,
    hasClock = false,
  ) {
    const files = RUN_TABLES.filter((name) => !(options.noHistograms && HISTOGRAMS.includes(name))).map((name) => [
      name,
      new CsvFile(
        folder,
        name,
        [...HEADERS[name].split(","), ...(hasClock && name === "win-rates.csv" ? SECONDS : [])],
        options,
      ),
    ]);
    this.files = Object.fromEntries(files);
  }

  addMatchup(result: MatchupResult, detail: Record<Side, SideDetail>, tally: Tally): void {
    const { files } = this;
    const { a, b, fights, aWins, bWins, draws, aWinRate: rate, aScore: score, rounds, firstActorWins } = result;
    files["win-rates.csv"].rows([
      [
        a,
        b,
        fights,
        aWins,
        bWins,
        draws,
        rate.value,
        rate.low,
        rate.high,
        rounds.mean,
        score.value,
        score.low,
        score.high,
        firstActorWins,
        ...(result.seconds ? [result.seconds.mean, result.seconds.meanLow, result.seconds.meanHigh] : []),
      ],
    ]);
    files["rounds.csv"].histogram([a, b], tally.rounds);

    for (const side of ["a", "b"] as const) {
      const start = [a, b, side];
      const { damage, choices } = detail[side];
      const events = tally[side].events.filter(({ count }) => count > 0);
      const statistics = (summary: Summary): CsvValue[] => STATISTICS.map((name) => summary[name]);
      for (const { archetype, move, counts } of tally[side].damage)
        this.addHistogram("damage.csv", [...start, archetype, move], counts);
      this.addHistogram("fight-damage.csv", start, tally[side].fightDamage);
      this.addHistogram("life-left.csv", start, tally[side].lifeLeft);
      files["damage-summary.csv"].rows(
        [
          ...damage.map((move) => [move.archetype, move.move, ...statistics(move)]),
          ["", "", ...statistics(side === "a" ? result.aDamage : result.bDamage)],
        ],
        start,
      );
      files["events.csv"].rows(
        [
          ...events.map(({ archetype, move, event, count, total }) => [
            archetype,
            move,
            event,
            count,
            total === undefined ? total : BigInt(total),
          ]),
          ...choices.map((choice) => [choice.archetype, choice.choice, entryLabel(choice), choice.count, undefined]),
        ],
        start,
      );
    }
  }

  private addHistogram(name: TableName, shared: readonly CsvValue[], distribution: Distribution): void {
    if (this.options.noHistograms) return;
    this.files[name].histogram(shared, countsOf(distribution));
    if (!isBinned(distribution)) return;
    const { width, bins } = distribution;
    const [a, b, side, archetype, move] = shared;
    const lastOf = (from: number): number => (from === 0 ? 0 : from - (from % width) + width - 1);
    this.bins ??= new CsvFile(this.folder, BINS_FILE, BINS_HEADER.split(","), this.options);
    this.bins.rows(bins.map(([from, count]) => [a, b, side, archetype, move, name, width, from, lastOf(from), count]));
  }

  addStandings({ standings, metagame }: Results): void {
    const picks = new Map(metagame?.mix.map((pick) => [pick.name, pick]));
    this.files["standings.csv"].rows(
      standings.map(({ name, fights, score, winRate, drawRate }) => [
        name,
        fights,
        score.value,
        score.low,
        score.high,
        winRate.value,
        drawRate.value,
        ...[picks.get(name)?.share, picks.get(name)?.score].flatMap((figure) => [
          figure?.value,
          figure?.low,
          figure?.high,
        ]),
      ]),
    );
  }
}
