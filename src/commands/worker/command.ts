import { note, safe } from "../../output/terminal/terminal.js";
import { counted } from "../../text/wording.js";
import { command, EXIT } from "../command.js";
import { SIGNALS } from "../observe.js";
import { repeatable, SIMULATING, single } from "../options.js";

export default command(
  "worker",
  "Play fights for the commands that are given the same --queue",
  (parser) =>
    parser.options({
      queue: { ...single("The Redis URL; env:NAME reads it from a variable"), demandOption: true },
      ruleset: repeatable("A plug-in file that this worker may run (repeatable)"),
      workers: SIMULATING.workers,
      quiet: { ...SIMULATING.quiet, describe: "Print only warnings and errors" },
    }),
  async (args) => {
    const { serve } = await import("../../runner/queue/serve.js");
    const stop = new AbortController();
    const say = args.quiet ? undefined : note;
    await serve({
      ...args,
      signal: stop.signal,
      onReady({ name, threads, place }) {
        // Until now there is nothing to hand back, and a plug-in that loops as it loads must not block Ctrl-C.
        for (const signal of SIGNALS) process.once(signal, () => stop.abort());
        say?.(`Worker ${name} is ready, with ${counted(threads, "thread")}, on ${place}. Ctrl-C stops it.`);
      },
      onWarning: (message) => note(`warning: ${safe(message)}`),
    });
    say?.("Stopped. Any unfinished job goes to the other workers.");
    process.exitCode = EXIT.interrupted;
  },
);
