import { hint, ParseError, quoted } from "../../../text/wording.js";
import { HAIR } from "../../arithmetic.js";
import { type Derived as Declared, isName, KINDS_OF_STATE, type Resource } from "../../read/declarations.js";
import type { Field } from "../../read/fields.js";
import { type Part, Reported } from "../../read/part.js";
import type { Derived, Game } from "../../tree/game.js";
import {
  apply,
  choice,
  constant,
  fact,
  type Reading,
  SELF,
  type Term,
  type Variable,
  withVariables,
} from "../../tree/terms.js";
import { wordIn } from "../../tree/words.js";
import { toNumber } from "../expressions/operands.js";
import { DOUBTFUL_RATE, looseShare } from "../expressions/slips.js";
import {
  DESCRIBED,
  flag,
  misplaced,
  quantity,
  type Scope,
  type Value,
  variableFor,
  within,
} from "../expressions/values.js";
import type { Checker } from "./checker.js";
import { fieldOf, type Names, type Reader, type RulesScope, sheetOf } from "./names.js";
import { IDLE, readOf } from "./reads.js";

/** An expression that was to be worked out before the fight reads something of the fight. */
class NeedsFight extends Error {}

/** A derived stat that can be worked out before the fight. */
interface Settled {
  readonly value: Value;
  readonly derived: Derived;
  /** A status may change a stat that it reads, or it reads a field of dice, which may name any. */
  readonly mayChange: boolean;
}

/** Stats and derived stats. What no fight can change is worked out once, and kept on the sheet. */
export class Stats {
  readonly names: readonly string[];
  private readonly fields: ReadonlyMap<string, Field>;
  private readonly derived: ReadonlyMap<string, Declared>;
  private readonly changes = new Map<string, { status: number; part: Part }[]>();
  private readonly settled = new Map<Declared, Settled | "needs a fight" | "faulty">();
  private readonly live = new Map<string, { value: Value; reading: Reading } | "faulty">();

  constructor(
    private readonly checker: Checker,
    private readonly scopes: Names,
  ) {
    const { stats, derived, statuses, faulty } = checker.declared;
    this.fields = new Map(
      stats.filter(({ type }) => type !== "deck" && type !== "pattern").map((field) => [field.name, field]),
    );
    this.derived = new Map(derived.map((each) => [each.name, each]));
    this.names = [...this.fields.keys(), ...this.derived.keys()];
    for (const [status, { has }] of statuses.entries()) {
      for (const [typed, part] of has.change?.entries() ?? []) {
        const name = wordIn(this.names, typed);
        if (name === "life") part.reject("a status cannot change the greatest life; give it a shield with absorbs");
        else if (name) this.changes.set(name, [...(this.changes.get(name) ?? []), { status, part }]);
        else if (!faulty.has(typed.toLowerCase())) part.reject(`there is no such stat; ${hint(typed, this.names)}`);
      }
    }
  }

  /** The fighter's stat as it is with no status. */
  base(name: string, fighter: Term): Value {
    this.checker.reads.note(readOf("stat", name));
    const field = this.fields.get(name);
    if (field) return this.scopes.field(field, sheetOf(fighter), fighter);
    const settled = this.settle(this.derived.get(name) as Declared);
    if (settled === undefined) throw new ParseError(`${name} depends on the fight, so it has no base value`);
    return { ...settled.value, term: fieldOf(settled.derived, sheetOf(fighter)) };
  }

  /** The fighter's stat as it is now. */
  current(name: string, fighter: Term): Value {
    if (!this.mayChange(name)) return this.base(name, fighter);
    const { reads } = this.checker;
    reads.note(readOf("stat", name));
    if (!this.live.has(name)) {
      try {
        const value = reads.into(readOf("stat", name), () => this.checker.unfold(name, () => this.workOut(name)));
        this.live.set(name, { value, reading: { term: value.term } });
      } catch (error) {
        if (error instanceof Reported) this.live.set(name, "faulty");
        throw error;
      }
    }
    const live = this.live.get(name);
    if (typeof live !== "object") throw new Reported();
    return { ...live.value, term: { kind: "reading", reading: live.reading, parts: [fighter] } };
  }

