import type { Shape } from "../../engine/api/fields.js";
import { INPUT_LIMITS } from "../../limits.js";
import type { Place } from "../../text/mistake.js";
import { withoutMark } from "../../text/numbers.js";
import type { Path } from "../../text/path.js";
import { grouped, hint, ParseError, quoted, suggestion } from "../../text/wording.js";
import {
  type Fields,
  fieldsOf,
  isBlank,
  isList,
  isMap,
  type Node,
  nodeFrom,
  type Scalar,
  textOf,
} from "../../text/yaml/node.js";
import { asCopies } from "./copies.js";
import { rowsIn } from "./rows.js";
import { described, keywordsOf, type References, readScalar } from "./scalars.js";

/** A value that does not fit its field. It is left out of the result, unless it is only an unknown field. */
export interface Misfit {
  readonly place: Place;
  readonly path: Path;
  readonly message: string;
  readonly kind: "unknown" | "missing" | "wrong";
}

export interface Conforming extends References {
  readonly misfits: Misfit[];
  /** Whether the map at `path` may leave out a required field, as a template may. */
  isPartial?(path: Path, key: string): boolean;
}

/**
 * Turns what was typed into the plain data that `shape` describes: params are filled in, `"5"` becomes 5, `STRONG`
 * becomes `strong`, and defaults are added. It works from the schema's shape, so a plug-in gets all this unasked.
 */
export function conform(node: Node, shape: Shape, path: Path, context: Conforming): unknown {
  const wrong = (message: string): undefined => {
    context.misfits.push({ place: node.place, path, message, kind: "wrong" });
  };
  if (context.misfits.length > INPUT_LIMITS.mistakes) return undefined;
  if (node.fault) return wrong(node.fault);
  if (shape["x-copies"]) return conform(asCopies(node, context), shape.anyOf?.[0] ?? {}, path, context);
  if (shape["x-rows"])
    return rowsIn(node, (place, message) => context.misfits.push({ place, path, message, kind: "wrong" }));
  if (typeof shape.additionalProperties === "object" && shape.additionalProperties["x-rows"] && !isMap(node.value))
    return wrong('give each map a name, as in maps: { field: ["a....b"] }');
  const branches = shape["x-kind"] ? undefined : branchesOf(shape);
  if (branches) return conformToBest(node, shape, branches, path, context);
  const isOpen = shape.type === undefined && !shape["x-kind"] && !keywordsOf(shape);

  const { value } = node;
  if (shape.type === "array" || (isOpen && isList(value))) {
    if (node.hides && isBlank(node))
      return wrong("has no value; write [] for none, or leave it out to inherit the list");
    const items = itemsOf(node, shape, context);
    return items ? conformList(items, shape, path, context, wrong) : wrong(`expected a list, not ${quoted(value)}`);
  }
  if (isOpen && isBlank(node)) return wrong("has no value");
  if (isMap(value) && (shape.type === "object" || isOpen)) return conformMap(node, shape, path, context);
  const text = textOf(node);
  if (text === undefined || shape.type === "object") {
    if (node.text === "") return wrong(`has no value; expected ${described(shape)}`);
    return wrong(`expected ${described(shape)}, not ${isMap(value) ? "a map" : quoted(text ?? value)}`);
  }
  try {
    return readScalar(value as Scalar, text, shape, context);
  } catch (error) {
    if (error instanceof ParseError) return wrong(error.message);
    throw error;
  }
}

function branchesOf(shape: Shape): readonly Shape[] | undefined {
  const branches = Array.isArray(shape.type)
    ? shape.type.map((type) => ({ ...shape, type }))
    : (shape.anyOf ?? shape.oneOf);
  return branches?.filter((branch) => branch.type !== "null");
}

function conformToBest(node: Node, shape: Shape, branches: readonly Shape[], path: Path, context: Conforming): unknown {
  const form = isMap(node.value) ? "object" : isList(node.value) ? "array" : undefined;
  const formOf = ({ type }: Shape): unknown => (type === "object" || type === "array" ? type : undefined);
  const fitting = branches.filter((branch) => formOf(branch) === form || branchesOf(branch));
  // Text fits nearly anything, so it is tried last. But `3+` is a number only where it cannot be text.
  const text = textOf(node);
  const order = text === undefined || withoutMark(text) === text ? 1 : -1;
  const isText = (branch: Shape): number => Number(branch.type === "string" && !keywordsOf(branch));
  const attempts = fitting
    .sort((x, y) => order * (isText(x) - isText(y)))
    .map((branch) => {
      const misfits: Misfit[] = [];
      return { misfits, data: conform(node, branch, path, { ...context, misfits }) };
    });
  const [best] = attempts.sort((x, y) => x.misfits.length - y.misfits.length);
  if (best && (best.misfits.length === 0 || form || fitting.length === 1 || text?.includes("$"))) {
    for (const misfit of best.misfits) context.misfits.push(misfit);
    return best.data;
  }
  const message = `expected ${described(shape)}, not ${isMap(node.value) ? "a map" : quoted(text ?? node.value)}`;
  context.misfits.push({ place: node.place, path, message, kind: "wrong" });
  return undefined;
}

