import { CsvFile, type CsvOptions } from "../../output/csv.js";
import type { OutputFolder } from "../../output/output-folder.js";
import type { Provenance } from "../../results/results.js";
import { csvValue } from "../../variants/wording.js";
import type { Combination, SweepResults } from "./results.js";

export const SWEEP_FILES = {
  matchups: "sweep.csv",
  standings: "sweep-standings.csv",
  figures: "sweep-figures.csv",
  json: "sweep.json",
  page: "sweep.html",
} as const;

const MATCHUP_COLUMNS =
  "a,b,fights,a_wins,b_wins,draws,a_win_rate,ci_low,ci_high,mean_rounds,a_score,score_ci_low,score_ci_high,warning,error";
const STANDING_COLUMNS = "name,fights,score,ci_low,ci_high,win_rate,draw_rate";
const FIGURE_COLUMNS = "a,b,side,of,measure,what,encounter,value,ci_low,ci_high";

/** A sweep's tables and JSON, written a cell at a time. */
export class SweepFiles {
  private readonly matchups: CsvFile;
  private readonly standings: CsvFile;
  /** Made with its first row. */
  private figures: CsvFile | undefined;
  private readonly openFigures: () => CsvFile;

  constructor(
    private readonly folder: OutputFolder,
    provenance: Provenance,
    axes: SweepResults["axes"],
    options: CsvOptions,
    hasClock = false,
  ) {
    const start = ["cell", ...axes.map(({ path }) => (path === "fights" ? "fights_asked" : path))];
    this.matchups = new CsvFile(
      folder,
      SWEEP_FILES.matchups,
      [...start, ...(hasClock ? MATCHUP_COLUMNS.replace("mean_rounds", "mean_seconds") : MATCHUP_COLUMNS).split(",")],
      options,
    );
    this.standings = new CsvFile(folder, SWEEP_FILES.standings, [...start, ...STANDING_COLUMNS.split(",")], options);
    this.openFigures = () =>
      new CsvFile(folder, SWEEP_FILES.figures, [...start, ...FIGURE_COLUMNS.split(",")], options);
    const head = JSON.stringify({ formatVersion: 1, ...provenance, axes }, null, 2);
    folder.append(SWEEP_FILES.json, `${head.slice(0, -2)},\n  "cells": [`);
  }

  add(found: Combination): void {
    const { cell, values, error, warnings, matchups, standings } = found;
    const start = [cell, ...values.map(csvValue)];
    if (error !== undefined) this.matchups.rows([[...start, ...MATCHUP_COLUMNS.split(",").fill("").with(-1, error)]]);
    this.matchups.rows(
      matchups.map(({ a, b, fights, aWins, bWins, draws, aWinRate: rate, meanRounds, meanSeconds, aScore: score }) => [
        ...[...start, a, b, fights, aWins, bWins, draws, rate.value, rate.low, rate.high, meanSeconds ?? meanRounds],
        ...[score.value, score.low, score.high, warnings.join("; "), ""],
      ]),
    );
    this.standings.rows(
      standings.map(({ name, fights, score, winRate, drawRate }) => [
        ...[...start, name, fights],
        ...[score.value, score.low, score.high, winRate.value, drawRate.value],
      ]),
    );
    if (found.figures) {
      this.figures ??= this.openFigures();
      this.figures.rows(
        found.figures.map(
          ({ matchup: { a, b }, side, of, measure, what, encounter, estimate: { value, low, high } }) => [
            ...[...start, a, b, side === a ? "a" : "b"],
            ...[of, measure, what, encounter, value, low, high],
          ],
        ),
      );
    }
    this.folder.append(SWEEP_FILES.json, `${cell > 1 ? "," : ""}\n    ${JSON.stringify(found)}`);
  }

  finish(page: string): void {
    this.folder.append(SWEEP_FILES.json, "\n  ]\n}\n");
    this.folder.append(SWEEP_FILES.page, page);
  }
}
