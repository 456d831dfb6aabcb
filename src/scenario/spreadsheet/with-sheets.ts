import type { Ruleset } from "../../engine/api/definition.js";
import type { Shape } from "../../engine/api/fields.js";
import type { Mistake } from "../../text/mistake.js";
import { childOf, fieldsOf, type Node, withField } from "../../text/yaml/node.js";
import { scenarioShape, tablesOf } from "../format.js";
import type { Layer } from "../read/includes.js";

/** The root of each layer, with the entries of a spreadsheet wherever a table is the path of one. */
export async function withSheets(layers: readonly Layer[], ruleset: Ruleset, mistakes: Mistake[]): Promise<Node[]> {
  const roots = layers.map(({ root }) => root);
  const known = new Map<string, Set<string>>();
  const namesIn = (table: string): Set<string> =>
    known.get(table) ?? new Set(roots.flatMap((root) => [...fieldsOf(childOf(root, table)).keys()]));

  for (const name of tablesOf(ruleset)) {
    for (const [i, { file }] of layers.entries()) {
      const link = childOf(roots[i], name);
      if (typeof link?.value !== "string") continue;
      const { readTable } = await import("./read-table.js");
      const entry = scenarioShape(ruleset).properties?.[name].additionalProperties as Shape;
      roots[i] = withField(roots[i], name, await readTable(file, link, { name, entry, namesIn }, mistakes));
    }
    known.set(name, namesIn(name));
  }
  return roots;
}
