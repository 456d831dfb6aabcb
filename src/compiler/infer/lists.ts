import type { Program, Type } from "../form.js";
import { BYTES } from "../layout.js";
import { among, anyOf, type Values } from "./values.js";

// Only a list that never changes is followed.

const LONGEST_LIST = 1024;

/** Where the items of those lists lie, if all of them are known. */
export function placesIn(lists: readonly number[], type: Type, program: Program): number[] | undefined {
  const places: number[] = [];
  for (const list of lists) {
    const length = list === 0 ? 0 : program.valueAt?.("List.length", list);
    if (length === undefined || length > LONGEST_LIST) return undefined;
    for (let i = 0; i < length; i++) places.push(list + i * BYTES[type]);
  }
  return places;
}

/** What lies at those places, of which 0 stands for no list. */
export function itemsAt(places: readonly number[], field: string, type: Type, program: Program): Values | undefined {
  const items = places.filter((place) => place !== 0).map((place) => program.valueAt?.(field, place));
  return items.includes(undefined) ? anyOf(type) : among(items as number[]);
}
