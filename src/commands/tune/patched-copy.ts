import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, isAbsolute, join, parse, relative } from "node:path";
import { stringify } from "yaml";
import { pathIn, withOverrides } from "../../scenario/compose/overrides.js";
import { tablesOf } from "../../scenario/format.js";
import { loadRoster, openScenario } from "../../scenario/load.js";
import { readLayers } from "../../scenario/read/includes.js";
import { readInput, readText } from "../../scenario/read/read-file.js";
import type { ScenarioSource } from "../../scenario/read/source.js";
import { resolveScenario, type Scenario } from "../../scenario/resolve.js";
import { settingsPaths } from "../../scenario/spreadsheet/settings.js";
import { InputError } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import {
  childOf,
  fieldsOf,
  isList,
  isMap,
  merged as mergedNodes,
  type Node,
  nodeAt,
  nodeFrom,
  textOf,
} from "../../text/yaml/node.js";
import { YamlEditor } from "./edit-yaml.js";

/** A copy of a scenario file with `--set` values written into it, which works from another folder. */
export class PatchedCopy {
  readonly name: string;
  private readonly isJson: boolean;
  private readonly original: string;
  private readonly lineEnd: string;

  /** `given` are the user's own `--set` values, which the copy gets too. */
  constructor(
    private readonly file: string,
    private readonly given: readonly string[] = [],
  ) {
    this.isJson = extname(file).toLowerCase() === ".json";
    this.name = `${parse(file).name}.tuned.${this.isJson ? "json" : "yaml"}`;
    this.original = readText(file);
    this.lineEnd = readInput(file).includes("\r") ? "\r\n" : "\n";
  }

  /**
   * The copy's text for `folder`, checked by loading it from there. If it does not come to the same scenario as the
   * flags do, the resolved scenario is given in its place, with a warning.
   */
  async text(set: readonly string[], folder: string, onWarning?: (message: string) => void): Promise<string> {
    const source = await openScenario(this.file, { set: [...this.given, ...set] });
    const wanted = resolveScenario({ ...source, only: [] });
    const [from, to] = [realpathSync(dirname(this.file)), realpathSync(folder)];
    const moved = (path: string): string =>
      isAbsolute(path) ? path : relative(to, join(from, path.replaceAll("\\", "/"))).replaceAll("\\", "/");
    const plugin = source.loaded.path && moved(wanted.resolved.ruleset).replace(/^(?!\.\.\/|\w:)/, "./");

    const edited = this.edited(source, moved, plugin);
    if (edited !== undefined && (await this.resolvesTo(wanted, edited, folder))) return edited;
    onWarning?.(`the patch cannot be written into ${this.file} as it is laid out, so ${this.name} has no comments`);
    const flat = { ...wanted.resolved, ...(plugin ? { ruleset: plugin } : {}) };
    return this.isJson ? `${JSON.stringify(flat, null, 2)}\n` : stringify(flat, { aliasDuplicateObjects: false });
  }

  private edited(source: ScenarioSource, moved: (path: string) => string, plugin?: string): string | undefined {
    const editor = new YamlEditor(this.original, this.isJson);
    try {
      const own = editor.root;
      let merged = source.root;
      const included = readLayers(this.file, [])
        .slice(0, -1)
        .map((layer) => layer.root)
        .reduce<Node | undefined>(mergedNodes, undefined);
      for (const override of source.overrides) {
        const path = pathIn(merged, override.path);
        merged = withOverrides(merged, [override]);
        const at = pathToWrite(editor.root, path, override.node);
        editor.set(at, erasing(nodeAt(included, at), nodeAt(merged, at) as Node));
      }
      // A table that has been written out has no more use for its spreadsheet's settings.
      const tables = tablesOf(source.loaded.ruleset);
      for (const table of tables.filter((name) => typeof childOf(own, name)?.value === "string")) {
        for (const path of isMap(childOf(editor.root, table)?.value) ? settingsPaths(tables) : []) {
          if (nodeAt(merged, [...path, table])) editor.set([...path, table], nodeFrom(null, own.place));
        }
      }
      const { root } = editor;
      const setText = (path: Path, text: string): void => {
        if (text !== textOf(nodeAt(root, path))) editor.set(path, nodeFrom(text, root.place));
      };
      if (plugin && childOf(root, "ruleset")) setText(["ruleset"], plugin);
      for (const path of pathsOfFiles(root, source)) setText(path, moved(textOf(nodeAt(root, path)) as string));
      return editor.text.replaceAll("\n", this.lineEnd);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private async resolvesTo(wanted: Scenario, text: string, folder: string): Promise<boolean> {
    // The name of a plug-in or a rules file is its path from the scenario, which differs; its own path must not.
    const essence = ({ resolved, loaded: { source, path } }: Scenario): string =>
      JSON.stringify({ ...resolved, ruleset: path ? realpathSync(path) : source.name });
    const batch = join(realpathSync(folder), `.checking-${process.pid}-${this.name}`);
    try {
      writeFileSync(batch, text);
      return essence(await loadRoster(batch)) === essence(wanted);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    } finally {
      rmSync(batch, { force: true });
    }
  }
}

/**
 * The path itself, or the nearest around it that has to be written whole: a list that comes from elsewhere or changes
 * its length, or a table that this file takes from a spreadsheet.
 */
function pathToWrite(own: Node, path: Path, { value }: Node): Path {
  const end = path.findIndex((step, depth) => {
    const around = nodeAt(own, path.slice(0, depth));
    if (typeof step === "string") return around !== undefined && !isMap(around.value);
    return childOf(around, step) === undefined || (value === null && depth === path.length - 1);
  });
  return end < 0 ? path : path.slice(0, end);
}

/** `--set` replaces a map, but a file's map merges with an included one, so what is to go gets a null. */
function erasing(before: Node | undefined, after: Node): Node {
  if (!isMap(before?.value) || !isMap(after.value)) return after;
  const fields = new Map([...after.value].map(([key, field]) => [key, erasing(childOf(before, key), field)]));
  for (const key of before.value.keys()) if (!fields.has(key)) fields.set(key, nodeFrom(null, after.place));
  return { ...after, value: fields };
}

/** Where the file names others: its includes, and tables that are kept in spreadsheets. */
function pathsOfFiles(root: Node, { loaded }: ScenarioSource): Path[] {
  const keys = ["include", ...tablesOf(loaded.ruleset)];
  return [...fieldsOf(root)]
    .filter(([key]) => keys.includes(key))
    .flatMap(([key, { value }]): Path[] => (isList(value) ? value.map((_, i) => [key, i]) : [[key]]))
    .filter((path) => textOf(nodeAt(root, path)));
}
