import { command } from "../command.js";
import { observe } from "../observe.js";
import { repeatable, SCENARIO, SIMULATING, single, WRITING } from "../options.js";
import { ALLOW_WARNINGS, VARY } from "../search-options.js";
import { print, printJson } from "../terminal.js";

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
    const [{ explore }, { outputPath }, { exploreText }] = await Promise.all([
      import("../../tasks/explore.js"),
      import("../../tasks/task.js"),
      import("../views/explore.js"),
    ]);
    const results = await observe(args, (observer) => explore(args.scenario, { ...args, ...observer }));
    if (args.json) printJson(results);
    else print(exploreText(results, outputPath(args.scenario, args)));
  },
);
