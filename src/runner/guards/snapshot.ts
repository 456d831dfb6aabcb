import { ZodType } from "zod";
import { Formula } from "../../engine/expression/formula.js";
import { RulebookReader } from "../../scenario/validate/rulebook.js";
import { type Contents, contentsOf, SomeFields } from "./contents.js";

export interface Change {
  readonly object: object;
  readonly path: string;
  /** As the plug-in's code would name it, such as `sheet.resists.fire`. */
  readonly field: string;
  /** It fills an empty place in the plug-in's own data, as a cache does. */
  readonly mayBeCache: boolean;
}

interface Watched {
  readonly object: object;
  readonly path: string;
  /** Present if only these fields, and new ones, are watched, and nothing inside them. */
  readonly only: readonly string[] | undefined;
  readonly contents: Contents;
}

/** Objects as they were at one moment, to tell what has changed in them since and to put it back. */
export class Snapshot {
  /** How many values it holds, which is what a look at it costs. */
  size = 0;
  private readonly watched = new Map<object, Watched>();

  /** Adds a value, and all that it holds at any depth. */
  add(value: unknown, path: string): void {
    if (!this.isNew(value)) return;
    const waiting: [object, string][] = [[value, path]];
    for (const [object, place] of waiting) {
      if (!this.isNew(object)) continue;
      // The rest of a formula is a syntax tree, which would be costly to watch and which no rule has cause to touch.
      const contents = object instanceof Formula ? new SomeFields(object, ["constant", "dice"]) : contentsOf(object);
      this.keep({ object, path: place, only: undefined, contents });
      const { keys, values } = contents;
      for (let i = 0; i < values.length; i++) {
        const inner = values[i];
        if (this.isNew(inner))
          waiting.push([inner, typeof keys[i] === "string" ? `${place}.${keys[i]}` : `${place}[]`]);
      }
    }
  }

  /** Adds an object that the engine changes too: only the named fields must keep their values, and none may be added. */
  addFields(object: object, path: string, only: readonly string[]): void {
    this.keep({ object, path, only, contents: new SomeFields(object, only) });
  }

  /** Another of the same objects, as they are now. */
  retaken(): Snapshot {
    const next = new Snapshot();
    for (const { object, path, only } of this.watched.values()) if (only) next.addFields(object, path, only);
    for (const { object, path, only } of this.watched.values()) if (!only) next.add(object, path);
    return next;
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const { object, path, only, contents } of this.watched.values()) {
      if (contents.areUnchanged()) continue;
      // What goes into an object that began empty is as much its items as a Map's entries are.
      const isStore = !only && contents.keys.length === 0 && path.includes(".");
      for (const { key, isAddition } of contents.differences()) {
        const field = key === undefined || isStore ? path : `${path}.${key}`;
        changes.push({ object, path, field, mayBeCache: isAddition && !only });
      }
    }
    return changes;
  }

  objectsAt(paths: ReadonlySet<string>): object[] {
    return [...this.watched.values()].filter(({ path }) => paths.has(path)).map(({ object }) => object);
  }

  putBack(objects: Iterable<object> = this.watched.keys()): void {
    for (const object of objects) {
      const contents = this.watched.get(object)?.contents;
      if (contents?.areUnchanged() === false) contents.putBack();
    }
  }

  private keep(watched: Watched): void {
    this.watched.set(watched.object, watched);
    this.size += 4 + watched.contents.values.length;
  }

  /** Schemas and the rulebook fill themselves in as they are used, and hold nothing of a fight. */
  private isNew(value: unknown): value is object {
    if (typeof value !== "object" || value === null || this.watched.has(value)) return false;
    return !(value instanceof RulebookReader || value instanceof ZodType);
  }
}
