import * as z from "zod";
import { LIMITS } from "../../limits.js";
import { ParseError } from "../../text/wording.js";
import type { Formula } from "../expression/formula.js";
import { parseFormula } from "../expression/parse-formula.js";

/** What the scenario loader reads of a schema: its JSON Schema, with the marks that the builders here add. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Shape | boolean;
  readonly propertyNames?: Shape;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly prefixItems?: readonly Shape[];
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  /** The text has a grammar of its own. */
  readonly "x-kind"?: "formula" | "condition" | "rate" | "count" | "time";
  /** A time for which a number with no unit is in no doubt. */
  readonly "x-seconds"?: true;
  /** The names that a formula may use. */
  readonly "x-names"?: readonly string[];
  /** A map of copies, which may also be written as a list such as `strike x5, guard`. */
  readonly "x-copies"?: true;
  /** The rows of a map, which may also be written as lines of one text. */
  readonly "x-rows"?: true;
  /** The text names an entry of this table. */
  readonly "x-table"?: string;
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (shape === undefined) {
    const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    shape = rest as Shape;
    shapes.set(schema, shape);
  }
  return shape;
}

/** A whole number, within a million either way unless told otherwise. */
export function whole(least: number = -LIMITS.formulaValue, most: number = LIMITS.formulaValue): z.ZodNumber {
  return z.number().int().min(least).max(most);
}

/** Starting life: a whole number from 1 to 10^9. */
export function life(): z.ZodNumber {
  return whole(1, LIMITS.life);
}

/** A formula such as `2d6 + 3`, which may use `names`. Give it a default with `.prefault("1d4")`. */
export function formula(names: readonly string[] = []): z.ZodType<Formula, string | number> {
  return z
    .union([z.string(), z.number()])
    .transform((text, context) => {
      try {
        return parseFormula(String(text), names);
      } catch (error) {
        if (!(error instanceof ParseError)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    })
    .meta({ "x-kind": "formula", "x-names": names });
}

/** The name of an entry in one of the scenario's tables. */
export function nameIn(table: string): z.ZodString {
  return z.string().meta({ "x-table": table });
}

/**
 * A value for each of some entries of a table, such as `styles: {boxing: 6}`, in the order written. It gives a Map,
 * since a name may be anything, `__proto__` included. Give it a default with `.prefault({})`.
 */
export function eachIn<Value>(table: string, value: z.ZodType<Value>): z.ZodType<ReadonlyMap<string, Value>> {
  return z
    .custom<object>((given) => typeof given === "object" && given !== null, "expected a map")
    .transform((given) => new Map(Object.entries(given)))
    .pipe(z.map(z.string(), value))
    .meta({ type: "object", propertyNames: shapeOf(nameIn(table)), additionalProperties: shapeOf(value) });
}
