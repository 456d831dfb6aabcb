import { compileExpression } from "../../engine/expression/compile.js";
import { compile, toNumber } from "../../engine/expression/operands.js";
import { type Call, printed } from "../../engine/expression/syntax.js";
import {
  eachOf,
  flag,
  GROUPS,
  groupOf,
  type List,
  type Members,
  quantity,
  type Scope,
  type Value,
  withValues,
} from "../../engine/expression/values.js";
import { ParseError, quoted } from "../../text/wording.js";
import type { NamedFormula, Resource, Status } from "../read/declarations.js";
import type { Field } from "../read/fields.js";
import { Reported } from "../read/part.js";
import type { Stats } from "./stats.js";
import type { HeldStatus } from "./statuses/state.js";
import type { Writer } from "./writer.js";

export type Readers = readonly (readonly [name: string, read: (from?: Scope) => Value])[];

/** What the expressions of a status can read of it. */
type StatusReading = Pick<HeldStatus, "stacks" | "amount" | "source">;

/** Why some names are not known everywhere. */
const ELSEWHERE = new Map([
  ["target", "there is no target here"],
  ["move", "no move is being made here"],
  ["it", '"it" is known only in a step with to:, an aim, and functions such as count(enemies, it.life < 10)'],
  ...["source", "stacks", "amount"].map((name) => [name, `"${name}" is known only in a status`] as const),
]);

/** The names that a rules file's expressions may use, as code. */
export class Names {
  /** Set once, since stats and names need each other. */
  stats!: Stats;
  readonly words: readonly string[];

  constructor(private readonly writer: Writer) {
    const { everyField, charts, reactions, statuses } = writer.declared;
    const inCharts = [...charts.values()].flatMap(({ cells }) => cells.filter((cell) => typeof cell === "string"));
    const named = [...reactions, ...statuses].map(({ name }) => name);
    this.words = [...new Set(["none", ...everyField.flatMap(({ words }) => words), ...inCharts, ...named])];
  }

  members(readers: Readers): Members & { get: Scope["find"] } {
    return {
      names: () => [...new Set(readers.map(([name]) => name))],
      get: (name: string, from?: Scope) => {
        const read = readers.find(([each]) => each.toLowerCase() === name)?.[1];
        if (read === undefined && this.writer.declared.faulty.has(name)) throw new Reported();
        return read?.(from);
      },
    };
  }

  /** The field's value, which `code` reads. */
  field(field: Field, code: string): Value {
    if (field.isList) return { type: "list", code, item: (item) => this.field({ ...field, isList: false }, item) };
    switch (field.type) {
      case "flag":
      case "dice":
        return { type: field.type, code };
      case "word":
      case "status":
        return { type: "word", code, words: field.words };
      case "entry":
        return this.entry(this.writer.declared.tables.get(field.table) ?? [], code);
      case "archetype":
        return { type: "entry", code };
      default:
        return { ...quantity(code, field.type === "whole"), isGiven: true, isPercent: field.type === "percent" };
    }
  }

  entry(fields: readonly Field[], code: string): Value {
    const read = (field: Field): Value => {
      this.writer.used.add(field.part);
      return this.field(field, `${code}.${field.key}`);
    };
    const readers = fields.map((field) => [field.name, () => read(field)] as const);
    const { moveFields, basicMoves } = this.writer.declared;
    const known = fields === moveFields ? basicMoves.map(({ name }) => name) : [];
    return { type: "entry", code, known, members: this.members(readers) };
  }

  /** `code` is a move in play. */
  move(code: string): Value {
    return this.entry(this.writer.declared.moveFields, `${code}.sheet`);
  }

  resource({ key }: Resource, fighter: string): string {
    return `${fighter}.state.${this.writer.stateKey(key, (sheet) => sheet[`${key}start`])}`;
  }

