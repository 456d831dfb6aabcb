import type { Ruleset } from "../engine/api/definition.js";
import type { Shape } from "../engine/api/fields.js";
import { BUILT_IN } from "../rulesets/index.js";
import { UNITS_OF_TIME } from "../text/times.js";
import { scenarioShape } from "./format.js";
import { withWrittenMembers } from "./sides/written-members.js";
import { FLAGS, keywordsOf } from "./validate/scalars.js";

/** A JSON Schema, in draft 7, which every editor reads. */
export type JsonSchema = Readonly<Record<string, unknown>>;

const NULL = { type: "null" };
const TEXT = { type: ["string", "number", "boolean"] };
const PARAM = String.raw`\$`;
/** A sign, then digits with any of the marks that group them or set off decimals. */
const NUMBER = String.raw`[+\u2010-\u2015\u2212-]?[\d.][\d.,_'\u2019\s]*(?:[eE][+-]?\d+)?`;

/**
 * The JSON Schema of a scenario file as it is typed, for an editor. `scenarioShape` describes the scenario once it is
 * resolved; a file may also hold `null`, `$param`, `45%` and `2M`, and leave fields to `extends` and `include`.
 */
export function editorSchema(ruleset: Ruleset): JsonSchema {
  const { properties: fields = {} } = withWrittenMembers(scenarioShape(ruleset), ruleset);
  const tables = Object.entries(fields).flatMap(([name, { additionalProperties: entry }]) =>
    typeof entry === "object" ? [{ name, entry }] : [],
  );
  const spreadsheet = matching(
    String.raw`\.(?:${["csv", "tsv", "txt", "xlsx", "xlsm", "ods", "json", "yaml", "yml"].map(anyCase).join("|")})(?:#.+)?$`,
  );
  const properties = Object.entries(fields).map(([name, shape]) => [
    name,
    asTyped(shape, true, tables.some((table) => table.name === name) ? [spreadsheet, NULL] : [NULL]),
  ]);

  const complete = tables.flatMap(({ name, entry: { required } }) => {
    if (required === undefined) return [];
    const isPartial = {
      anyOf: ["extends", "abstract", ...(ruleset.compiled?.hasClock ? ["dummy"] : [])].map((key) => ({
        required: [key],
      })),
    };
    const entry = name === "archetypes" ? { if: isPartial, else: { required } } : { required };
    return [[name, { additionalProperties: entry }]];
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A fairfight scenario",
    type: "object",
    properties: {
      ...Object.fromEntries(properties),
      ruleset: { description: fields.ruleset.description, type: "string", examples: [...BUILT_IN.keys()] },
    },
    additionalProperties: false,
    // A file that includes others, or that names no ruleset and so is itself included, may hold parts of entries.
    if: { anyOf: [{ required: ["include"] }, { not: { required: ["ruleset"] } }] },
    else: { properties: Object.fromEntries(complete) },
  };
}

/** `merges` says that a map here may get more fields from elsewhere, which no map in a list does. */
function asTyped(shape: Shape, merges: boolean, others: readonly JsonSchema[] = []): JsonSchema {
  const forms = [...formsOf(shape, merges), ...others];
  const { description, default: byDefault } = shape;
  return { description, default: byDefault, ...(forms.length === 1 ? forms[0] : { anyOf: forms }) };
}

/** Each way to write a value of that shape. */
function formsOf(shape: Shape, merges: boolean): JsonSchema[] {
  const { type, minimum, maximum, "x-kind": kind } = shape;
  if (kind === "formula") return [{ type: ["string", "number"] }];
  const keywords = keywordsOf(shape);
  if (keywords) {
    const words = `^(?:${keywords.map((keyword) => anyCase(String(keyword))).join("|")})$`;
    return [{ enum: keywords }, matching(typeof keywords[0] === "number" ? `${PARAM}|${words}` : words)];
  }
  const branches = Array.isArray(type) ? type.map((one) => ({ ...shape, type: one })) : (shape.anyOf ?? shape.oneOf);
  if (branches) return branches.flatMap((branch) => formsOf(branch, merges));

  switch (type) {
    case "integer":
    case "number": {
      const suffix =
        kind === "count"
          ? "[kKmMbBgGtT]?"
          : kind === "time"
            ? ` ?(?:${UNITS_OF_TIME})?`
            : type === "number"
              ? "%?"
              : "";
      return [{ type, minimum, maximum }, matching(`${PARAM}|^${NUMBER}${suffix}$`)];
    }
    case "boolean":
      return [{ type }, { enum: [0, 1] }, matching(`${PARAM}|^(?:${[...FLAGS.keys()].map(anyCase).join("|")})$`)];
    case "string":
      return [TEXT];
    case "null":
      return [NULL];
    case "array":
      return listForms(shape);
    case "object":
      return [mapForm(shape, merges)];
    default:
      return [{}];
  }
}

function listForms({ items, prefixItems, minItems, maxItems }: Shape): JsonSchema[] {
  const each = prefixItems?.map((item) => asTyped(item, false)) ?? asTyped(items || {}, false);
  const list = { type: "array", items: each, minItems, maxItems };
  // `strong, quick` is a list too.
  return items?.type === "object" ? [list] : [list, TEXT];
}

function mapForm(shape: Shape, merges: boolean): JsonSchema {
  const { properties, required, propertyNames } = shape;
  const field = (value: Shape): JsonSchema => asTyped(value, merges, [NULL]);
  const others = shape.additionalProperties ?? properties === undefined;
  return {
    type: "object",
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, field(value)])),
    required: merges ? undefined : required,
    propertyNames: propertyNames?.enum && asTyped(propertyNames, merges),
    additionalProperties: typeof others === "object" ? field(others) : others,
  };
}

function matching(pattern: string): JsonSchema {
  return { type: "string", pattern };
}

/** A pattern for a keyword in any letter case, its words joined in any way. JSON Schema's patterns take no flags. */
function anyCase(keyword: string): string {
  return keyword.replace(/(?<=[a-z])(?=[A-Z])/g, "-").replace(/[\s\S]/gu, (character) => {
    if (/[\s_-]/.test(character)) return "[ _-]*";
    const [lower, upper] = [character.toLowerCase(), character.toUpperCase()];
    return lower === upper ? character.replace(/[$()*+.?[\\\]^{|}]/, "\\$&") : `[${lower}${upper}]`;
  });
}
