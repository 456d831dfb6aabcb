import { onceEach } from "../../../once-each.js";
import { ParseError, quoted } from "../../../text/wording.js";
import type { NamedFormula, Resource, Status } from "../../read/declarations.js";
import { type Field, storedOf } from "../../read/fields.js";
import { Reported } from "../../read/part.js";
import { type Call, printed } from "../../read/syntax.js";
import { SETTINGS } from "../../tree/game.js";
import {
  apply,
  choice,
  constant,
  fact,
  GROUPS,
  type Group,
  logic,
  not,
  type Stored,
  type Term,
  type Variable,
  withVariables,
} from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { chartValue } from "../expressions/charts.js";
import { checkExpression } from "../expressions/expression.js";
import { checkMapCall, MAP_FUNCTION_NAMES } from "../expressions/map.js";
import { check, toNumber } from "../expressions/operands.js";
import {
  flag,
  inSeconds,
  type List,
  type Members,
  quantity,
  type Scope,
  type Value,
  variableFor,
  within,
  withValues,
} from "../expressions/values.js";
import type { Checker } from "./checker.js";
import { squareValue } from "./map.js";
import { readOf } from "./reads.js";
import type { Stats } from "./stats.js";

/** `of` is the fighter or the entry whose name it is, and `from` the scope in which it is written. */
export type Reader = (of: Term, from: Scope, outermost: Scope) => Value;

/** Some names. `reader` takes one in lower case. */
export interface Readers {
  names(): readonly string[];
  reader(name: string): Reader | undefined;
}

export interface RulesScope extends Scope {
  knows(name: string): boolean;
}

/** Why some names are not known everywhere. */
const ELSEWHERE = new Map([
  ["target", "there is no target here"],
  ["move", "no move is being made here"],
  ["it", '"it" is known only in a step with to:, an aim, and functions such as count(enemies, it.life < 10)'],
  ...["source", "stacks", "amount"].map((name) => [name, `"${name}" is known only in a status`] as const),
]);

type Member = (of: Term) => Value;

export const fieldOf = (field: Stored, record: Term): Term => ({ kind: "field", field, parts: [record] });
export const sheetOf = (fighter: Term): Term => fact("sheet", fighter);
const whole = (term: Term): Value => quantity(term, true);

/** The names that a rules file's expressions may use. */
export class Names {
  readonly words: readonly string[];
  readonly statuses: readonly string[];
  readonly basicMoves: readonly string[];
  readonly stats: Stats;
  readonly ofFighter: Readers;
  readonly ofFight: Readers;
  private readonly everywhere: Readers;
  private readonly formulas: ReadonlyMap<string, NamedFormula>;
  private readonly functions: readonly string[];
  private readonly fieldsByName = onceEach(
    (fields: readonly Field[]) => new Map(fields.map((field) => [field.name.toLowerCase(), field])),
  );

  /** Stats and names need each other. */
  constructor(
    private readonly checker: Checker,
    statsWith: (names: Names) => Stats,
  ) {
    const { everyField, charts, reactions, statuses, basicMoves, formulas, settings } = checker.declared;
    const inCharts = [...charts.values()].flatMap(({ cells }) =>
      [...new Set(cells)].filter((cell) => typeof cell === "string"),
    );
    this.statuses = statuses.map(({ name }) => name);
    this.basicMoves = basicMoves.map(({ name }) => name);
    const named = [...reactions.map(({ name }) => name), ...this.statuses];
    this.words = [...new Set(["none", ...everyField.flatMap(({ words }) => words), ...inCharts, ...named])];
    for (const word of this.words) checker.words.numberOf(word);
    this.formulas = new Map(formulas.map((formula) => [formula.name.toLowerCase(), formula]));
    this.functions = ["base", ...(checker.declared.map ? MAP_FUNCTION_NAMES : []), ...formulas.map(({ name }) => name)];
    this.stats = statsWith(this);
    this.ofFighter = this.listed(this.readersOfFighter());
    this.ofFight = this.listed([
      ["self", (self) => this.fighter(self)],
      ["round", () => this.passing(whole(fact("round")))],
      ...(checker.declared.turns.clock ? [["time", () => this.passing(inSeconds(fact("now")))] as const] : []),
      ["encounter", () => whole(fact("encounter"))],
    ]);
    this.everywhere = this.listed([
      ["rules", (self) => this.entry(settings, fieldOf(SETTINGS, sheetOf(self)), self)],
      ...[...charts].map(([name, chart]): [string, Reader] => [name, () => chartValue(chart)]),
      ...formulas.map((each): [string, Reader] => [
        each.name,
        (_, from, outermost) => this.formula(each, [], from, outermost),
      ]),
    ]);
  }

