import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, PRECISION, SCENARIO, SIMULATING, WRITING } from "../options.js";
import { VARY } from "../search-options.js";

export default command(
  "sweep <scenario>",
  "Play the matchups over a grid of values",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({ ...VARY, ...SIMULATING, ...PRECISION, ...ONLY, ...WRITING }),
  async (args) => {
    const [{ sweep }, { outputPath }, { showSweep }] = await Promise.all([
      import("../../tasks/sweep.js"),
      import("../../tasks/task.js"),
      import("../views/sweep.js"),
    ]);
    const results = await observe(args, (observer) => sweep(args.scenario, { ...args, ...observer }));
    await showSweep(results, outputPath(args.scenario, args), args.json);
  },
);
