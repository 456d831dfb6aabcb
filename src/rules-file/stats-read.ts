import type { WrittenArchetype } from "../engine/api/definition.js";
import { parseExpression } from "../engine/expression/parse.js";
import { type Expression, isComparison, partsOf } from "../engine/expression/syntax.js";
import { wordIn } from "../engine/expression/values.js";
import { ParseError } from "../text/wording.js";
import type { Declarations } from "./read/declarations.js";
import type { Field } from "./read/fields.js";
import type { Part } from "./read/part.js";

type Data = Readonly<Record<string, unknown>>;

/** Something that a rule may read, as its kind and its name in lower case. Derived stats and formulas count as stats. */
type Key = `${Kind} ${string}`;
type Kind = "stat" | "resource" | "field" | "procedure";

/** The names in an expression that are no fighter's own, by their lower case. */
type Bound = ReadonlyMap<string, "entry" | "other">;

/** The values of these keys are names and notes, or go only into the report. */
const IDLE_KEYS = ["description", "as", "by", "to", "use", "react", "count", "countdown", "among", "restore"];
/** The keys under these are the designer's names. */
const ASSIGNING_KEYS = ["let", "set", "gain", "lose", "change"];

/** Finds the stats that can change how a fight goes: those that a rule reads, or that something read is made from. */
export class StatsRead {
  /** What the rules read outright. */
  private readonly roots: ReadonlySet<Key>;
  /** What else is read, once the key is. */
  private readonly behind = new Map<Key, Key[]>();
  /** What each plain name means. A resource hides the stat of its name. */
  private readonly meanings = new Map<string, Key>();
  private readonly fieldsByName = new Map<string, Field[]>();

  constructor(private readonly declared: Declarations) {
    const { has, stats, derived, formulas, resources, statuses, aims, basicMoves, reactions } = declared;
    for (const { name } of [...stats, ...derived, ...formulas, ...statuses])
      this.meanings.set(name.toLowerCase(), keyOf("stat", name));
    for (const { name } of resources) this.meanings.set(name.toLowerCase(), keyOf("resource", name));
    for (const field of declared.everyField) addTo(this.fieldsByName, field.name.toLowerCase(), [field]);

    const { turns, turn, legal, defaultMove, beforeAction, action, afterAction, triggers, rest } = has;
    const rules = [turns, turn, legal, defaultMove, beforeAction, action, afterAction, triggers, rest];
    rules.push(...[...statuses, ...aims, ...reactions].map(({ part }) => part));
    rules.push(...basicMoves.flatMap((move) => [move.has.when, move.has.do]));
    rules.push(...resources.map((resource) => resource.has.cost));
    const paidWith = resources.filter((resource) => resource.has.cost).map(({ name }) => keyOf("resource", name));
    this.roots = new Set(["stat life", ...paidWith, ...rules.flatMap((part) => this.inPart(part))]);

    for (const { name, part } of derived) addTo(this.behind, keyOf("stat", name), this.inPart(part));
    for (const { name, part } of declared.procedures) addTo(this.behind, keyOf("procedure", name), this.inPart(part));
    for (const { name, part, parameters } of formulas) {
      const bound: Bound = new Map(parameters.map((parameter) => [parameter.toLowerCase(), "other"]));
      addTo(this.behind, keyOf("stat", name), this.inText(part.text, bound));
    }
    for (const { name, has: own } of resources) {
      const bounds = [own.start, own.least, own.most].flatMap((part) => this.inPart(part)).map(asStat);
      addTo(this.behind, keyOf("resource", name), [...bounds, ...this.inPart(own.eachTurn)]);
    }
  }

  /** For one archetype, since dice and tactics read stats too. */
  of({ archetype, tables, rules, conditions }: WrittenArchetype): string[] {
    const { stats, derived, settings, moveFields, basicMoves, has } = this.declared;
    const moves = has.moves ? namesIn(archetype.moves).map((name) => tables.moves[name]) : [];
    const dice = [
      ...this.diceIn(archetype, stats, tables, "stat"),
      ...this.diceIn(rules, settings, tables),
      ...[...moves, ...basicMoves.map(({ data }) => data)].flatMap((move) => this.diceIn(move, moveFields, tables)),
    ];
    const read = new Set([...this.roots, ...conditions.flatMap((text) => this.inText(text))]);
    // A set's loop also visits what is added on the way.
    for (const key of read) {
      for (const more of this.behind.get(key) ?? []) read.add(more);
      for (const [field, text] of dice) if (field === key) for (const more of this.inText(text)) read.add(asStat(more));
    }
    return [...stats, ...derived].map(({ name }) => name).filter((name) => read.has(keyOf("stat", name)));
  }