  private isLive(name: string): boolean {
    const derived = this.derived.get(name);
    return derived !== undefined && (this.settle(derived)?.mayChange ?? true);
  }

  private mayChange(name: string): boolean {
    return this.isLive(name) || this.changes.has(name);
  }

  /** Each status changes what the one declared before it has left. */
  private workOut(name: string): Value {
    const { scopes } = this;
    let value = this.isLive(name)
      ? this.plain((this.derived.get(name) as Declared).part, scopes.inFight(SELF, [], false))
      : this.base(name, SELF);
    const held: [Variable, Term][] = [];
    for (const { status, part } of this.changes.get(name) ?? []) {
      const before = { ...value, term: variableFor(value) };
      held.push([before.term, value.term]);
      const record = fact("status", constant(status), SELF);
      const scope = scopes.inFight(SELF, [scopes.listed([[name, () => before], ...scopes.ofStatus(record)])], false);
      const changed = this.changed(name, part, before, scope);
      value = { ...changed, term: choice(apply(">", fact("stacks", record), constant(0)), changed.term, before.term) };
    }
    return { ...value, term: withVariables(held, value.term) };
  }

  private changed(stat: string, part: Part, before: Value, scope: Scope): Value {
    const { checker } = this;
    if (before.type === "flag") return flag(checker.flag(part, scope));
    return checker.at(part, () => {
      if (before.type === "number") return this.changedNumber(stat, part, before, scope);
      if (before.type !== "word") throw new ParseError("a status can change only a number, a flag or a word");
      const value = checker.value(part, scope, before.words);
      if (value.type !== "word") throw misplaced(part.text ?? "", value, DESCRIBED.word);
      checker.growByWords(before.words.length + value.words.length);
      return { ...value, words: [...new Set([...before.words, ...value.words])] };
    });
  }

  private changedNumber(stat: string, part: Part, before: Value & { type: "number" }, scope: Scope): Value {
    const { checker } = this;
    const [text, sign, size] = /^([-+])\s*([\d.]+%?)$/.exec(part.text ?? "") ?? [];
    if (text) {
      const meant =
        size.endsWith("%") && before.isWhole ? `round(${stat} * (1 ${sign} ${size}))` : `${stat} ${sign} ${size}`;
      throw new ParseError(`this is the stat's new value; write ${meant}, or for just that value 0 ${sign} ${size}`);
    }
    const { term, isWhole } = checker.number(part, scope);
    const value = isWhole && before.isWhole ? { ...before, term: checker.whole(part, scope) } : quantity(term, false);
    // A multiplier of 1 may well gain 50%, but an attack of 12 hardly gains just a half.
    if (!(before.isWhole && looseShare(part.expression()))) return value;
    const failure = checker.failure(
      (shown) => `${stat} is ${shown}, and ${part.text} takes no share of that; write it like round(${stat} * 130%)`,
    );
    const most = DOUBTFUL_RATE - HAIR.least;
    return { ...value, term: withVariables([[variableFor(before), within(before, -most, most, failure)]], value.term) };
  }

  /** A number, a flag or a word. */
  private plain(part: Part, scope: Scope): Value & { type: Derived["type"] } {
    const value = this.checker.value(part, scope);
    if (value.type === "flag" || value.type === "word") return { ...value, members: undefined };
    const { term, isWhole, isPercent } = this.checker.at(part, () => toNumber(value, part.expression(), scope));
    return { ...quantity(term, isWhole), isPercent };
  }

  /** Adds it to the sheet, unless it depends on the fight. */
  private settle(declared: Declared): Settled | undefined {
    if (!this.settled.has(declared)) {
      try {
        this.settled.set(
          declared,
          this.checker.reads.into(readOf("stat", declared.name), () => this.onSheet(declared)),
        );
      } catch (error) {
        if (!(error instanceof NeedsFight || error instanceof Reported)) throw error;
        this.settled.set(declared, error instanceof NeedsFight ? "needs a fight" : "faulty");
      }
    }
    const settled = this.settled.get(declared);
    if (settled === "faulty") throw new Reported();
    return typeof settled === "object" ? settled : undefined;
  }

