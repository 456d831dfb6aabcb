import type { z } from "zod";
import type { Ruleset } from "../engine/definition.js";
import { shapeOf } from "../engine/fields.js";
import { quoted, suggestion } from "../engine/wording.js";
import { OUR_SCENARIO_KEYS, ourArchetypeKeys } from "./format.js";

const MEMBERS: Record<keyof Ruleset, string> = {
  apiVersion: "number",
  asymmetric: "boolean",
  archetype: "object",
  rules: "object",
  tables: "object",
  sheet: "function",
  moves: "function",
  state: "function",
  prepare: "function",
  figures: "function",
  moveFigures: "function",
  build: "function",
  events: "object",
  amounts: "object",
  variables: "object",
  tactics: "object",
  defense: "object",
  order: "object",
  fightStart: "function",
  roundStart: "function",
  turn: "function",
  goesOut: "function",
  fightEnd: "function",
};

/** A plug-in is run without a type check, so what the types promise is checked here. */
export function checkedRuleset(exported: unknown): Ruleset {
  if (typeof exported !== "object" || exported === null) {
    throw new Error("it has no ruleset as its default export; write export default defineRuleset({ ... })");
  }
  const ruleset = exported as Ruleset;
  if (ruleset.apiVersion !== 1) {
    throw new Error(
      `its apiVersion is ${quoted(ruleset.apiVersion)}, but this version of fairfight takes apiVersion: 1`,
    );
  }
  for (const [key, value] of Object.entries(exported)) {
    if (!Object.hasOwn(MEMBERS, key))
      throw new Error(`unknown member ${quoted(key)}; ${suggestion(key, Object.keys(MEMBERS))}`);
    const type = MEMBERS[key as keyof Ruleset];
    if (value !== undefined && typeof value !== type) throw new Error(`${key} must be of type ${type}`);
  }
  if (ruleset.turn === undefined) throw new Error("it has no turn(fighter, fight)");
  if (ruleset.order && !ruleset.order.initiative) throw new Error("its order has no initiative(fighter, fight)");
  if (ruleset.defense && !Array.isArray(ruleset.defense.choices)) throw new Error("its defense has no list of choices");

  const field = fieldsIn(ruleset.archetype, "archetype").find((key) => ourArchetypeKeys(ruleset).includes(key));
  if (field) throw new Error(`the archetype field ${quoted(field)} is fairfight's own; give yours another name`);
  if (ruleset.rules) fieldsIn(ruleset.rules, "rules");
  for (const [table, schema] of Object.entries(ruleset.tables ?? {})) {
    if (OUR_SCENARIO_KEYS.includes(table))
      throw new Error(`the key ${quoted(table)} is fairfight's own; give the table another name`);
    if (fieldsIn(schema, `tables.${table}`).includes("name")) {
      throw new Error(`tables.${table} has a field "name", but an entry's name is its key in the table`);
    }
  }
  return ruleset;
}

function fieldsIn(schema: z.ZodType | undefined, member: string): string[] {
  const fields = typeof schema?.safeParse === "function" ? shapeOf(schema).properties : undefined;
  if (fields === undefined) throw new Error(`${member} must be a schema made with z.object({ ... })`);
  return Object.keys(fields);
}
