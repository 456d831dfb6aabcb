import { printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { SCENARIO } from "../options.js";

export default command(
  "schema <scenario>",
  "Print the JSON Schema of a scenario's ruleset, for an editor",
  (parser) => parser.positional("scenario", SCENARIO),
  async (args) => {
    const [{ openScenario }, { editorSchema }] = await Promise.all([
      import("../../scenario/load.js"),
      import("../../scenario/editor-schema.js"),
    ]);
    // The scenario is not checked: once a plug-in's fields change, the schema is what helps to mend it.
    const { loaded } = await openScenario(args.scenario);
    printJson(editorSchema(loaded.ruleset));
  },
);
