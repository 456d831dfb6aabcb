import {
  block,
  call,
  cases,
  declare,
  freshId,
  int,
  leave,
  load,
  NOTHING,
  number,
  operation,
  set,
  store,
  variable,
  withParts,
} from "../build.js";
import { type Node, type NodeOf, type Routine, sizeOf, type Variable } from "../form.js";
import { BYTES } from "../layout.js";
import { leaves } from "../walk.js";

/** In nodes. The machine's own compiler would take minutes and gigabytes over a routine that fills a rules file. */
const [MOST_WHOLE, MOST_IN_PIECE] = [20_000, 2_000];
/** What the call of a piece counts for. */
const SIZE_OF_CALL = 10;

interface Measured {
  readonly node: Node;
  readonly size: number;
}

/** The variables that some code has to do with, each by its id. */
class Mentions {
  readonly declared = new Map<number, Variable>();
  readonly outer = new Map<number, Variable>();
  readonly changed = new Set<number>();

  add(node: Node): void {
    if (node.kind === "let" || node.kind === "count") this.declared.set(node.variable.id, node.variable);
    const used = node.kind === "variable" ? node : node.kind === "set" ? node.variable : undefined;
    if (used && !this.declared.has(used.id)) this.outer.set(used.id, used);
    if (node.kind === "set") this.changed.add(node.variable.id);
    for (const part of node.parts) this.add(part);
  }
}

class Splitter {
  readonly pieces: Routine[] = [];

  constructor(
    private readonly name: string,
    private readonly handOver: number,
    private readonly most: number,
  ) {}

  shrink(node: Node): Measured {
    if (node.parts.length === 0) return { node, size: 1 };
    let parts = node.parts.map((part) => this.shrink(part));
    const sizeNow = (): number => parts.reduce((size, part) => size + part.size, 1);
    if (sizeNow() > this.most)
      parts = node.kind === "block" ? this.cutBlock(parts) : parts.map((part) => this.cutPart(part));
    return {
      node: withParts(
        node,
        parts.map((part) => part.node),
      ),
      size: sizeNow(),
    };
  }

  private cutPart(part: Measured): Measured {
    const { node, size } = part;
    if (size <= SIZE_OF_CALL) return part;
    const result = variable(node.type);
    const parts =
      node.type === "void"
        ? [...this.cut([node], new Set()), leaves(node) ? operation("stop") : NOTHING]
        : [...this.cut([declare(result, node)], new Set([result.id])), result];
    return { node: block(parts, node.type), size: SIZE_OF_CALL };
  }

  /** From the end back, so that it is known which variables are needed later. The last part keeps the block's value. */
  private cutBlock(parts: readonly Measured[]): Measured[] {
    const last = this.cutPart(parts[parts.length - 1]);
    const mentions = new Mentions();
    mentions.add(last.node);
    const later = new Set(mentions.outer.keys());
    const runs = [[last]];
    for (let end = parts.length - 1; end > 0; ) {
      let start = end;
      for (let size = 0; start > 0 && size < this.most; start--) size += parts[start - 1].size;
      const run = parts.slice(start, end).map(({ node }) => node);
      runs.push(this.cut(run, later).map((node, i) => ({ node, size: i === 0 ? SIZE_OF_CALL : 0 })));
      end = start;
    }
    return runs.reverse().flat();
  }

  /** Makes a routine of the steps, and gives those that call it. Adds the variables that they need to those needed `later`. */
  private cut(steps: readonly Node[], later: Set<number>): Node[] {
    const mentions = new Mentions();
    for (const step of steps) mentions.add(step);
    const given = [...mentions.outer.values()];
    const changed = given.filter(({ id }) => mentions.changed.has(id));
    const named = steps.flatMap((step) => (step.kind === "let" && later.has(step.variable.id) ? step.variable : []));
    for (const { id } of given) later.add(id);

    // The first place is for the value of a block that is left.
    const places = new Map([...given, ...named].map(({ id }, i) => [id, i + 1]));
    const address = (id?: number): Node => int(this.handOver + BYTES.real * (places.get(id as number) ?? 0));
    const put = (value: Node, id?: number): Node => store(`Inline.${value.type}`, address(id), value);
    const take = ({ type }: Node, id?: number): Node => load(type, `Inline.${type}`, address(id));

    // The routine gives 0 if it comes to its end, and otherwise the number of the way out that it took.
    const [end, way, own] = [freshId(), variable("int"), new Set<number>()];
    const waysOut = new Map<number, [number, NodeOf<"leave">]>();
    const rerouted = (node: Node): Node => {
      if (node.kind === "block") own.add(node.label);
      const parts = node.parts.map(rerouted);
      if (node.kind === "let" && places.has(node.variable.id)) return set(node.variable, parts[0]);
      if (node.kind !== "leave" || own.has(node.label)) return withParts(node, parts);
      if (parts[0]?.type === "void") return parts[0];
      if (!waysOut.has(node.label)) waysOut.set(node.label, [waysOut.size + 1, node]);
      return block([...parts.map((part) => put(part)), leave(end, int(waysOut.get(node.label)?.[0] as number))]);
    };
    const body = [
      ...given.map((each) => declare(each, take(each, each.id))),
      ...named.map((each) => declare(each, number(each.type, 0))),
      declare(way, block([...steps.map(rerouted), int(0)], "int", end)),
      ...[...changed, ...named].map((each) => put(each, each.id)),
      way,
    ];
    const name = `${this.name}#${this.pieces.length + 1}`;
    this.pieces.push({ name, parameters: [], type: "int", body: block(body, "int") });

    const leavings = [...waysOut].map(([label, [, { parts }]]) => leave(label, ...parts.map((part) => take(part))));
    return [
      ...given.map((each) => put(each, each.id)),
      declare(way, call("int", name, [])),
      ...changed.map((each) => set(each, take(each, each.id))),
      ...named.map((each) => declare(each, take(each, each.id))),
      cases("void", way, [NOTHING, ...leavings]),
    ];
  }
}

/** Cuts a huge routine into pieces. They pass their variables through the memory at `handOver`, as they start and end. */
export function splitRoutine(routine: Routine, handOver: number, whole = MOST_WHOLE, piece = MOST_IN_PIECE): Routine[] {
  if (sizeOf(routine.body) <= whole) return [routine];
  const splitter = new Splitter(routine.name, handOver, piece);
  return [{ ...routine, body: splitter.shrink(routine.body).node }, ...splitter.pieces];
}
