import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  parseDocument,
  stringify,
  visit,
  type YAMLMap,
} from "yaml";
import { parseNumber } from "../../text/numbers.js";
import type { Path } from "../../text/path.js";
import { childOf, isMap as holdsMap, isList, type Node, nodeAt } from "../../text/yaml/node.js";
import { parseYaml } from "../../text/yaml/parse-yaml.js";

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** Changes values in the text of a YAML or JSON file, and leaves every other character as it was. */
export class YamlEditor {
  constructor(
    public text: string,
    private readonly isJson: boolean,
  ) {}

  /** What this file alone says. */
  get root(): Node {
    return parseYaml(this.text, "", []);
  }

  /** Makes the value at `path` be `value`, adding the maps on the way that are missing. A list's item must exist. */
  set(path: Path, value: Node): void {
    this.text = this.withValue(path, value);
  }

  private withValue(path: Path, value: Node): string {
    const document = parseDocument(this.text, { uniqueKeys: false });
    let node = document.contents as ParsedNode;
    let key: ParsedNode | undefined;
    for (let depth = 0; ; depth++) {
      // Others that share the value through an anchor must keep it as it was.
      const shared = isAlias(node) ? [node] : aliasesInto(node, document, depth === path.length);
      if (shared.length > 0) {
        this.text = this.spelledOut(shared[shared.length - 1], document);
        return this.withValue(path, value);
      }
      const [step, ...deeper] = path.slice(depth);
      const pair = isMap(node) ? (node.items as ParsedPair[]).find((each) => nameOf(each) === step) : undefined;
      const child = isSeq(node) && typeof step === "number" ? (node.items[step] as ParsedNode) : pair?.value;
      if (step !== undefined && child) [node, key] = [child, pair?.key];
      else if (step !== undefined && isMap(node)) {
        // A merge key brings whole values, so a change inside one starts from a copy of it.
        const merged = nodeAt(this.root, path.slice(0, depth + 1));
        return this.added(node, String(step), planted(merged, deeper, value));
      } else return this.replaced(node, key, planted(undefined, path.slice(depth), value));
    }
  }

  private spelledOut(alias: Alias, document: Document): string {
    const data = alias.resolve(document)?.toJS(parseDocument(this.text, { merge: true }), { maxAliasCount: -1 });
    const [start, end] = alias.range ?? [0, 0];
    return this.spliced(start, end, this.written(data));
  }

  private replaced(node: ParsedNode, key: ParsedNode | undefined, value: Node): string {
    const text = this.written(plain(value));
    if (key === undefined) return this.spliced(node.range[0], this.endOf(node), text);
    const [colon, end] = [key.range[1], Math.max(key.range[1] + 1, this.endOf(node))];
    // A table that takes the place of a spreadsheet's path gets a line for each entry.
    if (!this.isJson && isScalar(node) && holdsMap(value.value) && this.leadOf(key) === "") {
      const lines = [...value.value].map(([name, entry]) => `\n  ${this.entry(name, entry)}`);
      return this.spliced(colon, end, `:${lines.join("")}`);
    }
    const isInline = isCollection(node) ? node.flow : node.range[1] > node.range[0];
    return isInline ? this.spliced(node.range[0], end, text) : this.spliced(colon, end, `: ${text}`);
  }

  /** After the last entry, since the order of a map may matter. */
  private added(map: YAMLMap.Parsed, key: string, value: Node): string {
    const entry = this.entry(key, value);
    const last = map.items.at(-1);
    if (last === undefined) return this.spliced(map.range[0], map.range[1], `{ ${entry} }`);
    const lead = this.leadOf(last.key);
    const newLine = `\n${lead.replace(/\S/g, " ")}`;
    const end = this.endOf(last.value ?? last.key);
    if (map.flow) return this.spliced(end, end, `,${lead.trim() === "" ? newLine : " "}${entry}`);
    const lineEnd = end + this.text.slice(end).search(/\n|$/);
    return this.spliced(lineEnd, lineEnd, newLine + entry);
  }

  private entry(key: string, value: Node): string {
    return `${this.written(key)}: ${this.written(plain(value))}`;
  }

  /** What stands before the node on its line. */
  private leadOf({ range: [start] }: ParsedNode): string {
    return this.text.slice(this.text.lastIndexOf("\n", start) + 1, start);
  }

  /** Where the value itself ends, before any line break or comment that follows it. */
  private endOf(node: ParsedNode): number {
    const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
    if (last === undefined) return this.text.slice(0, node.range[1]).trimEnd().length;
    return this.endOf(isNode(last) ? last : (last.value ?? last.key));
  }

  /** On one line, in a form that is safe inside brackets too. */
  private written(data: unknown): string {
    if (this.isJson) return JSON.stringify(data);
    const options = {
      collectionStyle: "flow",
      lineWidth: 0,
      doubleQuotedAsJSON: true,
      aliasDuplicateObjects: false,
    } as const;
    const text = stringify([data], options).trim().slice(1, -1).trim();
    return text.includes("\n") ? JSON.stringify(data) : text;
  }

  private spliced(start: number, end: number, text: string): string {
    return this.text.slice(0, start) + text + this.text.slice(end);
  }
}

function nameOf({ key }: ParsedPair): string | undefined {
  return isScalar(key) ? key.source?.trim().normalize() : undefined;
}

/** The aliases of the node, and if it is to be replaced whole, of anything inside it. */
function aliasesInto(node: ParsedNode, document: Document, isReplaced: boolean): Alias[] {
  const anchored = new Set<unknown>([node]);
  if (isReplaced) visit(node, { Value: (_, inner) => void anchored.add(inner) });
  const aliases: Alias[] = [];
  visit(document, { Alias: (_, alias) => void (anchored.has(alias.resolve(document)) && aliases.push(alias)) });
  return aliases;
}

/** `around` with `value` at `path` inside it. */
function planted(around: Node | undefined, path: Path, value: Node): Node {
  if (path.length === 0) return value;
  const [step, ...deeper] = path;
  const inner = planted(childOf(around, step), deeper, value);
  if (isList(around?.value)) return { ...around, value: around.value.with(Number(step), inner) };
  return { place: value.place, value: new Map(holdsMap(around?.value) ? around.value : []).set(String(step), inner) };
}

function plain({ value, text }: Node): unknown {
  if (isList(value)) return value.map(plain);
  if (holdsMap(value)) return Object.fromEntries([...value].map(([key, field]) => [key, plain(field)]));
  // A spreadsheet's numbers are read as text.
  if (typeof value === "string" && parseNumber(value)?.toString() === value) return Number(value);
  // The name 007 must not come out as 7.
  return typeof value === "number" && /^0\d/.test(text ?? "") ? text : value;
}
