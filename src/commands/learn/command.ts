import { outputPath } from "../../output/task.js";
import { print, printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, SCENARIO, SIMULATING, single, WRITING } from "../options.js";

const AT_EVERY_LEVEL = { ai: { ...single("Has no effect here, since every level is played"), hidden: true } };

export default command(
  "learn <scenario>",
  "Find out whether it is balanced for experts, and what the scripts are missing",
  (parser) =>
    parser.positional("scenario", SCENARIO).options({ ...SIMULATING, ...AT_EVERY_LEVEL, ...ONLY, ...WRITING }),
  async (args) => {
    const { learn } = await import("./learn.js");
    const { learnText } = await import("./view.js");
    const results = await observe(args, (options) => learn(args.scenario, options));
    if (args.json) printJson(results);
    else print(learnText(results, outputPath(args.scenario, args)));
  },
);