  /** For a value that changes just because time passes. */
  private passing(value: Value): Value {
    this.checker.verbs.add("time");
    return value;
  }

  /** Of two with one name, the first is meant. */
  listed(readers: readonly (readonly [name: string, read: Reader])[]): Readers {
    const byName = new Map(readers.map(([name, read]) => [name.toLowerCase(), read] as const).reverse());
    return { names: () => readers.map(([name]) => name), reader: (name) => byName.get(name) };
  }

  /** The use of a name whose declaration has a mistake is not reported too. */
  private unlessFaulty<Found>(name: string, found: Found | undefined): Found | undefined {
    if (found === undefined && this.checker.declared.faulty.has(name)) throw new Reported();
    return found;
  }

  private members(names: Members["names"], find: (name: string) => Member | undefined): Members {
    return { names, get: (name, of) => this.unlessFaulty(name, find(name))?.(of) };
  }

  /** The value of a field of a record that is the fighter `owner`'s. */
  field(field: Field, record: Term, owner: Term): Value {
    const term = fieldOf(storedOf(field), record);
    return field.isList
      ? { type: "list", term, item: (item) => this.item(field, item, owner) }
      : this.item(field, term, owner);
  }

  private item({ type, words, table }: Field, term: Term, owner: Term): Value {
    switch (type) {
      case "flag":
        return flag(term);
      case "dice":
        return { type, term, owner };
      case "word":
      case "status":
        return { type: "word", term, words };
      case "entry":
        return this.entry(this.checker.declared.tables.get(table) ?? [], term, owner);
      case "move":
        return this.move(term, owner);
      case "archetype":
        return { type: "entry", term, owner };
      default:
        return {
          ...quantity(term, type === "whole"),
          isGiven: true,
          isPercent: type === "percent",
          isTime: type === "time",
        };
    }
  }

  private entry(fields: readonly Field[], term: Term, owner: Term): Value {
    const { checker } = this;
    const member = (name: string): Member | undefined => {
      const field = this.fieldsByName(fields).get(name);
      if (field === undefined) return undefined;
      checker.used.add(field.part);
      checker.reads.note(readOf("field", name));
      return (of) => this.field(field, of, owner);
    };
    const isMove = fields === checker.declared.moveFields;
    const members = this.members(() => fields.map(({ name }) => name), member);
    return { type: "entry", term, owner, isMove, known: isMove ? this.basicMoves : [], members };
  }

  move(term: Term, mover: Term): Value {
    return this.entry(this.checker.declared.moveFields, term, mover);
  }

  /** What the expressions of a status can read of it. */
  ofStatus(held: Term): [string, Reader][] {
    return [
      ["stacks", () => whole(fact("stacks", held))],
      ["amount", () => whole(fact("amount", held))],
      ["source", () => this.fighter(fact("source", held))],
    ];
  }

  /** Its stacks, which are 0 if the fighter does not have it. */
  private status({ has }: Status, held: Term): Value {
    const parts = [
      "turns",
      ...(has.amount || has.absorbs ? (["amount"] as const) : []),
      ...(this.checker.declared.turns.clock ? (["left"] as const) : []),
    ] as const;
    const member = (name: string): Member | undefined => {
      const part = parts.find((each) => each === name);
      if (part === "left") return () => this.passing(inSeconds(fact("timeLeft", ...held.parts)));
      return part && (() => whole(fact(part, held)));
    };
    return { ...whole(fact("stacks", held)), members: this.members(() => parts, member) };
  }

