import {
  COMPARISONS,
  type Node,
  type NodeOf,
  type Outset,
  type Program,
  type Routine,
  type Type,
  type Variable,
} from "../form.js";
import { itemsAt, placesIn } from "./lists.js";
import { type Dependent, Inferred, InferredField } from "./memory.js";
import { after, anyOf, inRange, mayFail, mayHold, mayPick, only, together, type Values, widened } from "./values.js";

/** A callee is gone through before its caller goes on, unless so many nodes are waiting that our own stack could run out. */
const DEEPEST = 600;
/** The values of a `void` node whose end is reached. */
const REACHED = anyOf("void");
/** In nodes that are gone through. Past it the inference gives up. */
const MOST_WORK = 2_000_000;

/** Arithmetic whose result has grown in more rounds than this is taken to grow without end. */
const GROWTHS_TO_WIDEN = 1;
/** These give a flag or pass on what they get, and so need no end put to their growth. */
const BOUNDING: ReadonlySet<string> = new Set(["min", "max", "toReal", "not", ...COMPARISONS]);

/** What an operation was last given, all that it has come to, and in how many rounds that has grown. */
interface Operated {
  readonly x: Values;
  readonly y: Values;
  readonly values: Values;
  readonly growths: number;
  readonly round: number;
}

interface Callee extends Dependent {
  readonly routine: Routine;
  readonly result: Inferred;
  isUnderWay: boolean;
}

/**
 * Finds all that each node of a whole program can come to. It starts from nothing, and goes round until no variable or
 * field takes a new value. So a status that nobody gives is found to be never had.
 */
export class Inference {
  private round = 0;
  private readonly ofNodes = new Map<Node, Values>();
  private dependent: Callee | undefined = undefined;
  private readonly callees = new Map<string, Callee>();
  private readonly variables = new Map<number, Inferred>();
  private readonly fields = new Map<string, InferredField>();
  private readonly operations = new Map<Node, Operated>();
  private readonly exits = new Map<number, Values | undefined>();
  /** The fields that are changed where the inference cannot follow, unless that may be any. */
  private unseen: Set<string> | undefined = new Set();
  private depth = 0;
  private work = 0;
  /** Until all else is found, a field of no record has no value. */
  private readsOfNone = false;

  constructor(
    private readonly program: Program,
    private readonly outset: Outset,
    private readonly find: (name: string) => Routine | undefined,
  ) {}

  /** Says whether it has found all. */
  from(name: string): boolean {
    const first = this.calleeOf(name) as Callee;
    for (const { variable } of first.routine.parameters) this.ofVariable(variable).add(anyOf(variable.type));
    this.goRound();
    this.readsOfNone = true;
    this.goRound();
    return this.work < MOST_WORK;
  }

  /** Until nothing grows. */
  private goRound(): void {
    const { callees } = this;
    for (const callee of callees.values()) callee.isStale = true;
    for (; [...callees.values()].some(({ isStale }) => isStale); this.round++)
      for (const callee of callees.values()) if (callee.isStale) this.goThrough(callee);
  }

  /** The one number that a field of a record ever holds, if there is only one. */
  valueAt(field: string, type: Type, record: number): number | undefined {
    const each =
      field.startsWith("List.") || this.isUnseen(field)
        ? undefined
        : this.fieldOf(field, type).load(only(record))?.each;
    return each?.length === 1 ? each[0] : undefined;
  }

  private isUnseen(field: string): boolean {
    return (this.unseen?.has(field) ?? true) && !this.outset.keepsToValues(field);
  }

  private changesUnseen(fields: ReadonlySet<string> | undefined): void {
    const { unseen } = this;
    if (!unseen || (fields && [...fields].every((field) => unseen.has(field)))) return;
    this.unseen = fields && new Set([...unseen, ...fields]);
    for (const callee of this.callees.values()) callee.isStale = true;
  }

  private fieldOf(field: string, type: Type): InferredField {
    const { fields } = this;
    if (!fields.has(field)) fields.set(field, new InferredField(field, type, this.outset));
    return fields.get(field) as InferredField;
  }

  /** None for a node that is `void` or never reached. */
  valuesAt(node: Node): Values | undefined {
    if (node.kind === "variable") return this.ofVariable(node).read();
    return node.kind === "number" ? only(node.value) : this.ofNodes.get(node);
  }

  private calleeOf(name: string): Callee | undefined {
    const routine = this.callees.has(name) ? undefined : this.find(name);
    if (routine) this.callees.set(name, { routine, result: new Inferred(), isStale: true, isUnderWay: false });
    return this.callees.get(name);
  }

  private ofVariable({ id }: Variable): Inferred {
    return this.variables.get(id) ?? (this.variables.set(id, new Inferred()).get(id) as Inferred);
  }

  private goThrough(callee: Callee): void {
    const { dependent } = this;
    callee.isStale = false;
    if (this.work >= MOST_WORK) return;
    this.dependent = callee;
    callee.isUnderWay = true;
    callee.result.add(this.valuesOf(callee.routine.body));
    callee.isUnderWay = false;
    this.dependent = dependent;
  }

  private valuesOf(node: Node): Values | undefined {
    if (node.kind === "number") return only(node.value);
    this.work++;
    this.depth++;
    const found = this.found(node);
    this.depth--;
    const values = found && node.range && node.type === "int" ? inRange(found, node.range) : found;
    if (!values || node.kind === "variable") return values;
    if (node.type === "void") return REACHED;
    const known = this.ofNodes.get(node);
    const all = together(known, values) as Values;
    if (all !== known) this.ofNodes.set(node, all);
    return all;
  }

