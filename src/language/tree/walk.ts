import type { Step } from "./steps.js";
import type { Term } from "./terms.js";

/** What a term holds besides other terms. It may be large. */
const DATA = new Set(["table", "starts", "field", "failure"]);

/** Every step and term that these hold, in their readings and procedures too, but for those within one that is `passedOver`. */
export function everyNode(roots: unknown, passedOver: (node: Step | Term) => boolean = () => false): (Step | Term)[] {
  const [seen, nodes] = [new Set([roots]), [] as (Step | Term)[]];
  // A set's loop also visits what is added on the way.
  for (const each of seen) {
    if (typeof each !== "object" || each === null) continue;
    if ("kind" in each && passedOver(each as Step | Term)) continue;
    if ("kind" in each) nodes.push(each as Step | Term);
    for (const [key, held] of each instanceof Map ? each : Object.entries(each))
      if (typeof held === "object" && !DATA.has(key)) seen.add(held);
  }
  return nodes;
}
