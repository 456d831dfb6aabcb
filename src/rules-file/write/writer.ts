import type { Fight } from "../../engine/api/game.js";
import { asFlag, asNumber, compile, wholeOf } from "../../engine/expression/operands.js";
import type { Program } from "../../engine/expression/program.js";
import { refuseLooseShare } from "../../engine/expression/slips.js";
import type { Expression } from "../../engine/expression/syntax.js";
import { ROLLS_TO_TELL } from "../../engine/expression/told-rolls.js";
import type { Quantity, Scope, Value } from "../../engine/expression/values.js";
import { LIMITS } from "../../limits.js";
import { type Mistake, mistakeAt } from "../../text/mistake.js";
import { grouped, ParseError } from "../../text/wording.js";
import type { Declarations } from "../read/declarations.js";
import { type Part, Reported } from "../read/part.js";

/** A sheet, a move or an entry, with its fields under their generated keys. */
export type Compiled = Record<string, unknown>;

/** What all the parts of one rules file's code share. */
export class Writer {
  /** For each key of a fighter's state, its value as a fight begins. */
  readonly state = new Map<string, (sheet: Compiled) => unknown>();
  readonly events = new Set<string>();
  readonly amounts = new Set<string>();
  private readonly keys = new Map<string, string>();
  private readonly functions = new Map<string, string>();
  private readonly pending: (() => void)[] = [];
  private readonly last: (() => void)[] = [];
  private readonly underWay: string[] = [];
  readonly used = new Set<Part>();
  /** The verbs of the steps that have been written, and "hit" if a move has a damage step. */
  readonly verbs = new Set<string>();
  readonly warnings: Mistake[] = [];

  constructor(
    readonly declared: Declarations,
    readonly program: Program,
  ) {}

  warn({ node, path }: Part, message: string): void {
    this.warnings.push(mistakeAt(node.place, path, message));
  }

  /** Writes `body` for every fighter, in or out, as `self`. Nothing in it may depend on their order. */
  eachFighter(body: () => void): void {
    this.program.block("for (let i = 0; i < fight.fighters.length; i++)", () => {
      this.program.add("const self = fight.fighters[i];");
      body();
    });
  }

  /** The key in a fighter's state for what `label` describes. */
  stateKey(label: string, start: (sheet: Compiled) => unknown = () => 0): string {
    if (!this.keys.has(label)) {
      this.keys.set(label, this.program.name());
      this.state.set(this.keys.get(label) as string, start);
    }
    return this.keys.get(label) as string;
  }

  /** The name of a function that is written once, later, so that functions can call each other. */
  routine(label: string, parameters: string, body: () => void, isLast = false): string {
    if (!this.functions.has(label)) {
      const name = this.program.name();
      this.functions.set(label, name);
      (isLast ? this.last : this.pending).push(() => this.program.define(parameters, body, name));
    }
    return this.functions.get(label) as string;
  }

  writePending(isEnd = false): void {
    if (isEnd) this.pending.push(...this.last.splice(0));
    for (let write = this.pending.shift(); write; write = this.pending.shift()) write();
  }

  /** Runs `work` with failures in a fight put down to the part's line, and mistakes reported there. Throws `Reported`. */
  at<Result>(part: Part, work: () => Result): Result {
    const { program } = this;
    if (program.isOvergrown) throw new Reported();
    const outer = program.line;
    program.line = part.node.place.line;
    try {
      return part.blame(work);
    } finally {
      program.line = outer;
    }
  }

  /** Spells out something that may use others of its kind, but not itself. */
  unfold<Result>(name: string, work: () => Result): Result {
    const { underWay } = this;
    const start = underWay.indexOf(name);
    if (start >= 0) throw new ParseError(`this goes in a circle: ${[...underWay.slice(start), name].join(" needs ")}`);
    if (underWay.length >= LIMITS.depth) throw new ParseError(`this is nested over the limit of ${LIMITS.depth} deep`);
    underWay.push(name);
    try {
      return work();
    } finally {
      underWay.pop();
    }
  }

  private read<Result>(part: Part, scope: Scope, as: (expression: Expression, scope: Scope) => Result): Result {
    return this.at(part, () => as(part.expression(), scope));
  }

  value(part: Part, scope: Scope, words?: readonly string[]): Value {
    return this.read(part, scope, (expression) => compile(expression, scope, words));
  }

  number(part: Part, scope: Scope): Quantity {
    return this.read(part, scope, asNumber);
  }

  flag(part: Part, scope: Scope): string {
    return this.read(part, scope, asFlag);
  }

  /** A variable that holds the part's value as a small whole number, which V8 passes and stores without allocating. */
  whole(part: Part, scope: Scope): string {
    return this.read(part, scope, (expression) => {
      const { program } = this;
      refuseLooseShare(expression);
      const { code, isGiven } = wholeOf(expression, scope);
      const value = program.hold(code);
      const message = (shown: unknown): string =>
        `${part.text} comes to ${grouped(Number(shown))}, which is not a whole number within ${grouped(LIMITS.damage)}`;
      if (expression.kind === "number" && Math.abs(expression.value) > LIMITS.damage)
        throw new ParseError(message(expression.value));
      // A field was held to the same limit when it was read.
      if (isGiven) return value;
      program.failIf(`(${value} | 0) !== ${value} || Math.abs(${value}) > ${LIMITS.damage}`, message, value);
      return program.hold(`${value} | 0`);
    });
  }

  /** Adds a line to a replay, with the rolls that led to it. `line` is given the values of `codes`, and may give none. */
  tell<Values extends unknown[]>(line: (...values: Values) => string | undefined, ...codes: string[]): void {
    const say = (fight: Fight, ...values: Values): void => {
      const text = line(...values);
      if (text === undefined) return;
      const rolls = ROLLS_TO_TELL.splice(0);
      fight.narrate?.(rolls.length > 0 ? `${text} (${rolls.join("; ")})` : text);
    };
    this.program.tell(`${this.program.constant(say)}(${["fight", ...codes].join(", ")});`);
  }

  /** The same, only if something was rolled. */
  tellIfRolled<Values extends unknown[]>(line: (...values: Values) => string, ...codes: string[]): void {
    this.tell((...values: Values) => (ROLLS_TO_TELL.length > 0 ? line(...values) : undefined), ...codes);
  }

  tellRolled(label: string, code: string): void {
    const isChance = /^(?:not )?chance\([^()]*\)$/i.test(label);
    this.tellIfRolled(
      (value: unknown) => `  ${isChance ? ROLLS_TO_TELL.pop() : `${label}: ${this.shown(value)}`}`,
      code,
    );
  }

  shown(value: unknown): string {
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "number" ? String(Number(value.toFixed(3))) : String(value);
  }
}