  /** A status has `turns` left, which is 0 if the fighter does not have it. */
  status(
    { key }: Status,
    fighter: string,
    what: "turns" | "stacks" | "amount" | "source" | "credit" | "is shared" | "order" | "spared turn",
  ): string {
    const start = what === "source" || what === "credit" ? () => undefined : undefined;
    return `${fighter}.state.${this.writer.stateKey(`${key} ${what}`, start)}`;
  }

  stacks(status: Status, fighter: string): Value {
    const has = `(${this.status(status, fighter, "turns")} > 0 ? 1 : 0)`;
    return quantity(status.mostStacks > 1 ? this.status(status, fighter, "stacks") : has, true);
  }

  held(status: Status, bearer: string): StatusReading & { status: Status } {
    return {
      status,
      stacks: () => this.stacks(status, bearer).code,
      amount: () => this.status(status, bearer, "amount"),
      source: () => this.status(status, bearer, "source"),
    };
  }

  ofStatus({ stacks, amount, source }: StatusReading): Readers {
    return [
      ["stacks", () => quantity(stacks(), true)],
      ["amount", () => quantity(amount(), true)],
      ["source", () => this.fighter(source())],
    ];
  }

  statusParts(status: Status, fighter: string): Readers {
    const parts = status.has.amount || status.has.absorbs ? (["turns", "amount"] as const) : (["turns"] as const);
    return parts.map((what) => [what, () => quantity(this.status(status, fighter, what), true)]);
  }

  /** The move that a fighter chose at the start of the round. */
  plan(fighter: string): string {
    return `${fighter}.state.${this.writer.stateKey("plan", () => undefined)}`;
  }

  fighter(code: string, place?: () => string): Value {
    return { type: "fighter", code, members: this.members(this.readersOf(code, place)) };
  }

  group(name: string, of: string): List | undefined {
    return groupOf(name, of, (code) => this.fighter(code));
  }

  /** How many of the fighter's team are in, and pass the test. */
  private countInTeam(fighter: string, test: (other: string) => string): string {
    const { program } = this.writer;
    const count = program.hold("0");
    eachOf(this.group("team", fighter) as List, program, ({ code }) => program.add(`if (${test(code)}) ${count}++;`));
    return count;
  }

  place(fighter: string): string {
    return `(${this.countInTeam(fighter, (other) => `${other}.place < ${fighter}.place`)} + 1)`;
  }

  readersOf(code: string, place = (): string => this.place(code)): Readers {
    const { declared, program } = this.writer;
    const planned = (): Value => {
      const none = `${code}.sheet.noMove`;
      return this.entry(declared.moveFields, `(${this.plan(code)} === undefined ? ${none} : ${this.plan(code)}.sheet)`);
    };
    const side = `(${code}.side === "a" ? ${program.word("a")} : ${program.word("b")})`;
    return [
      ["life", () => quantity(`${code}.life`, true)],
      ...declared.resources.map((each) => [each.name, () => quantity(this.resource(each, code), true)] as const),
      ...this.stats.names.map((name) => [name, () => this.stats.current(name, code)] as const),
      ...declared.statuses.map((each) => {
        const read = (): Value => ({ ...this.stacks(each, code), members: this.members(this.statusParts(each, code)) });
        return [each.name, read] as const;
      }),
      ["maxLife", () => quantity(`${code}.maxLife`, true)],
      ["lifePercent", () => quantity(`(((100 * ${code}.life) / ${code}.maxLife) | 0)`, true)],
      ["out", () => flag(`${code}.isOut`)],
      ["side", () => ({ type: "word", code: side, words: ["a", "b"] })],
      ["place", () => quantity(place(), true)],
      ["summoned", () => flag(`(${code}.summoner !== undefined)`)],
      [
        "summons",
        () =>
          quantity(
            this.countInTeam(code, (other) => `${other}.summoner === ${code}`),
            true,
          ),
      ],
      ["gauge", () => quantity(`Math.floor(${code}.gauge)`, true)],
      ...(declared.turns.chooseFirst ? [["move", planned] as const] : []),
      ...GROUPS.map((name) => [name, () => this.group(name, code) as Value] as const),
    ];
  }

