import { NO_LABEL, type Node, type Routine } from "./form.js";

/** The routine as text. Variables and labels are numbered as they come, so that the same code gives the same text. */
export function printRoutine({ parameters, body }: Omit<Routine, "name">): string {
  const numbers = new Map<number, number>();
  const numbered = (id: number): number => numbers.get(id) ?? numbers.set(id, numbers.size).size - 1;

  function headOf(node: Node): string {
    switch (node.kind) {
      case "let":
      case "set":
      case "count":
        return `${node.kind} v${numbered(node.variable.id)}`;
      case "load":
      case "store":
        return `${node.kind} ${node.field}`;
      case "block":
      case "leave":
        return node.label === NO_LABEL ? node.kind : `${node.kind} @${numbered(node.label)}`;
      case "operation":
        return node.operator;
      case "call":
        return node.routine;
      default:
        return node.kind;
    }
  }

  function print(node: Node): string {
    if (node.kind === "number")
      return node.type === "real" && Number.isInteger(node.value) ? `${node.value}.0` : `${node.value}`;
    if (node.kind === "variable") return `v${numbered(node.id)}`;
    return node.kind === "known" ? node.name : `(${[headOf(node), ...node.parts.map(print)].join(" ")})`;
  }

  return `${parameters.map(({ variable }) => print(variable)).join(" ")} => ${print(body)}`;
}
