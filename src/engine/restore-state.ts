import { compactObject } from "./compact-object.js";

/** Puts a fighter's state back as it was when the fight began. */
export type Restore = (state: object, start: object) => void;

const restorers = new Map<string, Restore>();

/**
 * Makes a function that assigns each field by name, since a loop over the keys would take a fifth of a short fight.
 * The names come from the ruleset's own code, never from a scenario.
 */
export function restorerFor(start: object): Restore {
  const body = Object.entries(start)
    .map(([key, value]) => {
      const field = `[${JSON.stringify(key)}]`;
      const isList = Array.isArray(value) || ArrayBuffer.isView(value);
      if (isList ? Array.from(value as ArrayLike<unknown>).some(isObject) : isObject(value)) {
        throw new TypeError(`state.${key} holds an object, which cannot be put back between fights; keep state flat`);
      }
      if (!isList) return `state${field} = start${field};`;
      const resize = Array.isArray(value) ? `state${field}.length = start${field}.length;` : "";
      return `${resize} for (let i = 0; i < start${field}.length; i++) state${field}[i] = start${field}[i];`;
    })
    .join("\n");
  let restore = restorers.get(body);
  if (restore === undefined) {
    restore = new Function("state", "start", body) as Restore;
    restorers.set(body, restore);
  }
  return restore;
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

/** A state that shares no list with `start`, even if the ruleset hands out the same one to everybody. */
export function copyOfState(start: object): object {
  // A spread would do, but its copies change shape once V8 has optimized it.
  const copy = compactObject<unknown>(Object.keys(start));
  for (const [key, value] of Object.entries(start)) copy[key] = isObject(value) ? (value as unknown[]).slice() : value;
  return copy;
}
