import { isList, type Node, textOf } from "../../text/yaml/node.js";
import type { References } from "./scalars.js";

/** As decks are listed: `strike x5`, `strike: 5`, `strike (5)`, `5 strike` or `5x strike`. */
const COUNTED = [
  /^(?<name>.+?)(?:\s+[x×*]\s*|\s*[×:]\s*|\s*\()(?<copies>\d+)\)?$/i,
  /^(?<copies>\d+)(?:\s*[x×*])?\s+(?<name>.+)$/i,
];

/** A list of cards, or a line of them, as a map from each card to its copies. Anything else is left as it is. */
export function asCopies(node: Node, references: References): Node {
  const known = references.namesIn("moves");
  const line = textOf(node);
  const parts = line === undefined ? undefined : known.has(line) ? [line] : line.split(/[,;\n]/);
  const items = isList(node.value) ? node.value : parts?.map((value): Node => ({ place: node.place, value }));
  if (items === undefined || items.some((item) => textOf(item) === undefined)) return node;
  const cards = new Map<string, Node>();
  for (const item of items) {
    const text = (textOf(item) as string).trim();
    const counted = known.has(text) ? undefined : COUNTED.map((form) => form.exec(text)?.groups).find(Boolean);
    const { name = text, copies = 1 } = counted ?? {};
    if (text !== "")
      cards.set(name, { place: item.place, value: Number(cards.get(name)?.value ?? 0) + Number(copies) });
  }
  return { place: node.place, value: cards };
}
