import type { OutputFolder } from "../../output/output-folder.js";
import type { Observer, OutputOptions } from "../../output/task.js";
import { grouped } from "../../text/wording.js";

const MEGABYTE = 1e6;
const LARGE = 100 * MEGABYTE;
/** Less than this says too little of what is to come. */
const TELLING = 2 * MEGABYTE;

/** Tell it how many matchups are written. It warns, once and early, if at that rate the reports will be very large. */
export function sizeWatcher(
  folder: OutputFolder,
  matchups: number,
  { noHistograms, onWarning }: OutputOptions & Observer,
): (written: number) => void {
  const head = folder.size;
  let hasWarned = false;
  return (written) => {
    const expected = head + ((folder.size - head) / written) * matchups;
    if (hasWarned || folder.size - head < TELLING || expected <= LARGE) return;
    hasWarned = true;
    const remedy = !noHistograms
      ? "--no-histograms leaves out the largest files"
      : "--only plays fewer matchups, and one draft does the work of many teams";
    onWarning?.(`the reports will take about ${grouped(Number((expected / MEGABYTE).toPrecision(2)))} MB; ${remedy}`);
  };
}
