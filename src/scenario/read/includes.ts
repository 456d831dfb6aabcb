import { basename, dirname, isAbsolute, join } from "node:path";
import { LIMITS } from "../../limits.js";
import { InputError, type Mistake, mistakeAt, type Place } from "../../text/mistake.js";
import { fieldsOf, isList, isMap, type Node, textOf } from "../../text/yaml/node.js";
import { parseYaml } from "../../text/yaml/parse-yaml.js";
import { identityOf, readText } from "./read-file.js";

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
  const open = new Set<string>();

  function visit(file: string, chain: readonly string[], namedAt?: Place): void {
    const real = identityOf(file, namedAt);
    const refuse = (message: string): InputError =>
      new InputError([mistakeAt(namedAt ?? { source: file }, ["include"], message)]);
    if (open.has(real)) {
      throw refuse(`a cycle of includes: ${[...chain, file].join(" -> ")}`);
    }
    if (chain.length > LIMITS.depth) throw refuse(`includes are over the limit of ${LIMITS.depth} deep`);
    if (seen.has(real)) return;
    if (/\.(?:csv|tsv|xls[xm]?|ods)$/i.test(file)) {
      const message = `a spreadsheet is not a scenario; name it in one, as in archetypes: ${basename(file)}`;
      throw new InputError([{ ...(namedAt ?? { source: file }), message }]);
    }
    seen.add(real);
    open.add(real);

    const root = parseYaml(readText(file, namedAt), file, mistakes);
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
    open.delete(real);
    layers.push({ file, root });
  }

  visit(scenarioFile, []);
  return layers;
}
