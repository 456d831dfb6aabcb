import { LIMITS } from "../../limits.js";
import { type Mistake, mistakeAt } from "../../text/mistake.js";
import { hint, quoted } from "../../text/wording.js";
import { fieldsOf, isMap, merged, type Node, textOf } from "../../text/yaml/node.js";

interface Descendant {
  readonly node: Node;
  readonly ancestors: number;
}

/**
 * Yields each archetype merged over the ones that it `extends`, so that the caller can stop at a limit.
 * One whose ancestry is broken is left out.
 */
export function* withInheritance(
  archetypes: ReadonlyMap<string, Node>,
  mistakes: Mistake[],
): Generator<[string, Node]> {
  const known = new Map<string, Descendant | undefined>();

  function resolve(name: string, heirs: readonly string[]): Descendant | undefined {
    if (!known.has(name)) known.set(name, descend(name, heirs));
    return known.get(name);
  }

  function descend(name: string, heirs: readonly string[]): Descendant | undefined {
    const node = archetypes.get(name) as Node;
    const link = fieldsOf(node).get("extends");
    if (link === undefined) return { node, ancestors: 0 };
    const refuse = (message: string): undefined => {
      mistakes.push(mistakeAt(link.place, ["archetypes", name, "extends"], message));
    };
    const parent = textOf(link);
    const chain = [...heirs, name];
    if (!parent) return refuse("expected the name of one archetype");
    if (!archetypes.has(parent)) {
      return refuse(`there is no ${quoted(parent)} in archetypes; ${hint(parent, archetypes.keys())}`);
    }
    if (chain.includes(parent)) {
      return refuse(`a cycle of extends: ${[...chain.slice(chain.indexOf(parent)), parent].join(" -> ")}`);
    }
    const base = resolve(parent, chain);
    if (!isMap(base?.node.value)) return undefined;
    if (base.ancestors >= LIMITS.depth) return refuse(`extends is over the limit of ${LIMITS.depth} deep`);
    const inherited = new Map([...base.node.value].filter(([key]) => key !== "abstract"));
    return { node: merged({ place: base.node.place, value: inherited }, node), ancestors: base.ancestors + 1 };
  }

  for (const name of archetypes.keys()) {
    const found = resolve(name, []);
    if (found) yield [name, found.node];
  }
}
