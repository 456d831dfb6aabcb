import { print, printJson } from "../../output/terminal/terminal.js";
import { command, EXIT } from "../command.js";
import { observe } from "../observe.js";
import { ALLOW_WARNINGS, ONLY, SCENARIO, SIMULATING, VARY, WRITING } from "../options.js";

export default command(
  "tune <scenario>",
  "Find the smallest change that meets the goals",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({ ...VARY, ...ALLOW_WARNINGS, ...SIMULATING, ...ONLY, ...WRITING }),
  async (args) => {
    const [{ tune }, { outputPath }, { tuneText }] = await Promise.all([
      import("./tune.js"),
      import("../../output/task.js"),
      import("./view.js"),
    ]);
    const results = await observe(args, (observer) => tune(args.scenario, { ...args, ...observer }));
    if (args.json) printJson(results);
    else print(tuneText(results, outputPath(args.scenario, args)));
    if (!results.met) process.exitCode = EXIT.unsatisfied;
  },
);
