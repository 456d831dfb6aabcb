import { InputError, inputError, type Mistake, mistakeAt } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { formatPath, parseAssignment } from "../../text/path.js";
import { hint, ParseError, quoted } from "../../text/wording.js";
import {
  childOf,
  fieldsOf,
  isList,
  isMap,
  type Node,
  nodeAt,
  replacing,
  textOf,
  withField,
} from "../../text/yaml/node.js";
import { parseYaml } from "../../text/yaml/parse-yaml.js";
import { OUR_SCENARIO_KEYS } from "../format.js";

/** One value put in place of what the files say. */
export interface Override {
  readonly path: Path;
  readonly node: Node;
}

/** Reads `PATH=VALUE`, where the value is YAML. Throws an `InputError`. */
export function parseOverride(text: string, option = "--set"): Override {
  const source = `${option} ${text}`;
  try {
    const { path, value } = parseAssignment(text);
    if (value === "") throw new ParseError("the value is empty; write null to remove a field");
    const mistakes: Mistake[] = [];
    // Only a value that starts like YAML is read as YAML, so that `*` or `a: b #1` is the text it looks like.
    const isText = !/^[[{"'“‘]|^[+-]?\.?\w[\w.+-]*$|^~$/.test(value);
    const node = isText ? { place: { source }, value } : parseYaml(value, source, mistakes, false);
    if (mistakes.length > 0) throw new InputError(mistakes);
    return { path, node };
  } catch (error) {
    throw error instanceof ParseError ? inputError(source, error.message) : error;
  }
}

/** The path with each name as the scenario has it, so that `archetypes.Dr. No.body` needs no quotes. */
export function pathIn(root: Node, typed: Path): Path {
  const path: (string | number)[] = [];
  let node: Node | undefined = root;
  for (let i = 0; i < typed.length; i++) {
    let step = typed[i];
    if (typeof step === "string") {
      step = isList(node?.value) && /^\d+$/.test(step) ? Number(step) : step.trim();
      // The longest name wins, unless it would swallow the field that follows a shorter one.
      for (let end = i + 2, start = i; typeof typed[end - 1] === "string"; end++) {
        const joined = typed.slice(start, end).join(".").trim();
        if (childOf(node, joined) && (end < typed.length || !childOf(node, step))) [step, i] = [joined, end - 1];
      }
    }
    path.push(step);
    node = childOf(node, step);
  }
  return path;
}

/**
 * The scenario with one value replaced or added. `tables` are its maps of named entries: there a misspelled name is a
 * mistake, and only a whole map or list makes a new entry.
 */
export function overridden(root: Node, override: Override, tables: readonly string[], mistakes: Mistake[]): Node {
  const { node } = override;
  const path = pathIn(root, override.path);
  const refuse = (depth: number, message: string): Node => {
    mistakes.push(mistakeAt(node.place, path.slice(0, depth), message));
    return root;
  };
  if (path[0] === "include") return refuse(1, "cannot be set, since values are set after the includes are read");

  const [table, name] = path.map(String);
  if (tables.length > 0 && !tables.includes(table) && !OUR_SCENARIO_KEYS.includes(table)) {
    const whole = wholePath(root, path, tables);
    if (whole) return refuse(0, `a path starts at the top of the scenario; did you mean ${formatPath(whole)}?`);
  }
  const entries = fieldsOf(childOf(root, table));
  const isWholeEntry = path.length === 2 && (isMap(node.value) || isList(node.value));
  if (name !== undefined && tables.includes(table) && !entries.has(name) && !isWholeEntry) {
    return refuse(0, `there is no ${quoted(name)} in ${table}; ${hint(name, entries.keys())}`);
  }

  const around: Node[] = [root];
  for (const [depth, step] of path.entries()) {
    const parent = around[depth];
    if (typeof step === "number" && !isList(parent.value)) return refuse(depth, "is not a list here");
    if (isList(parent.value) && !(typeof step === "number" && step <= parent.value.length)) {
      const { length } = parent.value;
      const items = length === 0 ? "" : `pick an item with [0] to [${length - 1}], or `;
      return refuse(depth, `is a list of ${length}; ${items}add one with [${length}]`);
    }
    if (isList(parent.value) && step === parent.value.length && node.value === null) {
      return refuse(depth, `has no item [${step}] to remove`);
    }
    if (typeof parent.value !== "object") return refuse(depth, `is ${quoted(parent.value)}, which has no fields`);
    // Lists replace, so changing one item of an inherited list starts from a copy of it.
    const inherits = table === "archetypes" && typeof path[depth + 1] === "number";
    const child = childOf(parent, step) ?? (inherits ? inherited(entries, name, path.slice(2, depth + 1)) : undefined);
    around.push(child ?? { place: node.place, value: new Map() });
  }
  return path.reduceRight((child: Node, step, depth) => {
    const parent = around[depth];
    if (!isList(parent.value)) return withField(parent, String(step), replacing(childOf(parent, step), child));
    return {
      place: parent.place,
      value: parent.value.toSpliced(step as number, 1, ...(child.value === null ? [] : [child])),
    };
  }, node);
}

/** What a path that lacks its first steps may mean: `archetypes.boxer.body` for `boxer.body`, or for `body`. */
function wholePath(root: Node, path: Path, tables: readonly string[]): Path | undefined {
  const starts = [
    ...["rules", ...tables].map((table) => [table]),
    ...[...fieldsOf(childOf(root, "archetypes")).keys()].map((name) => ["archetypes", name]),
  ];
  const start = starts.find((steps) => nodeAt(root, [...steps, path[0]]));
  return start && [...start, ...path];
}

function inherited(archetypes: ReadonlyMap<string, Node>, name: string, path: Path): Node | undefined {
  const seen = new Set<Node>();
  for (let node = archetypes.get(name); node && !seen.has(node); ) {
    seen.add(node);
    const found = nodeAt(node, path);
    if (found) return found;
    node = archetypes.get(textOf(childOf(node, "extends")) ?? "");
  }
  return undefined;
}

/** The tree with overrides that have been checked already. */
export function withOverrides(root: Node, overrides: readonly Override[]): Node {
  return overrides.reduce((node, override) => overridden(node, override, [], []), root);
}
