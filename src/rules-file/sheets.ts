import type { Creation } from "../engine/api/creation.js";
import type { SheetContext, Summon } from "../engine/api/definition.js";
import { Formula } from "../engine/expression/formula.js";
import { DISTANCE, parseFormula } from "../engine/expression/parse-formula.js";
import type { EntrySheet, MoveSheet, Sheet } from "../fight/sheet.js";
import type { Declarations } from "../language/read/declarations.js";
import type { Field } from "../language/read/fields.js";
import type { Game } from "../language/tree/game.js";
import { RuleError } from "../language/tree/terms.js";
import { RULES_LIMITS } from "../limits.js";
import { parseTime } from "../text/times.js";
import { grouped } from "../text/wording.js";
import { BeforeFight, CircleError } from "./before-fight.js";
import { beatsIn, cardsIn, decksOf, movesNamedBy, omissionsOf } from "./cards.js";
import { checkHanded } from "./creation.js";

type Data = Readonly<Record<string, unknown>>;

const NO_DICE = new Formula(0, [], new Map());
const MOST_KEPT = 5_000;

/** What one archetype's sheet is being made with. */
interface Making {
  readonly context: Pick<SheetContext, "tables">;
  readonly summons: Map<string, Summon>;
  /** An entry may name others, each of which has all the fields of its table. */
  values: number;
}

/** Turns a scenario's data into the sheets and moves that the kernel is given. */
export class Sheets {
  /** What a field of dice may name. */
  readonly diceNames: readonly string[];
  private readonly formulas = new Map<string, Formula>();
  private beforeFight: BeforeFight | undefined = undefined;

