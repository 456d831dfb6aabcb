import { note, print } from "../../output/terminal/terminal.js";
import { BUILT_IN } from "../../rulesets/index.js";
import { inputError } from "../../text/mistake.js";
import { command } from "../command.js";
import { flag, single } from "../options.js";

const DEFAULT_RULESET = "critical-beatdown";

export default command(
  "init [dir]",
  "Write a commented starter that runs at once",
  (parser) =>
    parser.positional("dir", { type: "string", describe: "The folder to write in (default: this one)" }).options({
      ruleset: single(
        `heroes, d20, cards, monsters, skirmish or clash for a rules file of your own; ${[...BUILT_IN.keys()].join(", ")}; or custom for a plug-in (default: ${DEFAULT_RULESET})`,
      ),
      from: single("Your own table of fighters (.csv, .xlsx, .ods, .json or .yaml), to write a first rules file for"),
      "house-rules": flag("Also write a copy of a built-in game's rules file, for you to change"),
    }),
  async (args) => {
    const [{ init, STARTER_NAMES }, { starterText }] = await Promise.all([import("./init.js"), import("./view.js")]);
    const { dir = ".", ruleset = DEFAULT_RULESET } = args;
    if (args.from !== undefined) {
      if (args.ruleset !== undefined || args.houseRules)
        throw inputError("--from", "writes rules of its own, so it cannot go with --ruleset or --house-rules");
      const { initFromTable } = await import("./from-table/init-from-table.js");
      return print(starterText(await initFromTable(dir, args.from)));
    }
    print(starterText(await init(dir, ruleset, args.houseRules)));
    if (args.ruleset === undefined && dir !== ruleset && STARTER_NAMES.includes(dir)) {
      note(
        `warning: ${dir} names the folder, and this starter is for ${ruleset}; for the other, give --ruleset ${dir}`,
      );
    }
  },
);
