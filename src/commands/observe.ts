import { replayCommand } from "../output/printed-commands.js";
import type { Observer } from "../output/task.js";
import { ProgressLine } from "../output/terminal/progress.js";
import { note, safe } from "../output/terminal/terminal.js";
import { RunError } from "../runner/run-error.js";

const MOST_WARNINGS = 20;
export const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export class Interrupted extends Error {}

interface Observed {
  readonly scenario?: string;
  readonly set?: readonly string[];
  readonly ai?: string;
  readonly quiet?: boolean;
}

/** Runs a task with progress, warnings and Ctrl-C, and says how to replay a fight that fails. */
export async function observe<Arguments extends Observed, Result>(
  args: Arguments,
  task: (options: Arguments & Observer) => Promise<Result>,
): Promise<Result> {
  const { scenario, quiet } = args;
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Interrupted());
  const line = quiet ? undefined : new ProgressLine();
  let isListening = false;
  let warnings = 0;
  try {
    const result = await task({
      ...args,
      signal: stop.signal,
      onProgress(progress) {
        // Until the fights begin there is nothing to tidy, and a plug-in that loops as it loads must not block Ctrl-C.
        if (!isListening) for (const signal of SIGNALS) process.once(signal, interrupt);
        isListening = true;
        line?.update(progress);
      },
      onLearning: (practices) => line?.learning(practices),
      onWarning(message) {
        line?.clear();
        if (++warnings <= MOST_WARNINGS || isListening) note(`warning: ${safe(message)}`);
        else if (warnings === MOST_WARNINGS + 1) note("warning: there are more; the sheet command lists them all");
      },
    });
    line?.clear();
    line?.finish();
    return result;
  } catch (error) {
    line?.clear();
    if (error instanceof RunError && error.fight && scenario !== undefined) {
      const { number, seed } = error.fight;
      const { setOf } = await import("../scenario/load.js");
      throw new RunError(
        `${safe(error.message)}\nSee it with: ${safe(replayCommand(scenario, error.fight, number, seed, setOf(args)))}`,
      );
    }
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
