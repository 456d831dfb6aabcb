import type { z } from "zod";
import type { Entries, Rulebook, Ruleset } from "../../engine/api/definition.js";
import type { MoveSheet } from "../../engine/api/game.js";
import { setApart } from "../../engine/compact-object.js";
import type { Archetype } from "../../engine/fight/prepared-matchup.js";
import { LIMITS } from "../../limits.js";
import { InputError } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { grouped, quoted, suggestion } from "../../text/wording.js";
import { type ArchetypeData, ourArchetypeKeys } from "../format.js";
import { explainFailure, type LoadedRuleset } from "../plugin/load-ruleset.js";
import { readEntries, readStand } from "./entries.js";

/** Where reading sends what it finds. Paths start at the top of the scenario. */
export interface Reviewer {
  reject(path: Path, message: string): void;
  warn(path: Path, message: string): void;
  /** Whether a value at or inside `path` was refused, and is therefore missing from the data. */
  isFaulty(path: Path): boolean;
}

/** For data that has been checked already. */
export const SILENT: Reviewer = { reject() {}, warn() {}, isFaulty: () => false };

/** Is told of something that a ruleset is being handed, and that all its fighters share. */
export type OnRead = (value: unknown, path: string) => void;

/** Stops work that depends on a part whose mistake has been reported. */
class AlreadyReported extends Error {}

const LONE_MOVE: readonly MoveSheet[] = [{ name: "attack" }];

/** Reads resolved data with the ruleset's own schemas: in the loader to find mistakes, and in a worker to fight. */
export class RulebookReader implements Rulebook {
  readonly rules: unknown;
  readonly tables: Rulebook["tables"];
  onRead: OnRead | undefined;
  private readonly ruleset: Ruleset;
  private readonly tableParsers: (() => void)[] = [];

  /** `data` holds `rules` and the ruleset's tables. */
  constructor(
    private readonly loaded: LoadedRuleset,
    data: Readonly<Record<string, unknown>>,
    private readonly reviewer: Reviewer,
  ) {
    this.ruleset = loaded.ruleset;
    this.rules = this.ruleset.rules ? this.parse(this.ruleset.rules, data.rules, ["rules"]) : {};
    const schemas = Object.entries(this.ruleset.tables ?? {});
    this.tables = Object.fromEntries(
      schemas.map(([name, schema]) => [name, this.table(name, schema, data[name] ?? {})]),
    );
  }

  /** Entries are read when first asked for; this reads the rest, for their mistakes. */
  checkTables(): void {
    for (const parseAll of this.tableParsers) parseAll();
  }

  /** Undefined if it, or something that it needs, has a mistake. */
  archetype(name: string, data: ArchetypeData): Archetype | undefined {
    const path = ["archetypes", name];
    const ours = ourArchetypeKeys(this.ruleset);
    const own = Object.fromEntries(Object.entries(data).filter(([key]) => !ours.includes(key)));
    const fields = this.parse(this.ruleset.archetype, own, path);
    const derived = fields === undefined || this.rules === undefined ? undefined : this.derive(fields, path);

    const { ruleset, reviewer } = this;
    const moves = derived?.moves.map((move) => move.name);
    const tactics = readEntries(data.tactics ?? [], "tactics", moves, ruleset, path, reviewer);
    const defense = ruleset.defense
      ? readEntries(data.defense ?? [], "defense", ruleset.defense.choices, ruleset, path, reviewer)
      : [];
    const stand = ours.includes("stand")
      ? readStand(data.stand as string | undefined, ruleset, path, reviewer)
      : undefined;
    const isDummy = ours.includes("dummy") && data.dummy === true;
    return (
      derived && {
        name,
        ...derived,
        target: data.target,
        tactics,
        defense,
        ...(stand && { stand }),
        ...(isDummy && { isDummy }),
      }
    );
  }

  private derive(fields: unknown, path: Path): Pick<Archetype, "sheet" | "life" | "moves" | "summons"> | undefined {
    const { ruleset, reviewer, rules, tables } = this;
    try {
      const context = {
        rules,
        tables,
        warn: (within: Path, message: string): void => reviewer.warn([...path, ...within], message),
        reject: (within: Path, message: string): void => reviewer.reject([...path, ...within], message),
      };
      const sheet = ruleset.sheet ? ruleset.sheet(fields, context) : fields;
      const life = (sheet as { life?: unknown } | undefined)?.life;
      if (typeof life !== "number")
        throw new Error("its sheet has no life; give archetypes a life field, or derive one in sheet()");
      if (!Number.isInteger(life) || life < 1 || life > LIMITS.life) {
        reviewer.reject(
          path,
          `its life comes to ${grouped(life)}, but must be a whole number from 1 to ${grouped(LIMITS.life)}`,
        );
      }
      const moves = ruleset.moves?.(sheet, this) ?? LONE_MOVE;
      const names = moves.map((move) => move.name);
      if (!names.every((move) => typeof move === "string" && move !== ""))
        throw new Error("moves() gave a move with no name");
      const unseen = new Set(names);
      const twice = names.find((move) => !unseen.delete(move));
      if (twice !== undefined) reviewer.reject([...path, "moves"], `has the move ${quoted(twice)} twice`);
      return { sheet, life: life | 0, moves, summons: ruleset.summons?.(sheet, this) };
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (!(error instanceof AlreadyReported)) reviewer.reject(path, explainFailure(this.loaded.source, error));
      return undefined;
    }
  }

  private table(table: string, schema: z.ZodType<object>, data: object): Entries<object> {
    const written = new Map(Object.entries(data));
    const names = [...written.keys()];
    const entries = new Map<string, { name: string } | undefined>();
    const entryOf = (name: string): { name: string } | undefined => {
      if (!entries.has(name)) {
        const entry = this.parse(schema, written.get(name), [table, name]);
        entries.set(name, entry && { ...entry, name });
      }
      return entries.get(name);
    };
    this.tableParsers.push(() => names.forEach(entryOf));
    return {
      names,
      get: (name) => {
        if (!written.has(name) && !this.reviewer.isFaulty([table, name])) {
          throw new Error(`there is no ${quoted(name)} in ${table}; ${suggestion(name, names)}`);
        }
        const entry = written.has(name) ? entryOf(name) : undefined;
        if (entry === undefined) throw new AlreadyReported();
        this.onRead?.(entry, `${table}.${name}`);
        return entry;
      },
    };
  }

  private parse<Output>(schema: z.ZodType<Output>, data: unknown, path: Path): Output | undefined {
    if (this.reviewer.isFaulty(path)) return undefined;
    try {
      const result = schema.safeParse(data);
      for (const issue of result.error?.issues ?? [])
        this.reviewer.reject([...path, ...(issue.path as Path)], issue.message);
      return result.success && schema.def?.type === "object" ? setApart(result.data) : result.data;
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.reviewer.reject(path, explainFailure(this.loaded.source, error));
      return undefined;
    }
  }
}