  private found(node: Node): Values | undefined {
    const { parts } = node;
    switch (node.kind) {
      case "variable":
        return this.ofVariable(node).read(this.dependent);
      case "let":
      case "set":
        this.ofVariable(node.variable).add(this.valuesOf(parts[0]));
        return REACHED;
      case "load":
        return this.loaded(node);
      case "store": {
        const [address, values] = [this.valuesOf(parts[0]), this.valuesOf(parts[1])];
        if (address && values) this.fieldOf(node.field, parts[1].type).store(address, values);
        return REACHED;
      }
      case "operation":
        return this.operated(node);
      case "if":
        return this.either(parts);
      case "switch":
        return this.anyCase(parts);
      case "block":
        return this.throughBlock(node);
      case "leave": {
        const values = parts[0] ? this.valuesOf(parts[0]) : REACHED;
        this.exits.set(node.label, together(this.exits.get(node.label), values));
        return undefined;
      }
      case "loop":
        this.valuesOf(parts[0]);
        return undefined;
      case "count":
        return this.counted(node);
      case "call":
        return this.called(node);
      default:
        for (const part of parts) this.valuesOf(part);
        this.changesUnseen(undefined);
        return anyOf(node.type);
    }
  }

  private loaded(node: NodeOf<"load">): Values | undefined {
    const { field, type } = node;
    const addresses = this.valuesOf(node.parts[0]);
    if (!addresses) return undefined;
    const isOfList = field.startsWith("List.");
    if (type === "lanes" || (!isOfList && this.isUnseen(field))) return anyOf(type);
    const values = isOfList ? this.ofLists(node, addresses) : this.fieldOf(field, type).load(addresses, this.dependent);
    return values ?? (this.readsOfNone ? anyOf(type) : undefined);
  }

  /** Whichever item of a list is read, it is one within that list's length. */
  private ofLists({ field, type, parts: [address] }: NodeOf<"load">, { each }: Values): Values | undefined {
    const [list, offset] = address.kind === "operation" && address.operator === "+" ? address.parts : [];
    const isItem = field !== "List.length" && offset?.kind === "operation" && offset.operator === "*";
    const lists = isItem ? this.valuesAt(list)?.each : undefined;
    const within = lists && placesIn(lists, type, this.program);
    const places = each && within ? each.filter((place) => within.includes(place)) : (each ?? within);
    return places ? itemsAt(places, field, type, this.program) : anyOf(type);
  }

  private operated(node: NodeOf<"operation">): Values | undefined {
    const { operator, parts, type } = node;
    if (operator === "stop") return undefined;
    if (operator === "copy") this.changesUnseen(undefined);
    if (operator === "select") return this.either(parts);
    const [x, y = x] = parts.map((part) => this.valuesOf(part));
    if (!x || !y || type === "void") return x && y;
    const last = this.operations.get(node);
    if (last?.x === x && last.y === y) return last.values;
    const found = together(last?.values, after(operator, type, parts[0].type, x, y)) as Values;
    const hasGrown = last !== undefined && found !== last.values && last.round < this.round;
    const growths = (last?.growths ?? 0) + Number(hasGrown);
    const values =
      hasGrown && growths > GROWTHS_TO_WIDEN && !BOUNDING.has(operator) ? widened(last.values, found, type) : found;
    this.operations.set(node, { x, y, values, growths, round: found === last?.values ? last.round : this.round });
    return values;
  }

  private either([test, then, otherwise]: readonly Node[]): Values | undefined {
    const outcomes = this.valuesOf(test);
    if (!outcomes) return undefined;
    const first = mayHold(outcomes) ? this.valuesOf(then) : undefined;
    return together(first, mayFail(outcomes) ? this.valuesOf(otherwise) : undefined);
  }

  private anyCase([which, ...cases]: readonly Node[]): Values | undefined {
    const picks = this.valuesOf(which);
    let values: Values | undefined;
    for (const [place, each] of cases.entries())
      if (picks && mayPick(picks, place, cases.length)) values = together(values, this.valuesOf(each));
    return values;
  }

  private throughBlock({ label, parts }: NodeOf<"block">): Values | undefined {
    let values: Values | undefined = REACHED;
    for (let i = 0; i < parts.length && values; i++) values = this.valuesOf(parts[i]);
    const left = this.exits.get(label);
    this.exits.delete(label);
    return together(values, left);
  }

  private counted({ variable, parts: [times, body] }: NodeOf<"count">): Values | undefined {
    const most = this.valuesOf(times)?.range[1];
    if (most === undefined || most <= 0) return most === undefined ? undefined : REACHED;
    this.ofVariable(variable).add(inRange(anyOf("int"), [0, most - 1]));
    this.valuesOf(body);
    return REACHED;
  }

  private called({ routine, parts, type }: NodeOf<"call">): Values | undefined {
    const given = parts.map((part) => this.valuesOf(part));
    const callee = this.calleeOf(routine);
    if (callee === undefined) {
      this.changesUnseen(this.program.writtenBy?.(routine));
      return anyOf(type);
    }
    for (const [i, { variable }] of callee.routine.parameters.entries()) this.ofVariable(variable).add(given[i]);
    if (callee.isStale && !callee.isUnderWay && this.depth < DEEPEST) this.goThrough(callee);
    return callee.result.read(this.dependent);
  }
}
