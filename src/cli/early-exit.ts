import { EXIT } from "../commands/command.js";
import { note, safe } from "../output/terminal/terminal.js";
import { framesOf } from "../scenario/plugin/plugin-fault.js";

/** A plug-in also runs in this thread. If it ends the process, a CI job must not take that for success. */
export async function toTheEnd(work: () => Promise<void>): Promise<void> {
  const onExit = (status: number): void => {
    const frames = framesOf(new Error());
    const exit = frames.findIndex(({ file }) => file === "node:internal/process/per_thread");
    const caller = exit < 0 ? undefined : frames[exit + 1];
    // With no caller, Node itself is ending the process, and has said why.
    if (caller === undefined && status !== EXIT.done) return;
    const culprit = caller ? `${caller.file}:${caller.line}` : "a plug-in";
    note(safe(`error: ${culprit} called process.exit() before the command had finished`));
    process.exitCode = EXIT.failure;
  };
  process.once("exit", onExit);
  try {
    await work();
  } finally {
    process.off("exit", onExit);
  }
}
