import { printJson } from "../../output/terminal/terminal.js";
import { command } from "../command.js";
import { SCENARIO } from "../options.js";

export default command(
  "schema <scenario>",
  "Print the JSON Schema of a scenario's ruleset, or of a .rules.yaml file, for an editor",
  (parser) => parser.positional("scenario", SCENARIO),
  async (args) => {
    if (/\.rules\.(?:ya?ml|json)$/i.test(args.scenario)) {
      const { rulesSchema } = await import("../../rules-file/rules-schema.js");
      printJson(rulesSchema());
      return;
    }
    const { openScenario } = await import("../../scenario/load.js");
    const { editorSchema } = await import("../../scenario/editor-schema.js");
    // The scenario is not checked: once a ruleset's fields change, the schema is what helps to mend it.
    const { loaded } = await openScenario(args.scenario);
    printJson(editorSchema(loaded.ruleset));
  },
);
