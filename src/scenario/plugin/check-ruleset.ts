import type { z } from "zod";
import type { Ruleset } from "../../engine/api/definition.js";
import { shapeOf } from "../../engine/api/fields.js";
import type { Formula } from "../../engine/expression/formula.js";
import { LIMITS } from "../../limits.js";
import { grouped, quoted, suggestion } from "../../text/wording.js";
import { OUR_SCENARIO_KEYS, ourArchetypeKeys } from "../format.js";

/** Throws unless the value of the member at `path` is of the right kind. */
type Check = (value: unknown, path: string) => void;

function kind(description: string, fits: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!fits(value)) throw new Error(`${path} must be ${description}`);
  };
}

const flag = kind("true or false", (value) => typeof value === "boolean");
const number = kind("a whole number", Number.isInteger);
const object = kind("an object", (value) => typeof value === "object" && value !== null && !Array.isArray(value));
const names = kind(
  'a list of different names, such as ["hits", "misses"]',
  (value) =>
    Array.isArray(value) &&
    value.every((name, i) => typeof name === "string" && name !== "" && value.indexOf(name) === i),
);

const plainFunction: Check = (value, path) => {
  if (typeof value !== "function") throw new Error(`${path} must be a function`);
  if (Symbol.toStringTag in value) {
    throw new Error(`${path} must be a plain function, not async or a generator: a fight never waits`);
  }
};

const variables: Check = (value, path) => {
  object(value, path);
  for (const [name, read] of Object.entries(value as object)) {
    if (!/^[a-z_]\w*$/i.test(name) || /^(and|or|not)$/i.test(name)) {
      throw new Error(`${path} has ${quoted(name)}, which a condition cannot name; use a name such as isBurning`);
    }
    plainFunction(read, `${path}.${name}`);
  }
};

function members(checks: Readonly<Record<string, Check>>, required: readonly string[] = []): Check {
  return (value, path) => {
    object(value, path);
    const given = new Map(Object.entries(value as object).filter(([, member]) => member !== undefined));
    const within = (key: string): string => (path === "" ? key : `${path}.${key}`);
    for (const [key, member] of given) {
      if (!Object.hasOwn(checks, key))
        throw new Error(`unknown member ${quoted(within(key))}; ${suggestion(key, Object.keys(checks))}`);
      checks[key](member, within(key));
    }
    for (const key of required) if (!given.has(key)) throw new Error(`it has no ${within(key)}`);
  };
}

/** A check for each member, so that the compiler keeps these tables complete. */
type Checks<Part> = Record<keyof NonNullable<Part>, Check>;

const TACTICS: Checks<Ruleset["tactics"]> = {
  variables,
  ready: plainFunction,
  legal: plainFunction,
  worth: plainFunction,
  situation: plainFunction,
};
const DEFENSE: Checks<Ruleset["defense"]> = { choices: names, ...TACTICS };
const positive = kind("a whole number, 1 or more", (value) => Number.isInteger(value) && (value as number) > 0);
const ticks = kind(
  `a whole number from 1 to ${grouped(LIMITS.ticks)}`,
  (value) => Number.isInteger(value) && (value as number) > 0 && (value as number) <= LIMITS.ticks,
);
const GAUGE: Checks<Ruleset["gauge"]> = { speed: plainFunction, full: positive, ticks, steady: flag };
const ORDER: Checks<Ruleset["order"]> = {
  initiative: plainFunction,
  roll: kind('a formula, such as formula().parse("d20")', (value) => Array.isArray((value as Formula | null)?.dice)),
  tieBreak: plainFunction,
  eachRound: (value, path) => (typeof value === "function" ? plainFunction : flag)(value, path),
};

const TABLED_ATTACK: Checks<NonNullable<Ruleset["tabledAttack"]>> = {
  resolve: plainFunction,
  stance: plainFunction,
  effects: number,
  sides: number,
  diceCount: plainFunction,
  situational: names,
  steering: number,
};

const MEMBERS: Checks<Ruleset> = {
  apiVersion: () => {},
  asymmetric: flag,
  archetype: fieldsIn,
  rules: fieldsIn,
  tables: object,
  sheet: plainFunction,
  moves: plainFunction,
  summons: plainFunction,
  state: plainFunction,
  prepare: plainFunction,
  figures: plainFunction,
  moveFigures: plainFunction,
  build: plainFunction,
  events: names,
  amounts: names,
  variables,
  variableTypes: (value, path) => {
    object(value, path);
    for (const [name, type] of Object.entries(value as object)) if (type !== "fraction") names(type, `${path}.${name}`);
  },
  compiled: kind("left out: fairfight adds it", () => false),
  tactics: members(TACTICS),
  defense: members(DEFENSE, ["choices"]),
  order: members(ORDER, ["initiative"]),
  tabledAttack: members(TABLED_ATTACK, ["resolve"]),
  gauge: members(GAUGE, ["speed"]),
  aim: plainFunction,
  fightStart: plainFunction,
  roundStart: plainFunction,
  turn: plainFunction,
  downTurn: plainFunction,
  goesOut: plainFunction,
  fightEnd: plainFunction,
  rest: plainFunction,
  resources: variables,
};

/** A plug-in is run without a type check, so what the types promise is checked here. */
export function checkedRuleset(exported: unknown): Ruleset {
  if (typeof exported !== "object" || exported === null) {
    throw new Error("it has no ruleset as its default export; write export default defineRuleset({ ... })");
  }
  const ruleset = exported as Ruleset;
  if (ruleset.apiVersion !== 1) {
    const given = ruleset.apiVersion === undefined ? "missing" : quoted(ruleset.apiVersion);
    throw new Error(`its apiVersion is ${given}, but this version of fairfight takes apiVersion: 1`);
  }
  members(MEMBERS, ["archetype", "turn"])(ruleset, "");
  if (ruleset.gauge && ruleset.order)
    throw new Error("it has both an order and a gauge; turns follow one or the other");

  const field = fieldsIn(ruleset.archetype, "archetype").find((key) => ourArchetypeKeys(ruleset).includes(key));
  if (field) throw new Error(`the archetype field ${quoted(field)} is fairfight's own; give yours another name`);
  for (const [table, schema] of Object.entries(ruleset.tables ?? {})) {
    if (OUR_SCENARIO_KEYS.includes(table))
      throw new Error(`the key ${quoted(table)} is fairfight's own; give the table another name`);
    if (fieldsIn(schema, `tables.${table}`).includes("name")) {
      throw new Error(`tables.${table} has a field "name", but an entry's name is its key in the table`);
    }
  }
  return ruleset;
}

function fieldsIn(value: unknown, member: string): string[] {
  const schema = value as z.ZodType | undefined;
  const fields = typeof schema?.safeParse === "function" ? shapeOf(schema).properties : undefined;
  if (fields === undefined) throw new Error(`${member} must be a schema made with z.object({ ... })`);
  return Object.keys(fields);
}
