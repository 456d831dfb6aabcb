import { block, declare, withParts } from "../build.js";
import { type Node, type Routine, sizeOf } from "../form.js";

/** In nodes. The machine's own compiler takes ever longer over each node of a larger routine. */
export const MOST_JOINED = { usually: 3_000, inLongRun: 8_000 };

type Find = (name: string) => Routine | undefined;

/** The routines that `names` lead to, and from how many places each is called. */
export function reachedFrom(names: readonly string[], find: Find): [Map<string, Routine>, Map<string, number>] {
  const reached = new Map<string, Routine>();
  const calls = new Map<string, number>();
  const reach = (name: string, times: number): void => {
    const routine = calls.has(name) ? undefined : find(name);
    calls.set(name, (calls.get(name) ?? 0) + times);
    if (routine) reached.set(name, routine);
  };
  const visit = (node: Node): void => {
    if (node.kind === "call") reach(node.routine, 1);
    for (const part of node.parts) visit(part);
  };
  for (const name of names) reach(name, 2);
  // A map's loop also visits what is added on the way.
  for (const { body } of reached.values()) visit(body);
  return [reached, calls];
}

/** Keeps the routines that `names` lead to, and moves one that is called from a single place into that place. */
export function joinRoutines(names: readonly string[], find: Find, most = MOST_JOINED.usually): Routine[] {
  const [reached, calls] = reachedFrom(names, find);
  let size = 0;
  const joined = (node: Node): Node => {
    if (node.parts.length === 0 && node.kind !== "call") return node;
    const parts = node.parts.map(joined);
    const callee = node.kind === "call" && calls.get(node.routine) === 1 ? reached.get(node.routine) : undefined;
    const more = callee === undefined || callee.isApart ? Number.POSITIVE_INFINITY : sizeOf(callee.body);
    if (callee === undefined || size + more > most)
      return parts.every((part, i) => part === node.parts[i]) ? node : withParts(node, parts);
    size += more;
    reached.delete(callee.name);
    const lets = callee.parameters.map(({ variable }, i) => declare(variable, parts[i]));
    return block([...lets, joined(callee.body)], callee.type);
  };
  // A callee was reached after its only caller, and so is gone from the map before the loop comes to it.
  const routines: Routine[] = [];
  for (const routine of reached.values()) {
    size = sizeOf(routine.body);
    routines.push({ ...routine, body: joined(routine.body) });
  }
  return routines;
}
