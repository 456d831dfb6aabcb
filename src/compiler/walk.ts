import { as, block, count, declare, freshId, leave, loop, NOTHING, set, variable, withParts } from "./build.js";
import { assuming, type Facts, joined, lasting } from "./facts.js";
import {
  isPure,
  type Kind,
  NO_LABEL,
  type Node,
  type NodeOf,
  type Program,
  type Range,
  type Routine,
  type Variable,
} from "./form.js";
import { ANY_INT, hull, rangeOf, within } from "./ranges.js";

/** A pass's rules, by the kind of node. A rule gives what is to stand in the node's place, or nothing to leave it. */
export interface Pass {
  /** Asked when only the node's first part, its `head`, is rewritten. So a branch that is never taken costs no work. */
  readonly early?: { readonly [K in Kind]?: (node: NodeOf<K>, head: Node, walk: Walk) => Node | undefined };
  /** Asked when all of its parts are rewritten. */
  readonly late?: { readonly [K in Kind]?: (node: NodeOf<K>, walk: Walk) => Node | undefined };
  /** What stands in for a fixed variable with this value, if anything. It may `hold` one part in another variable. */
  replaces?(value: Node, hold: (part: Node) => Node): Node | undefined;
}

/** A routine with some of its keys settled. It has no `routine` while that is still being worked out. */
export interface Version {
  readonly name: string;
  routine?: Routine;
  size: number;
  /** It was called for while it was being worked out. */
  mayRecur?: boolean;
  /** The fields that it may change, unless that is any. */
  writes?: ReadonlySet<string>;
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

  readonly replaces: Pass["replaces"];

  constructor(passes: readonly Pass[]) {
    this.replaces = passes.find((pass) => pass.replaces)?.replaces;
    for (const { early = {}, late = {} } of passes) {
      for (const [kind, rule] of Object.entries(early)) this.early[kind] = [...(this.early[kind] ?? []), rule as Early];
      for (const [kind, rule] of Object.entries(late)) this.late[kind] = [...(this.late[kind] ?? []), rule as Late];
    }
  }
}

const NO_RULES: readonly never[] = [];

/** What is known where a block is left. */
interface Exit {
  readonly facts: Facts;
  readonly range: Range | undefined;
}

/**
 * Rewrites one routine from the leaves up, in the order in which it runs, with all passes in one walk, so that each sees what
 * the others have found.
 */
export class Walk {
  /** How many nodes it has been through. */
  work = 0;
  /** What holds after the latest node, and the fields that any so far may have changed, unless that is any. */
  facts: Facts = [];
  writes: Set<string> | undefined = new Set();
  /** What each variable and label of the code at hand has become. */
  private values = new Map<number, Node>();
  private labels = new Map<number, number>();
  private readonly uses = new Map<number, number>();
  private readonly exits = new Map<number, Exit>();
  private readonly outOfScope = new Set<number>();

  constructor(readonly versions: Versions) {}

  /** How often a new variable is read or set, or a new label is left. */
  usesOf(id: number): number {
    return this.uses.get(id) ?? 0;
  }

  used(value: Node): Node {
    if (value.kind === "variable") this.uses.set(value.id, this.usesOf(value.id) + 1);
    for (const part of value.parts) this.used(part);
    return value;
  }

  /** Takes back the uses in some code that is left out. */
  dropped(node: Node): void {
    if (node.kind === "variable") this.uses.set(node.id, this.usesOf(node.id) - 1);
    for (const part of node.parts) this.dropped(part);
  }

  isInScope(value: Node): boolean {
    return value.kind !== "variable" || !this.outOfScope.has(value.id);
  }

  rewrite(node: Node): Node {
    if (node.kind === "number") return node;
    this.work++;
    this.versions.depth++;
    const rewritten = this.rewritten(node);
    this.versions.depth--;
    return node.range ? within(rewritten, node.range) : rewritten;
  }

  private rewritten(node: Node): Node {
    switch (node.kind) {
      case "variable": {
        const value = this.values.get(node.id) as Node;
        return this.used(value.kind === "variable" ? this.finish(value) : value);
      }
      case "let":
        return this.bind(node.variable, this.rewrite(node.parts[0]));
      case "set":
        return this.finish(
          set(this.used(this.values.get(node.variable.id) as Node) as Variable, this.rewrite(node.parts[0])),
        );
      case "block":
        return this.rewriteBlock(node);
      case "leave":
        return this.rewriteLeave(node);
      case "loop": {
        this.facts = lasting(this.facts);
        const body = this.rewrite(node.parts[0]);
        this.facts = undefined;
        return loop(body);
      }
      default:
        return this.rewriteParts(node);
    }
  }

  /** Has the passes look at a node whose parts are rewritten. */
  finish(node: Node): Node {
    if (node.kind === "block") this.closeScope(node.parts);
    for (const rule of this.versions.rules.late[node.kind] ?? NO_RULES) {
      const result = rule(node, this);
      if (result !== undefined) return result;
    }
    return node;
  }

