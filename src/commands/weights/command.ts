import { outputPath } from "../../output/task.js";
import { print, printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, repeatable, required, SCENARIO, SIMULATING, single, WRITING } from "../options.js";

const STEP = {
  step: repeatable(
    "The size of a step: a share of every value (default: 10%), or one field's, as in life=50 (repeatable)",
  ),
};

export default command(
  "weights <scenario> <archetype>",
  "Measure what each stat and move of an archetype is worth",
  (parser) =>
    parser
      .positional("scenario", SCENARIO)
      .positional("archetype", required("The archetype to weigh"))
      .options({
        ...STEP,
        figure: single("What to measure in place of the score, as in fallRate or party.anyFalls"),
        ...SIMULATING,
        ...ONLY,
        ...WRITING,
      }),
  async (args) => {
    const { weights } = await import("./weights.js");
    const { weightsText } = await import("./view.js");
    const results = await observe(args, (options) => weights(args.scenario, args.archetype, options));
    if (args.json) printJson(results);
    else print(weightsText(results, outputPath(args.scenario, args)));
  },
);
