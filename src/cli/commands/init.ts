import { BUILT_IN } from "../../rulesets/index.js";
import { command } from "../command.js";
import { single } from "../options.js";
import { print } from "../terminal.js";

const DEFAULT_RULESET = "critical-beatdown";

export default command(
  "init [dir]",
  "Write a commented starter that runs at once",
  (parser) =>
    parser.positional("dir", { type: "string", describe: "The folder to write in (default: this one)" }).options({
      ruleset: single(`${[...BUILT_IN.keys()].join(", ")}, or custom for your own (default: ${DEFAULT_RULESET})`),
    }),
  async (args) => {
    const [{ init }, { starterText }] = await Promise.all([import("../../tasks/init.js"), import("../views/init.js")]);
    print(starterText(await init(args.dir ?? ".", args.ruleset ?? DEFAULT_RULESET)));
  },
);
