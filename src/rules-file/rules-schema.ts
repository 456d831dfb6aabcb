import { CARD_TYPES, TYPE_NAMES } from "../language/read/fields.js";
import {
  AIM,
  BASIC_MOVE,
  BENCH,
  CLOCK,
  CREATION,
  FIELD,
  LONE_VERBS,
  MAP,
  PILE,
  REACTION,
  RESOURCE,
  SECTIONS,
  STATUS,
  STATUS_TRIGGERS,
  STEP_KEYS,
  TERRAIN,
  TRIGGERS,
  TURNS,
  VARIABLES,
  VERBS,
} from "../language/read/grammar.js";

type Schema = Readonly<Record<string, unknown>>;

const SCALAR = { type: ["string", "number", "boolean"] };
const STEPS = { $ref: "#/definitions/steps" };

const mapOf = (entry: Schema): Schema => ({ type: ["object", "null"], additionalProperties: entry });
const oneOrList = (item: Schema): Schema => ({ anyOf: [item, { type: "array", items: item }] });
const each = (keys: readonly string[], schema: Schema): Record<string, Schema> =>
  Object.fromEntries(keys.map((key) => [key, schema]));

/** A map with these keys, each a formula or a plain value unless `special` says otherwise. */
function withKeys(keys: Readonly<Record<string, string>>, special: Record<string, Schema> = {}): Schema {
  // In draft 7, whatever stands beside a $ref is ignored.
  const properties = Object.entries(keys).map(([key, description]) => [
    key,
    { description, allOf: [special[key] ?? SCALAR] },
  ]);
  return { type: ["object", "null"], properties: Object.fromEntries(properties), additionalProperties: false };
}

/** The JSON Schema (draft 7) of a rules file, for an editor. It checks the keys, and `sheet` checks the formulas. */
export function rulesSchema(): Schema {
  const type = oneOrList({ ...SCALAR, examples: [...TYPE_NAMES, ...CARD_TYPES] });
  const fields = mapOf({ anyOf: [type, withKeys(FIELD, { type, default: oneOrList(SCALAR) })] });
  const triggers = each(Object.keys(STATUS_TRIGGERS), STEPS);
  const verbs = Object.fromEntries(Object.entries(VERBS).map(([verb, { meaning }]) => [verb, meaning]));
  const step = withKeys(
    { ...verbs, ...STEP_KEYS },
    {
      ...each(["let", "set", "gain", "lose"], mapOf(SCALAR)),
      ...each(["then", "else", "together"], STEPS),
      ...each(["give", "remove", "restore", "shows"], oneOrList(SCALAR)),
      ...each(LONE_VERBS, { anyOf: [oneOrList(SCALAR), { type: "null" }] }),
      count: { anyOf: [oneOrList(SCALAR), mapOf(SCALAR)] },
      do: { anyOf: [STEPS, SCALAR] },
    },
  );
  const file = withKeys(SECTIONS, {
    apiVersion: { const: 1 },
    ...each(["stats", "moves", "rules"], fields),
    ...each(["derived", "formulas", "state"], mapOf(SCALAR)),
    ...each(["turn", "beforeAction", "action", "afterAction", "rest"], STEPS),
    tables: mapOf(fields),
    creation: withKeys(CREATION, { stats: fields, moves: fields, rules: fields, tables: mapOf(fields) }),
    variables: withKeys(VARIABLES, each(Object.keys(VARIABLES), mapOf(SCALAR))),
    ...each(["events", "bookkeeping"], oneOrList(SCALAR)),
    replay: { const: "own" },
    charts: mapOf({ type: ["object", "array"] }),
    piles: mapOf(withKeys(PILE)),
    bench: withKeys(BENCH),
    map: withKeys(MAP, { terrain: mapOf({ ...withKeys(TERRAIN), additionalProperties: SCALAR }) }),
    procedures: mapOf(STEPS),
    resources: mapOf({ anyOf: [SCALAR, withKeys(RESOURCE)] }),
    statuses: mapOf(withKeys(STATUS, { ...triggers, change: mapOf(SCALAR) })),
    aims: mapOf(withKeys(AIM)),
    turns: withKeys(TURNS, { before: STEPS, clock: withKeys(CLOCK) }),
    basicMoves: mapOf({ ...withKeys(BASIC_MOVE, { do: STEPS }), additionalProperties: oneOrList(SCALAR) }),
    legal: oneOrList(SCALAR),
    reactions: mapOf({ anyOf: [{ type: "boolean" }, withKeys(REACTION, { do: STEPS })] }),
    triggers: withKeys(TRIGGERS, triggers),
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A fairfight rules file",
    ...file,
    required: ["apiVersion"],
    definitions: { steps: oneOrList({ anyOf: [{ enum: LONE_VERBS }, step] }) },
  };
}
