import {
  COMPARISONS,
  type Kind,
  NO_LABEL,
  type Node,
  type Operator,
  type Range,
  type Type,
  type Variable,
} from "./form.js";

const NO_PARTS: readonly Node[] = [];
/** The operators whose type is not that of their parts. */
const RESULTS: ReadonlyMap<Operator, Type> = new Map([
  ...([...COMPARISONS, "not", "toInt", "intOfWhole", "lowBits", "highBits"] as const).map(
    (each) => [each, "int"] as const,
  ),
  ...(["copy", "stop"] as const).map((each) => [each, "void"] as const),
  ["sumOfLanes", "real"],
]);

type KeysOf<Each> = Each extends unknown ? keyof Each : never;

/** Every node has the fields of all kinds, since V8 reads objects of one shape several times as fast. */
function blank(kind: Kind, type: Type, parts: readonly Node[]): Record<KeysOf<Node>, unknown> {
  return {
    kind,
    type,
    parts,
    range: undefined,
    value: undefined,
    name: undefined,
    id: undefined,
    isFixed: undefined,
    variable: undefined,
    field: undefined,
    operator: undefined,
    label: undefined,
    routine: undefined,
  };
}

function made(kind: Kind, type: Type, parts: readonly Node[], key?: KeysOf<Node>, detail?: unknown): Node {
  const node = blank(kind, type, parts);
  if (key) node[key] = detail;
  return node as Node;
}

/** A node that was read as JSON, in the shape of all others. */
export function revived(read: Node): Node {
  const node = Object.assign(blank(read.kind, read.type, NO_PARTS), read) as Record<KeysOf<Node>, unknown>;
  node.parts = read.parts.map(revived);
  if ("variable" in read) node.variable = revived(read.variable);
  return node as Node;
}

let ids = 0;

/** For a variable or a label. No two are the same, so code can be moved from one routine to another. */
export function freshId(): number {
  return ids++;
}

export function number(type: Type, value: number): Node {
  return made("number", type, NO_PARTS, "value", type === "int" ? value | 0 : value);
}

export const int = (value: number | boolean): Node => number("int", Number(value));
export const real = (value: number): Node => number("real", value);

export function known(name: string): Node {
  return made("known", "int", NO_PARTS, "name", name);
}

export function variable(type: Type, isFixed = true, range?: Range, id = freshId()): Variable {
  const node = blank("variable", type, NO_PARTS);
  node.id = id;
  node.isFixed = isFixed;
  node.range = range;
  return node as Variable;
}

export function declare(variable: Variable, value: Node): Node {
  return made("let", "void", [as(variable.type, value)], "variable", variable);
}

export function set(variable: Variable, value: Node): Node {
  return made("set", "void", [as(variable.type, value)], "variable", variable);
}

export function load(type: Type, field: string, address: Node): Node {
  return made("load", type, [address], "field", field);
}

export function store(field: string, address: Node, value: Node): Node {
  return made("store", "void", [address, value], "field", field);
}

/** An `int` becomes a `real` where one is wanted, and either becomes `lanes`. The other way is never taken unasked. */
export function as(type: Type, node: Node): Node {
  if (type === "lanes" && node.type !== type) return made("operation", type, [as("real", node)], "operator", "toLanes");
  if (type === "real" && node.kind === "number") return real(node.value);
  if (type === "real" && node.type === "int") return made("operation", type, [node], "operator", "toReal");
  if (type === "int" && node.type === "real") throw new TypeError("a real stands where an int belongs");
  return node;
}

export function widest(nodes: readonly Node[]): Type {
  if (nodes.some(({ type }) => type === "lanes")) return "lanes";
  return nodes.some(({ type }) => type === "real") ? "real" : "int";
}

/** If any part is a `real`, all are made so. */
export function operation(operator: Operator, ...given: Node[]): Node {
  const type = widest(given);
  const parts = given.map((part) => as(type, part));
  return typed(RESULTS.get(operator) ?? type, operator, parts);
}

export function typed(type: Type, operator: Operator, parts: readonly Node[]): Node {
  return made("operation", type, parts, "operator", operator);
}

export function block(parts: readonly Node[], type: Type = "void", label = NO_LABEL): Node {
  return made("block", type, parts, "label", label);
}

/** A block with the value of its last part. */
export function ending(...parts: Node[]): Node {
  return block(parts, parts[parts.length - 1].type);
}

export const NOTHING = block(NO_PARTS);

export function when(test: Node, then: Node, otherwise: Node = NOTHING): Node {
  return made("if", "void", [test, then, otherwise]);
}

export function either(test: Node, then: Node, otherwise: Node): Node {
  const type = widest([then, otherwise]);
  return made("if", type, [test, as(type, then), as(type, otherwise)]);
}

export const both = (first: Node, second: Node): Node => either(first, second, int(0));
export const not = (test: Node): Node => operation("not", test);

export function cases(type: Type, which: Node, each: readonly Node[]): Node {
  if (each.length === 0) return type === "void" ? NOTHING : number(type, 0);
  return made("switch", type, [which, ...each.map((part) => as(type, part))]);
}

export function leave(label: number, ...value: Node[]): Node {
  return made("leave", "void", value, "label", label);
}

export function loop(body: Node): Node {
  return made("loop", "void", [body]);
}

export function count(variable: Variable, times: Node, body: Node): Node {
  return made("count", "void", [times, body], "variable", variable);
}

export function call(type: Type, routine: string, parts: readonly Node[]): Node {
  return made("call", type, parts, "routine", routine);
}

export function dispatch(type: Type, parts: readonly Node[]): Node {
  return made("dispatch", type, parts);
}

/** The same node with other parts. A spread would do, at several times the cost. */
export function withParts(node: Node, parts: readonly Node[], type = node.type): Node {
  const { kind } = node;
  switch (kind) {
    case "let":
    case "set":
    case "count":
      return made(kind, type, parts, "variable", node.variable);
    case "load":
    case "store":
      return made(kind, type, parts, "field", node.field);
    case "operation":
      return made(kind, type, parts, "operator", node.operator);
    case "block":
    case "leave":
      return made(kind, type, parts, "label", node.label);
    case "call":
      return made(kind, type, parts, "routine", node.routine);
    case "if":
    case "switch":
    case "loop":
    case "dispatch":
      return made(kind, type, parts);
    default:
      return node;
  }
}

/** Works `value` out once, for `body` to use as often as it likes. */
export function holding(value: Node, body: (held: Node) => Node): Node {
  if (value.kind === "number" || (value.kind === "variable" && value.isFixed)) return body(value);
  const held = variable(value.type);
  return ending(declare(held, value), body(held));
}

/** The address of an item, if those before it take `size` bytes each. */
export function stepped(start: Node, place: Node, size: Node): Node {
  return operation("+", start, operation("*", place, size));
}
