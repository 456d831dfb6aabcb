import { join } from "node:path";
import { print, printJson, safe } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { observe } from "../observe.js";
import { ONLY, PRECISION, repeatable, required, SIMULATING, single, WRITING } from "../options.js";

export default command(
  "compare <before> <after>",
  "Show what changed between two scenarios or results",
  (parser) =>
    parser
      .positional("before", required("A scenario, a results.json or its folder, or a baseline"))
      .positional("after", required("The same, after the change"))
      .options({
        ...SIMULATING,
        set: repeatable("Change a value in <after> alone, as in archetypes.boxer.body=6 (repeatable)"),
        ...PRECISION,
        ...ONLY,
        tolerance: repeatable("A shift that does not matter, as in winRate=1% or meanRounds=5% (repeatable)"),
        ...WRITING,
        out: single("Folder for the reports (default: reports/compare)"),
      }),
  async (args) => {
    const [{ COMPARE_FOLDER, compare }, { COMPARE_FILES }, { comparisonOutline }, { outlineText }] = await Promise.all([
      import("./compare.js"),
      import("./files.js"),
      import("./outline.js"),
      import("../../output/outline/terminal.js"),
    ]);
    const results = await observe(args, (options) => compare(args.before, args.after, options));
    const page = safe(join(args.out ?? COMPARE_FOLDER, COMPARE_FILES.page));
    if (args.json) printJson(results);
    else
      print(
        `${outlineText(comparisonOutline(results))}\n\nThe page is ${page}, with ${COMPARE_FILES.markdown} and ${COMPARE_FILES.table} beside it`,
      );
  },
);