  /** The scope in a fight, in which plain names are those of the fighter `self`. */
  inFight(self: string, more: Readers = [], mayRoll = true): Scope {
    const readers: Readers = [
      ...more,
      ...this.readersOf(self),
      ["self", () => this.fighter(self)],
      ["round", () => quantity("fight.round", true)],
      ["encounter", () => quantity("fight.encounter", true)],
    ];
    return this.scope(readers, `${self}.sheet`, mayRoll);
  }

  /** `readers` and what is known everywhere: settings, charts and formulas. */
  scope(readers: Readers, sheet: string, mayRoll: boolean): Scope {
    const { declared, program } = this.writer;
    const members = this.members([
      ...readers,
      ["rules", () => this.entry(declared.settings, `${sheet}.rules`)],
      ...[...declared.charts].map(
        ([name, chart]) => [name, (): Value => ({ type: "chart", code: "0", chart, depth: 0 })] as const,
      ),
      ...declared.formulas.map(
        (formula) => [formula.name, (from: Scope = scope) => this.formula(formula, [], from, scope)] as const,
      ),
    ]);
    const scope: Scope = {
      program,
      compile: compileExpression,
      dice: mayRoll ? "fight.dice" : undefined,
      words: this.words,
      find: members.get,
      names: members.names,
      functions: ["base", ...declared.formulas.map(({ name }) => name)],
      unknown(name) {
        if (ELSEWHERE.has(name.toLowerCase())) throw new ParseError(ELSEWHERE.get(name.toLowerCase()));
        return `unknown name ${quoted(name)}`;
      },
      call: (call, inner) => this.call(call, inner, scope, sheet),
    };
    return scope;
  }

  private call({ name, parts }: Call, scope: Scope, outermost: Scope, sheet: string): Value | undefined {
    const formula = this.writer.declared.formulas.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (formula && formula.parameters.length > 0) {
      const given = parts.map((part) => {
        const value = compile(part, scope);
        const settled = value.type === "dice" ? toNumber(value, part, scope) : value;
        if (settled.type === "word") return { ...settled, isOpen: true as const };
        return settled.type === "number" ? quantity(scope.program.hold(settled.code), settled.isWhole) : settled;
      });
      return this.formula(formula, given, scope, outermost);
    }
    if (name.toLowerCase() !== "base") return undefined;
    const [, owner, stat = ""] = /^(?:(.*)\.)?(.*)$/.exec(printed(parts[0])) ?? [];
    const known = this.stats.names.find((each) => each.toLowerCase() === stat.toLowerCase());
    const of =
      owner === undefined || parts[0].kind !== "name" ? undefined : compile({ kind: "name", name: owner }, scope);
    if (parts.length > 1 || known === undefined || (owner !== undefined && of?.type !== "fighter"))
      throw new ParseError("base() takes one stat; write it like base(attack) or base(target.armor)");
    return this.stats.base(known, of ? `${of.code}.sheet` : sheet);
  }

  /** A formula is spelled out where it is used, and sees the names that are known there. */
  private formula(
    { name, parameters, part }: NamedFormula,
    given: readonly Value[],
    scope: Scope,
    outermost: Scope,
  ): Value {
    const { writer } = this;
    if (given.length !== parameters.length)
      throw new ParseError(`write this formula as ${name}(${parameters.join(", ")})`);
    writer.used.add(part);
    // A parameter of the formula that uses this one must not stand in for a stat of the same name.
    const find: Scope["find"] = (name, from) =>
      (name === "it" ? undefined : outermost.find(name, from)) ?? scope.find(name, from);
    const inner = withValues(
      { ...scope, find },
      parameters.map((parameter, i) => [parameter, given[i]]),
    );
    return writer.unfold(name, () => writer.value(part, inner));
  }
}
