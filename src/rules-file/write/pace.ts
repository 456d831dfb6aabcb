import { everyPart } from "../../engine/expression/syntax.js";
import type { Declarations, Status } from "../read/declarations.js";
import type { Part } from "../read/part.js";

/**
 * The statuses on which a gauge's speed depends, if nothing else of a fight can change it. The engine then need not ask
 * for every speed in every tick.
 */
export function statusesBehindSpeed(declared: Declarations): ReadonlySet<Status> | undefined {
  const { turns, stats, derived, formulas, resources, statuses, charts } = declared;
  const found = new Set<Status>();
  const parts = new Set<Part>(turns.gauge ? [turns.gauge] : []);
  const changes = new Map(statuses.map((status) => [status, status.has.change?.entries() ?? []]));
  for (const part of parts) {
    const expression = part.attempt(() => part.expression());
    for (const each of expression ? everyPart(expression) : []) {
      if (each.kind !== "name" && each.kind !== "call") continue;
      const [head, member] = each.name.toLowerCase().split(".");
      const isMeant = ({ name }: { name: string }): boolean => name.toLowerCase() === head;
      for (const named of [...derived, ...formulas].filter(isMeant)) parts.add(named.part);
      if (each.kind === "call") continue;
      for (const status of statuses) {
        const change = changes.get(status)?.find(([name]) => isMeant({ name }))?.[1];
        if (change) parts.add(change);
        if (change || isMeant(status)) found.add(status);
      }
      const isFixed =
        [...stats, ...derived, ...formulas, ...(member ? [] : statuses)].some(isMeant) ||
        [...charts.keys(), "rules", "maxLife", "stacks"].some((name) => isMeant({ name }));
      if (!isFixed || head === "life" || resources.some(isMeant)) return undefined;
    }
  }
  return found;
}
