import { LIMITS } from "../engine/limits.js";
import { quoted, suggestion } from "../engine/wording.js";
import { type Mistake, mistakeAt } from "./mistake.js";
import { fieldsOf, isMap, merged, type Node, textOf } from "./node.js";

/** Each archetype merged over the ones that it `extends`. One whose ancestry is broken is left out. */
export function withInheritance(archetypes: ReadonlyMap<string, Node>, mistakes: Mistake[]): Map<string, Node> {
  function resolve(name: string, heirs: readonly string[]): Node | undefined {
    const node = archetypes.get(name) as Node;
    const link = fieldsOf(node).get("extends");
    if (link === undefined) return node;
    const refuse = (message: string): undefined => {
      mistakes.push(mistakeAt(link.place, ["archetypes", name, "extends"], message));
    };
    const parent = textOf(link);
    const chain = [...heirs, name];
    if (parent === undefined) return refuse("expected the name of one archetype");
    if (!archetypes.has(parent)) {
      return refuse(`there is no ${quoted(parent)} in archetypes; ${suggestion(parent, [...archetypes.keys()])}`);
    }
    if (chain.includes(parent)) {
      return refuse(`a cycle of extends: ${[...chain.slice(chain.indexOf(parent)), parent].join(" -> ")}`);
    }
    if (chain.length > LIMITS.depth) return refuse(`extends is over the limit of ${LIMITS.depth} deep`);
    const base = resolve(parent, chain);
    if (!isMap(base?.value)) return undefined;
    return merged({ place: base.place, value: new Map([...base.value].filter(([key]) => key !== "abstract")) }, node);
  }

  const resolved = new Map<string, Node>();
  for (const name of archetypes.keys()) {
    const node = resolve(name, []);
    if (node) resolved.set(name, node);
  }
  return resolved;
}
