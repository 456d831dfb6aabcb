import { printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { SCENARIO } from "../options.js";

export default command(
  "schema <scenario>",
  "Print the JSON Schema of a scenario's ruleset, for an editor",
  (parser) => parser.positional("scenario", SCENARIO),
  async (args) => {
    const { openScenario } = await import("../../scenario/load.js");
    const { editorSchema } = await import("../../scenario/editor-schema.js");
    // The scenario is not checked: once a plug-in's fields change, the schema is what helps to mend it.
    const { loaded } = await openScenario(args.scenario);
    printJson(editorSchema(loaded.ruleset));
  },
);
