import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, PRECISION, SCENARIO, SIMULATING, WRITING } from "../options.js";

export default command(
  "run <scenario>",
  "Simulate the matchups and write the reports",
  (parser) => parser.positional("scenario", SCENARIO).options({ ...SIMULATING, ...PRECISION, ...ONLY, ...WRITING }),
  async (args) => {
    const [{ run }, { outputPath }, { showResults }] = await Promise.all([
      import("../../tasks/run.js"),
      import("../../tasks/task.js"),
      import("../views/results.js"),
    ]);
    const results = await observe(args, (observer) => run(args.scenario, { ...args, ...observer }));
    await showResults(results, outputPath(args.scenario, args), args.json);
  },
);
