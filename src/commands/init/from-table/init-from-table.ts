import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { rulesSchema } from "../../../rules-file/rules-schema.js";
import { editorSchema } from "../../../scenario/editor-schema.js";
import { loadRoster } from "../../../scenario/load.js";
import { rulesOfText } from "../../../scenario/plugin/rules-file.js";
import { LINK, RECORDS_LINK } from "../../../scenario/spreadsheet/grid.js";
import { InputError } from "../../../text/mistake.js";
import { create, json, type Starter, withEditorLine } from "../init.js";
import { blueprintOf } from "./blueprint.js";
import { rpgMakerBlueprint } from "./rpg-maker.js";
import { surveyOf } from "./survey.js";
import { rulesText, scenarioText } from "./texts.js";

const RULES = "game.rules.yaml";

/** Writes a scenario that links the designer's table, and rules with its stats: all files working, or else nothing. */
export async function initFromTable(folder: string, from: string): Promise<Starter> {
  const survey = await surveyOf(from);
  const [, workbook, , delimited] = LINK.exec(from) ?? [];
  const file = workbook ?? delimited ?? RECORDS_LINK.exec(from)?.[1];
  const within = survey.sheet ? `#${survey.sheet}` : from.slice(file.length);
  const link = relative(folder, file).replaceAll("\\", "/") + within;
  const blueprint = rpgMakerBlueprint(survey, link, file) ?? blueprintOf(survey, link, from);

  const paths = {
    scenario: join(folder, "scenario.yaml"),
    schema: join(folder, "scenario.schema.json"),
    rules: join(folder, RULES),
    rulesSchema: join(folder, "rules.schema.json"),
  };
  const rules = withEditorLine(rulesText(blueprint), "rules.schema.json");
  const { ruleset } = await rulesOfText(rules, paths.rules);
  const files = new Map([
    [paths.scenario, withEditorLine(scenarioText(blueprint, RULES), "scenario.schema.json")],
    [paths.schema, json(editorSchema(ruleset))],
    [paths.rules, rules],
    [paths.rulesSchema, json(rulesSchema())],
  ]);
  create(folder, files);
  try {
    const [a, b = a] = (await loadRoster(paths.scenario)).archetypes.keys();
    return { ...paths, spreadsheets: [], matchup: { a, b }, guesses: blueprint.guesses };
  } catch (error) {
    for (const path of files.keys()) rmSync(path);
    if (!(error instanceof InputError)) throw error;
    throw new InputError([
      ...error.mistakes,
      { source: from, message: "cannot be read as it is, so nothing was written" },
    ]);
  }
}
