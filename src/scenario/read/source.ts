import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { BUILT_IN } from "../../rulesets/index.js";
import { InputError, inputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import { messageOf, quoted, suggestion } from "../../text/wording.js";
import { fieldsOf, type Node, textOf } from "../../text/yaml/node.js";
import type { Override } from "../compose/overrides.js";
import { SCENARIO_FORMAT } from "../format.js";
import { type LoadedRuleset, loadRuleset } from "../plugin/load-ruleset.js";
import { type WithSheets, withSheets } from "../spreadsheet/with-sheets.js";
import { besides, type Layer, readLayers } from "./includes.js";
import { notedInputs, notingInputs } from "./inputs.js";
import { readInput, readText } from "./read-file.js";

/** A scenario's files, read and merged, with its ruleset loaded. Variants are resolved from it without more I/O. */
export interface ScenarioSource extends WithSheets {
  readonly file: string;
  /** Every file that was read for it. */
  readonly inputs: readonly string[];
  readonly loaded: LoadedRuleset;
  /** The sides, or groups, whose matchups are enough where all of them would be over a limit. */
  readonly only?: readonly string[];
  /** Found while reading, and reported with those found later. */
  readonly mistakes: readonly Mistake[];
}

export async function readSource(file: string, overrides: readonly Override[] = []): Promise<ScenarioSource> {
  const mistakes: Mistake[] = [];
  const inFolder = join(file, "scenario.yaml");
  if (file !== "" && existsSync(inFolder)) throw inputError(file, `is a folder; did you mean ${inFolder}?`);
  const meant = !existsSync(file) && [".yaml", ".yml", ".json"].map((end) => file + end).find(existsSync);
  if (meant) throw inputError(file, `there is no such file; did you mean ${meant}?`);
  return notingInputs(() => sourceOf(file, readLayers(file, mistakes), overrides, mistakes));
}

export async function sourceOf(
  file: string,
  layers: readonly Layer[],
  overrides: readonly Override[],
  mistakes: Mistake[],
): Promise<ScenarioSource> {
  for (const { root } of layers) refuseNewerFormat(root);
  const loaded = await rulesetOf(file, layers, overrides);
  const read = await withSheets(file, layers, overrides, loaded.ruleset, mistakes);
  return { ...read, file, inputs: notedInputs(), loaded, mistakes };
}

function refuseNewerFormat(root: Node): void {
  const version = fieldsOf(root).get("formatVersion");
  if (version === undefined || !(Number(textOf(version)) > SCENARIO_FORMAT)) return;
  const message = `format ${textOf(version)} is newer than this fairfight reads (${SCENARIO_FORMAT}); upgrade fairfight`;
  throw new InputError([mistakeAt(version.place, ["formatVersion"], message)]);
}

async function rulesetOf(
  scenario: string,
  layers: readonly Layer[],
  overrides: readonly Override[],
): Promise<LoadedRuleset> {
  const { file, node } = [
    ...layers.map((layer) => ({ file: layer.file, node: fieldsOf(layer.root).get("ruleset") })),
    ...overrides.filter(({ path }) => path.join() === "ruleset").map((set) => ({ file: scenario, node: set.node })),
  ].findLast((each) => each.node) ?? { file: scenario };
  const refusal = (message: string): InputError =>
    new InputError([mistakeAt(node?.place ?? { source: scenario }, ["ruleset"], message)]);
  const builtIn = [...BUILT_IN.keys()];
  const written = textOf(node);
  if (!written && layers.some(({ root }) => fieldsOf(root).has("apiVersion")))
    throw inputError(
      scenario,
      "is a rules file; give a scenario, which names it under ruleset: and lists the fighters",
    );
  if (!written) throw refusal(`is missing; expected one of ${builtIn.join(", ")}, or a path such as ./game.rules.yaml`);
  if (BUILT_IN.has(written.toLowerCase())) return loadRuleset({ name: written.toLowerCase() });
  const isRulesFile = /\.(?:ya?ml|json)$/i.test(written);
  if (!isRulesFile && !/\.m?[jt]s$/.test(written)) {
    throw refusal(
      `unknown ruleset ${quoted(written)}; ${suggestion(written, builtIn)} (your own is a .yaml rules file, or a .ts, .js or .mjs file)`,
    );
  }

  readInput(besides(file, written), node?.place);
  const path = resolve(besides(file, written));
  const name = relative(dirname(resolve(scenario)), path)
    .replaceAll("\\", "/")
    .replace(/^(?!\.\.\/)/, "./");
  if (isRulesFile) {
    const rules = readText(besides(file, written), node?.place).replaceAll("\r\n", "\n");
    const { rulesOfText } = await import("../plugin/rules-file.js");
    return { source: { name, rules }, path, ...(await rulesOfText(rules, besides(file, written))) };
  }
  const { pluginFiles } = await import("../plugin/plugin-files.js");
  try {
    return { ...(await loadRuleset({ name, plugin: { path, files: pluginFiles(path) } })), path };
  } catch (error) {
    throw refusal(`cannot load ${name}: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`);
  }
}
