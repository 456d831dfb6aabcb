import { COMPARISONS, NO_LABEL, type Node, type Operator, type Type, type Variable } from "./form.js";

const NO_PARTS: readonly Node[] = [];
/** The operators whose type is not that of their parts. */
const RESULTS: ReadonlyMap<Operator, Type> = new Map([
  ...([...COMPARISONS, "not", "toInt", "intOfWhole", "lowBits", "highBits"] as const).map(
    (each) => [each, "int"] as const,
  ),
  ...(["copy", "stop"] as const).map((each) => [each, "void"] as const),
  ["sumOfLanes", "real"],
]);

let ids = 0;

/** For a variable or a label. No two are the same, so code can be moved from one routine to another. */
export function freshId(): number {
  return ids++;
}

export function number(type: Type, value: number): Node {
  return { kind: "number", type, parts: NO_PARTS, value: type === "int" ? value | 0 : value };
}

export const int = (value: number | boolean): Node => number("int", Number(value));
export const real = (value: number): Node => number("real", value);

export function known(name: string): Node {
  return { kind: "known", type: "int", parts: NO_PARTS, name };
}

export function variable(type: Type, isFixed = true): Variable {
  return { kind: "variable", type, parts: NO_PARTS, id: freshId(), isFixed };
}

export function declare(variable: Variable, value: Node): Node {
  return { kind: "let", type: "void", parts: [as(variable.type, value)], variable };
}

export function set(variable: Variable, value: Node): Node {
  return { kind: "set", type: "void", parts: [as(variable.type, value)], variable };
}

export function load(type: Type, field: string, address: Node): Node {
  return { kind: "load", type, parts: [address], field };
}

export function store(field: string, address: Node, value: Node): Node {
  return { kind: "store", type: "void", parts: [address, value], field };
}

/** An `int` becomes a `real` where one is wanted, and either becomes `lanes`. The other way is never taken unasked. */
export function as(type: Type, node: Node): Node {
  if (type === "lanes" && node.type !== type)
    return { kind: "operation", type, parts: [as("real", node)], operator: "toLanes" };
  if (type === "real" && node.type === "int") return { kind: "operation", type, parts: [node], operator: "toReal" };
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
  return {
    kind: "operation",
    type: RESULTS.get(operator) ?? type,
    parts,
    operator,
  };
}

export function block(parts: readonly Node[], type: Type = "void", label = NO_LABEL): Node {
  return { kind: "block", type, parts, label };
}

/** A block with the value of its last part. */
export function ending(...parts: Node[]): Node {
  return block(parts, parts[parts.length - 1].type);
}

export const NOTHING = block(NO_PARTS);

export function when(test: Node, then: Node, otherwise: Node = NOTHING): Node {
  return { kind: "if", type: "void", parts: [test, then, otherwise] };
}

export function either(test: Node, then: Node, otherwise: Node): Node {
  const type = widest([then, otherwise]);
  return { kind: "if", type, parts: [test, as(type, then), as(type, otherwise)] };
}

export const both = (first: Node, second: Node): Node => either(first, second, int(0));
export const not = (test: Node): Node => operation("not", test);

export function cases(type: Type, which: Node, each: readonly Node[]): Node {
  if (each.length === 0) return type === "void" ? NOTHING : number(type, 0);
  return { kind: "switch", type, parts: [which, ...each.map((part) => as(type, part))] };
}

export function leave(label: number, ...value: Node[]): Node {
  return { kind: "leave", type: "void", parts: value, label };
}

export function loop(body: Node): Node {
  return { kind: "loop", type: "void", parts: [body] };
}

export function count(variable: Variable, times: Node, body: Node): Node {
  return { kind: "count", type: "void", parts: [times, body], variable };
}

export function call(type: Type, routine: string, parts: readonly Node[]): Node {
  return { kind: "call", type, parts, routine };
}

export function dispatch(type: Type, parts: readonly Node[]): Node {
  return { kind: "dispatch", type, parts };
}

/** The same node with other parts. A spread would do, at several times the cost. */
export function withParts(node: Node, parts: readonly Node[]): Node {
  const { kind, type } = node;
  switch (kind) {
    case "let":
    case "set":
    case "count":
      return { kind, type, parts, variable: node.variable };
    case "load":
    case "store":
      return { kind, type, parts, field: node.field };
    case "operation":
      return { kind, type, parts, operator: node.operator };
    case "block":
    case "leave":
      return { kind, type, parts, label: node.label };
    case "call":
      return { kind, type, parts, routine: node.routine };
    case "if":
    case "switch":
    case "loop":
    case "dispatch":
      return { kind, type, parts };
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
