import * as z from "zod";
import type { Creation } from "../engine/api/creation.js";
import type { Ruleset } from "../engine/api/definition.js";
import { shapeOf } from "../engine/api/fields.js";
import { Formula } from "../engine/expression/formula.js";
import type { Declarations } from "../language/read/declarations.js";
import { boundsOf, type Field, isNumeric } from "../language/read/fields.js";
import { RuleError } from "../language/tree/terms.js";
import { wordIn } from "../language/tree/words.js";
import { LIMITS } from "../limits.js";
import { grouped, hint, quoted } from "../text/wording.js";
import { schemaOf } from "./shapes.js";

// A rules file that plays a built-in game's scenarios. The fields that it declares outside `creation` are added to them.

type Data = Readonly<Record<string, unknown>>;

const ownOf = (fields: readonly Field[]): Field[] => fields.filter(({ isHanded }) => !isHanded);

function withOwn(
  created: z.ZodType<object> | undefined,
  fields: readonly Field[],
  names: readonly string[],
): z.ZodType<object> {
  const own = ownOf(fields);
  if (created === undefined || own.length === 0) return created ?? schemaOf(own, names);
  const [first, second] = [shapeOf(created), shapeOf(schemaOf(own, names))];
  for (const { name, part } of own)
    if (Object.hasOwn(first.properties ?? {}, name))
      part.reject(
        `the game's scenarios have ${quoted(name)} already; declare it under creation, or give this another name`,
      );
  return z
    .custom<Data>()
    .transform((data, context) => {
      const { data: parsed, error } = created.safeParse(data);
      for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
      return {
        ...Object.fromEntries(Object.entries(data).filter(([key]) => own.some(({ name }) => name === key))),
        ...parsed,
      };
    })
    .meta({
      ...first,
      properties: { ...first.properties, ...second.properties },
      required: [...(first.required ?? []), ...(second.required ?? [])],
    });
}

export function schemasWith(
  creation: Creation,
  { stats, settings, moveFields, tables }: Declarations,
  names: readonly string[],
): Pick<Ruleset, "archetype" | "rules" | "tables"> {
  const declared = new Map([...tables, ["moves", moveFields]]);
  const own = [...declared].filter(([, fields]) => ownOf(fields).length > 0).map(([name]) => name);
  const created = new Map(Object.entries(creation.tables));
  const all = [...new Set([...created.keys(), ...own])];
  return {
    archetype: withOwn(creation.archetype, stats, names),
    rules: withOwn(creation.rules, settings, names),
    tables: Object.fromEntries(all.map((name) => [name, withOwn(created.get(name), declared.get(name) ?? [], names)])),
  };
}

/** Throws a `RuleError` unless creation gives what the field is declared to hold. It may leave a value out. */
export function checkHanded(field: Field, data: Data): void {
  const refuse = (message: string): never => {
    throw new RuleError(message, field.part.node.place.line);
  };
  if (!Object.hasOwn(data, field.name) && field.default === undefined)
    refuse(`character creation gives no ${field.name}; ${hint(field.name, Object.keys(data))}`);
  const given = data[field.name];
  if (given === undefined) return;
  // The scenario's own check reports this, in the same words for every game.
  if (field.name === "life" && typeof given === "number" && (given < 1 || given > LIMITS.life)) return;
  const { minimum, maximum } = boundsOf(field);
  if (isNumeric(field) && typeof given === "number" && (given < minimum || given > maximum))
    refuse(`${field.name} comes to ${grouped(given)}, but must be from ${grouped(minimum)} to ${grouped(maximum)}`);
  const fits = (value: unknown): boolean => {
    if (isNumeric(field)) return field.type === "whole" ? Number.isInteger(value) : typeof value === "number";
    if (field.words.length > 0) return wordIn(field.words, String(value)) !== undefined;
    if (field.type === "flag") return typeof value === "boolean";
    return field.type === "dice" ? value instanceof Formula : field.type === "entry" && typeof value === "object";
  };
  if (Array.isArray(given) !== field.isList || ![given].flat().every(fits))
    refuse(
      `character creation gives ${field.name} as ${quoted(given instanceof Formula ? String(given) : given)}, which does not fit this`,
    );
}
