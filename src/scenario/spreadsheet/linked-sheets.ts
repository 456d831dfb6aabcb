import type { Ruleset } from "../../engine/api/definition.js";
import { shapeOf } from "../../engine/api/fields.js";
import type { Path } from "../../text/path.js";
import { isMap, type Node, textOf, withField } from "../../text/yaml/node.js";
import { LINK, RECORDS_LINK } from "./grid.js";

/** The value at `path` in `file`, with a sheet in the place of each deck and each map that is the path of one. */
export async function withLinkedSheets(node: Node, path: Path, file: string, ruleset: Ruleset): Promise<Node> {
  const fields = Object.entries(shapeOf(ruleset.archetype).properties ?? {});
  const decks = fields.flatMap(([name, shape]) => (shape["x-copies"] ? name : []));
  const depth = path[0] === "maps" && ruleset.compiled?.map ? 2 : path[0] === "archetypes" && decks.length > 0 ? 3 : 0;
  const text = textOf(node) ?? "";
  if (path.length === depth && (LINK.test(text) || (depth === 3 && RECORDS_LINK.test(text)))) {
    if (depth === 2) return (await import("./read-map.js")).readMap(file, node, path);
    if (decks.includes(String(path[2]))) return (await import("./read-deck.js")).readDeck(file, node, path);
  }
  let whole = node;
  for (const [key, field] of isMap(node.value) && path.length < Math.max(1, depth) ? node.value : []) {
    const read = await withLinkedSheets(field, [...path, key], file, ruleset);
    if (read !== field) whole = withField(whole, key, read);
  }
  return whole;
}
