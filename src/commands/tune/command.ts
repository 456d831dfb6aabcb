import { outputPath } from "../../output/task.js";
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
    const { tune } = await import("./tune.js");
    const { tuneText } = await import("./view.js");
    const results = await observe(args, (options) => tune(args.scenario, options));
    if (args.json) printJson(results);
    else print(tuneText(results, outputPath(args.scenario, args)));
    if (!results.met) process.exitCode = EXIT.unsatisfied;
  },
);
