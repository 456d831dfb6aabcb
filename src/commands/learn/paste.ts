import { readFileSync } from "node:fs";
import { Document, isCollection, isSeq, visit } from "yaml";
import type { Scenario } from "../../scenario/resolve.js";
import type { Place } from "../../text/mistake.js";
import { formatPath } from "../../text/path.js";
import { fieldsOf, nodeAt } from "../../text/yaml/node.js";
import { setFlags } from "../../variants/wording.js";
import type { Lists, Paste } from "./results.js";

/** The lists in the manner of the archetype's own entry, since YAML is strict about indentation and braces. */
export function pasteOf({ source }: Scenario, archetype: string, lists: Lists): Paste {
  const entry = nodeAt(source.root, ["archetypes", archetype]);
  // With no entry, it is a member that a team changes in place.
  if (entry === undefined) return inBraces(lists, oneLine);
  const { place } = entry;
  if (place.column === undefined || place.cell !== undefined || place.record !== undefined) {
    const set = Object.entries(lists).map(
      ([key, list]) => `${formatPath(["archetypes", archetype, key])}=${oneLine(list)}`,
    );
    return { form: "flags", text: setFlags(set) };
  }
  if (/\.json$/i.test(place.source)) return inBraces(lists, JSON.stringify);
  if (opensBrace(place)) return inBraces(lists, oneLine);
  // A field that comes from an anchor or an included file stands elsewhere.
  const [first] = [...fieldsOf(entry).values()]
    .map((field) => field.place)
    .filter((each) => each.source === place.source && (each.line ?? 0) > (place.line ?? 0));
  const indent = " ".repeat((first?.column ?? place.column + 2) - 1);
  return { form: "lines", text: asLines(lists).replace(/^/gm, indent) };
}

/** Whether the value of the key at that place is written in braces. */
function opensBrace({ source, line = 1, column = 1 }: Place): boolean {
  const lines = readFileSync(source, "utf8").split("\n");
  const rest = [lines[line - 1].slice(column - 1), ...lines.slice(line)].join("\n");
  const [key = ""] = /^(?:"[^"]*"|'[^']*')?.*?:(?=\s)/.exec(rest) ?? [];
  return /^(?:\s|#.*\n|&\S+\s)*\{/.test(rest.slice(key.length));
}

function inBraces(lists: Lists, write: (data: unknown) => string): Paste {
  return { form: "braces", text: `${write(lists).slice(1, -1)},` };
}

const STYLE = { lineWidth: 0, flowCollectionPadding: false };

function oneLine(data: unknown): string {
  return new Document(data, { aliasDuplicateObjects: false, flow: true }).toString(STYLE).trimEnd();
}

/** An entry to a line. */
function asLines(lists: Lists): string {
  const document = new Document(lists, { aliasDuplicateObjects: false });
  visit(document, (_key, node, path) => {
    if (isCollection(node) && path.some((outer) => isSeq(outer))) node.flow = true;
  });
  return document.toString(STYLE).trimEnd();
}
