import { freshId } from "../build.js";
import { NO_LABEL, type Node, type NodeOf, type Routine, type Type } from "../form.js";
import type { Layout } from "../layout.js";
import { Bytes } from "./bytes.js";
import { CODE, LOAD, laneAt, OPERATORS, STORE, TYPE } from "./opcodes.js";

/** The numbers by which a module knows its routines and their signatures. */
export interface Indexes {
  routine(name: string): number;
  signature(parameters: readonly Node[], result: Type): number;
}

/** Whether it is a test that is made of others. */
function isCompound(test: Node): boolean {
  if (test.kind !== "operation") return test.kind === "if" || test.kind === "block";
  return test.operator === "select" || (test.operator === "not" && isCompound(test.parts[0]));
}

/** The code of one routine. */
export class Body {
  private readonly code = new Bytes();
  private readonly locals: Type[] = [];
  private readonly places = new Map<number, number>();
  /** The locals in use, from the outermost block in, and those that are free again. */
  private readonly taken: number[] = [];
  private readonly free: Record<Type, number[]> = { int: [], real: [], lanes: [], void: [] };
  /** The label of each block, loop and `if` that is open. */
  private readonly open: number[] = [];
  /** For a block that is a test, where its value leads. */
  private readonly tested = new Map<number, [yes: number, no: number]>();

  constructor(
    private readonly layout: Layout,
    private readonly indexes: Indexes,
  ) {}

  encode({ parameters, body, type }: Routine): Uint8Array {
    for (const { variable } of parameters) this.places.set(variable.id, this.take(variable.type));
    this.as(type, body);
    const bytes = new Bytes();
    bytes.each(this.locals.slice(parameters.length), (local) => bytes.byte(1).byte(TYPE[local]));
    return bytes.all(this.code.written).byte(CODE.end).written;
  }

  private take(type: Type): number {
    const place = this.free[type].pop() ?? this.locals.push(type) - 1;
    this.taken.push(place);
    return place;
  }

  private release(kept: number): void {
    for (const place of this.taken.splice(kept)) this.free[this.locals[place]].push(place);
  }

  /** A `void` node stands where a value is wanted only if its end is never reached. */
  private as(type: Type, node: Node): void {
    this.node(node);
    if (node.type !== type) this.code.byte(type === "void" ? CODE.drop : CODE.unreachable);
  }

  private begin(code: number, type: Type, label = NO_LABEL): void {
    this.code.byte(code).byte(TYPE[type]);
    this.open.push(label);
  }

  private end(): void {
    this.code.byte(CODE.end);
    this.open.pop();
  }

  private local(code: number, place: number | undefined): Bytes {
    if (place === undefined) throw new TypeError("a variable is used, and was never declared");
    return this.code.byte(code).unsigned(place);
  }

  private node(node: Node): unknown {
    const { code } = this;
    const { type, parts } = node;
    switch (node.kind) {
      case "number":
        return type === "int" ? code.byte(CODE.int).signed(node.value) : code.byte(CODE.real).real(node.value);
      case "known":
        throw new TypeError(`${node.name} was not filled in`);
      case "variable":
        return this.local(CODE.get, this.places.get(node.id));
      case "let":
      case "set":
        this.node(parts[0]);
        if (node.kind === "let") this.places.set(node.variable.id, this.take(node.variable.type));
        return this.local(CODE.set, this.places.get(node.variable.id));
      case "load":
      case "store":
        return this.access(node);
      case "operation":
        return this.operation(node);
      case "if":
        return this.branches(node);
      case "switch":
        return this.cases(node);
      case "block":
        return this.block(node);
      case "leave": {
        const ways = this.tested.get(node.label);
        if (ways) return this.jumpBy(parts[0], ...ways);
        for (const part of parts) this.node(part);
        return this.jump(CODE.jump, node.label);
      }
      case "loop":
        this.begin(CODE.loop, "void");
        this.as("void", parts[0]);
        code.byte(CODE.jump).byte(0);
        return this.end();
      case "count":
        return this.count(node);
      case "call":
        for (const part of parts) this.node(part);
        return code.byte(CODE.call).unsigned(this.indexes.routine(node.routine));
      case "dispatch":
        for (const part of parts) this.node(part);
        return code
          .byte(CODE.dispatch)
          .unsigned(this.indexes.signature(parts.slice(0, -1), type))
          .byte(0);
    }
  }

  /** A number that is added to the address goes into the instruction. */
  private access({ kind, type, field, parts: [address, value] }: NodeOf<"load" | "store">): void {
    const [base, more] = address.kind === "operation" && address.operator === "+" ? address.parts : [];
    const isApart = more?.kind === "number" && more.value >= 0;
    this.node(isApart ? base : address);
    if (kind === "store") this.node(value);
    const offset = this.layout.offsetOf(field) + (isApart ? more.value : 0);
    this.code.all(kind === "load" ? LOAD[type] : STORE[value.type]).unsigned(offset);
  }

  private operation({ operator, parts }: NodeOf<"operation">): void {
    const { code } = this;
    if (operator === "select" || operator === "stop") {
      for (const place of operator === "select" ? [1, 2, 0] : []) this.node(parts[place]);
      code.byte(operator === "select" ? CODE.select : CODE.unreachable);
      return;
    }
    for (const part of parts) this.node(part);
    const codes = OPERATORS[parts[0].type][operator];
    if (codes) code.all(codes);
    else if (operator === "min" || operator === "max") this.extremeInt(operator === "min" ? "<" : ">");
    else if (operator === "sumOfLanes") this.sumOfLanes();
    else throw new TypeError(`there is no ${operator} for the type ${parts[0].type}`);
  }

