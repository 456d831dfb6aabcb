import * as z from "zod";
import type { Shape } from "../engine/api/fields.js";
import { boundsOf, type Field, isRequired } from "../language/read/fields.js";
import { storedTime } from "../text/times.js";
import { CARD_SHAPES } from "./cards.js";

/** What the scenario's loader, its spreadsheets and the editor know of a field. `names` may be used in dice. */
function shapeOfField(field: Field, names: readonly string[]): Shape {
  const { type, description } = field;
  const bounds = boundsOf(field);
  const one: Record<Field["type"], Shape> = {
    whole: { type: "integer", ...bounds },
    number: { type: "number", ...bounds },
    percent: { type: "number", ...bounds, "x-kind": "rate" },
    time: { type: "number", ...bounds, "x-kind": "time" },
    flag: { type: "boolean" },
    dice: { anyOf: [{ type: "string" }, { type: "number" }], "x-kind": "formula", "x-names": names },
    word: { type: "string", enum: field.words },
    status: { type: "string", enum: field.words },
    archetype: { type: "string", "x-table": "archetypes" },
    entry: { type: "string", "x-table": field.table },
    ...CARD_SHAPES,
  };
  return {
    ...(field.isList ? { type: "array", items: one[type] } : one[type]),
    ...(field.default !== undefined && {
      default: type === "time" ? storedTime(field.default as number) : field.default,
    }),
    ...(description !== undefined && { description }),
  };
}

/** The scenario's loader has checked the data against this shape, so the schema lets it through. */
export function schemaOf(
  fields: readonly Field[],
  names: readonly string[],
  more: Readonly<Record<string, unknown>> = {},
  required: readonly string[] = [],
): z.ZodType<object> {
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
