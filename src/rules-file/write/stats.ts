import { toNumber } from "../../engine/expression/operands.js";
import { DOUBTFUL_RATE, looseShare } from "../../engine/expression/slips.js";
import { DESCRIBED, misplaced, quantity, type Scope, type Value } from "../../engine/expression/values.js";
import { hint, ParseError, quoted } from "../../text/wording.js";
import type { Derived, Resource, Status } from "../read/declarations.js";
import { type Part, Reported } from "../read/part.js";
import type { Names, Readers } from "./names.js";
import type { Writer } from "./writer.js";

/** An expression that was to be worked out before the fight reads something of the fight. */
class NeedsFight extends Error {}

/** A derived stat that can be worked out before the fight. */
interface Settled {
  readonly value: Value;
  /** A status may change a stat that it reads. */
  readonly mayChange: boolean;
}

/** Stats and derived stats. What no fight can change is worked out once, and kept on the sheet. */
export class Stats {
  readonly names: readonly string[];
  /** The lines that fill in a sheet, in an order in which each has what it needs. */
  private readonly sheetLines: string[] = [];
  private readonly changes = new Map<string, { status: Status; part: Part }[]>();
  private readonly settled = new Map<Derived, Settled | "needs a fight" | "faulty">();
  private readonly live = new Map<string, { value: Value; routine: string } | "faulty">();

  constructor(
    private readonly writer: Writer,
    private readonly scopes: Names,
  ) {
    const { stats, derived, statuses } = writer.declared;
    this.names = [...stats, ...derived].map(({ name }) => name);
    for (const status of statuses) {
      for (const [typed, part] of status.has.change?.entries() ?? []) {
        const name = this.names.find((each) => each.toLowerCase() === typed.toLowerCase());
        if (name === "life") part.reject("a status cannot change the greatest life; give it a shield with absorbs");
        else if (name) this.changes.set(name, [...(this.changes.get(name) ?? []), { status, part }]);
        else if (!writer.declared.faulty.has(typed.toLowerCase()))
          part.reject(`there is no such stat; ${hint(typed, this.names)}`);
      }
    }
  }

  private derivedNamed(name: string): Derived | undefined {
    return this.writer.declared.derived.find((each) => each.name === name);
  }

  /** The stat as it is with no status. `sheet` is the code for a sheet. */
  base(name: string, sheet: string): Value {
    const field = this.writer.declared.stats.find((each) => each.name === name);
    if (field) return this.scopes.field(field, `${sheet}.${field.key}`);
    const derived = this.derivedNamed(name) as Derived;
    const settled = this.settle(derived);
    if (settled === undefined) throw new ParseError(`${name} depends on the fight, so it has no base value`);
    return { ...settled.value, code: `${sheet}.${derived.key}` };
  }

  /** The stat as it is now, for the fighter that `code` reads. */
  current(name: string, code: string): Value {
    if (!this.mayChange(name)) return this.base(name, `${code}.sheet`);
    const { program } = this.writer;
    if (!this.live.has(name)) {
      try {
        let value!: Value;
        const routine = program.define("self, fight", () => {
          value = this.workOut(name, "self");
          program.add(`return ${value.code};`);
        });
        this.live.set(name, { value, routine });
      } catch (error) {
        if (error instanceof Reported) this.live.set(name, "faulty");
        throw error;
      }
    }
    const live = this.live.get(name);
    if (typeof live !== "object") throw new Reported();
    // A fraction that a function returned would be allocated.
    if (live.value.type === "number" && !live.value.isWhole) return this.workOut(name, code);
    return { ...live.value, code: `${live.routine}(${code}, fight)` };
  }

  private mayChange(name: string): boolean {
    const derived = this.derivedNamed(name);
    return this.changes.has(name) || (derived !== undefined && (this.settle(derived)?.mayChange ?? true));
  }

  private workOut(name: string, self: string): Value {
    const { writer, scopes } = this;
    const { program } = writer;
    const derived = this.derivedNamed(name);
    const isLive = derived !== undefined && (this.settle(derived)?.mayChange ?? true);
    return writer.unfold(name, () => {
      const scope = scopes.inFight(self, [], false);
      let value = isLive ? this.plain(derived.part, scope) : this.base(name, `${self}.sheet`);
      value = { ...value, code: program.hold(value.code) };
      for (const { status, part } of this.changes.get(name) ?? []) {
        const before = value;
        const inner = scopes.inFight(
          self,
          [[name, () => before], ...scopes.ofStatus(scopes.held(status, self))],
          false,
        );
        program.block(`if (${scopes.status(status, self, "turns")} > 0)`, () => {
          const changed = this.changed(name, part, before, inner);
          program.add(`${before.code} = ${changed.code};`);
          value = { ...changed, code: before.code };
        });
      }
      return value;
    });
  }

