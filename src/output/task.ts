import { join, parse } from "node:path";
import type { WorkerOptions } from "../runner/open-workers.js";
import type { ScenarioOptions } from "../scenario/load.js";
import type { CsvOptions } from "./csv.js";

/** How far a task has got. */
export interface Progress {
  /** Fights played so far. */
  readonly fights: number;
  /** From 0 to 1. Where matchups stop early it is a rough guide. */
  readonly fraction: number;
}

/** How a caller follows a task, and stops it. */
export interface Observer {
  /** Aborting rejects the task with the signal's reason, and leaves earlier reports as they were. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Is told how many of the learners' practices have ended, of those that were begun. */
  readonly onLearning?: (practices: { readonly ended: number; readonly begun: number }) => void;
  readonly onWarning?: (message: string) => void;
}

export interface OutputOptions extends CsvOptions {
  /** The folder for the reports; by default `reports/<the scenario's file name without its extension>`. */
  readonly out?: string;
  /** Leave out a run's histograms of damage and life, which are by far its largest files. */
  readonly noHistograms?: boolean;
}

/** What every task that simulates and writes reports takes. */
export interface TaskOptions extends ScenarioOptions, WorkerOptions, OutputOptions, Observer {}

export function outputPath(scenarioFile: string, { out }: OutputOptions): string {
  // A file named "...yaml" has the name "..", which must not lead out of reports/.
  return out ?? join("reports", parse(scenarioFile).name.replace(/^\.*$/, "scenario"));
}

/** Reports progress toward `expectedFights`; hand the result to `simulate` as `onFights`. */
export function progressCounter(expectedFights: number, { onProgress }: Observer): (count: number) => void {
  let fights = 0;
  onProgress?.({ fights, fraction: 0 });
  return (count) => {
    fights += count;
    onProgress?.({ fights, fraction: Math.min(1, fights / expectedFights) });
  };
}
