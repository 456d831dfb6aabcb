import { note, print, printJson, safe } from "../../output/terminal/terminal.js";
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
    const [{ loadScenario, sideNamed }, { formatMistake }, { formatPath }, { sheetsOf }, { sheetText }] =
      await Promise.all([
        import("../../scenario/load.js"),
        import("../../text/mistake.js"),
        import("../../text/path.js"),
        import("../../results/sheets.js"),
        import("./view.js"),
      ]);
    const scenario = await loadScenario(args.scenario, args);
    const names = args.archetype === undefined ? undefined : scenario.sides.get(sideNamed(scenario, args.archetype));
    const sheets = sheetsOf(scenario).filter(({ name }) => names?.includes(name) ?? true);
    const warnings = scenario.warnings.filter(
      ({ field }) => names?.some((name) => `${field}.`.startsWith(`${formatPath(["archetypes", name])}.`)) ?? true,
    );
    if (args.json) printJson({ formatVersion: 1, sheets, warnings });
    else print(sheets.map(sheetText).join("\n\n"));
    for (const warning of warnings) note(`warning: ${safe(formatMistake(warning))}`);
  },
);
