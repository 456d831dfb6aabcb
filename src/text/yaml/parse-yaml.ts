import stripJsonComments from "strip-json-comments";
import { isAlias, isMap, isNode, isScalar, isSeq, type Pair } from "yaml";
import { INPUT_LIMITS, LIMITS } from "../../limits.js";
import { InputError, type Mistake, type Place, stopIfSwamped } from "../mistake.js";
import { plainText } from "../typed-text.js";
import { grouped, quoted } from "../wording.js";
import { isMap as holdsMap, isList, type Node, replacing, type Scalar } from "./node.js";
import { parseDocument, TOO_DEEP } from "./yaml-document.js";

const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/;
/** Word processors curl the quotes around a value, and YAML takes those for a part of it. */
const CURLY_QUOTES = /^(?:[“„]([^“”]*)[”“]|‘([^‘’]*)’)$/;

interface Anchored {
  node?: Node;
  values: number;
  depth: number;
}

/**
 * Reads YAML or JSON. Faults that leave the rest readable, such as a repeated key, go to `mistakes`; others throw.
 * Where `source` is an option and not a file, places have no line.
 */
export function parseYaml(typed: string, source: string, mistakes: Mistake[], isFile = true): Node {
  const text = plainText(isFile && /^\s*(?:\{\s*["/]|\/[/*])/.test(typed) ? stripJsonComments(typed) : typed);
  const { contents, placeAt } = parseDocument(text, source, isFile);
  const anchors = new Map<string, Anchored>();
  let values = 0;
  let deepest = 0;

  function refuse(place: Place, message: string): never {
    throw new InputError([{ ...place, message }]);
  }

  function grow(place: Place, by: number, depth: number): void {
    values += by;
    deepest = Math.max(deepest, depth);
    if (depth > LIMITS.depth) refuse(place, TOO_DEEP);
    if (values > INPUT_LIMITS.values) {
      refuse(place, `aliases unfold to more than the limit of ${grouped(INPUT_LIMITS.values)} values`);
    }
  }

  function report(place: Place, message: string): void {
    mistakes.push({ ...place, message });
    stopIfSwamped(mistakes);
  }

  function read(item: unknown, place: Place, depth: number): Node {
    if (isAlias(item)) {
      const anchored = anchors.get(item.source);
      if (!anchored) refuse(place, `the alias *${item.source} has no anchor &${item.source} before it`);
      if (!anchored.node) refuse(place, `the alias *${item.source} is inside its own anchor, which is a cycle`);
      grow(place, anchored.values, depth + anchored.depth);
      return { ...anchored.node, place };
    }
    const { anchor, tag } = isScalar(item) || isSeq(item) || isMap(item) ? item : {};
    if (tag !== undefined && !STANDARD_TAG.test(tag)) {
      refuse(
        place,
        'YAML takes a value that starts with "!" for a tag; in a condition write "not", and put other text in quotes',
      );
    }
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
    const [, double, single] = (item.type === "PLAIN" && CURLY_QUOTES.exec(item.source ?? "")) || [];
    // JSON may spell an accent as an escape, which was not yet a letter when the file was made plain.
    const written = plainText(double ?? single ?? String(item.source));
    const isTyped = item.value === null || typeof item.value === "boolean" || Number.isFinite(item.value);
    return { place, value: isTyped ? (item.value as Scalar) : written, text: written };
  }

  function readPairs(pairs: readonly Pair[], around: Place, depth: number): Map<string, Node> {
    const fields = new Map<string, Node>();
    const written = new Map<string, Place>();
    for (const pair of pairs) {
      const place = placeOfItem(pair.key, around);
      const key = read(pair.key, place, depth).text?.trim();
      if (!key) refuse(place, "a key must be a name");
      const start = offsetOf(pair.key) ?? 0;
      if (/\s/.test(text[start] ?? ""))
        refuse(place, "a wide or unusual space in the indentation; indent with plain spaces");
      const field = read(pair.value, place, key === "<<" ? depth : depth + 1);
      const first = written.get(key);
      if (pair.value === null && /^\d,\d$/.test(text.slice(start - 2, start + 1))) {
        report(
          place,
          "a comma inside { } ends the value; write the number with a decimal point and no thousands separator",
        );
      } else if (pair.value === null && key.includes(":")) {
        report(place, `${quoted(key)} needs a space after its colon`);
      } else if (key === "<<") {
        for (const { value } of isList(field.value) ? field.value : [field]) {
          if (!holdsMap(value)) refuse(place, "a merge key (<<) takes a map, or a list of maps");
          for (const [name, inherited] of value) {
            const own = fields.get(name);
            fields.set(name, own ? replacing(inherited, own) : inherited);
          }
        }
      } else if (first) {
        const where = first.line === undefined ? "" : ` (first on line ${first.line})`;
        report(place, `duplicate name ${quoted(key)}${where}; rename or remove one`);
      } else {
        written.set(key, place);
        fields.set(key, replacing(fields.get(key), field));
      }
    }
    return fields;
  }

  function placeOfItem(item: unknown, around: Place): Place {
    const offset = offsetOf(item);
    return offset === undefined ? around : placeAt(offset);
  }

  return read(contents, placeOfItem(contents, placeAt()), 0);
}

function offsetOf(item: unknown): number | undefined {
  return isNode(item) ? item.range?.[0] : undefined;
}