  constructor(
    private readonly declared: Declarations,
    private readonly game: Game,
    private readonly creation: Creation | undefined,
  ) {
    const own = [...game.formulaNames.keys()];
    this.diceNames = [
      ...own,
      ...own.map((name) => name.replace(/^(base\()?/, "$1target.")),
      ...(game.map ? [DISTANCE] : []),
    ];
  }

  /** Throws a `ParseError`. */
  formula(text: string): Formula {
    const { formulas } = this;
    if (formulas.size > MOST_KEPT) formulas.clear();
    if (!formulas.has(text)) formulas.set(text, parseFormula(text, this.diceNames));
    return formulas.get(text) as Formula;
  }

  sheet(data: Data, context: SheetContext): Sheet {
    const { declared } = this;
    const making: Making = { context, summons: new Map(), values: 0 };
    const created = this.creation?.sheet(data, context as SheetContext<object>);
    const sheet = this.record(declared.stats, { ...data, ...created, name: "" }, making, true);
    sheet.rules = this.record(declared.settings, { ...(context.rules as Data), name: "rules" }, making, true);
    sheet.created = created;
    const own = created
      ? created.moves.map((move) => ({ ...this.withEntry("moves", move, making), created: move }))
      : ((declared.has.moves && (data.moves as string[])) ?? []).map((name) => ({ ...context.tables.moves.get(name) }));
    const named = this.cardsOf(data, own, context);
    // Where cards change hands, it may come to hold any, and all number them alike.
    const cards = this.game.passesCards ? (context.tables.moves?.names ?? []) : named;
    const listed = own.map((move) => this.move(move, 0, making));
    const others = [...new Set([...named, ...cards])].filter((name) => !listed.some((move) => move.name === name));
    for (const { name, key, type } of declared.stats) {
      const size = type === "deck" ? (sheet[key] as string[]).length : 0;
      if (size > RULES_LIMITS.cards)
        context.reject([name], `${grouped(size)} cards is over the limit of ${RULES_LIMITS.cards}`);
    }
    const moves = [
      ...[...listed, ...others.map((name) => this.move({ ...context.tables.moves.get(name) }, 0, making))].map(
        (move, i) =>
          cards.includes(move.name)
            ? Object.assign(move, {
                card: cards.indexOf(move.name),
                isOwn: i < listed.length,
                innate: i >= listed.length,
              })
            : move,
      ),
      ...declared.basicMoves.map(({ name, data: given }, i) => this.move({ ...given, name }, i + 1, making)),
    ];
    Object.assign(sheet, {
      moves,
      cards,
      omissions: omissionsOf(decksOf(this.game, data)),
      noMove: this.move({}, 0, making),
      summons: [...making.summons.values()],
    });
    this.beforeFight ??= new BeforeFight(this.game);
    try {
      return Object.assign(sheet, this.beforeFight.complete(sheet)) as Sheet;
    } catch (error) {
      if (!(error instanceof CircleError)) throw error;
      context.reject([], error.message);
      return Object.assign(sheet, { life: 1, resources: [] }) as unknown as Sheet;
    }
  }

  /** The moves that an archetype's fields name, and that those name. */
  private cardsOf(data: Data, own: readonly Data[], { tables }: SheetContext): string[] {
    const { stats, moveFields } = this.declared;
    const { held, offered } = decksOf(this.game, data);
    const cards = new Set([
      ...held,
      ...offered,
      ...movesNamedBy(stats, data),
      ...own.flatMap((move) => movesNamedBy(moveFields, move)),
    ]);
    // A set's loop also visits what is added on the way.
    for (const name of cards)
      for (const more of movesNamedBy(moveFields, { ...tables.moves.get(name) })) cards.add(more);
    return [...cards];
  }

  /** What creation hands over, with what else the scenario says of the entry of that name. */
  private withEntry(table: string, handed: { readonly name?: string }, { context: { tables } }: Making): Data {
    const { name = "" } = handed;
    const fields = this.declared.tables.get(table) ?? this.declared.moveFields;
    const isOwn = ([key]: [string, unknown]): boolean => fields.some((field) => field.name === key && !field.isHanded);
    const written =
      Object.hasOwn(tables, table) && tables[table].names.includes(name) ? Object.entries(tables[table].get(name)) : [];
    return { ...Object.fromEntries(written.filter(isOwn)), ...handed };
  }

  /** A move with the default of each field that names no entry. */
  plainMove(): EntrySheet {
    const fields = this.game.moveFields.filter(({ type }) => type !== "entry");
    return this.record(fields, {}, { context: { tables: {} }, summons: new Map(), values: 0 });
  }

  private move(data: Data, basic: number, making: Making): MoveSheet {
    const { declared, game } = this;
    const move = this.record(declared.moveFields, data, making, "created" in data);
    const [word, cooldown, uses] = ["aim", "cooldown", "uses"].map(
      (name) => move[declared.moveField(name)?.key ?? ""] as number | undefined,
    );
    const aim = game.aims.findIndex(({ name }) => game.words.numberOf(name) === word);
    const sharedAim = game.aims[aim].readsMove ? move : aim;
    const { created } = data;
    return Object.assign(move, {
      innate: basic > 0,
      basic,
      aim,
      sharedAim,
      // On a clock the rules say how long it is.
      cooldown: Math.ceil(cooldown ?? 0),
      uses: uses ?? 0,
      created,
    });
  }

  /** If the data `isWhole`, it has all that creation hands over. */
  private record(
    fields: readonly Field[],
    data: Data,
    making: Making,
    isWhole = false,
  ): Record<string, unknown> & { name: string } {
    const record: Record<string, unknown> & { name: string } = { name: String(data.name ?? "") };
    making.values += 1 + fields.length;
    if (making.values > RULES_LIMITS.stepsOfSheet)
      throw new RuleError(
        `with the entries that it names spelled out, an archetype is over the limit of ${grouped(RULES_LIMITS.stepsOfSheet)} values`,
      );
    for (const field of fields) {
      if (field.isHanded && isWhole) checkHanded(field, data);
      const given = (Object.hasOwn(data, field.name) ? data[field.name] : undefined) ?? field.default;
      const items = field.isList ? ((given ?? []) as unknown[]) : undefined;
      record[field.key] = items?.map((item) => this.value(field, item, making)) ?? this.value(field, given, making);
    }
    return record;
  }

  private value(field: Field, given: unknown, making: Making): unknown {
    switch (field.type) {
      case "word":
      case "status":
        return this.game.words.numberOf(String(given ?? field.words[0]));
      case "dice":
        return given === undefined ? NO_DICE : given instanceof Formula ? given : this.formula(String(given));
      case "entry": {
        const fields = this.declared.tables.get(field.table) ?? [];
        if (typeof given === "object" && given)
          return this.record(fields, this.withEntry(field.table, given, making), making, true);
        const entry = given === undefined ? {} : making.context.tables[field.table].get(String(given));
        return this.record(fields, { ...entry }, making);
      }
      case "archetype": {
        if (given === undefined) return { name: "" };
        // Two fields may name one archetype, and the order in which they are declared must not matter.
        const other = making.summons.get(String(given));
        const [most, keepsSideIn] = [
          Math.max(field.most ?? 1, other?.most ?? 0),
          field.keepsSideIn || other?.keepsSideIn,
        ];
        making.summons.set(String(given), { archetype: String(given), most, keepsSideIn });
        return { name: given };
      }
      case "move":
        return { name: given ?? "" };
      case "deck":
        return cardsIn(given);
      case "pattern":
        return beatsIn(given);
      case "time":
        return typeof given === "string" ? parseTime(given) : (given ?? 0);
      case "flag":
        return Number(given === true);
      default:
        return Number(given ?? 0) + 0;
    }
  }
}
