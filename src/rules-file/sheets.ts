import { z } from "zod";
import type { Figures, SheetContext, Summon } from "../engine/api/definition.js";
import type { MoveSheet } from "../engine/api/game.js";
import { compactObjects } from "../engine/compact-object.js";
import { Formula } from "../engine/expression/formula.js";
import { parseFormula } from "../engine/expression/parse-formula.js";
import { exactPercent } from "../text/wording.js";
import { type Field, isRequired, shapeOfField } from "./read/fields.js";
import type { Context } from "./write/frame.js";
import type { Compiled } from "./write/writer.js";

type Data = Readonly<Record<string, unknown>>;

const NO_DICE = new Formula(0, [], new Map());
const NO_ARCHETYPE = { name: "" };

/** What one archetype's sheet is being made with. */
interface Making {
  readonly context: SheetContext;
  readonly summons: Map<string, Summon>;
  /** Where the dice are, which may name derived stats. */
  readonly unbound: [record: Compiled, key: string][];
}

/** Turns a scenario's data into the sheets and moves that the generated code reads. */
export class Sheets {
  /** The stats that a field of dice may name. */
  readonly diceNames: ReadonlyMap<string, string>;
  private readonly blanks = new Map<readonly Field[], () => Compiled>();

  constructor(private readonly context: Context) {
    const { stats } = context.writer.declared;
    const derived = context.names.stats.onSheet.filter(([, value]) => value.type === "number" && value.isWhole);
    const named = [...stats.filter(({ type }) => type === "whole"), ...derived.map(([each]) => each)];
    this.diceNames = new Map(named.map(({ name, key }) => [name, key]));
  }

  /** The scenario's loader has checked the data against this shape, so the schema lets it through. */
  schemaOf(fields: readonly Field[], more: Data = {}, required: readonly string[] = []): z.ZodType<object> {
    const names = [...this.diceNames.keys()];
    const properties = {
      ...Object.fromEntries(fields.map((field) => [field.name, shapeOfField(field, names)])),
      ...more,
    };
    return z
      .custom<object>((given) => typeof given === "object" && given !== null, "expected a map")
      .meta({
        type: "object",
        properties,
        required: [...fields.filter(isRequired).map(({ name }) => name), ...required],
      });
  }

  sheet(data: Data, context: SheetContext, fill: (sheet: Compiled) => void): Compiled {
    const { declared } = this.context.writer;
    const making: Making = { context, summons: new Map(), unbound: [] };
    const bounds = declared.resources.flatMap(({ key }) => [`${key}least`, `${key}most`, `${key}start`]);
    const keys = ["life", "rules", "moves", "noMove", "summons", ...declared.derived.map(({ key }) => key), ...bounds];
    const sheet = this.record(declared.stats, keys, data, making);
    sheet.rules = this.record(declared.settings, [], { ...(context.rules as Data), name: "rules" }, making);

    const move = (given: Data, slot: number, basic: number): Compiled =>
      Object.assign(this.record(declared.moveFields, ["innate", "slot", "basic", "estimates"], given, making), {
        innate: basic >= 0,
        slot,
        basic,
        estimates: new WeakMap(),
      });
    const own = ((declared.has.moves && (data.moves as string[])) ?? []).map((name, i) =>
      move({ ...context.tables.moves.get(name) }, i, -1),
    );
    sheet.moves = [
      ...own,
      ...declared.basicMoves.map(({ name, data }, i) => move({ ...data, name }, own.length + i, i)),
    ];
    sheet.noMove = move({}, 0, -1);
    sheet.summons = [...making.summons.values()];
    this.complete(sheet, making, fill);
    return sheet;
  }

  /** Works out the derived stats and binds the dice. Either may read the other, so it goes on until nothing changes. */
  private complete(sheet: Compiled, { unbound, context }: Making, fill: (sheet: Compiled) => void): void {
    const formulas = unbound.map(([record, key]) => record[key] as Formula);
    const read = (): Record<string, number> =>
      Object.fromEntries([...this.diceNames].map(([name, key]) => [name, sheet[key] as number]));
    const derived = this.context.writer.declared.derived.filter(({ name }) => this.diceNames.has(name));
    for (const { key } of derived) sheet[key] = 1;
    for (let pass = 0; pass <= derived.length; pass++) {
      const values = read();
      for (const [i, [record, key]] of unbound.entries()) record[key] = formulas[i].bind(values);
      fill(sheet);
      if (derived.every(({ name, key }) => sheet[key] === values[name])) return;
    }
    context.reject([], "its dice go in a circle: they name a derived stat that is worked out from those dice");
  }