  private closeScope(parts: readonly Node[]): void {
    const { outOfScope } = this;
    const { size } = outOfScope;
    for (const part of parts) if (part.kind === "let") outOfScope.add(part.variable.id);
    if (outOfScope.size > size) this.facts = this.facts?.filter(({ base }) => !outOfScope.has(base));
  }

  /** Gives a variable a rewritten value. The result declares it, or the part of the value that is held in its place. */
  bind(old: Variable, value: Node): Node {
    let declared = NOTHING;
    const hold = (part: Node): Variable => {
      const held = variable(part.type, old.isFixed);
      if (old.isFixed && part.type === "int") held.range = rangeOf(part);
      declared = this.finish(declare(held, part));
      return held;
    };
    const standIn = old.isFixed ? this.versions.rules.replaces?.(value, hold) : undefined;
    if (standIn && declared === NOTHING) this.dropped(value);
    this.values.set(old.id, standIn ?? hold(as(old.type, value)));
    return declared;
  }

  renew(old: Variable, range: Range | undefined): Variable {
    const fresh = variable(old.type, old.isFixed, range);
    this.values.set(old.id, fresh);
    return fresh;
  }

  /** The body of another routine, for these rewritten arguments. */
  inline({ parameters, body, type }: Routine, given: readonly Node[]): Node {
    const { values, labels } = this;
    [this.values, this.labels] = [new Map(), new Map()];
    const parts = [
      ...parameters.map((parameter, i) => this.bindLate(parameter.variable, given, i)),
      this.rewrite(body),
    ];
    [this.values, this.labels] = [values, labels];
    return this.finish(block(parts, type));
  }

  /** As `bind`, for one of several values that have all been worked out. A later one may have changed what it read. */
  bindLate(old: Variable, given: readonly Node[], place: number): Node {
    const { facts } = this;
    const declared = this.bind(old, given[place]);
    if (!given.every((each, i) => i <= place || isPure(each))) this.facts = facts;
    return declared;
  }

  private rewriteLeave(node: NodeOf<"leave">): Node {
    const label = this.labels.get(node.label) as number;
    const parts = node.parts.map((part) => this.rewrite(part));
    this.uses.set(label, this.usesOf(label) + 1);
    this.exits.set(label, this.withExit(label, parts[0]));
    this.facts = undefined;
    return leave(label, ...parts);
  }

  /** All the ways out of a block so far, and this one. */
  private withExit(label: number, value: Node | undefined): Exit {
    const { facts, range } = this.exits.get(label) ?? {};
    const own = value?.type === "int" ? rangeOf(value) : undefined;
    return { facts: joined(this.facts, facts), range: range && own ? hull(range, own) : (range ?? own) };
  }

  private rewriteBlock(node: NodeOf<"block">): Node {
    const label = node.label === NO_LABEL ? NO_LABEL : freshId();
    if (label !== NO_LABEL) this.labels.set(node.label, label);
    const parts: Node[] = [];
    for (const part of node.parts) {
      parts.push(this.rewrite(part));
      if (leaves(parts[parts.length - 1])) break;
    }
    if (!this.exits.has(label)) return this.finish(block(parts, node.type, label));
    const { facts, range = ANY_INT } = this.withExit(label, parts.at(-1));
    this.facts = facts;
    return within(this.finish(block(parts, node.type, label)), range);
  }

  private rewriteParts(node: Node): Node {
    if (node.kind === "operation" && node.operator === "stop") this.facts = undefined;
    if (node.parts.length === 0) return this.finish(node);
    const head = this.rewrite(node.parts[0]);
    for (const rule of this.versions.rules.early[node.kind] ?? NO_RULES) {
      const result = rule(node, head, this);
      if (result !== undefined) return result;
    }
    if (node.kind === "count") return this.rewriteCount(node, head);
    if (node.kind === "if" || node.kind === "switch") return this.rewriteBranches(node, head);
    return this.finish(
      withParts(
        node,
        node.parts.map((part, i) => (i === 0 ? head : this.rewrite(part))),
      ),
    );
  }

  private rewriteCount(node: NodeOf<"count">, times: Node): Node {
    const facts = lasting(this.facts);
    const counter = this.renew(node.variable, [0, Math.max(1, rangeOf(times)[1] - 1)]);
    this.facts = facts;
    const body = this.rewrite(node.parts[1]);
    this.facts = facts;
    this.outOfScope.add(counter.id);
    return this.finish(count(counter, times, body));
  }

  private rewriteBranches(node: Node, head: Node): Node {
    const before = this.facts;
    let after: Facts;
    const parts = node.parts.map((part, i) => {
      if (i === 0) return head;
      this.facts = node.kind === "if" ? assuming(before, head, i === 1) : before;
      const branch = this.rewrite(part);
      after = joined(after, this.facts);
      return branch;
    });
    this.facts = after;
    return this.finish(withParts(node, parts));
  }
}

/** Whether nothing after it in a block is ever reached. */
export function leaves(node: Node): boolean {
  if (node.kind === "leave") return true;
  return node.kind === "block" && node.label === NO_LABEL && node.parts.length > 0 && leaves(node.parts.at(-1) as Node);
}
