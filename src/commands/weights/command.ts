import { outputPath } from "../../output/task.js";
import { print, printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, required, SCENARIO, SIMULATING, WRITING } from "../options.js";

export default command(
  "weights <scenario> <archetype>",
  "Measure what each stat and move of an archetype is worth",
  (parser) =>
    parser
      .positional("scenario", SCENARIO)
      .positional("archetype", required("The archetype to weigh"))
      .options({ ...SIMULATING, ...ONLY, ...WRITING }),
  async (args) => {
    const { weights } = await import("./weights.js");
    const { weightsText } = await import("./view.js");
    const results = await observe(args, (options) => weights(args.scenario, args.archetype, options));
    if (args.json) printJson(results);
    else print(weightsText(results, outputPath(args.scenario, args)));
  },
);