  private sumOfLanes(): void {
    const kept = this.taken.length;
    const [held, add] = [this.take("lanes"), OPERATORS.real["+"] as number[]];
    this.local(CODE.set, held);
    for (const place of [0, 1, 2, 3])
      this.local(CODE.get, held).all([...laneAt(place), ...(place % 2 === 1 ? add : [])]);
    this.code.all(add);
    this.release(kept);
  }

  /** WebAssembly has no least or greatest of two ints. */
  private extremeInt(better: "<" | ">"): void {
    const kept = this.taken.length;
    const [x, y] = [this.take("int"), this.take("int")];
    this.local(CODE.set, y);
    this.local(CODE.setAndGet, x);
    for (const place of [y, x, y]) this.local(CODE.get, place);
    this.code.all(OPERATORS.int[better] as number[]).byte(CODE.select);
    this.release(kept);
  }

  private branches({ type, parts: [test, then, otherwise] }: Node): void {
    const hasOtherwise = otherwise.kind !== "block" || otherwise.parts.length > 0;
    if (!isCompound(test)) {
      this.node(test);
      this.begin(CODE.if, type);
      this.as(type, then);
      if (hasOtherwise) this.code.byte(CODE.else);
      if (hasOtherwise) this.as(type, otherwise);
      this.end();
      return;
    }
    const [end, no, yes] = [freshId(), freshId(), freshId()];
    this.begin(CODE.block, type, end);
    this.begin(CODE.block, "void", no);
    this.begin(CODE.block, "void", yes);
    this.jumpBy(test, yes, no);
    this.end();
    this.as(type, then);
    this.jump(CODE.jump, end);
    this.end();
    this.as(type, otherwise);
    this.end();
  }

  private jump(code: number, label: number): void {
    this.code.byte(code).unsigned(this.open.length - 1 - this.open.lastIndexOf(label));
  }

  /** Leaves one block if the test holds, and another if not. The parts of a test jump there at once, and make no flag. */
  private jumpBy(test: Node, yes: number, no: number): void {
    const { parts } = test;
    if (test.kind === "number") this.jump(CODE.jump, test.value ? yes : no);
    else if (test.type === "void") this.node(test);
    else if (!isCompound(test)) {
      this.node(test);
      this.jump(CODE.jumpIf, yes);
      this.jump(CODE.jump, no);
    } else if (test.kind === "block") {
      const kept = this.taken.length;
      this.tested.set(test.label, [yes, no]);
      for (const part of parts.slice(0, -1)) this.as("void", part);
      this.jumpBy(parts[parts.length - 1], yes, no);
      this.release(kept);
    } else if (parts.length === 1) this.jumpBy(parts[0], no, yes);
    else {
      const [then, otherwise] = parts
        .slice(1)
        .map((part) => (part.kind === "number" ? (part.value ? yes : no) : freshId()));
      const arms = (
        [
          [parts[2], otherwise],
          [parts[1], then],
        ] as const
      ).filter(([part]) => part.kind !== "number");
      for (const [, label] of arms) this.begin(CODE.block, "void", label);
      this.jumpBy(parts[0], then, otherwise);
      for (const [part] of arms.reverse()) {
        this.end();
        this.jumpBy(part, yes, no);
      }
    }
  }

  /** A jump out of the n-th block from the inside lands on the n-th case. */
  private cases({ type, parts: [which, ...cases] }: Node): void {
    const { code } = this;
    this.begin(CODE.block, type);
    for (const _ of cases) this.begin(CODE.block, "void");
    this.node(which);
    code.byte(CODE.jumpByTable).unsigned(cases.length - 1);
    for (const place of cases.keys()) code.unsigned(place);
    for (const [place, each] of cases.entries()) {
      this.end();
      this.as(type, each);
      code.byte(CODE.jump).unsigned(cases.length - 1 - place);
    }
    this.end();
  }

  private block({ type, label, parts }: NodeOf<"block">): void {
    const kept = this.taken.length;
    if (label !== NO_LABEL) this.begin(CODE.block, type, label);
    for (let i = 0; i < parts.length; i++) this.as(i === parts.length - 1 ? type : "void", parts[i]);
    if (label !== NO_LABEL) this.end();
    this.release(kept);
  }

  private count({ variable, parts: [times, body] }: NodeOf<"count">): void {
    const { code } = this;
    const { int } = OPERATORS as Record<string, Record<string, number[]>>;
    this.node(times);
    const kept = this.taken.length;
    const [end, place] = [this.take("int"), this.take("int")];
    this.places.set(variable.id, place);
    this.local(CODE.setAndGet, end).byte(CODE.int).signed(0);
    this.local(CODE.setAndGet, place).all(int[">"]);
    this.begin(CODE.if, "void");
    this.begin(CODE.loop, "void");
    this.as("void", body);
    this.local(CODE.get, place).byte(CODE.int).signed(1).all(int["+"]);
    this.local(CODE.setAndGet, place);
    this.local(CODE.get, end).all(int["<"]);
    code.byte(CODE.jumpIf).byte(0);
    this.end();
    this.end();
    this.release(kept);
  }
}
