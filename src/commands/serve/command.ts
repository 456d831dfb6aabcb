import { note, print, safe } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { SIGNALS } from "../observe.js";
import { ONLY, PRECISION, SCENARIO, SIMULATING, single } from "../options.js";

const { json: _json, queue: _queue, quiet: _quiet, ...PLAYING } = SIMULATING;

export default command(
  "serve <scenario>",
  "Open a live page: change a number, and watch the balance move",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({
      port: single("The port to listen on (default: 4747, or any free one if that is taken)"),
      ...PLAYING,
      ...PRECISION,
      ...ONLY,
    }),
  async (args) => {
    const { serve } = await import("./serve.js");
    const live = await serve(args.scenario, { ...args, onProblem: (text) => note(`error: ${safe(text)}`) });
    print(
      `${safe(args.scenario)} is live at ${live.address}\nYour files are watched, and never changed. Ctrl-C stops it.`,
    );
    await new Promise((resolve) => {
      for (const signal of SIGNALS) process.once(signal, resolve);
    });
    await live.close();
  },
);
