import { note, print, printJson, safe } from "../../output/terminal/terminal.js";
import { formatMistake, type Mistake } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { command } from "../command.js";
import { READING, SCENARIO } from "../options.js";

export default command(
  "sheet <scenario> [archetype]",
  "Check a scenario, and print each archetype's figures",
  (parser) =>
    parser
      .positional("scenario", SCENARIO)
      .positional("archetype", { type: "string", describe: "Only this archetype or team" })
      .options(READING),
  async (args) => {
    const { loadRoster, sideNamed } = await import("../../scenario/load.js");
    const { sheetsOf } = await import("../../results/sheets.js");
    const { sheetText } = await import("./view.js");
    const scenario = await loadRoster(args.scenario, args);
    const names = args.archetype === undefined ? undefined : scenario.sides.get(sideNamed(scenario, args.archetype));
    const sheets = sheetsOf(scenario).filter(({ name }) => names?.includes(name) ?? true);
    const isTheirs = ({ field }: Mistake): boolean =>
      names?.some((name) => `${field}.`.startsWith(`${formatPath(["archetypes", name])}.`)) ?? true;
    const warnings = scenario.warnings.filter(
      (warning) => isTheirs(warning) || scenario.sheetWarnings.includes(warning),
    );
    if (args.json) printJson({ formatVersion: 1, sheets, warnings });
    else print(sheets.map(sheetText).join("\n\n"));
    for (const warning of warnings) note(`warning: ${safe(formatMistake(warning))}`);
  },
);