  /** Each field of dice that the record has, or an entry that it names, with its formula. */
  private diceIn(
    data: Data,
    fields: readonly Field[],
    tables: WrittenArchetype["tables"],
    kind: Kind = "field",
  ): [Key, string][] {
    return fields.flatMap((field): [Key, string][] => {
      const given = Object.hasOwn(data, field.name) ? data[field.name] : field.default;
      if (field.type === "dice") return [[keyOf(kind, field.name), String(given ?? 0)]];
      if (field.type !== "entry") return [];
      const entries = given === undefined ? [{}] : namesIn(given).map((name) => tables[field.table][name]);
      return entries.flatMap((entry) => this.diceIn(entry, this.declared.tables.get(field.table) ?? [], tables));
    });
  }

  /** What an expression, some steps or a declaration reads. */
  private inPart(part: Part | undefined): Key[] {
    if (part?.isList) return part.items().flatMap((item) => this.inPart(item));
    if (!part?.isMap) return [keyOf("procedure", part?.text ?? ""), ...this.inText(part?.text)];
    return part.entries().flatMap(([key, value]) => {
      if (IDLE_KEYS.includes(key)) return [];
      if (!ASSIGNING_KEYS.includes(key) || !value.isMap) return this.inPart(value);
      return value.entries().flatMap(([name, formula]) => {
        // What goes into a stat or a resource matters only if that does.
        const receiver = key === "change" ? keyOf("stat", name) : this.meanings.get(lastOf(name));
        if (receiver === undefined) return this.inPart(formula);
        addTo(this.behind, receiver, this.inPart(formula));
        return [];
      });
    });
  }

  private inText(text: string | undefined, bound: Bound = new Map()): Key[] {
    try {
      return text ? this.inExpression(parseExpression(text, { noun: "formula", operand: "" }), bound) : [];
    } catch (error) {
      // The file has been checked, so this is a name that no formula could hold, such as that of a procedure.
      if (error instanceof ParseError) return [];
      throw error;
    }
  }

  private inExpression(expression: Expression, bound: Bound): Key[] {
    if (expression.kind === "name") return this.inName(expression.name, bound);
    const parts = partsOf(expression);
    const call = expression.kind === "call" ? expression.name.toLowerCase() : undefined;
    const fields = parts.map((part) => (part.kind === "name" && this.fieldsByName.get(lastOf(part.name))) || []);
    // A name is a word where it is compared with a field that can hold it.
    const words = isComparison(expression) || call === "has" ? fields.flat().flatMap((field) => field.words) : [];
    const isOverEntries = call !== undefined && fields[0]?.some(({ isList }) => isList);
    const inner: Bound = isOverEntries ? new Map([...bound, ["it", "entry"]]) : bound;
    const keys = parts
      .filter((part) => part.kind !== "name" || wordIn(words, part.name) === undefined)
      .flatMap((part) => this.inExpression(part, part === parts[0] ? bound : inner));
    if (call === "base") return keys.map(asStat);
    return call && this.declared.formulas.some(({ name }) => name.toLowerCase() === call)
      ? [keyOf("stat", call), ...keys]
      : keys;
  }

  /** `weapon.edge` reads a stat and then a field, `target.weapon` a fighter's stat, and `move.edge` only a field. */
  private inName(name: string, bound: Bound): Key[] {
    const path = name.toLowerCase().split(".");
    const [head] = path;
    const asFields = (names: readonly string[]): Key[] => names.map((each) => keyOf("field", each));
    if (head === "move" || head === "rules" || bound.get(head) === "entry") return asFields(path.slice(1));
    const [first, ...rest] = !bound.has(head) && this.meanings.has(head) ? path : path.slice(1);
    // A formula's parameter may be an entry as well as a fighter.
    return asFields(bound.has(head) ? path.slice(1) : rest).concat(this.meanings.get(first) ?? []);
  }
}

function keyOf(kind: Kind, name: string): Key {
  return `${kind} ${name.toLowerCase()}`;
}

/** Before the fight, and in `base()`, a name that is both a resource and a stat means the stat. */
function asStat(key: Key): Key {
  return key.replace(/^resource/, "stat") as Key;
}

function lastOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1).toLowerCase();
}

function addTo<Name, Item>(lists: Map<Name, Item[]>, name: Name, more: readonly Item[]): void {
  lists.set(name, (lists.get(name) ?? []).concat(more));
}

function namesIn(given: unknown): string[] {
  return [given ?? []].flat().map(String);
}