  /** `place` stands for the one that it has now. */
  fighter(term: Term, place?: Term, mayBeNone = false): Value {
    const { ofFighter } = this;
    const member = (name: string): Member | undefined => {
      const read = ofFighter.reader(name) as Member | undefined;
      if (read && mayBeNone) return (of) => read(this.someone(of, `so it has no ${name}`));
      if (name !== "place" || place === undefined) return read;
      this.checker.verbs.add("settled place");
      return () => whole(place);
    };
    const members = this.members(() => [...new Set(ofFighter.names())], member);
    return { type: "fighter", term, mayBeNone, members };
  }

  /** Stops the run if the fighter is none. */
  someone(fighter: Term, trouble: string): Term {
    const failure = this.checker.failure(() => `a fighter here is none, ${trouble}; test for that first`);
    return within(quantity(fighter, true), 1, Number.POSITIVE_INFINITY, failure);
  }

  group(group: Group, of: Term): List {
    return { type: "list", term: of, group, item: (item, mayBeNone) => this.fighter(item, undefined, mayBeNone) };
  }

  pile(place: number, of: Term): List {
    const pile = fact("pile", constant(place), of);
    return { type: "list", term: fact("cards", pile), pile, item: (item) => this.move(item, of) };
  }

  /** The settings that its terrain may read are those of the `owner`. */
  square(term: Term, owner: Term): Value {
    return squareValue(this.checker, term, () => this.scope(owner, [], false));
  }

  private readersOfFighter(): [string, Member][] {
    const { declared, words, reads } = this.checker;
    const side = (of: Term): Term =>
      choice(fact("isOnSideA", of), ...["a", "b"].map((word) => constant(words.numberOf(word))));
    const resource = ({ name, type }: Resource, place: number, of: Term): Value => {
      const term = fact("resource", constant(place), of);
      reads.note(readOf("resource", name));
      return type === "fighter" ? this.fighter(term, undefined, true) : type === "flag" ? flag(term) : whole(term);
    };
    const counted = (name: "life" | "maxLife" | "lifePercent" | "place" | "summons" | "gauge"): [string, Member] => [
      name,
      (of) => whole(fact(name, of)),
    ];
    const ofBench: [string, Member][] = [
      ["benched", (of) => flag(fact("benched", of))],
      ["bench", (of) => this.group("bench", of)],
    ];
    const ofMap: [string, Member][] = [
      ["square", (of) => this.square(fact("square", of), of)],
      ["walked", (of) => whole(fact("walked", of))],
    ];
    const ofClock: [string, Member][] = [
      ["casting", (of) => this.move(fact("casting", of), of)],
      ["castLeft", (of) => this.passing(inSeconds(fact("castLeft", of)))],
    ];
    const plan: [string, Member] = ["move", (of) => this.move(fact("plan", of), of)];
    return [
      counted("life"),
      ...declared.resources.map((each, i): [string, Member] => [each.name, (of) => resource(each, i, of)]),
      ...declared.lists.map((name, i): [string, Member] => [
        name,
        (of) => ({ type: "pool", term: fact("list", constant(i), of), isKept: true }),
      ]),
      ...declared.piles.map(({ name }, i): [string, Member] => [name, (of) => this.pile(i, of)]),
      ...[declared.pattern ?? []]
        .flat()
        .map(({ name }): [string, Member] => [name, (of) => this.move(fact("nextMove", of), of)]),
      ...this.stats.names.map((name): [string, Member] => [name, (of) => this.stats.current(name, of)]),
      ...declared.statuses.map((each, i): [string, Member] => [
        each.name,
        (of) => this.status(each, fact("status", constant(i), of)),
      ]),
      counted("maxLife"),
      counted("lifePercent"),
      [
        "out",
        (of) => flag(declared.has.bench ? logic("and", fact("out", of), not(fact("benched", of))) : fact("out", of)),
      ],
      ...(declared.has.bench ? ofBench : []),
      ...(declared.map ? ofMap : []),
      ...(declared.turns.clock ? ofClock : []),
      ["side", (of) => ({ type: "word", term: side(of), words: ["a", "b"] })],
      counted("place"),
      ["summoned", (of) => flag(apply("!=", fact("summoner", of), constant(0)))],
      counted("summons"),
      counted("gauge"),
      ...(declared.turns.chooseFirst ? [plan] : []),
      ...GROUPS.map((name): [string, Member] => [name, (of) => this.group(name, of)]),
      ["moves", (of) => ({ type: "list", term: fact("moves", of), item: (item) => this.move(item, of) })],
    ];
  }

