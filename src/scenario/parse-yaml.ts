import { isAlias, isMap, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLError } from "yaml";
import { LIMITS } from "../engine/limits.js";
import { grouped, quoted } from "../engine/wording.js";
import { InputError, type Mistake, type Place } from "./mistake.js";
import { isMap as holdsMap, isList, type Node, type Scalar } from "./node.js";

/** Aliases may not unfold to more values than a file at the size limit could spell out. */
const MOST_VALUES = LIMITS.fileBytes / 2;

interface Anchored {
  node?: Node;
  values: number;
  depth: number;
}

/**
 * Reads YAML or JSON. Faults that leave the rest readable, such as a repeated key, go to `mistakes`; others throw.
 * Where `source` is an option and not a file, places have no line.
 */
export function parseYaml(text: string, source: string, mistakes: Mistake[], isFile = true): Node {
  const lines = new LineCounter();
  const document = parseDocument(text.normalize(), { lineCounter: lines, uniqueKeys: false, prettyErrors: false });
  const placeAt = (offset = 0): Place => {
    const { line, col } = lines.linePos(offset);
    return isFile ? { source, line, column: col } : { source };
  };
  // Later syntax errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error) throw new InputError([{ ...placeAt(error.pos[0]), message: syntaxMessage(error) }]);

  const anchors = new Map<string, Anchored>();
  let values = 0;
  let deepest = 0;

  function refuse(place: Place, message: string): never {
    throw new InputError([{ ...place, message }]);
  }

  function grow(place: Place, by: number, depth: number): void {
    values += by;
    deepest = Math.max(deepest, depth);
    if (depth > LIMITS.depth) refuse(place, `nesting is over the limit of ${LIMITS.depth} deep`);
    if (values > MOST_VALUES) refuse(place, `aliases unfold to more than the limit of ${grouped(MOST_VALUES)} values`);
  }

  function read(item: unknown, place: Place, depth: number): Node {
    if (isAlias(item)) {
      const anchored = anchors.get(item.source);
      if (!anchored) refuse(place, `the alias *${item.source} has no anchor &${item.source} before it`);
      if (!anchored.node) refuse(place, `the alias *${item.source} is inside its own anchor, which is a cycle`);
      grow(place, anchored.values, depth + anchored.depth);
      return { ...anchored.node, place };
    }
    const anchor = isScalar(item) || isSeq(item) || isMap(item) ? item.anchor : undefined;
    if (anchor === undefined) return readValue(item, place, depth);
    const anchored: Anchored = { values: -values, depth: 0 };
    const deepestOutside = deepest;
    deepest = depth;
    anchors.set(anchor, anchored);
    anchored.node = readValue(item, place, depth);
    anchored.values += values;
    anchored.depth = deepest - depth;
    deepest = Math.max(deepest, deepestOutside);
    return anchored.node;
  }

  function readValue(item: unknown, place: Place, depth: number): Node {
    grow(place, 1, depth);
    if (isSeq(item)) return { place, value: item.items.map((each) => read(each, placeOfItem(each, place), depth + 1)) };
    if (isMap(item)) return { place, value: readPairs(item.items, place, depth) };
    if (!isScalar(item) || (item.value === null && item.source === "")) return { place, value: new Map(), text: "" };
    const isPlain = item.value === null || ["string", "number", "boolean"].includes(typeof item.value);
    return { place, value: (isPlain ? item.value : String(item.source)) as Scalar, text: item.source };
  }

  function readPairs(pairs: readonly Pair[], around: Place, depth: number): Map<string, Node> {
    const fields = new Map<string, Node>();
    const written = new Map<string, Place>();
    for (const pair of pairs) {
      const place = placeOfItem(pair.key, around);
      const key = read(pair.key, place, depth).text?.trim();
      if (!key) refuse(place, "a key must be a name");
      const field = read(pair.value, place, key === "<<" ? depth : depth + 1);
      const first = written.get(key);
      if (key === "<<") {
        for (const { value } of isList(field.value) ? field.value : [field]) {
          if (!holdsMap(value)) refuse(place, "a merge key (<<) takes a map, or a list of maps");
          for (const [name, inherited] of value) if (!fields.has(name)) fields.set(name, inherited);
        }
      } else if (first) {
        const where = first.line === undefined ? "" : ` (first on line ${first.line})`;
        mistakes.push({ ...place, message: `duplicate name ${quoted(key)}${where}; rename or remove one` });
      } else {
        written.set(key, place);
        fields.set(key, field);
      }
    }
    return fields;
  }

  function placeOfItem(item: unknown, around: Place): Place {
    const offset = (item as { range?: number[] } | null)?.range?.[0];
    return offset === undefined ? around : placeAt(offset);
  }

  return read(document.contents, placeOfItem(document.contents, placeAt()), 0);
}

function syntaxMessage({ code, message }: YAMLError): string {
  if (code === "TAB_AS_INDENT") return "a tab in the indentation; indent with spaces";
  if (code === "MULTIPLE_DOCS") return "the file holds more than one document; remove the --- between them";
  return `not valid YAML or JSON: ${message}`;
}
