import type { WrittenArchetype } from "../engine/api/definition.js";
import { OUTRIGHT, type Read, type Reads, readOf } from "../language/check/rules/reads.js";
import type { Declarations } from "../language/read/declarations.js";
import type { Field } from "../language/read/fields.js";
import { namesMoves } from "./cards.js";

type Data = Readonly<Record<string, unknown>>;

/** A name in one of the scenario's expressions, with what stands before it. */
const NAME = /(base\(\s*)?(?:(?:self|target|it)\.)?([\p{L}_][\p{L}\p{M}\p{N}_]*)/giu;

/** The stats that can change how an archetype's fights go: those that are read, or that something read is made from. */
export function statsRead(
  declared: Declarations,
  reads: Reads,
  { archetype, tables, rules, conditions }: WrittenArchetype,
): string[] {
  const { stats, derived, settings, moveFields, basicMoves, resources, has } = declared;
  const namesIn = (given: unknown): string[] => [given ?? []].flat().map(String);
  const hiding = new Set(resources.map(({ name }) => readOf("resource", name)));
  /** A resource hides the stat of its name. */
  const readBy = (text: string): Read[] =>
    [...text.matchAll(NAME)].map(([, base, name]) =>
      readOf(!base && hiding.has(readOf("resource", name)) ? "resource" : "stat", name),
    );

  /** Each field of dice that the record has, or an entry that it names, with its formula. */
  const diceIn = (data: Data, fields: readonly Field[], kind: "stat" | "field" = "field"): [Read, string][] =>
    fields.flatMap((field): [Read, string][] => {
      const given = Object.hasOwn(data, field.name) ? data[field.name] : field.default;
      if (field.type === "dice") return [[readOf(kind, field.name), String(given ?? 0)]];
      if (field.type !== "entry") return [];
      const entries = given === undefined ? [{}] : namesIn(given).map((name) => tables[field.table][name]);
      return entries.flatMap((entry) => diceIn(entry, declared.tables.get(field.table) ?? []));
    });

  const hasCards = [...stats, ...moveFields].some(namesMoves);
  const moves = has.moves
    ? (hasCards ? Object.keys(tables.moves) : namesIn(archetype.moves)).map((name) => tables.moves[name])
    : [];
  const dice = [
    ...diceIn(archetype, stats, "stat"),
    ...diceIn(rules, settings),
    ...[...moves, ...basicMoves.map(({ data }) => data)].flatMap((move) => diceIn(move, moveFields)),
  ];
  const read = new Set<Read>([readOf("stat", "life"), ...reads.behind(OUTRIGHT), ...conditions.flatMap(readBy)]);
  // A set's loop also visits what is added on the way.
  for (const key of read) {
    for (const more of reads.behind(key)) read.add(more);
    for (const [field, text] of dice) if (field === key) for (const more of readBy(text)) read.add(more);
  }
  for (const { name } of stats.filter(namesMoves)) read.add(readOf("stat", name));
  return [...stats, ...derived].map(({ name }) => name).filter((name) => read.has(readOf("stat", name)));
}
