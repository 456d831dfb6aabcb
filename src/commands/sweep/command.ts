import { outputPath } from "../../output/task.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, PRECISION, repeatable, SCENARIO, SIMULATING, VARY, WRITING } from "../options.js";

export default command(
  "sweep <scenario>",
  "Play the matchups over a grid of values",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({
      ...VARY,
      figure: repeatable("Another figure to follow, as in wizard.fallRate (repeatable)"),
      ...SIMULATING,
      ...PRECISION,
      ...ONLY,
      ...WRITING,
    }),
  async (args) => {
    // Every cell leaves garbage, and V8 would let each heap grow to four times what is live before collecting it.
    (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30");
    const { sweep } = await import("./sweep.js");
    const { showSweep } = await import("./view.js");
    const results = await observe(args, (options) => sweep(args.scenario, options));
    await showSweep(results, outputPath(args.scenario, args), args.json);
  },
);
