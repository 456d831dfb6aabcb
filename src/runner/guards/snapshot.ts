import { ZodType } from "zod";
import { doubt } from "../../engine/api/doubts.js";
import { Formula } from "../../engine/expression/formula.js";
import { PluginFight } from "../../fight/plugin/fight.js";
import { PluginFighter, PluginMove } from "../../fight/plugin/fighter.js";
import { RulebookReader } from "../../scenario/validate/rulebook.js";
import { type Contents, contentsOf, entriesOf, fieldsOf } from "./contents.js";
import { ForbiddenChange } from "./forbidden-change.js";
import type { Traps } from "./traps.js";

/** Fairfight's own objects, which change as they are used. */
const OURS = [RulebookReader, ZodType, PluginFight, PluginFighter, PluginMove];
const DATA = [Array, Map, Set, Formula];

interface Watched {
  readonly object: object;
  /** As the plug-in's code would name it, such as `sheet.resists`. */
  readonly path: string;
  readonly contents: Contents;
  /** If it may be filled as a cache, the path of the outermost object of the plug-in's own class around it. */
  readonly cache?: string;
}

/** Objects as they were when a plug-in was handed them, to tell whether it has changed them since. */
export class Snapshot {
  /** How many values it holds, which is what a check costs. */
  size = 0;
  private readonly watched = new Map<object, Watched>();

  /** With `traps`, each object is also checked as it is written to, so that the error has the line. */
  constructor(private readonly traps?: Traps) {}

  /** Adds a value, and all that it holds at any depth. */
  add(value: unknown, root: string): void {
    const waiting: [unknown, string, string?][] = [[value, root]];
    for (const [object, path, outer] of waiting) {
      if (!this.isNew(object)) continue;
      const cache = outer !== undefined && object instanceof Map ? outer : undefined;
      const contents = cache === undefined ? contentsOfData(object) : entriesOf(object as Map<unknown, unknown>, true);
      const inner = outer ?? (isOfOwnClass(object) ? path : undefined);
      this.keep({ object, path, contents, cache });
      for (const [i, held] of contents.values.entries()) {
        const key = contents.keys[i];
        if (typeof held === "object")
          waiting.push([held, typeof key === "string" ? `${path}.${key}` : `${path}[]`, inner]);
      }
    }
  }

  /** Adds an object that the engine changes too: only the named fields must keep their values, and none may be added. */
  addFields(object: object, path: string, only: readonly string[]): void {
    if (!this.watched.has(object)) this.keep({ object, path, contents: fieldsOf(object, only) });
  }

  /** Throws a `ForbiddenChange` if anything has changed. */
  check(): void {
    for (const watched of this.watched.values()) check(watched);
  }

  private keep(watched: Watched): void {
    const { object, contents } = watched;
    this.watched.set(object, watched);
    this.size += 4 + contents.values.length;
    this.traps?.set(object, Array.isArray(object) ? Object.keys(contents.values) : contents.keys, () => check(watched));
  }

  private isNew(value: unknown): value is object {
    if (typeof value !== "object" || value === null || this.watched.has(value)) return false;
    return !OURS.some((kind) => value instanceof kind);
  }
}

/** The rest of a formula is a syntax tree, which would be costly to watch and which no rule has cause to touch. */
function contentsOfData(object: object): Contents {
  return object instanceof Formula ? fieldsOf(object, ["constant", "dice"]) : contentsOf(object);
}

/** A cache is an object of the plug-in's own class. It may be put in a field that is `undefined`, and its Maps may grow. */
function check({ object, path, contents, cache }: Watched): void {
  if (cache !== undefined && (object as Map<unknown, unknown>).size > contents.keys.length) doubtCache(cache);
  for (let key = contents.difference(); key !== undefined; key = contents.difference()) {
    const field = key === "" ? path : `${path}.${key}`;
    const place = contents.keys.indexOf(key);
    const value: unknown = Reflect.get(object, key);
    if (place < 0 || contents.values[place] !== undefined || !isOfOwnClass(value)) throw new ForbiddenChange(field);
    contents.values[place] = value;
    doubtCache(field);
  }
}

function isOfOwnClass(value: unknown): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return (value.constructor ?? Object) !== Object && ![...OURS, ...DATA].some((kind) => value instanceof kind);
}

function doubtCache(path: string): void {
  doubt(
    `fills ${path} in a fight, which is right only for a cache; keep what changes in fighter.state, and a cache in a #private field`,
  );
}