  private onSheet({ name, part }: Declared): Settled {
    const { checker } = this;
    const { formulas } = checker;
    let mayChange = false;
    const scope = this.beforeFight(false, (read) => {
      mayChange ||= this.mayChange(read);
    });
    const value = checker.unfold(name, () => this.plain(part, scope));
    const { type, term } = value;
    const stored =
      type === "number" ? { isWhole: value.isWhole, size: Number.POSITIVE_INFINITY } : { isWhole: true, size: 1e9 };
    const derived = { name, type, term, key: `derived${this.names.indexOf(name)}`, ...stored };
    return { value, derived, mayChange: mayChange || checker.formulas > formulas };
  }

  /** In a resource's bounds, a name that is both a stat and a resource means the stat. */
  private beforeFight(prefersStats: boolean, onRead: (name: string) => void): RulesScope {
    const { scopes } = this;
    const stat = (name: string): [string, Reader] => [
      name,
      () => {
        const derived = this.derived.get(name);
        const isMove = this.fields.get(name)?.type === "move";
        if (isMove || (derived && this.settle(derived) === undefined)) throw new NeedsFight();
        onRead(name);
        return this.base(name, SELF);
      },
    ];
    const needsFight = (): never => {
      throw new NeedsFight();
    };
    const { resources, lists } = this.checker.declared;
    const shadowing = ["life", ...resources.map(({ name }) => name), ...lists];
    const readers = scopes.listed([
      ...this.names.filter((name) => prefersStats || !wordIn(shadowing, name)).map(stat),
      ["maxLife", stat("life")[1]],
      ...[...scopes.ofFighter.names(), ...scopes.ofFight.names()].map((name) => [name, needsFight] as const),
    ]);
    return Object.assign(scopes.scope(SELF, [readers], false), { needsFight });
  }

  /** Checks every stat, whether or not a rule reads it. */
  checkAll(): Pick<Game, "derived" | "changing" | "life"> {
    const { declared, reads } = this.checker;
    let life = constant(1);
    for (const name of this.names) {
      const part = this.derived.get(name)?.part ?? this.changes.get(name)?.[0].part ?? declared.root;
      if (name === "life") life = part.attempt(() => this.life()) ?? life;
      else part.attempt(() => reads.into(IDLE, () => this.current(name, SELF)));
    }
    const derived = [...this.settled.values()].flatMap((each) => (typeof each === "object" ? each.derived : []));
    const changing = [...this.live.values()].flatMap((each) => (typeof each === "object" ? each.reading : []));
    return { derived, changing, life };
  }

  private life(): Term {
    const derived = this.derived.get("life");
    if (derived && this.settle(derived) === undefined)
      throw new ParseError("life is worked out before the fight, so it can use only stats and settings");
    const life = this.base("life", SELF);
    if (derived && (life.type !== "number" || !life.isWhole))
      throw new ParseError("life may come to a fraction, but is a whole number; put it in round(), floor() or ceil()");
    return life.term;
  }

  /** A resource's least, its most and its start. */
  boundsOf({ type, has }: Resource): (Term | undefined)[] {
    const scope = this.beforeFight(true, () => {});
    return [has.least, has.most, has.start].map((part) =>
      part?.attempt(() => {
        const word = type === "whole" ? part.text : undefined;
        if (word && isName(word) && !scope.knows(word))
          throw new ParseError(`${quoted(word)} is no stat; ${KINDS_OF_STATE}`);
        try {
          return this.checker.whole(part, scope);
        } catch (error) {
          if (!(error instanceof NeedsFight)) throw error;
          throw new ParseError(
            `${quoted(part.text)} is worked out before the fight, so it can use only stats and settings`,
          );
        }
      }),
    );
  }
}
