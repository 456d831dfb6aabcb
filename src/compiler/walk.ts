import { block, count, declare, freshId, leave, set, variable, withParts } from "./build.js";
import { type Kind, NO_LABEL, type Node, type NodeOf, type Program, type Routine, type Variable } from "./form.js";

/** A pass's rules, by the kind of node. A rule gives what is to stand in the node's place, or nothing to leave it. */
export interface Pass {
  /** Asked when only the node's first part, its `head`, is rewritten. So a branch that is never taken costs no work. */
  readonly early?: { readonly [K in Kind]?: (node: NodeOf<K>, head: Node, walk: Walk) => Node | undefined };
  /** Asked when all of its parts are rewritten. */
  readonly late?: { readonly [K in Kind]?: (node: NodeOf<K>, walk: Walk) => Node | undefined };
  /** Whether a fixed variable with this value is replaced by it. */
  replaces?(value: Node): boolean;
}

/** A routine with some of its keys settled. It has no `routine` while that is still being worked out. */
export interface Version {
  readonly name: string;
  routine?: Routine;
  size: number;
}

export interface Versions {
  readonly program: Program;
  readonly rules: Rules;
  /** So little code has been made that versions for records may still be added. */
  readonly hasRoom: boolean;
  /** How many nodes are being rewritten, in all routines together. */
  depth: number;
  versionOf(routine: Routine, keys: readonly (number | undefined)[]): Version;
  named(name: string): Version | undefined;
}

type Early = (node: Node, head: Node, walk: Walk) => Node | undefined;
type Late = (node: Node, walk: Walk) => Node | undefined;

/** The rules of several passes, in their order. */
export class Rules {
  readonly early: Partial<Record<string, Early[]>> = {};
  readonly late: Partial<Record<string, Late[]>> = {};

  constructor(readonly passes: readonly Pass[]) {
    for (const { early = {}, late = {} } of passes) {
      for (const [kind, rule] of Object.entries(early)) this.early[kind] = [...(this.early[kind] ?? []), rule as Early];
      for (const [kind, rule] of Object.entries(late)) this.late[kind] = [...(this.late[kind] ?? []), rule as Late];
    }
  }
}

const NO_RULES: readonly never[] = [];

/** Rewrites one routine from the leaves up, with all passes in one walk, so that each sees what the others have found. */
export class Walk {
  /** How many nodes it has been through. */
  work = 0;
  /** What each variable and label of the code at hand has become. */
  private values = new Map<number, Node>();
  private labels = new Map<number, number>();
  private readonly uses = new Map<number, number>();

  constructor(readonly versions: Versions) {}

  /** How often a new variable is read or set, or a new label is left. */
  usesOf(id: number): number {
    return this.uses.get(id) ?? 0;
  }

  rewrite(node: Node): Node {
    this.work++;
    this.versions.depth++;
    const rewritten = this.rewritten(node);
    this.versions.depth--;
    return rewritten;
  }

  private rewritten(node: Node): Node {
    switch (node.kind) {
      case "number":
        return node;
      case "variable":
        return this.used(this.values.get(node.id) as Node);
      case "let":
        return this.bind(node.variable, this.rewrite(node.parts[0]));
      case "set":
        return set(this.rewrite(node.variable) as Variable, this.rewrite(node.parts[0]));
      case "block":
        return this.rewriteBlock(node);
      case "leave": {
        const label = this.labels.get(node.label) as number;
        this.uses.set(label, this.usesOf(label) + 1);
        return leave(label, ...node.parts.map((part) => this.rewrite(part)));
      }
      default:
        return this.rewriteParts(node);
    }
  }

  /** Has the passes look at a node whose parts are rewritten. */
  finish(node: Node): Node {
    for (const rule of this.versions.rules.late[node.kind] ?? NO_RULES) {
      const result = rule(node, this);
      if (result !== undefined) return result;
    }
    return node;
  }

  /** Gives a variable a rewritten value. The result declares it, unless the value takes its place. */
  bind(old: Variable, value: Node): Node {
    if (!old.isFixed || !this.versions.rules.passes.some((pass) => pass.replaces?.(value)))
      return declare(this.renew(old), value);
    this.values.set(old.id, value);
    return block([]);
  }

  renew(old: Variable): Variable {
    const fresh = variable(old.type, old.isFixed);
    this.values.set(old.id, fresh);
    return fresh;
  }

  /** The body of another routine, for these rewritten arguments. */
  inline({ parameters, body, type }: Routine, given: readonly Node[]): Node {
    const { values, labels } = this;
    [this.values, this.labels] = [new Map(), new Map()];
    const parts = [...parameters.map((parameter, i) => this.bind(parameter.variable, given[i])), this.rewrite(body)];
    [this.values, this.labels] = [values, labels];
    return this.finish(block(parts, type));
  }

  private used(value: Node): Node {
    if (value.kind === "variable") this.uses.set(value.id, this.usesOf(value.id) + 1);
    return value;
  }

  private rewriteBlock(node: NodeOf<"block">): Node {
    const label = node.label === NO_LABEL ? NO_LABEL : freshId();
    if (label !== NO_LABEL) this.labels.set(node.label, label);
    const parts: Node[] = [];
    for (const part of node.parts) {
      parts.push(this.rewrite(part));
      if (leaves(parts[parts.length - 1])) break;
    }
    return this.finish(block(parts, node.type, label));
  }

  private rewriteParts(node: Node): Node {
    if (node.parts.length === 0) return this.finish(node);
    const head = this.rewrite(node.parts[0]);
    for (const rule of this.versions.rules.early[node.kind] ?? NO_RULES) {
      const result = rule(node, head, this);
      if (result !== undefined) return result;
    }
    if (node.kind === "count") return this.finish(count(this.renew(node.variable), head, this.rewrite(node.parts[1])));
    return this.finish(
      withParts(
        node,
        node.parts.map((part, i) => (i === 0 ? head : this.rewrite(part))),
      ),
    );
  }
}

/** Whether nothing after it in a block is ever reached. */
export function leaves(node: Node): boolean {
  if (node.kind === "leave") return true;
  return node.kind === "block" && node.label === NO_LABEL && node.parts.length > 0 && leaves(node.parts.at(-1) as Node);
}
