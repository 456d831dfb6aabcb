import { block, NOTHING, number, operation, withParts } from "../build.js";
import { isPure, type Node, type NodeOf, type Outset, type Program, type Routine } from "../form.js";
import { within } from "../ranges.js";
import { Inference } from "./inference.js";
import { mayPick } from "./values.js";

/** Writes what was inferred into the code, for the passes to fold. */
class Settler {
  /** A field that only ever holds one number is set once, before all else. */
  readonly setOnce = new Map<string, Node>();

  constructor(private readonly inference: Inference) {}

  settled(node: Node): Node {
    if (node.kind === "number") return node;
    const values = this.inference.valuesAt(node);
    const sure = values?.each?.length === 1 ? number(node.type, values.each[0]) : undefined;
    if (sure && isPure(node)) return sure;
    const picks = node.kind === "switch" ? this.inference.valuesAt(node.parts[0]) : undefined;
    const settled = withParts(
      node,
      node.parts.map((part, i) =>
        picks && i > 0 && !mayPick(picks, i - 1, node.parts.length - 1) ? operation("stop") : this.settled(part),
      ),
    );
    if (sure) return block([settled, sure], node.type);
    if (settled.kind === "store" && this.changesNothing(settled)) return NOTHING;
    return values ? within(settled, values.range) : settled;
  }

  private changesNothing(store: NodeOf<"store">): boolean {
    const [address, value] = store.parts;
    if (address.kind !== "number" || value.kind !== "number") return false;
    if (!Object.is(this.inference.valueAt(store.field, value.type, address.value), value.value)) return false;
    this.setOnce.set(`${store.field} ${address.value}`, store);
    return true;
  }
}

/** The same routines, with all that is found out by going through them as a whole. Only the first is called from outside. */
export function settle(routines: ReadonlyMap<string, Routine>, program: Program): ReadonlyMap<string, Routine> {
  const [first] = routines.keys();
  const inference = new Inference(program, program.outset as Outset, (name) => routines.get(name));
  if (!inference.from(first)) return routines;
  const settler = new Settler(inference);
  const all = new Map([...routines].map(([name, each]) => [name, { ...each, body: settler.settled(each.body) }]));
  const start = all.get(first) as Routine;
  return all.set(first, { ...start, body: block([...settler.setOnce.values(), start.body], start.type) });
}