  private record(fields: readonly Field[], more: readonly string[], data: Data, making: Making): Compiled {
    if (!this.blanks.has(fields))
      this.blanks.set(fields, compactObjects(["name", ...fields.map(({ key }) => key), ...more]));
    const record = (this.blanks.get(fields) as () => Compiled)();
    record.name = fields === this.context.writer.declared.stats ? "" : (data.name ?? "");
    for (const field of fields) {
      const given = Object.hasOwn(data, field.name) ? data[field.name] : field.default;
      // V8 settles on a layout for fractions once it has seen one, and all records should share it.
      if (field.type === "percent" || field.type === "number") record[field.key] = 0.5;
      const items = field.isList ? ((given ?? []) as unknown[]) : undefined;
      record[field.key] = items?.map((item) => this.value(field, item, making)) ?? this.value(field, given, making);
      if (field.type === "dice") making.unbound.push([record, field.key]);
    }
    return record;
  }

  private value(field: Field, given: unknown, making: Making): unknown {
    const { program, declared } = this.context.writer;
    switch (field.type) {
      case "word":
      case "status":
        return program.word(String(given ?? field.words[0]));
      case "dice":
        return given === undefined ? NO_DICE : parseFormula(String(given), [...this.diceNames.keys()]);
      case "entry": {
        const entry = given === undefined ? {} : making.context.tables[field.table].get(String(given));
        return this.record(declared.tables.get(field.table) ?? [], [], { ...entry }, making);
      }
      case "archetype": {
        if (given === undefined) return NO_ARCHETYPE;
        // Two fields may name one archetype, and the order in which they are declared must not matter.
        const other = making.summons.get(String(given));
        const [most, keepsSideIn] = [
          Math.max(field.most ?? 1, other?.most ?? 0),
          field.keepsSideIn || other?.keepsSideIn,
        ];
        making.summons.set(String(given), { archetype: String(given), most, keepsSideIn });
        return { name: given };
      }
      case "flag":
        return given === true;
      default:
        return field.type === "whole" ? Number(given ?? 0) | 0 : (given ?? 0);
    }
  }

  figures(sheet: Compiled): Figures {
    const { writer, names } = this.context;
    const derived = names.stats.onSheet.map(([{ name, key }, { type }]) => {
      const value = sheet[key];
      return [
        name,
        type === "word" ? writer.program.words[value as number] : Number.isInteger(value) ? value : writer.shown(value),
      ];
    });
    return { life: sheet.life as number, ...this.shown(writer.declared.stats, sheet), ...Object.fromEntries(derived) };
  }

  /** A field that is at its default is left out, since most moves use few of them. */
  moveFigures(move: MoveSheet): Figures {
    const { moveFields } = this.context.writer.declared;
    const making = { summons: new Map(), unbound: [] } as unknown as Making;
    const plain = this.shown(
      moveFields,
      this.record(
        moveFields.filter(({ type }) => type !== "entry"),
        [],
        {},
        making,
      ),
    );
    const figures = Object.entries(this.shown(moveFields, move as unknown as Compiled));
    return Object.fromEntries(figures.filter(([name, value]) => value !== plain[name] && value !== ""));
  }

  private shown(fields: readonly Field[], record: Compiled): Figures {
    const { writer } = this.context;
    const one = ({ type, words }: Field, value: unknown): string | number => {
      if (words.length > 0) return writer.program.words[value as number];
      if (type === "entry" || type === "archetype") return (value as MoveSheet | undefined)?.name ?? "";
      if (type === "percent") return exactPercent(value as number);
      return typeof value === "number" ? value : writer.shown(value);
    };
    const figures = fields.map((field) => {
      const value = record[field.key];
      return [field.name, Array.isArray(value) ? value.map((item) => one(field, item)).join(", ") : one(field, value)];
    });
    return Object.fromEntries(figures.filter(([, value]) => value !== ""));
  }
}