  private changed(stat: string, part: Part, before: Value, scope: Scope): Value {
    const { writer } = this;
    if (before.type === "flag") return { type: "flag", code: writer.flag(part, scope) };
    if (before.type === "number") {
      writer.at(part, () => {
        const [text, sign, size] = /^([-+])\s*([\d.]+%?)$/.exec(part.text ?? "") ?? [];
        if (text) {
          const meant =
            size.endsWith("%") && before.isWhole ? `round(${stat} * (1 ${sign} ${size}))` : `${stat} ${sign} ${size}`;
          throw new ParseError(
            `this is the stat's new value; write ${meant}, or for just that value 0 ${sign} ${size}`,
          );
        }
        // A multiplier of 1 may well gain 50%, but an attack of 12 hardly gains just a half.
        const share = before.isWhole && looseShare(part.expression());
        const message = (value: unknown): string =>
          `${stat} is ${value}, and ${part.text} takes no share of that; write it like round(${stat} * 130%)`;
        if (share) writer.program.failIf(`Math.abs(${before.code}) >= ${DOUBTFUL_RATE}`, message, before.code);
      });
      const { isWhole } = writer.program.apart(() => writer.number(part, scope)).result;
      if (isWhole && before.isWhole) return { ...before, code: writer.whole(part, scope) };
      return quantity(writer.number(part, scope).code, false);
    }
    return writer.at(part, () => {
      if (before.type !== "word") throw new ParseError("a status can change only a number, a flag or a word");
      const value = writer.value(part, scope, before.words);
      if (value.type !== "word") throw misplaced(part.text ?? "", value, DESCRIBED.word);
      return { ...value, words: [...new Set([...before.words, ...value.words])] };
    });
  }

  /** A number, a flag or a word. */
  private plain(part: Part, scope: Scope): Value {
    const value = this.writer.value(part, scope);
    if (value.type === "flag" || value.type === "word") return { ...value, members: undefined };
    const { code, isWhole, isPercent } = this.writer.at(part, () => toNumber(value, part.expression(), scope));
    return { ...quantity(code, isWhole), isPercent };
  }

  /** Adds it to the sheet, unless it depends on the fight. */
  private settle(derived: Derived): Settled | undefined {
    const { writer } = this;
    if (!this.settled.has(derived)) {
      try {
        let mayChange = false;
        const scope = this.beforeFight(false, (name) => {
          mayChange ||= this.mayChange(name);
        });
        const { lines, result } = writer.program.apart(() =>
          writer.unfold(derived.name, () => this.plain(derived.part, scope)),
        );
        this.sheetLines.push(
          "{",
          ...lines,
          `sheet.${derived.key} = ${result.code}${result.type === "number" ? " + 0" : ""};`,
          "}",
        );
        this.settled.set(derived, { value: result, mayChange });
      } catch (error) {
        if (error instanceof ParseError) throw error;
        if (!(error instanceof NeedsFight || error instanceof Reported)) throw error;
        this.settled.set(derived, error instanceof NeedsFight ? "needs a fight" : "faulty");
      }
    }
    const settled = this.settled.get(derived);
    if (settled === "faulty") throw new Reported();
    return typeof settled === "object" ? settled : undefined;
  }

  /** In a resource's bounds, a name that is both a stat and a resource means the stat. */
  private beforeFight(prefersStats: boolean, onRead: (name: string) => void): Scope {
    const { scopes } = this;
    const stat = (name: string): Value => {
      const derived = this.derivedNamed(name);
      if (derived && this.settle(derived) === undefined) throw new NeedsFight();
      onRead(name);
      return this.base(name, "sheet");
    };
    const needsFight = (): never => {
      throw new NeedsFight();
    };
    const isShadowed = (name: string): boolean =>
      name === "life" || this.writer.declared.resources.some((each) => each.name.toLowerCase() === name.toLowerCase());
    const readers: Readers = [
      ...this.names
        .filter((name) => prefersStats || !isShadowed(name))
        .map((name) => [name, () => stat(name)] as const),
      ["maxLife", () => stat("life")],
      ...[...scopes.readersOf("self").map(([name]) => name), "self", "round", "encounter"].map(
        (name) => [name, needsFight] as const,
      ),
    ];
    return scopes.scope(readers, "sheet", false);
  }

  /** The keys of the derived stats that are on the sheet, with their values' types. */
  get onSheet(): [Derived, Value][] {
    return this.writer.declared.derived.flatMap((derived): [Derived, Value][] => {
      const settled = this.settled.get(derived);
      return typeof settled === "object" ? [[derived, settled.value]] : [];
    });
  }

  /** Checks every stat, and writes the function that fills in a sheet. */
  writeSheet(): string {
    const { writer } = this;
    const { program, declared } = writer;
    const bounds = program.apart(() => {
      for (const name of this.names) {
        const part = this.derivedNamed(name)?.part ?? this.changes.get(name)?.[0].part ?? declared.root;
        part.attempt(() => (name === "life" ? this.life() : program.apart(() => this.current(name, "self"))));
      }
      for (const resource of declared.resources) this.bounds(resource);
    });
    return program.define("sheet", () => program.addAll([...this.sheetLines, ...bounds.lines]));
  }

  private life(): void {
    const derived = this.derivedNamed("life");
    if (derived && this.settle(derived) === undefined)
      throw new ParseError("life is worked out before the fight, so it can use only stats and settings");
    const life = this.base("life", "sheet");
    if (derived && (life.type !== "number" || !life.isWhole))
      throw new ParseError("life may come to a fraction, but is a whole number; put it in round(), floor() or ceil()");
    this.writer.program.add(`sheet.life = ${life.code};`);
  }

  private bounds({ key, has }: Resource): void {
    const { writer } = this;
    const scope = this.beforeFight(true, () => {});
    const read = (part: Part | undefined): string | undefined =>
      part?.attempt(() => {
        try {
          return writer.whole(part, scope);
        } catch (error) {
          if (!(error instanceof NeedsFight)) throw error;
          throw new ParseError(
            `${quoted(part.text)} is worked out before the fight, so it can use only stats and settings`,
          );
        }
      });
    const [least = "0", most, start = most ?? "0"] = [has.least, has.most, has.start].map(read);
    writer.program.add(`sheet.${key}least = ${least}; sheet.${key}most = ${most ?? 1e9};`);
    writer.program.add(`sheet.${key}start = Math.max(${least}, Math.min(${most ?? 1e9}, ${start}));`);
  }
}