/** `strong, quick` is a list as much as `[strong, quick]` is, unless it is itself the name of an entry. */
function itemsOf(node: Node, shape: Shape, references: References): readonly Node[] | undefined {
  if (isList(node.value)) return node.value;
  if (node.text === "") return [];
  const text = textOf(node);
  if (text === undefined) return undefined;
  const table = shape.items?.["x-table"];
  const words = table !== undefined && references.namesIn(table).has(text) ? [text] : text.split(",");
  return words.filter((word) => word.trim() !== "").map((word) => ({ place: node.place, value: word.trim() }));
}

function conformList(
  items: readonly Node[],
  shape: Shape,
  path: Path,
  context: Conforming,
  wrong: (message: string) => undefined,
): unknown[] | undefined {
  const { minItems: least = 0, maxItems: most = Number.POSITIVE_INFINITY } = shape;
  if (least === most && items.length !== least) {
    const advice = items.length > least && shape.items?.type === "number" ? "; decimals take a point here" : "";
    return wrong(`expected a list of ${least}, not of ${items.length}${advice}`);
  }
  if (items.length < least) return wrong(`expected at least ${least} in the list`);
  if (items.length > most) return wrong(`${grouped(items.length)} in the list is over the limit of ${grouped(most)}`);
  return items.map((item, i) => conform(item, shape.prefixItems?.[i] ?? (shape.items || {}), [...path, i], context));
}

function conformMap(node: Node, shape: Shape, path: Path, context: Conforming): Record<string, unknown> {
  const known = new Map(Object.entries(shape.properties ?? {}));
  const given = fieldsOf(node);
  const entries: [string, unknown][] = [];
  const hints: string[] = [];
  const others = shape.additionalProperties ?? (shape.properties ? false : {});

  const misfit = (field: Node, key: string, message: string, kind: Misfit["kind"]): void => {
    context.misfits.push({ place: field.place, path: [...path, key], message, kind });
  };

  for (const [key, field] of node.value as Fields) {
    if (context.misfits.length > INPUT_LIMITS.mistakes) break;
    if (known.has(key)) continue;
    if (others === false) {
      hints.push(suggestion(key, [...known.keys()]));
      misfit(field, key, `unknown field; ${hints.at(-1)}`, "unknown");
      continue;
    }
    if (field.value === null && field.hides) continue;
    const name = conform({ place: field.place, value: key }, shape.propertyNames ?? {}, [...path, key], context);
    if (field.value === null) {
      // Where nothing vouches for the name, a `null` that removes nothing is most likely a misspelling.
      const isVouchedFor = shape.propertyNames?.["x-table"] ?? shape.propertyNames?.enum;
      if (!isVouchedFor)
        misfit(field, key, `is null, but there is none to remove; ${hint(key, given.keys())}`, "unknown");
      continue;
    }
    const value = conform(field, others === true ? {} : others, [...path, key], context);
    if (name !== undefined) entries.push([String(name), value]);
  }
  const jumper = shape.propertyNames?.["x-table"] === undefined ? undefined : outOfOrder(entries.map(([key]) => key));
  if (jumper !== undefined) {
    const message = "a name of digits alone cannot keep its place in this order; list it first, or put a letter in it";
    misfit(given.get(jumper) ?? node, jumper, message, "wrong");
  }

  const declared = [...known].flatMap(([key, field]): [string, unknown][] => {
    const written = given.get(key) ?? (field.default === undefined ? undefined : nodeFrom(field.default, node.place));
    if (written?.value === null) return [];
    if (written) return [[key, conform(written, field, [...path, key], context)]];
    if (shape.required?.includes(key) && !context.isPartial?.(path, key)) {
      const isMisspelled = hints.includes(`did you mean ${quoted(key)}?`);
      const message = isMisspelled ? "" : `is missing; expected ${described(field)}`;
      misfit(node, key, message, "missing");
    }
    return [];
  });
  return Object.fromEntries([...declared, ...entries].filter(([, value]) => value !== undefined));
}

/** The first name that plain data would move forward: JavaScript and JSON readers put keys such as "7" first. */
function outOfOrder(names: readonly string[]): string | undefined {
  const distinct = [...new Set(names)];
  return Object.keys(Object.fromEntries(names.map((name) => [name, 0]))).find((name, i) => name !== distinct[i]);
}
