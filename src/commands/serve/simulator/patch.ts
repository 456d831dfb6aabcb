import { basename, parse } from "node:path";
import { stringify } from "yaml";
import { type Override, withOverrides } from "../../../scenario/compose/overrides.js";
import type { ScenarioSource } from "../../../scenario/read/source.js";
import { fieldsOf, isList, isMap, type Node } from "../../../text/yaml/node.js";
import type { PatchFile } from "../protocol.js";

/** A scenario that includes the user's, and lays the overrides over it. It plays as `--set` with each of them does. */
export function patchFileOf({ file, root }: ScenarioSource, overrides: readonly Override[]): PatchFile {
  const changes = difference(root, withOverrides(root, overrides)) as Map<string, unknown>;
  const patch = new Map([["include", [basename(file)]], ...changes]);
  const text = `# Keep this beside the file that it includes, and run it like any scenario.\n${stringify(patch, { aliasDuplicateObjects: false })}`;
  return { name: `${parse(file).name}.patch.yaml`, text };
}

/** What turns `before` into `after` when it is merged over it. Maps merge, a null removes, and anything else replaces. */
function difference(before: Node | undefined, after: Node): unknown {
  if (!isMap(before?.value) || !isMap(after.value)) return plainData(after);
  const [was, is] = [before.value, after.value];
  return new Map([
    ...[...fieldsOf(before).keys()].filter((key) => !is.has(key)).map((key): [string, unknown] => [key, null]),
    ...[...is]
      .filter(([key, node]) => node !== was.get(key))
      .map(([key, node]): [string, unknown] => [key, difference(was.get(key), node)]),
  ]);
}

/** A scalar stays text unless it reads back as it was typed, which the name `007` would not. */
export function plainData({ value, text }: Node): unknown {
  if (isList(value)) return value.map(plainData);
  if (isMap(value)) return new Map([...value].map(([key, node]) => [key, plainData(node)]));
  return value === null || text === undefined || String(value) === text ? value : text;
}
