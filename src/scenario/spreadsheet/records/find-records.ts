import { basename } from "node:path";
import stripJsonComments from "strip-json-comments";
import { InputError, inputError, type Mistake } from "../../../text/mistake.js";
import { hint, quoted, suggestion } from "../../../text/wording.js";
import { fieldsOf, isList, isMap, type Node } from "../../../text/yaml/node.js";
import { parseYaml } from "../../../text/yaml/parse-yaml.js";
import { loosely } from "../../validate/scalars.js";
import { isEmpty, picked } from "./paths.js";

export interface DataRecord {
  /** From 1, with the empty slots counted. */
  readonly number: number;
  /** Where the records are a map. */
  readonly key?: string;
  readonly node: Node;
}

/** The records of a JSON or YAML file: those under `key`, or else those that can only be meant for the table. */
export function findRecords(text: string, file: string, key: string | undefined, table: string): DataRecord[] {
  if (/^\s*```/.test(text)) throw inputError(file, "starts with a Markdown fence; remove the lines of ```");
  const mistakes: Mistake[] = [];
  const root = parseYaml(/\.json$/i.test(file) ? stripJsonComments(text) : text, file, mistakes);
  if (mistakes.length > 0) throw new InputError(mistakes);
  const found = key ? picked(root, key) : likeliest(root, file, table);
  if (found === undefined)
    throw inputError(file, `has nothing under ${quoted(key)}; ${hint(key ?? "", fieldsOf(root).keys())}`);
  if (!isList(found.value) && !isMap(found.value))
    throw new InputError([{ ...found.place, message: "expected a list of records, or a map of them by name" }]);
  const slots = isList(found.value)
    ? found.value.map((node) => ({ node }))
    : [...found.value].map(([name, node]) => ({ key: name, node }));
  const records = slots.map((slot, i) => ({ ...slot, number: i + 1 })).filter(({ node }) => !isEmpty(node));
  if (records.length === 0) throw inputError(file, "is empty; expected a list of records, or a map of them by name");
  return records;
}

function likeliest(node: Node, file: string, table: string, path = ""): Node {
  const fields = [...fieldsOf(node)];
  const named = fields.find(([key, field]) => loosely(key) === loosely(table) && holdsRecords(field));
  if (named) return named[1];
  const isRecords = holdsRecords(node);
  const holders = fields.filter(([, field]) => holdsRecords(field));
  if (isList(node.value) || holders.length === 0 || (isRecords && holders.length < fields.length)) return node;
  if (holders.length === 1) return likeliest(holders[0][1], file, table, `${path}${holders[0][0]}.`);
  const keys = holders.map(([key]) => path + key);
  const example = `${basename(file)}#${keys[0]}`;
  throw inputError(file, `name the key that holds the ${table}, as in ${example}; ${suggestion("", keys)}`);
}

function holdsRecords({ value }: Node): boolean {
  const items = isList(value) || isMap(value) ? [...value.values()].filter((item) => !isEmpty(item)) : [];
  return items.length > 0 && items.every((item) => isMap(item.value));
}
