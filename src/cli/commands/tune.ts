import { command, EXIT } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, SCENARIO, SIMULATING, WRITING } from "../options.js";
import { ALLOW_WARNINGS, VARY } from "../search-options.js";
import { print, printJson } from "../terminal.js";

export default command(
  "tune <scenario>",
  "Find the smallest change that meets the goals",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({ ...VARY, ...ALLOW_WARNINGS, ...SIMULATING, ...ONLY, ...WRITING }),
  async (args) => {
    const [{ tune }, { outputPath }, { tuneText }] = await Promise.all([
      import("../../tasks/tune.js"),
      import("../../tasks/task.js"),
      import("../views/tune.js"),
    ]);
    const results = await observe(args, (observer) => tune(args.scenario, { ...args, ...observer }));
    if (args.json) printJson(results);
    else print(tuneText(results, outputPath(args.scenario, args)));
    if (!results.met) process.exitCode = EXIT.unsatisfied;
  },
);
