import { compactObjects } from "../../engine/compact-object.js";

/**
 * Puts a fighter's state back as it was when the fight began. The lists that it fills are those of `own`, since a rule
 * may have pointed the state at a sheet's list or another fighter's.
 */
export type Restore = (state: object, start: object, own: object) => void;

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
      const resize = Array.isArray(value) ? `own${field}.length = start${field}.length;` : "";
      const fill = `for (let i = 0; i < start${field}.length; i++) own${field}[i] = start${field}[i];`;
      return `state${field} = own${field}; ${resize} ${fill}`;
    })
    .join("\n");
  let restore = restorers.get(body);
  if (restore === undefined) {
    restore = new Function("state", "start", "own", body) as Restore;
    restorers.set(body, restore);
  }
  return restore;
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

/** Makes states like `start` to restore into. They share no list, even if the ruleset hands everybody the same one. */
export function blankStates(start: object): () => object {
  // A spread would do, but its copies change shape once V8 has optimized it.
  const blank = compactObjects(Object.keys(start));
  const lists = Object.entries(start).filter(([, value]) => isObject(value));
  return () => {
    const state: Record<string, unknown> = blank();
    for (let i = 0; i < lists.length; i++) state[lists[i][0]] = lists[i][1].slice();
    return state;
  };
}
