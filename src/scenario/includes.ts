import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { LIMITS } from "../engine/limits.js";
import { InputError, type Mistake, mistakeAt, type Place } from "./mistake.js";
import { fieldsOf, isList, isMap, type Node, textOf } from "./node.js";
import { parseYaml } from "./parse-yaml.js";
import { readText } from "./read-file.js";

/** One file of a scenario. */
export interface Layer {
  readonly file: string;
  readonly root: Node;
}

/** A path as written in `file`, which it is relative to. */
export function besides(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path.replaceAll("\\", "/"));
}

/** The file and all that it includes, lowest first. A file that is included twice counts where it first appears. */
export function readLayers(scenarioFile: string, mistakes: Mistake[]): Layer[] {
  const layers: Layer[] = [];
  const seen = new Set<string>();

  function visit(file: string, chain: readonly string[], namedAt?: Place): void {
    const text = readText(file, namedAt);
    const real = realpathSync(file);
    const refuse = (message: string): InputError =>
      new InputError([mistakeAt(namedAt ?? { source: file }, ["include"], message)]);
    if (chain.some((outer) => realpathSync(outer) === real)) {
      throw refuse(`a cycle of includes: ${[...chain, file].join(" -> ")}`);
    }
    if (chain.length > LIMITS.depth) throw refuse(`includes are over the limit of ${LIMITS.depth} deep`);
    if (seen.has(real)) return;
    seen.add(real);

    const root = parseYaml(text, file, mistakes);
    if (!isMap(root.value)) {
      throw new InputError([{ ...root.place, message: "expected a map of fields, such as ruleset: and archetypes:" }]);
    }
    const include = fieldsOf(root).get("include");
    const items = include === undefined || include.text === "" ? [] : isList(include.value) ? include.value : [include];
    for (const item of items) {
      const path = textOf(item);
      if (!path) throw new InputError([mistakeAt(item.place, ["include"], "expected the path of a file")]);
      visit(besides(file, path), [...chain, file], item.place);
    }
    layers.push({ file, root });
  }

  visit(scenarioFile, []);
  return layers;
}