  /** The scope in a fight, in which plain names are those of the fighter `self`. */
  inFight(self: Term, more: readonly Readers[] = [], mayRoll = true, fighters?: Scope["fighters"]): RulesScope {
    return this.scope(self, [...more, this.ofFighter, this.ofFight], mayRoll, fighters);
  }

  /** `own` and what is known everywhere: settings, charts and formulas. */
  scope(self: Term, own: readonly Readers[], mayRoll: boolean, fighters = (): readonly Term[] => [self]): RulesScope {
    const all = [...own, this.everywhere];
    const readerOf = (name: string): Reader | undefined => all.find((each) => each.reader(name))?.reader(name);
    const scope: RulesScope = {
      checking: this.checker,
      check: checkExpression,
      mayRoll,
      fighters,
      needsFight() {},
      words: this.words,
      knows: (name) => readerOf(name.toLowerCase()) !== undefined,
      find: (name, from = scope) => this.unlessFaulty(name, readerOf(name))?.(self, from, scope),
      names: () => [...new Set(all.flatMap((each) => each.names()))],
      functions: this.functions,
      unknown(name) {
        if (ELSEWHERE.has(name.toLowerCase())) throw new ParseError(ELSEWHERE.get(name.toLowerCase()));
        return `unknown name ${quoted(name)}`;
      },
      call: (call, inner) => this.call(call, inner, scope, self),
    };
    return scope;
  }

  private call(call: Call, scope: Scope, outermost: Scope, self: Term): Value | undefined {
    const { name, parts } = call;
    const formula = this.formulas.get(name.toLowerCase());
    if (formula && formula.parameters.length > 0) {
      const held: [Variable, Term][] = [];
      const given = parts.map((part): Value => {
        const value = check(part, scope);
        const settled = value.type === "dice" ? toNumber(value, part, scope) : value;
        const term = settled.term.kind === "variable" ? settled.term : variableFor(settled);
        if (term !== settled.term) held.push([term, settled.term]);
        if (settled.type === "word") return { ...settled, term, isOpen: true };
        return settled.type === "number" ? quantity(term, settled.isWhole) : { ...settled, term };
      });
      const value = this.formula(formula, given, scope, outermost);
      return { ...value, term: withVariables(held, value.term) };
    }
    const { map } = this.checker.declared;
    if (name.toLowerCase() !== "base") return map && checkMapCall(call, scope, self, map.grid);
    const [, owner, stat = ""] = /^(?:(.*)\.)?(.*)$/.exec(printed(parts[0])) ?? [];
    const known = wordIn(this.stats.names, stat);
    const of =
      owner === undefined || parts[0].kind !== "name" ? undefined : check({ kind: "name", name: owner }, scope);
    if (parts.length > 1 || known === undefined || (owner !== undefined && of?.type !== "fighter"))
      throw new ParseError("base() takes one stat; write it like base(attack) or base(target.armor)");
    const mayBeNone = of?.type === "fighter" && of.mayBeNone;
    return this.stats.base(known, mayBeNone ? this.someone(of.term, `so it has no ${known}`) : (of?.term ?? self));
  }

  /** A formula is spelled out where it is used, and sees the names that are known there. */
  private formula(
    { name, parameters, part }: NamedFormula,
    given: readonly Value[],
    scope: Scope,
    outermost: Scope,
  ): Value {
    const { checker } = this;
    if (given.length !== parameters.length)
      throw new ParseError(`write this formula as ${name}(${parameters.join(", ")})`);
    checker.used.add(part);
    // A parameter of the formula that uses this one must not stand in for a stat of the same name.
    const find: Scope["find"] = (name, from) =>
      (name === "it" ? undefined : outermost.find(name, from)) ?? scope.find(name, from);
    const inner = withValues(
      { ...scope, find },
      parameters.map((parameter, i) => [parameter, given[i]]),
    );
    return checker.unfold(name, () => checker.value(part, inner));
  }
}
