import { outputPath } from "../../output/task.js";
import { print, printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ALLOW_WARNINGS, repeatable, SCENARIO, SIMULATING, single, VARY, WRITING } from "../options.js";

export default command(
  "explore <scenario>",
  "Hunt for builds that break the roster",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({
      builds: single("How many builds to race (default: 5000)"),
      top: single("How many of the strongest to report (default: 3)"),
      ...VARY,
      ...ALLOW_WARNINGS,
      ...SIMULATING,
      only: repeatable("Race only against this archetype, team or group (repeatable)"),
      ...WRITING,
    }),
  async (args) => {
    const { explore } = await import("./explore.js");
    const { exploreText } = await import("./view.js");
    const results = await observe(args, (options) => explore(args.scenario, options));
    if (args.json) printJson(results);
    else print(exploreText(results, outputPath(args.scenario, args)));
  },
);
