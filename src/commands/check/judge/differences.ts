import { isDeepStrictEqual } from "node:util";
import type { Provenance } from "../../../results/results.js";
import { byName } from "../../../scenario/matchups.js";
import type { Path } from "../../../text/path.js";

/** An input that differs. One that was added has no `before`, and one that was removed no `after`. */
export interface InputChange {
  /** A field of the resolved scenario, a plug-in's file (whose values are hashes), or the version of fairfight. */
  readonly kind: "field" | "file" | "version";
  readonly path: string;
  readonly before?: unknown;
  readonly after?: unknown;
  /** For a time or a percentage, the two numbers as the scenario would write them. */
  readonly written?: { readonly before?: string; readonly after?: string };
}

/** These say how the balance is measured or described, and cannot move it. */
const NOT_INPUTS = ["formatVersion", "description", "ruleset", "seed", "fights", "precision"];

export function fieldDifferences(before: Provenance, after: Provenance): Difference[] {
  return [...differences(inputsOf(before), inputsOf(after))];
}

/** By way of JSON, so that a scenario in memory equals its stored copy. */
function inputsOf({ scenario }: Provenance): object {
  const inputs = JSON.parse(JSON.stringify(scenario));
  for (const key of NOT_INPUTS) delete inputs[key];
  for (const archetype of Object.values<{ description?: string }>(inputs.archetypes)) delete archetype.description;
  return inputs;
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export type Difference = Pick<InputChange, "before" | "after"> & { readonly path: Path };

export function* differences(before: unknown, after: unknown, path: Path = []): Generator<Difference> {
  if (isDeepStrictEqual(before, after)) return;
  if (isMap(before) && isMap(after)) {
    const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    for (const key of [...new Set([...was.keys(), ...is.keys()])].sort(byName))
      yield* differences(was.get(key), is.get(key), [...path, key]);
  } else if (Array.isArray(before) && Array.isArray(after) && [...before, ...after].some(isCompound)) {
    // Without their common end, one entry put in or taken out is one change, and not one for each that follows.
    let [was, is] = [before.length, after.length];
    while (was > 0 && is > 0 && isDeepStrictEqual(before[was - 1], after[is - 1])) [was, is] = [was - 1, is - 1];
    for (let i = 0; i < Math.max(was, is); i++)
      yield* differences(i < was ? before[i] : undefined, i < is ? after[i] : undefined, [...path, i]);
  } else {
    yield { path, ...(before === undefined ? {} : { before }), ...(after === undefined ? {} : { after }) };
  }
}

function isCompound(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}
