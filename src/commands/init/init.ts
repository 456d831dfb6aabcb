import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { rulesSchema } from "../../rules-file/rules-schema.js";
import { BUILT_IN, rulesFileOf } from "../../rulesets/index.js";
import { editorSchema } from "../../scenario/editor-schema.js";
import { loadScenario } from "../../scenario/load.js";
import type { Matchup } from "../../scenario/matchups.js";
import { fileProblem, InputError, inputError } from "../../text/mistake.js";
import { quoted, suggestion } from "../../text/wording.js";

const PACKAGE = fileURLToPath(new URL("../../..", import.meta.url));

/** The shipped examples that are offered as starters of a rules file. */
const EXAMPLES = new Map([
  ["heroes", "scenarios/custom/heroes.yaml"],
  ["d20", "scenarios/custom/d20-party.yaml"],
  ["cards", "scenarios/custom/cards.yaml"],
  ["monsters", "scenarios/custom/monsters.yaml"],
  ["skirmish", "scenarios/custom/skirmish.yaml"],
  ["clash", "scenarios/custom/clash.yaml"],
]);

export const STARTER_NAMES: readonly string[] = [...EXAMPLES.keys(), ...BUILT_IN.keys(), "custom"];

/** The paths of the files that `init` wrote. */
export interface Starter {
  readonly scenario: string;
  readonly schema: string;
  /** A rules file or a plug-in. */
  readonly rules?: string;
  readonly rulesSchema?: string;
  readonly spreadsheets: readonly string[];
  /** Two sides that meet. */
  readonly matchup: Matchup;
  /** What was guessed of the designer's own table. */
  readonly guesses?: readonly string[];
}

/** Writes a starter: all of its files, or else none. With `houseRules`, a built-in game's plays on a copy of its rules. */
export async function init(folder: string, ruleset: string, houseRules = false): Promise<Starter> {
  const name = ruleset.toLowerCase();
  if (!STARTER_NAMES.includes(name)) {
    throw inputError(
      `--ruleset ${ruleset}`,
      `unknown ruleset ${quoted(ruleset)}; ${suggestion(ruleset, STARTER_NAMES)}`,
    );
  }
  const template = join(PACKAGE, EXAMPLES.get(name) ?? `starters/${name}.yaml`);
  const { loaded, inputs, matchups } = await loadScenario(template);
  const files = new Map<string, string>();
  const add = (file: string, text: string): string => {
    files.set(join(folder, file), text);
    return join(folder, file);
  };
  const copy = (path: string, schema?: string): string => add(basename(path), textOf(path, schema));

  // The other starters come with their rules anyway.
  const copied = houseRules && BUILT_IN.has(name) ? fileURLToPath(rulesFileOf(name)) : undefined;
  const rules = copied ?? loaded.path;
  const hasRulesFile = copied !== undefined || loaded.source.rules !== undefined;
  const scenario = textOf(template, "scenario.schema.json");
  const starter = {
    scenario: add(
      "scenario.yaml",
      copied ? scenario.replace(/^ruleset: .*/m, `ruleset: ./${basename(copied)}`) : scenario,
    ),
    schema: add("scenario.schema.json", json(editorSchema(loaded.ruleset))),
    rules: rules && copy(rules, hasRulesFile ? "rules.schema.json" : undefined),
    rulesSchema: hasRulesFile ? add("rules.schema.json", json(rulesSchema())) : undefined,
    spreadsheets: [...inputs].filter((path) => path.endsWith(".csv")).map((path) => copy(path)),
    matchup: matchups[0],
  };
  create(folder, files);
  return starter;
}

export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function textOf(path: string, schema: string | undefined): string {
  return withEditorLine(readFileSync(path, "utf8"), schema);
}

/** With the line that tells an editor of the schema, if it has one. */
export function withEditorLine(text: string, schema: string | undefined): string {
  const editorLine = `# yaml-language-server: $schema=./${schema}\n`;
  return schema === undefined || text.startsWith(editorLine.trim()) ? text : editorLine + text;
}

export function create(folder: string, files: ReadonlyMap<string, string>): void {
  const written: string[] = [];
  try {
    mkdirSync(folder || ".", { recursive: true });
    const taken = [...files.keys()].filter((file) => lstatSync(file, { throwIfNoEntry: false }));
    const message = "is there already, so nothing was written; name another folder, as in: fairfight init balance";
    if (taken.length > 0) throw new InputError(taken.map((source) => ({ source, message })));
    for (const [file, text] of files) {
      writeFileSync(file, text, { flag: "wx" });
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    throw error instanceof InputError ? error : inputError(folder, `cannot write the starter: ${fileProblem(error)}`);
  }
}
